"""Finds the points near another without looking at them all."""

from __future__ import annotations

from collections.abc import Iterable


class Crowd:
    def __init__(self, reach: float, points: Iterable[complex] = ()) -> None:
        self._reach = reach
        self._squares: dict[complex, list[complex]] = {}
        for point in points:
            self.add(point)

    def add(self, point: complex) -> None:
        self._squares.setdefault(self._square(point), []).append(point)

    def near(self, point: complex) -> list[complex]:
        middle = self._square(point)
        squares = (self._squares.get(middle + x + y, ()) for x in (-1, 0, 1) for y in (-1j, 0, 1j))
        return [each for square in squares for each in square if abs(each - point) < self._reach]

    def _square(self, point: complex) -> complex:
        return complex(point.real // self._reach, point.imag // self._reach)
