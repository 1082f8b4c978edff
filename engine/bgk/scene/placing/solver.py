"""Lays out linked places that have no positions."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable, Mapping
from itertools import combinations
from random import Random

from bgk.scene.placing.curves import box_around

LARGEST_SOLVED = 300
_UNLINKED = 230
_ROUNDS = 30
_PAIRS_TRIED = 8000  # a small map gets several attempts

Points = dict[str, complex]
Gap = Callable[[str, str], float]
_Pair = tuple[int, int, float]  # two places, and the walk between them


def solve(links: Mapping[str, list[str]], gap: Gap, fixed: Points) -> Points:
    """Moves each place to where its distance from every other best matches the walk between them."""
    names, columns = list(links), math.ceil(math.sqrt(len(links)))
    if len(names) > LARGEST_SOLVED:
        return {name: complex(index % columns, index // columns) * 150 for index, name in enumerate(names)}
    walks, far = [_walks(name, links, gap) for name in names], _UNLINKED * max(1, columns / 2)
    pairs = [(a, b, walks[a].get(names[b], far)) for a, b in combinations(range(len(names)), 2)]
    given, random = [fixed.get(name) for name in names], Random(1).random

    def stress(points: list[complex]) -> float:
        return sum((abs(points[a] - points[b]) / walk - 1) ** 2 for a, b, walk in pairs)

    attempts = (_descend(pairs, given, random) for _ in range(min(8, 1 + _PAIRS_TRIED // (len(pairs) + 1))))
    return dict(zip(names, min(attempts, key=lambda each: round(stress(each), 6)), strict=True))


def _walks(origin: str, links: Mapping[str, list[str]], gap: Gap) -> dict[str, float]:
    found, queue = {origin: 0.0}, [origin]
    for name in queue:
        for other in links[name]:
            if other not in found:
                found[other] = found[name] + gap(name, other)
                queue.append(other)
    return found


def _descend(pairs: list[_Pair], given: list[complex | None], random: Callable[[], float]) -> list[complex]:
    """Stochastic gradient descent (Zheng, Pawar and Goodman, 2018): pair by pair, in ever smaller steps."""
    points = [400 * complex(random(), random()) if each is None else each for each in given]
    is_free = [each is None for each in given]
    walks = [walk for _, _, walk in pairs] or [1]
    first, last = max(walks) ** 2, 0.02 * min(walks) ** 2
    orders = [sorted(pairs, key=lambda _: random()) for _ in range(3)]
    for turn in range(_ROUNDS):
        step = first * (last / first) ** (turn / (_ROUNDS - 1))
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
