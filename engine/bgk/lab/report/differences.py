"""Sets the figures of two runs side by side, and finds those that differ by more than luck."""

from __future__ import annotations

from collections.abc import Iterator
from math import hypot
from typing import NamedTuple

from bgk.lab.data import Data
from bgk.lab.estimates import Z, critical

Key = tuple[str, ...]  # such as ("trials", "sword")
_FALSE_ALARMS = 0.01  # for all the figures together
_GAP_THAT_MATTERS = 0.02  # of a rate; or of a mean, as a share of it


class Figure(NamedTuple):
    title: str
    value: float
    interval: list[float]
    is_rate: bool

    def error_towards(self, other: float) -> float:
        return abs(self.interval[other > self.value] - self.value) / Z


def figures_of(data: Data) -> dict[Key, Figure]:
    """Of one adventure, or of the whole."""
    return {key: each for key, each in _figures(data) if each.value is not None and each.interval}


def _figures(data: Data) -> Iterator[tuple[Key, Figure]]:
    for table, wording in (
        ("turn_order", "{} player wins"),
        ("seats", "{} wins"),
        ("starts", "Whoever starts on {} wins"),
    ):
        for name, row in data.get(table, {}).items():
            yield (table, name), Figure(wording.format(row["title"]), row["win_rate"], row["interval"], True)
    yield ("draws",), Figure("Nobody wins", data["draws"]["rate"], data["draws"]["interval"], True)
    for length in ("rounds", "turns"):
        yield (length,), Figure(length.capitalize(), data[length]["mean"], data[length]["interval"], False)
    for name, row in data.get("trials", {}).items():
        yield ("trials", name), Figure(f"Players pass {row['title']}", row["rate"], row["interval"], True)


def differ(first: Figure, second: Figure, among: int) -> bool:
    """Of separate games, where so many pairs of figures are looked at."""
    error = hypot(first.error_towards(second.value), second.error_towards(first.value))
    return is_real(second.value - first.value, error, 1 if first.is_rate else first.value, among)


def is_real(change: float, error: float, size: float, among: int, games: int = 1000) -> bool:
    beyond_luck = error * critical(_FALSE_ALARMS / among, games - 1)
    return abs(change) > beyond_luck and abs(change) >= _GAP_THAT_MATTERS * abs(size)
