"""The array that is being written, and the weights in it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from bgk.machine.loops import mind as m

_FIRST_WEIGHT = m.HEADER
_MOST_WEIGHTS = 120_000


class Sheet:
    """Weights are numbered before it is known how many there are, so tables lie beyond the most of them."""

    def __init__(self, learns: bool) -> None:
        self.learns = learns
        self.header, self.weights, self.tables = [0] * m.HEADER, [0] * m.FEATURE, list[int]()
        self.first_table = _FIRST_WEIGHT + (_MOST_WEIGHTS if learns else _MOST_WEIGHTS // 4)
        self.cost = 0.0  # of judging a position
        self.fancies: dict[int, None] = {}  # the features that self-play may set out to try
        self._features: dict[Hashable, int] = {}

    def has_room(self, weights: int, entries: int = 0) -> bool:
        """Some is always left, for the few features that do not ask."""
        fits = _FIRST_WEIGHT + len(self.weights) + weights < self.first_table - 2000
        return fits and self.end + entries < m.MOST_SLOTS - 4 * _MOST_WEIGHTS - 100_000

    @property
    def end(self) -> int:
        return self.first_table + len(self.tables)

    def table(self, entries: Iterable[int]) -> int:
        start = self.end
        self.tables += entries
        return start

    def blank(self, count: int) -> int:
        self.weights += [0] * count
        return _FIRST_WEIGHT + len(self.weights) - count

    def feature(self, key: Hashable, own: float = 0, common: float = 0, followed_by: int = 0) -> int:
        """The same one for the same key. Weights are in logits for an amount of 1."""
        if key not in self._features:
            self._features[key] = self.blank(m.FEATURE * (1 + followed_by))
            self.start(self._features[key], own, common)
        return self._features[key]

    def start(self, feature: int, own: float, common: float = 0) -> None:
        self.weights[feature - _FIRST_WEIGHT + m.OWN] = round(own * m.ONE)
        self.weights[feature - _FIRST_WEIGHT + m.COMMON] = round(common * m.ONE)

    def finished(self) -> list[int]:
        gap = self.first_table - _FIRST_WEIGHT - len(self.weights)
        return [*self.header, *self.weights, *[0] * gap, *self.tables]


def amount(share: float) -> int:
    return round(share * m.UNIT)
