"""What a sweep should come near, and how far off a variant is."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bgk.lab.data import Data
from bgk.lab.report.findings import mirrors

_NEAR_ENOUGH = 0.05  # as a share of what was wanted
_NUMBER = r"(-?[0-9]{1,12}(?:\.[0-9]+)?%?)"
_TARGET = re.compile(rf"(.+?) *= *{_NUMBER}(?: *\.\. *{_NUMBER})?")


@dataclass(frozen=True)
class Target:
    """`even`, or a figure and the range in which it should lie."""

    text: str
    figure: str
    low: float = 0
    high: float = 0

    @classmethod
    def read(cls, text: str, tracked: Sequence[str]) -> Target:
        if text.strip() == "even":
            return cls("even", "even")
        match = _TARGET.fullmatch(text.strip())
        if not match or match[1] not in ("rounds", "turns", "draws", *tracked):
            raise ValueError(
                "write `even`, or give a number or a range to rounds, turns, draws "
                "or a tracked expression: `rounds=8..12`"
            )
        ends = match[2], match[3] or match[2]
        scale = 100 if ends[1].endswith("%") else 1
        low, high = sorted(float(each.rstrip("%")) / scale for each in ends)
        return cls(text.strip(), match[1], low, high)

    def is_missed(self, figures: Data) -> bool:
        """By more than luck explains, and than a designer would mind."""
        return self.miss(figures)[1] > _NEAR_ENOUGH

    def miss(self, figures: Data) -> tuple[float, float]:
        """How far off it is, as a share of what was wanted; and the least that luck allows."""
        if self.figure == "even":
            fair = figures["fair_share"]
            misses = [
                _miss(row["win_rate"], row["interval"], fair, fair, fair or 1) for _, row in shares(figures)
            ]
        elif self.figure == "draws":
            misses = [_miss(figures["draws"]["rate"], figures["draws"]["interval"], self.low, self.high, 1)]
        else:
            found = figures.get("tracked", {}).get(self.figure) or figures.get(self.figure, {})
            size = max(abs(self.low), abs(self.high)) or 1
            misses = [
                _miss(*mean_of(part), self.low, self.high, size)
                for part in found.get("seats", {"": found}).values()
            ]
        return max(each[0] for each in misses), max(each[1] for each in misses)


def mean_of(part: Data) -> tuple[float, list[float]]:
    if "mean" in part:
        return part["mean"], part["interval"] or [-math.inf, math.inf]
    held = part.get("values", {}).get("true", {"rate": 0, "interval": [0, 0]})
    return held["rate"], held["interval"]


def _miss(value: float, interval: list[float], low: float, high: float, size: float) -> tuple[float, float]:
    return max(0, low - value, value - high) / size, max(0, low - interval[1], interval[0] - high) / size


def shares(figures: Data) -> Iterator[tuple[str, Data]]:
    yield from ((row["title"], row) for row in figures["seats"].values())
    yield from ((f"{row['title']} player", row) for row in figures["turn_order"].values())
    if not mirrors(starts := figures.get("starts", {}), figures["seats"]):
        yield from ((f"start {row['title']}", row) for row in starts.values())
