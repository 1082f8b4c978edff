"""Draws tracks: numbered spaces as a winding board, and routes or lanes as a line each."""

from __future__ import annotations

from itertools import pairwise, zip_longest

from bgk.messages import fold
from bgk.terminal.drawing import facts
from bgk.terminal.drawing.grids import half_cells_across
from bgk.terminal.drawing.looks import Data, Looks, held
from bgk.terminal.text import DIM, Line, Style, widest


def draw(looks: Looks, board: Data, view: Data, width: int) -> list[Line]:
    if not board["places"]:
        return []  # its routes run over other boards, which show the pieces
    if any(route["name"] != board["name"] for route in board["routes"]):
        return _lanes(looks, board, view, width)
    if any(place["label"] for place in board["places"]):
        return _numbered(looks, board, view, width)
    return _routes(looks, board, view, width)


def routes_over_grids(looks: Looks, seat: str | None) -> list[Line]:
    """A grid does not show the way across it, so this gives each of the seat's routes by its corners."""
    lines = []
    for board in (each for each in looks.layout["boards"] if each["shape"] == "track"):
        for route in (each for each in board["routes"] if seat in each["seats"]):
            cells = [place for place in map(looks.places.__getitem__, route["places"]) if place["x"]]
            spots = [(half_cells_across(looks.board_of[each["name"]], each), each["y"]) for each in cells]
            ways = [None, *((bx - ax, by - ay) for (ax, ay), (bx, by) in pairwise(spots)), None]
            corners = [
                cell["name"] for cell, (into, out) in zip(cells, pairwise(ways), strict=False) if into != out
            ]
            if corners:
                way = looks.say("terminal-way", player=looks.named("player", seat), way=" → ".join(corners))
                lines.append(Line(way, DIM))
    return lines


def _space(looks: Looks, view: Data, place: Data, pieces: list[Data]) -> Line:
    colour = place["look"].get("colour", "")
    sign = looks.tokens(pieces) or (Line("◆", Style(colour)) if place["landmark"] else Line("·", DIM))
    return sign + facts.figures(looks, view, place["name"]) + facts.hideout(view, place["name"])


def _lanes(looks: Looks, board: Data, view: Data, width: int) -> list[Line]:
    lanes = [
        [_space(looks, view, looks.places[name], held(view, name)) for name in route["places"]]
        for route in board["routes"]
    ]
    names = [Line(looks.title("player", route["name"])) for route in board["routes"]]
    margin, longest = widest(names), max(map(len, lanes))
    step = 3 if margin + 3 + 3 * longest <= width else 2
    return [
        name.right(margin) + Line(" │ ", DIM) + _strung(spaces, step)[0]
        for name, spaces in zip(names, lanes, strict=True)
    ]


def _strung(spaces: list[Line], step: int) -> tuple[Line, list[int]]:
    """The spaces in a row, and where each starts. A crowded one pushes on only its nearest neighbours."""
    line, starts = Line(), []
    for index, space in enumerate(spaces):
        start = index * step
        line = line.left(max(start, line.width + bool(index)))
        starts.append(line.width)
        line += space
    return line, starts


