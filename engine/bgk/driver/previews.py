"""What a move would do with a tile, so that a player can see it before making it."""

from __future__ import annotations

from random import Random
from typing import Any

from bgk.diagnostics import RulesetError
from bgk.model.tiling import SIDES
from bgk.play.state import State, position_of

Data = dict[str, Any]
_MOST_MOVES = 2000  # each is tried on a copy of the game


def add_previews(state: State, seat: str, decision: Data) -> None:
    """A move that lays a tile gains `lays`: its `face`, where it is `at`, and how it is `turned`.

    One that puts a piece on a tile's side gains `stands`: its `face`, `at`, `side` and the `edge` there.
    Moves are tried in a game whose secrets are dealt afresh, so that none can show.
    """
    catalog, moves = position_of(state).stage.catalog, decision["moves"]
    if not catalog.tiling or decision["sealed"] or len(moves) > _MOST_MOVES:
        return
    cells = {each.name for each in catalog.places if each.x}
    guess = state.sample(seat, Random(0))
    for move in moves:
        twin = guess.copy()
        try:
            twin.apply(move["move"], seat)
        except RulesetError:  # it is reported if the move is made
            continue
        shifts = (each["data"] for each in twin.story(seat, 0) if each["kind"] in ("move", "place"))
        move.update(next(filter(None, (_preview(cells, each) for each in shifts)), {}))
        if "stands" in move:
            move["stands"]["edge"] = _edge_under(move["stands"], twin.view(seat), state.layout["tiles"])


def _edge_under(stands: Data, view: Data, tiles: Data) -> object:
    sides = tiles["sides"]
    for tile in view["places"][stands["at"]]["pieces"]:
        if printed := tiles["faces"].get(tile["face"]):
            shift = tile["variables"]["turned"] * len(sides) // len(SIDES[tiles["shape"]])
            return printed["edges"][sides.index(stands["side"]) - shift]
    return None


def _preview(cells: set[str], data: Data) -> Data | None:
    face = data["piece"]["face"]
    if not face or data["to"] not in cells:
        return None
    if "turned" in data:
        return {"lays": {"face": face, "at": data["to"], "turned": data["turned"]}}
    if data.get("side"):
        return {"stands": {"face": face, "at": data["to"], "side": data["side"]}}
    return None
