"""Words for what a view holds: variables, and the contents of piles."""

from __future__ import annotations

from functools import partial
from itertools import count

from bgk.terminal.drawing.looks import HIDDEN, Data, Looks, alike, held, labelled
from bgk.terminal.text import DIM, Line, bare, joined

_MOST_SORTS, _LONGEST_LIST = 4, 72


def of(looks: Looks, subject: str, values: Data) -> list[Line]:
    """A phrase for each variable worth showing, points apart. `subject` is what they are variables of."""
    phrases = []
    for name, value in values.items():
        variable = looks.variables[subject, name]
        if variable["shown"] and not variable["points"]:
            phrases.append(_variable(looks, variable, value))
    return list(filter(None, phrases))


def of_place(looks: Looks, view: Data, place: str) -> list[Line]:
    """Leaves out what is at zero, as it is in most places."""
    values = view["places"].get(place, {}).get("variables", {})
    return of(looks, "place", {name: value for name, value in values.items() if value})


def _variable(looks: Looks, variable: Data, value: object) -> Line:
    title, category = variable["title"], variable["holds"]
    if value is True:
        return Line(title)
    if isinstance(value, dict) and not (category == "piece" and "face" in value):
        entries = [
            looks.title("symbol", key) + ("" if each is True else f": {_value(looks, category, each)}")
            for key, each in value.items()
            if each
        ]
        return labelled(title, ", ".join(entries)) if entries else Line()
    if value is False or value is None or value == []:
        return Line()
    return labelled(title, _value(looks, category, value))


def _value(looks: Looks, category: str, value: object) -> str:
    if isinstance(value, list):
        return ", ".join(_value(looks, category, each) for each in value)
    return HIDDEN if value == HIDDEN else looks.title(category, value)


def columns(about: Data) -> str:
    """The figures that a ruleset's table gives a thing, in brackets."""
    figures = [
        name.replace("_", " ") + ("" if value is True else f" {value}")
        for name, value in about["columns"].items()
        if value and isinstance(value, int | str)
    ]
    return f"({', '.join(figures)})" if figures else ""


def contents(looks: Looks, view: Data, place: str, in_full: bool = False) -> Line:
    """From the top down. A big open pile is cut short, unless it is asked for in full."""
    pieces, owner = held(view, place), looks.places[place]["owner"]
    marks = [of(looks, "piece", {k: v for k, v in piece["variables"].items() if v}) for piece in pieces]
    if owner and any(marks) and not all(piece["face"] for piece in pieces):
        return joined(map(partial(_marked, looks, owner), count(1), pieces, marks), ", ")
    sorts = [_sort(looks, piece, many, owner) for piece, many in alike(pieces)]
    if any(marks) and in_full:
        positions = count(1) if len(pieces) > 1 else [0]
        sorts = list(map(partial(_marked, looks, owner), positions, pieces, marks))
    whole, is_open = joined(sorts, ", "), looks.board_of[place]["seen_by"] == "everyone"
    if is_open and len(sorts) > _MOST_SORTS and whole.width > _LONGEST_LIST and not in_full:
        return Line(f"{len(pieces)}, topped by ") + _sort(looks, pieces[0], 1, owner)
    return whole or Line("empty", DIM)


def _marked(looks: Looks, owner: str | None, position: int, piece: Data, marks: list[Line]) -> Line:
    """By its position, which is all that tells one unseen piece from another. A lone piece has 0."""
    name = _sort(looks, piece, 1, owner) if piece["face"] else Line(HIDDEN)
    number = Line(f"{position}.\u00a0" if position else "", DIM)
    return number + name + (" (" + joined(marks, ", ") + ")" if marks else "")


def _sort(looks: Looks, piece: Data, many: int, owner: str | None) -> Line:
    if not piece["face"]:
        return Line(f"{many}\u00a0hidden")
    name = Line(_own_title(looks, piece, owner), looks.piece_style(piece)._replace(bold=False))
    return name + f"\u00a0×{many}" if many > 1 else name  # noqa: RUF001


def _own_title(looks: Looks, piece: Data, owner: str | None) -> str:
    """Under its owner's name, a piece need not repeat it."""
    title = looks.piece_title(piece)
    return bare(title.removeprefix(f"{looks.seats[owner]['title']}'s ") if owner else title)