def _routes(looks: Looks, board: Data, view: Data, width: int) -> list[Line]:
    routes = board["routes"]
    heads = [looks.series(map(looks.seat, route["seats"])) if len(routes) > 1 else Line() for route in routes]
    margin = widest(heads) + 2 if 0 < widest(heads) <= width // 5 else 0
    lines: list[Line] = []
    for route, head in zip(routes, heads, strict=True):
        places = [looks.places[name] for name in route["places"]]
        spaces = [
            _space(looks, view, place, _travellers(looks, routes, route, view, place["name"]))
            for place in places
        ]
        room = width - margin
        least = 2 + widest(facts.figures(looks, view, name) for name in route["places"])
        step = min(max(min(room // len(places), 6), least), room)
        rows = -(-len(places) // (room // step))
        at_once = -(-len(places) // rows)
        if head and not margin:
            lines.append(head)
        for first in range(0, len(places), at_once):
            line, starts = _strung(spaces[first : first + at_once], step)
            if names := _landmark_names(looks, places[first : first + at_once], starts, room):
                lines.append(" " * margin + names)
            lines.append((head if margin and not first else Line()).left(margin) + line)
    return lines


def _travellers(looks: Looks, routes: list[Data], route: Data, view: Data, place: str) -> list[Data]:
    """The pieces here, but for those that another route's line shows."""

    def is_shown_elsewhere(piece: Data) -> bool:
        owner = piece["face"] and looks.faces[piece["face"]]["owner"]
        return owner not in route["seats"] and any(
            owner in other["seats"] and place in other["places"] for other in routes
        )

    return [piece for piece in held(view, place) if not is_shown_elsewhere(piece)]


def _landmark_names(looks: Looks, places: list[Data], starts: list[int], width: int) -> Line:
    """Each starts above its landmark. If room is short, those that stand together go by the first name."""
    marked = [n for n, place in enumerate(places) if place["landmark"]]
    is_roomy = len(starts) > 1 and starts[1] - starts[0] >= 6
    named = [n for n in marked if is_roomy or n - 1 not in marked]
    line = Line()
    for n, following in zip_longest(named, named[1:]):
        title = places[n]["short"]
        room = width - line.width - bool(line) if following is None else starts[following] - starts[n] - 1
        head = title.split()[-1 if fold(looks.say("terminal-head-of-name")) == "last" else 0 :][:1]
        names = [
            Line(each, DIM) for each in (title, looks.brief(looks.named("place", places[n]["name"])), *head)
        ]
        name = next(
            (each for each in names if each.width <= room), names[0].cut(room) if room > 3 else Line()
        )
        line = line.left(min(starts[n], width - name.width)) + name
    return line


def _numbered(looks: Looks, board: Data, view: Data, width: int) -> list[Line]:
    shared = board["routes"][0]["places"] if len(board["routes"]) == 1 else []
    names = list(dict.fromkeys([*shared, *(place["name"] for place in board["places"])]))
    order = {name: index for index, name in enumerate(names)}
    labels = [looks.places[name]["label"] or looks.places[name]["short"][:6] for name in names]
    digits = max((len(label) for label in labels if label.isdigit()), default=1)

    def space(name: str) -> Line:
        pieces, label = looks.tokens(held(view, name)), labels[order[name]]
        if pieces:
            return Line(label).right(digits) + (":" if str(pieces)[0].isdigit() else "") + pieces.reversed()
        if (end := board["jumps"].get(name)) in order:
            is_up = order[end] > order[name]
            jump = Line(f"{'↑' if is_up else '↓'}{labels[order[end]]}", Style("green" if is_up else "red"))
            return Line(label, DIM).right(digits) + jump
        return Line(label, DIM).right(digits)

    figures = [facts.figures(looks, view, name) + facts.hideout(view, name) for name in names]
    spaces = [space(name) + figure for name, figure in zip(names, figures, strict=True)]
    start = [spaces.pop(0)] if len(spaces) > 10 and labels[0] == "0" else []
    step = max(2 * digits + 1, *map(len, labels), 5) + widest(figures)
    wanted = board["look"].get("columns")
    choices = [wanted] if isinstance(wanted, int) and wanted > 0 else []
    across = next((count for count in (*choices, 10, 5, 4, 3, 2) if count * step < width), 1)
    step += across * (step + 1) <= width
    rows = [spaces[first : first + across] for first in range(0, len(spaces), across)]
    if choices or len(rows) > 2:  # it winds upward, as it would on a board
        rows = [[*row, *[Line()] * (across - len(row))][:: -1 if n % 2 else 1] for n, row in enumerate(rows)]
        rows = [*reversed(rows), start]
    else:
        rows = [start, *rows]
    return [_strung(row, step)[0] for row in rows if row]
