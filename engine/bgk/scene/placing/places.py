"""Finds a position for every place of a road or a map, keeping those that the ruleset gives."""

from __future__ import annotations

from collections.abc import Callable
from itertools import combinations, pairwise

from bgk.scene.marks import Data
from bgk.scene.placing.curves import (
    Path,
    box_around,
    circuit,
    direction,
    least_gap,
    spread,
    switchbacks,
    winding,
)
from bgk.scene.placing.solver import LARGEST_SOLVED, Points, fitted, solve

_STEP, _LANDMARK_ROOM = 74, 30
_TOWN_STEP, _TOWN_ROOM = 230, 184

Chain = list[str]  # a run of places, from one fork or fixed place to the next


def place_out(board: Data, aspect: float) -> tuple[Points, list[Chain]]:
    """`aspect` is the width that the whole should have, over its height."""
    network = _Network(board, aspect)
    return network.positions(), network.chains


class _Network:
    def __init__(self, board: Data, aspect: float) -> None:
        self._aspect, self._is_map = aspect, board["shape"] == "map"
        self._places: dict[str, Data] = {place["name"]: place for place in board["places"]}
        self._links = _both_ways(self._places)
        looks = {name: place["look"] for name, place in self._places.items()}
        self._given = {name: complex(*look["position"]) for name, look in looks.items() if "position" in look}
        on_routes = [name for route in board["routes"] for name in route["places"] if name in self._places]
        self.chains = _chains([*on_routes, *self._places], self._links, self._is_end)

    def positions(self) -> Points:
        if not self._given:
            if not self._is_map and len(self.chains) == 1 and len(set(self.chains[0])) == len(self._places):
                (chain,) = self.chains
                shape = circuit if chain[0] == chain[-1] else switchbacks
                return self._laid(chain, shape(self._length(chain), self._aspect))
            self.chains = [part for chain in self.chains for part in self._bendable(chain)]
        ends = {name for chain in self.chains for name in (chain[0], chain[-1])}
        anchors = [name for name, linked in self._links.items() if name in ends or not linked]
        fixed = self._to_scale(self._given)
        if self._is_map:  # enlarging a crowded map keeps its lines straight, which pushing would not
            scale = min(2, max(1, _TOWN_ROOM / least_gap(fixed.values(), _TOWN_ROOM)))
            fixed = {name: point * scale for name, point in fixed.items()}
        if not all(name in fixed for name in anchors):
            solved = solve(self._links, self._gap, fixed)
            if fixed:
                return self._with_room(solved)
            # A road that comes back to where it left has no line to wind along, and keeps the solved shape.
            if any(chain[0] == chain[-1] for chain in self.chains):
                return self._with_room(fitted(solved, self._aspect))
            fixed = self._to_scale(self._sketch(fitted(solved, self._aspect), anchors))
        return self._with_room(fixed | self._roads_between(fixed))

    def _is_end(self, name: str) -> bool:
        return self._is_map or len(self._links[name]) != 2 or name in self._given

    def _gap(self, one: str, other: str) -> float:
        landmarks = sum(bool(self._places[name]["landmark"]) for name in (one, other))
        return _TOWN_STEP if self._is_map else _STEP + _LANDMARK_ROOM * landmarks

    def _length(self, chain: Chain) -> float:
        return sum(self._gap(*step) for step in pairwise(chain))

    def _laid(self, chain: Chain, path: Path) -> Points:
        return dict(zip(chain, spread([self._gap(*step) for step in pairwise(chain)], path), strict=True))

    def _bendable(self, chain: Chain) -> list[Chain]:
        """A long road that closes a ring must be free to bend round it, so its middle is placed too."""
        is_in_ring, middle = all(len(self._links[end]) > 1 for end in (chain[0], chain[-1])), len(chain) // 2
        return [chain[: middle + 1], chain[middle:]] if len(chain) > 9 and is_in_ring else [chain]

    def _sketch(self, solved: Points, anchors: list[str]) -> Points:
        """As positions that a ruleset might have given."""
        corner, size = box_around(solved.values(), 60)
        across = max(size.real, size.imag * self._aspect * 0.6)
        down = max(size.imag, size.real / self._aspect * 0.6)
        offsets = {name: solved[name] - corner for name in anchors}
        return {name: complex(each.real / across, each.imag / down) * 100 for name, each in offsets.items()}

    def _to_scale(self, sketch: Points) -> Points:
        """So that its roads, as the crow flies, come to a set share of the length that they need."""
        points = {name: complex(each.real * self._aspect, each.imag) for name, each in sketch.items()}
        known = [chain for chain in self.chains if chain[0] in points and chain[-1] in points]
        drawn = sum(abs(points[chain[0]] - points[chain[-1]]) for chain in known)
        scale = (1.15 if self._is_map else 0.84) * sum(map(self._length, known)) / drawn if drawn else 9
        return {name: point * scale for name, point in points.items()}

    def _roads_between(self, fixed: Points) -> Points:
        alike: dict[tuple[str, str], list[Chain]] = {}
        for chain in self.chains:
            ordered = chain if chain[0] < chain[-1] else chain[::-1]
            alike.setdefault((ordered[0], ordered[-1]), []).append(ordered)
        points: Points = {}
        for (start, end), twins in alike.items():
            for index, chain in enumerate(twins):
                bow = (-1) ** index * (1 + index // 2) if len(twins) > 1 else 0
                if start == end:
                    ring = circuit(self._length(chain), 1)
                    points |= self._laid(
                        chain, [fixed[start] + (each - ring[0]) * 1j**index for each in ring]
                    )
                elif len(chain) > 2:
                    points |= self._laid(chain, winding(fixed[start], fixed[end], self._length(chain), bow))
        return points

    def _with_room(self, points: Points) -> Points:
        """Pushes apart places that would overlap."""
        pairs = combinations(points, 2) if len(points) <= LARGEST_SOLVED else ()
        near = [(a, b) for a, b in pairs if abs(points[a] - points[b]) < 3 * _TOWN_ROOM]
        rooms = [(a, b, _TOWN_ROOM if self._is_map else self._gap(a, b) - 12) for a, b in near]
        for _ in range(30):
            for one, other, room in rooms:
                if (push := (room - abs(points[one] - points[other])) / 2) > 0:
                    away = (direction(points[other], points[one]) or 1) * push
                    points[one] += away
                    points[other] -= away
        return points


def _both_ways(places: dict[str, Data]) -> dict[str, list[str]]:
    """A road is drawn whichever way it may be taken."""
    links = {
        name: [each for each in dict.fromkeys(place["neighbours"]) if each in places and each != name]
        for name, place in places.items()
    }
    for name, linked in links.items():
        for other in linked:
            if name not in links[other]:
                links[other].append(name)
    return links


def _chains(names: list[str], links: dict[str, list[str]], is_end: Callable[[str], bool]) -> list[Chain]:
    walked: set[frozenset[str]] = set()
    chains = []
    for start in (*filter(is_end, names), *names):
        for first in links[start]:
            if frozenset((start, first)) not in walked:
                chain = [start, first]
                while not is_end(chain[-1]) and chain[-1] != start:
                    chain.append(next(each for each in links[chain[-1]] if each != chain[-2]))
                walked.update(map(frozenset, pairwise(chain)))
                chains.append(chain)
    return chains
