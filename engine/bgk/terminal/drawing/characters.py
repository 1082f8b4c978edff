"""The pieces on the boards that have numbers or contents of their own."""

from __future__ import annotations

from bgk.terminal.drawing import facts
from bgk.terminal.drawing.looks import Data, Looks, held, labelled
from bgk.terminal.text import BOLD, DIM, Line, Style, joined


def on_boards(looks: Looks, view: Data) -> list[tuple[str, Data]]:
    """Each piece with its place, in the order of the ruleset."""
    order = {name: index for index, name in enumerate(looks.faces)}
    found = [
        (name, piece)
        for name in view["places"]
        if looks.board_of[name]["shape"] != "zone"
        for piece in held(view, name)
    ]
    return sorted(found, key=lambda each: order.get(each[1]["face"], len(order)))


def of(looks: Looks, view: Data, owner: str | None) -> list[Line]:
    """Pieces that are alike in everything share an entry."""
    groups: dict[tuple[str, str], tuple[Line, list[Line], Line]] = {}
    for place, piece in on_boards(looks, view):
        if (looks.faces[piece["face"]]["owner"] if piece["face"] else None) != owner:
            continue
        is_acting = _is_acting(view, place, piece)
        numbers = [*facts.of(looks, "piece", piece["variables"]), *_points(looks, piece, is_acting)]
        details = joined([*numbers, *_carried(looks, view, piece)]) + facts.clue(looks, piece)
        if details:
            token = looks.token(piece)
            places = groups.setdefault((str(token), str(details)), (token, [], details))[1]
            places.append(Line(looks.title("place", place), Style(reverse=is_acting)))
    return [joined([token, *sorted(places, key=str), details]) for token, places, details in groups.values()]


def points_left(looks: Looks, view: Data) -> list[Line]:
    """What the acting piece has to spend."""
    place = view["acting"] and view["acting"]["at"]
    piece = next((each for each in held(view, place or "") if _is_acting(view, place, each)), None)
    return _points(looks, piece, is_acting=True) if piece else []


def _points(looks: Looks, piece: Data, is_acting: bool) -> list[Line]:
    """What it has left of its points if it is acting, and otherwise what it will start with."""
    phrases = []
    for name, left in piece["variables"].items():
        variable = looks.variables["piece", name]
        full = (variable["refills"] or {}).get(piece["type"])
        if variable["points"] and variable["shown"] and (is_acting or full is not None):
            amount = (
                Line(str(left), BOLD) + ("" if full is None else f"/{full}")
                if is_acting
                else Line(str(full), DIM)
            )
            phrases.append(labelled(variable["title"], amount))
    return phrases


def _is_acting(view: Data, place: str, piece: Data) -> bool:
    acting = view["acting"]
    return bool(acting) and (acting["at"], acting["id"], acting["face"]) == (
        place,
        piece["id"],
        piece["face"],
    )


def _carried(looks: Looks, view: Data, piece: Data) -> list[Line]:
    """What is known to be in the piece's own zones."""
    return [
        labelled(looks.board_of[zone]["short"], facts.contents(looks, view, zone))
        for zone in looks.zones_of("piece", piece["id"])
        if any(each["face"] for each in held(view, zone))
    ]
