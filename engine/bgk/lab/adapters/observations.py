"""A seat's view as a vector. It is filled from the view alone, so it can hold no secret."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from bgk.diagnostics import error
from bgk.lab.data import Data
from bgk.model.catalog import Catalog, Variable
from bgk.model.state_layout import StateLayout
from bgk.model.types import NUMBER, PIECE, PLACE, PLAYER, TRUTH
from bgk.play.game import Game
from bgk.play.narration import HIDDEN

Key = tuple[str, ...]
Entries = Iterator[tuple[Key, float]]

_LONGEST = 1_000_000
_MOST_COUNTED_NUMBERS = 64
_OF_A_GROWN_CELL = ("open", "east", "north")


class Observations:
    def __init__(self, game: Game) -> None:
        self._indexes: dict[Key, int] = {}
        for key in _keys(game):
            self._indexes.setdefault(key, len(self._indexes))
            if len(self._indexes) > _LONGEST:
                message = f"an observation would have more than {_LONGEST:,} entries, which is the limit"
                raise error("limit-observation", message, game.document.span)
        self.names = [" ".join(key) for key in self._indexes]

    def fill(self, vector: Any, view: Data) -> None:
        """Into a vector of zeros."""
        for key, amount in _entries(view):
            # Only a zone has a top, and only a list of few numbers has a count of each.
            if key in self._indexes or not (key[0] == "top" or key[-2:-1] == ("has",)):
                vector[self._indexes[key]] += amount


def _keys(game: Game) -> Iterator[Key]:
    yield from (
        (word, seat) for word in ("seat", "to_move", "turn", "out", "finished") for seat in game.seats
    )
    yield from (("round",), ("reversed",), ("sealed",))
    if game.campaign:
        yield from (("adventure", str(n)) for n in range(1, len(game.campaign.adventures) + 1))
        yield from (("total", seat) for seat in game.seats)
    for stage in game.stages():
        yield from _keys_of_adventure(stage.catalog, stage.layout)


def _keys_of_adventure(catalog: Catalog, layout: StateLayout) -> Iterator[Key]:
    faces = [each.name for each in catalog.faces[1:]]
    for place in catalog.places[1:]:
        pieces = range(1, len(catalog.first_faces)) if place.holds is None else sorted(place.holds)
        types = dict.fromkeys(map(catalog.type_of_piece, pieces))
        held = [catalog.faces[face].name for each in types for face in each.faces]
        held += (f"hidden {each.name}" for each in types if each.hideable)
        yield from (("at", place.name, face) for face in held)
        if place.board.shape == "zone":
            yield from (("top", place.name, face) for face in held)
        elif layout.whereabouts.size:
            yield from (("could be at", place.name, face) for face in held)
        if place.board.grows:
            yield from (("cell", place.name, word) for word in _OF_A_GROWN_CELL)
        if layout.ruled_out.size:
            yield from (("could be", place.name, face) for face in faces)
        if place.board.counted:
            yield from (("unseen", place.name, face) for face in faces)
    yield from (
        ("spare", face) for face in [*faces, *["none"] * any(each.hideable for each in catalog.piece_types)]
    )
    if layout.extra_turns.size:
        yield from (
            (word, each.name) for word in ("extra turns", "next extra turn") for each in catalog.seats[1:]
        )
    if layout.acting.size:
        yield from _keys_of_piece(catalog, ("acting",))
    for name, die in catalog.dice.items():
        if die.type and any(kept == name for kept, _ in layout.dice):
            yield from (("dice", name, str(catalog.plain(die.type.category, face))) for face in die.faces)
    for variable in catalog.variables:
        for owner in _owners(catalog, variable):
            for key in _variable_keys(catalog, variable):
                yield from _keys_of_value(catalog, variable, (*owner, variable.name, *key))


def _keys_of_piece(catalog: Catalog, prefix: Key) -> Iterator[Key]:
    yield from ((*prefix, "at", each.name) for each in catalog.places[1:])
    yield from ((*prefix, "face", each.name) for each in catalog.faces[1:])


def _owners(catalog: Catalog, variable: Variable) -> list[Key]:
    """Pieces' variables go by the place that they are in, which is how the view gives them."""
    subjects = variable.subjects
    if not subjects:
        return [("game",)]
    if subjects.category is PIECE:
        return [("pieces at", each.name) for each in catalog.places[1:]]
    word = {PLAYER: "player", PLACE: "place"}.get(subjects.category)
    return (
        [(word, catalog.named(subjects.category, n).name) for n in sorted(subjects.members)] if word else []
    )


