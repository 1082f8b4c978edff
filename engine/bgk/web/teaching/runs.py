"""The line of pieces that has ended a game."""

from __future__ import annotations

from collections.abc import Iterator

from bgk.language import syntax
from bgk.play.state import Position
from bgk.web.messages import Json
from bgk.web.teaching.goals import goals
from bgk.words.prose.expressions import Prose

_WAYS = ((1, 0), (0, 1), (1, 1), (1, -1))  # hexes have only the first three


def deciding_run(position: Position, view: Json) -> list[str]:
    """Its cells, if the ending asked for so many of a player's `in_a_row`. It reads only what is in view."""
    stage, cells = position
    ending = stage.catalog.endings[stage.layout.ending.read(cells)]
    for goal in goals(stage, Prose(stage.document, stage.catalog)):
        call = goal.measure
        is_run = isinstance(call, syntax.Call) and call.name.name == "in_a_row"
        if is_run and goal.rule.span == ending.span and syntax.children(call)[-1].text == "me":
            seats = view["result"]["losers" if goal.stake == "lose" else "winners"]
            return sorted({cell for seat in seats for cell in _runs(position, view, seat, goal.target)})
    return []


def _runs(position: Position, view: Json, seat: str, length: int) -> Iterator[str]:
    catalog, number = position.stage.catalog, position.stage.seat_numbers[seat]
    faces = {each.name for each in catalog.faces if each.owner == number}
    held = {
        (place.board, *place.axial): place.name
        for place in catalog.places
        if place.board.shape in ("square", "hex")
        and any(each["face"] in faces for each in view["places"].get(place.name, {}).get("pieces", ()))
    }
    for board, x, y in held:
        for across, up in _WAYS[: 3 if board.shape == "hex" else 4]:
            run = [held.get((board, x + step * across, y + step * up), "") for step in range(length)]
            if all(run):
                yield from run
