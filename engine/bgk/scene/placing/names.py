"""Puts each landmark's name on the side of it where it covers least."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from bgk.scene.placing.crowd import Crowd

_CLEAR = 52
_MOST_WEIGHED = 80  # any more names all go below their landmarks


class Name(NamedTuple):
    text: str
    centre: complex
    covers: list[complex]


def place_names(
    wanted: list[tuple[str, complex, int]],
    taken: Iterable[complex],
    corner: complex,
    size: complex,
    letter: float,
) -> list[Name]:
    """Each that is `wanted` has its text, and its landmark's centre and radius."""
    crowd, written, far = Crowd(_CLEAR, taken), Crowd(letter * 1.2), corner + size
    pictures = Crowd(_CLEAR + letter / 2, (centre for _, centre, _ in wanted))

    def beside(text: str, centre: complex, radius: float) -> Iterable[Name]:
        half, r = len(text) * letter * 0.29, radius + letter * 0.75
        slants = [complex(x * (half + r / 2), y * r * 0.8) for y in (1, -1) for x in (1, -1)]
        for side in (r * 1j, r * -1j, r + half, -r - half, *slants, (r + letter) * 1j, (r + letter) * -1j):
            x = max(corner.real + half + 16, min(far.real - half - 16, (centre + side).real))
            middle = complex(x, max(corner.imag + letter * 0.7, min(far.imag - letter, (centre + side).imag)))
            count = max(2, round(half / 25))
            yield Name(text, middle, [middle + 0.9 * half * n / count for n in range(-count, count + 1)])

    def cost(numbered: tuple[int, Name]) -> float:
        order, name = numbered
        road = sum(_CLEAR - abs(each - point) for point in name.covers for each in crowd.near(point))
        clashes = sum(bool(written.near(point)) + 2 * bool(pictures.near(point)) for point in name.covers)
        return 8 * order + 5 * road / len(name.covers) + 100 * clashes

    names = []
    for each in wanted:
        sides = enumerate(beside(*each))
        names.append((min(sides, key=cost) if len(wanted) <= _MOST_WEIGHED else next(sides))[1])
        for point in names[-1].covers:
            written.add(point)
    return names
