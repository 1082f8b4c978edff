"""The lines that roads follow, each as a list of points."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise

from bgk.scene.marks import pair

Path = list[complex]
_ROWS_APART = 190


def sampled(curve: Callable[[float], complex], count: int = 200) -> Path:
    return [curve(index / count) for index in range(count + 1)]


def direction(start: complex, end: complex) -> complex:
    return (end - start) / (abs(end - start) or 1)


def length_of(path: Path) -> float:
    return sum(abs(end - start) for start, end in pairwise(path))


def spread(gaps: Sequence[float], path: Path) -> Path:
    """Points from one end of the path to the other, whose gaps are in these proportions."""
    reached = [0.0, *accumulate(abs(end - start) for start, end in pairwise(path))]
    scale, points = reached[-1] / sum(gaps), []
    for far in (0.0, *accumulate(gaps)):
        index = bisect_left(reached, far * scale, 1, len(path) - 1) - 1
        points.append(path[index] + direction(path[index], path[index + 1]) * (far * scale - reached[index]))
    return points


def winding(start: complex, end: complex, length: float, bow: int) -> Path:
    """An S between two points, bent until it is long enough. Roads that share both ends `bow` apart."""

    def aside(t: float) -> float:
        arch = abs(math.sin(math.pi * t))
        return bow * arch if bow else math.sin(math.tau * t) * math.sqrt(arch)

    def bent(swing: float) -> Path:
        return sampled(
            lambda t: start + (end - start) * t + (direction(start, end) or 1) * 1j * swing * aside(t)
        )

    least = 90 if bow else abs(end - start) * 0.06
    steps = bisect_left(range(int(length / 4)), length, key=lambda step: length_of(bent(least + 4 * step)))
    return bent(least + 4 * steps)


def switchbacks(length: float, aspect: float) -> Path:
    rows = max(1, round(math.sqrt(length / (_ROWS_APART * aspect))))
    straight = max(0, (length - (rows - 1) * math.pi * _ROWS_APART / 2) / rows)
    along = sampled(lambda t: complex(straight * t, 20 * math.sin(math.tau * t) * math.sin(math.pi * t)), 40)
    turn = sampled(lambda t: straight + _ROWS_APART / 2 * (1j * (-1) ** -t - 1j), 20)
    return [
        complex(straight - point.real if row % 2 else point.real, point.imag - row * _ROWS_APART)
        for row in range(rows)
        for point in (along + turn if row < rows - 1 else along)
    ]


def circuit(length: float, aspect: float) -> Path:
    def round_it(t: float) -> complex:
        angle = math.tau * t
        return (1 + 0.07 * math.cos(5 * angle)) * complex(-aspect * math.sin(angle), math.cos(angle))

    ring = sampled(round_it, 600)
    scale = length / length_of(ring)
    return [point * scale for point in ring]


def waypoints(path: Path, apart: float) -> Path:
    """Points on the straight lines between those of the path."""
    return [
        start + (end - start) * (step + 1) / (count + 1)
        for start, end in pairwise(path)
        for count in [int(abs(end - start) / apart)]
        for step in range(count)
    ]


def curve_through(path: Path) -> str:
    """A Catmull-Rom spline, as the Bézier curves of an SVG path."""
    padded = [path[0], *path, path[-1]]
    fours = (padded[index : index + 4] for index in range(len(path) - 1))
    curves = (f"C{pair(b + (c - a) / 6)} {pair(c - (d - b) / 6)} {pair(c)}" for a, b, c, d in fours)
    return f"M{pair(path[0])}{''.join(curves)}"


def least_gap(points: Iterable[complex], otherwise: float) -> float:
    """Between the nearest two that are apart."""
    ordered, least = sorted(set(points), key=lambda point: point.real), math.inf
    for index, point in enumerate(ordered):
        for earlier in range(index - 1, -1, -1):
            if point.real - ordered[earlier].real >= least:
                break
            least = min(least, abs(point - ordered[earlier]))
    return otherwise if least == math.inf else least


def box_around(points: Iterable[complex], margin: float) -> tuple[complex, complex]:
    """Its top left corner, and its size."""
    across, down = zip(*((point.real, point.imag) for point in points), strict=True)
    corner = complex(min(across) - margin, min(down) - margin)
    return corner, complex(max(across) + margin, max(down) + margin) - corner
