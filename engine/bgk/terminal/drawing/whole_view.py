"""Puts a whole view on the page: a heading, the boards, and the panel beside or below them."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from bgk.play.state import State, position_of
from bgk.terminal.console import ASCII_SIGNS
from bgk.terminal.drawing import grids, maps, panel, tiles, tracks
from bgk.terminal.drawing.looks import Data, Looks
from bgk.terminal.text import BOLD, DIM, Line, beside, capital, stacked, trimmed, widest

_NARROWEST_PANEL, _GAP = 30, 2


def view_as_text(state: State, seat: str | None = None, width: int = 80) -> str:
    """What the seat sees, as plain text. Its own signs are all ASCII."""
    looks = Looks(position_of(state).stage.catalog, state.game.wording())
    lines = (row for line in draw(looks, state.view(seat), width) for row in trimmed(line).wrapped(width))
    return "\n".join(str(line).translate(ASCII_SIGNS) for line in lines)


def draw(
    looks: Looks,
    view: Data,
    width: int,
    notes: Mapping[str, object] | None = None,
    reach: Collection[str] = (),
) -> list[Line]:
    """`reach` holds the places to mark as within a walk."""
    boards = _boards(looks, view, width, reach)

    def side(room: int) -> list[Line]:
        return panel.draw(looks, view, room, notes or {})

    def key(room: int) -> list[Line]:
        return panel.key(looks, view, room, bool(reach))

    body = boards + key(width) + side(width)
    room = width - widest(boards) - _GAP
    if boards and room >= _NARROWEST_PANEL:
        layouts = [
            beside(boards, [Line(), *stacked([side(room), key(room)])], _GAP),
            beside(boards, side(room) + key(room), _GAP),
            beside(boards, side(room), _GAP) + key(width),
        ]
        layouts.append(beside(boards, key(room), _GAP) + side(width))
        body = min([*layouts, body], key=len)
    return [heading(looks, view, width), *body]


def heading(looks: Looks, view: Data, width: int) -> Line:
    campaign, notes = view["campaign"], []
    if campaign and not campaign["branches"] and len(campaign["adventures"]) > 1:
        notes.append(
            looks.say(
                "terminal-adventure-of", number=campaign["current"] + 1, total=len(campaign["adventures"])
            )
        )
    if view["result"]:
        notes.append(looks.say("terminal-the-end"))
    elif view["round"]:
        notes.append(looks.say("terminal-round", round=view["round"]))
    title = Line(looks.layout["title"], BOLD) + Line("".join(f" · {note}" for note in notes), DIM)
    line = Line("── ", DIM) + title.cut(width - 4) + " "
    return line + Line("─" * (min(width, 100) - line.width), DIM)


def _boards(looks: Looks, view: Data, width: int, reach: Collection[str]) -> list[Line]:
    drawn = [(board, _board(looks, board, view, width, reach)) for board in looks.layout["boards"]]
    drawn = [(board, lines) for board, lines in drawn if lines]
    rows: list[list[Line]] = []
    for board, lines in drawn:
        block = [Line(capital(board["title"]), DIM), *lines] if len(drawn) > 1 else lines
        if rows and widest(rows[-1]) + 2 * _GAP + widest(block) <= width:
            rows[-1] = beside(rows[-1], block, 2 * _GAP)
        else:
            rows.append(block)
    return [line for row in rows for line in row]


def _board(looks: Looks, board: Data, view: Data, width: int, reach: Collection[str]) -> list[Line]:
    match board["shape"]:
        case "square" | "hex":
            has_tiles = looks.layout["tiles"] and looks.layout["tiles"]["shape"] == board["shape"]
            lines = (tiles if has_tiles else grids).draw(
                looks, grids.as_it_lies(board, view), view, width, reach
            )
        case "track":
            lines = tracks.draw(looks, board, view, width)
        case "map":
            lines = maps.draw(looks, board, view, width, reach)
        case _:
            lines = []
    return lines if board["shape"] == "map" else [trimmed(line) for line in lines]
