"""Lays out linked places that have no positions."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random

from bgk.scene.placing.curves import box_around

LARGEST_SOLVED = 300
_UNLINKED = 230
_ROUNDS = 30
_PAIRS_TRIED = 8000  # a small map gets several attempts

Points = dict[str, complex]
Gap = Callable[[str, str], float]
_Roads = tuple[tuple[tuple[int, float], ...], ...]  # from each place: where to, and how long
_Pair = tuple[int, int, float]  # two places, and the walk between them


def solve(links: Mapping[str, list[str]], gap: Gap, fixed: Points) -> Points:
    """Moves each place to where its distance from every other best matches the walk between them."""
    names, columns = list(links), math.ceil(math.sqrt(len(links)))
    if len(names) > LARGEST_SOLVED:
        return {name: complex(index % columns, index // columns) * 150 for index, name in enumerate(names)}
    number = {name: index for index, name in enumerate(names)}
    roads = tuple(tuple((number[other], gap(name, other)) for other in links[name]) for name in names)
    points = _solved(roads, tuple(map(fixed.get, names)), _UNLINKED * max(1, columns / 2))
    return dict(zip(names, points, strict=True))


@lru_cache(maxsize=8)  # a map is drawn in two shapes, and in each language
def _solved(roads: _Roads, given: tuple[complex | None, ...], far: float) -> list[complex]:
    walks, random = [_walks(origin, roads) for origin in range(len(roads))], Random(1).random
    pairs = [(a, b, walks[a].get(b, far)) for a, b in combinations(range(len(roads)), 2)]

    def stress(points: list[complex]) -> float:
        return sum((abs(points[a] - points[b]) / walk - 1) ** 2 for a, b, walk in pairs)

    attempts = (_descend(pairs, given, random) for _ in range(min(8, 1 + _PAIRS_TRIED // (len(pairs) + 1))))
    return min(attempts, key=lambda each: round(stress(each), 6))


def _walks(origin: int, roads: _Roads) -> dict[int, float]:
    found, queue = {origin: 0.0}, [origin]
    for place in queue:
        for other, length in roads[place]:
            if other not in found:
                found[other] = found[place] + length
                queue.append(other)
    return found


def _descend(
    pairs: list[_Pair], given: Sequence[complex | None], random: Callable[[], float]
) -> list[complex]:
    """Stochastic gradient descent (Zheng, Pawar and Goodman, 2018): pair by pair, in ever smaller steps."""
    points = [400 * complex(random(), random()) if each is None else each for each in given]
    is_free = [each is None for each in given]
    walks = [walk for _, _, walk in pairs] or [1]
    first, last = max(walks) ** 2, 0.02 * min(walks) ** 2
    orders = [sorted(pairs, key=lambda _: random()) for _ in range(3)]
    rounds = _ROUNDS if len(pairs) < _PAIRS_TRIED else _ROUNDS // 2
    for turn in range(rounds):
        step = first * (last / first) ** (turn / (rounds - 1))
        for a, b, walk in orders[turn % len(orders)]:
            apart = points[a] - points[b] or 1
            move = apart * (1 - walk / abs(apart)) * min(1, step / (walk * walk)) / 2
            if is_free[a]:
                points[a] -= move
            if is_free[b]:
                points[b] += move
    return points


def fitted(points: Points, aspect: float) -> Points:
    """The whole, turned so that it comes out largest in a frame of this shape."""

    def extent(turn: complex) -> float:
        _, size = box_around((point * turn for point in points.values()), 0)
        return round(max(size.real / aspect, size.imag), 3)

    best = min((cmath.rect(1, math.radians(degrees)) for degrees in range(0, 180, 2)), key=extent)
    return {name: point * best for name, point in points.items()}