def _variable_keys(catalog: Catalog, variable: Variable) -> list[Key]:
    if not variable.keys:
        return [()]
    category = variable.keys.category
    return [
        (catalog.piece_id(n) if category is PIECE else str(catalog.plain(category, n)),)
        for n in variable.key_values
    ]


def _keys_of_value(catalog: Catalog, variable: Variable, prefix: Key) -> Iterator[Key]:
    held, is_list = variable.type, variable.capacity is not None
    if variable.seen_by != "everyone" or variable.from_face:
        yield (*prefix, "hidden")
    if is_list:
        yield (*prefix, "length")
    if held.category in (NUMBER, TRUTH):
        yield prefix
        if is_list and held.category is NUMBER and held.high - held.low < _MOST_COUNTED_NUMBERS:
            yield from ((*prefix, "has", str(n)) for n in range(held.low, held.high + 1))
    elif held.category is PIECE:
        yield from _keys_of_piece(catalog, prefix)
    else:
        yield from ((*prefix, "is", catalog.named(held.category, n).name) for n in sorted(held.members))


def _entries(view: Data) -> Entries:
    for word in ("seat", "turn"):
        if view[word]:
            yield (word, view[word]), 1
    yield from ((("to_move", seat), 1) for seat in view["to_move"])
    yield from ((("round",), view["round"]), (("reversed",), not view["clockwise"]))
    yield ("sealed",), bool(view["sealed"])
    for waiting, seat in enumerate(view.get("extra_turns", ())):
        yield from ((("extra turns", seat), 1), (("next extra turn", seat), not waiting))
    if campaign := view["campaign"]:
        yield ("adventure", str(campaign["adventures"][campaign["current"]]["number"])), 1
        yield from ((("total", seat), total) for seat, total in campaign["totals"].items())
    yield from _variables(("game",), view)
    for seat, player in view["players"].items():
        yield from ((("out", seat), player["out"]), (("finished", seat), player["finished"]))
        yield from _variables(("player", seat), player)
    for name, place in view["places"].items():
        yield from _variables(("place", name), place)
        if "cell" in place:
            facts = zip(_OF_A_GROWN_CELL, (1, *place["cell"]), strict=True)
            yield from ((("cell", name, word), amount) for word, amount in facts)
        for depth, piece in enumerate(place["pieces"]):
            face = piece["face"] or f"hidden {piece['type']}"
            yield ("at", name, face), 1
            if not depth:
                yield ("top", name, face), 1
            yield from ((("could be", name, each), 1) for each in piece.get("could_be", ()))
            yield from _variables(("pieces at", name), piece)
    for piece in view["unseen"]:
        face = piece["face"] or f"hidden {piece['type']}"
        yield from ((("could be at", name, face), 1) for name in piece["could_be_at"])
    yield from ((("spare", face), count) for face, count in view["spare"].items())
    for pool in view["counted"]:
        for name in pool["places"]:
            yield from ((("unseen", name, face), count) for face, count in pool["faces"].items())
    yield from _value(("acting",), view["acting"])
    if dice := view["dice"]:
        yield from ((("dice", dice["die"], str(face)), 1) for face in dice["faces"])


def _variables(owner: Key, holder: Data) -> Entries:
    for name, value in holder["variables"].items():
        yield from _value((*owner, name), value)


def _value(prefix: Key, value: object) -> Entries:
    match value:
        case str():
            yield (*prefix, "hidden") if value == HIDDEN else (*prefix, "is", value), 1
        case int():
            yield prefix, value
        case list():
            yield (*prefix, "length"), len(value)
            for each in value:
                yield from _value(prefix, each)
                if type(each) is int:
                    yield (*prefix, "has", str(each)), 1
        case {"id": _, "type": _, "face": face, "at": place}:
            yield from (((*prefix, word, name), 1) for word, name in (("face", face), ("at", place)) if name)
        case dict():
            for key, each in value.items():
                yield from _value((*prefix, key), each)
