"""The lie of the land: how far places are from each other, and from those that stand out."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable
from functools import cached_property

from bgk.bots.profile import Sightings
from bgk.model.catalog import Board, Place
from bgk.play.stage import Stage

FARTHEST = 40
_MOST_SPOTS, _MOST_LANDMARKS = 500, 8
_DETOUR, _CHANCES = 5, 5  # what crossing barred ground counts for, and how it is known


def closeness(distance: int) -> float:
    return 4 / (distance + 4)


class Ground:
    def __init__(self, stage: Stage, seen: Sightings) -> None:
        self.stage, self.seen, self.places = stage, seen, stage.catalog.places
        self.spots: dict[int, int] = {}  # from 1, for each place that has distances
        for board in stage.catalog.boards:
            if _is_open(board) and len(self.spots) + len(board.places) <= _MOST_SPOTS:
                self.spots |= {place: spot for spot, place in enumerate(board.places, len(self.spots) + 1)}

    @cached_property
    def distances(self) -> list[list[int]]:
        """By two spots."""
        ways = [
            [],
            *(
                [self.spots[n] for n in self.places[each].neighbours if n in self.spots]
                for each in self.spots
            ),
        ]
        tolls = [0, *(_DETOUR if _terrain(self.places[each]) in self._barred else 1 for each in self.spots)]
        return [_spread(ways, tolls, spot) for spot in range(len(ways))]

    @cached_property
    def landmarks(self) -> dict[Hashable, list[int]]:
        """For each kind of ground, the distance to the nearest of it, by spot."""
        kinds: defaultdict[Hashable, list[int]] = defaultdict(list)
        for place, spot in self.spots.items():
            if (terrain := _terrain(self.places[place])) and self._matters(self.places[place]):
                kinds[terrain].append(spot)
        rarest = sorted(kinds, key=lambda kind: len(kinds[kind]))[:_MOST_LANDMARKS]
        return {kind: [min(row[spot] for spot in kinds[kind]) for row in self.distances] for kind in rarest}

    def _matters(self, place: Place) -> bool:
        """Not if it is only in the way, or only says where things start."""
        is_read = not place.tags or not self._read_in_play.isdisjoint({place.name, *place.tags})
        return is_read and _terrain(place) not in self._barred

    @cached_property
    def _read_in_play(self) -> set[str]:
        rules = (each for each in self.stage.compiled.rules.rules if each.name != "setup")
        return {each.name for rule in rules if rule.kind != "definition" for each in rule.reads}

    @cached_property
    def _barred(self) -> set[Hashable]:
        """The kinds of ground that players' pieces often stood beside, and never on."""
        catalog, at = self.stage.catalog, self.stage.layout.at
        owned = [piece for piece, face in enumerate(catalog.first_faces) if catalog.faces[face].owner]
        trodden = {self.places[at.read(cells, piece)] for cells in self.seen.positions for piece in owned}
        beside = Counter(_terrain(self.places[each]) for place in trodden for each in place.neighbours)
        often = {terrain for terrain, times in beside.items() if terrain and times >= _CHANCES}
        return often - set(map(_terrain, trodden))


def _is_open(board: Board) -> bool:
    return board.shape in ("square", "hex", "map") and not board.grows


def _terrain(place: Place) -> Hashable:
    if place.terrain or place.tags:
        return place.terrain, tuple(sorted(place.tags))
    return place.name if place.landmark else None


def _spread(ways: list[list[int]], tolls: list[int], start: int) -> list[int]:
    """A toll is paid on leaving, so that a barred place is itself near to what is beside it."""
    distances, waiting = [FARTHEST] * len(ways), defaultdict[int, list[int]](list)
    waiting[0].append(start)
    for distance in range(FARTHEST):
        for spot in waiting.pop(distance, ()):
            if distances[spot] == FARTHEST:
                distances[spot] = distance
                waiting[distance + (1 if spot == start else tolls[spot])] += ways[spot]
    return distances
