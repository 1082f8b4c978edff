"""Where a move that names only a piece would take it."""

from __future__ import annotations

from collections import Counter

from bgk.diagnostics import RulesetError
from bgk.play.state import State, position_of
from bgk.web.messages import Json

_MOST_MOVES = 16  # each is tried on a copy of the game


def mark_landings(state: State, seat: str, decision: Json, count: int) -> None:
    """Gives each such piece its landing as `places`, where a click there could mean nothing else.

    `count` is how many moves have been made. A game with secrets gets none, since trying a move may show one.
    """
    stage, moves = position_of(state).stage, decision["moves"]
    if stage.has_secrets or decision["sealed"] or decision["several"] or len(moves) > _MOST_MOVES:
        return
    own = {each.name for each in stage.catalog.faces if each.owner == stage.seat_numbers[seat]}
    firsts = [each["args"][0] for each in moves if each["args"] and each["args"][0]["value"]]
    lone = [each for each in moves if [one["category"] for one in each["args"]] == ["piece"]]
    landings = [
        (move["args"][0], _landing(state, seat, move, count))
        for move in lone
        if (move["args"][0]["value"] or {}).get("face") in own
    ]
    meanings = Counter(place for _, place in landings)
    meanings.update(each["value"]["at"] if each["category"] == "piece" else each["value"] for each in firsts)
    for argument, place in landings:
        if place and meanings[place] == 1:
            argument["places"] = [place]


def _landing(state: State, seat: str, move: Json, count: int) -> str | None:
    twin, piece = state.copy(), move["args"][0]["value"]["id"]
    try:
        twin.apply(move["move"], seat)
    except RulesetError:  # it is reported if the move is made
        return None
    shifts: list[Json] = [each["data"] for each in twin.story(seat, count) if each["kind"] == "move"]
    return next((each["to"] for each in shifts if each["piece"]["id"] == piece), None)
