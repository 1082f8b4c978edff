"""Chance that falls alike in two games that have parted ways, so that what differs between them is not luck.

A player's nth roll of a die, or nth card since the last shuffle, depends on the seed, and not on the play.
"""

from __future__ import annotations

from bisect import bisect_right
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate
from math import log

from bgk.play.stage import Stage

_ALL = (1 << 64) - 1


def _mixed(value: int) -> int:
    """The last step of Steele, Lea and Flood's SplitMix."""
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _ALL
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _ALL
    return value ^ value >> 31


@lru_cache(1 << 14)
def _number_of(name: str) -> int:
    """Names stay the same from one version of a game to the next, as numbers do not."""
    return int.from_bytes(blake2b(name.encode(errors="replace"), digest_size=8).digest())


class Luck:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._counts: dict[str, int] = {}
        self._piles: dict[int, int] = {}  # by seat: how many cards it last drew from

    def copy(self) -> Luck:
        twin = Luck(self.seed)
        twin._counts, twin._piles = self._counts.copy(), self._piles.copy()
        return twin

    def count(self, stream: str) -> int:
        return self._counts.get(stream, 0)

    def next(self, stream: str) -> int:
        """64 random bits."""
        count = self._counts[stream] = self.count(stream) + 1
        return _mixed(_mixed(self.seed ^ _number_of(stream)) + count * 0x9E3779B97F4A7C15 & _ALL)

    def outcome(self, stage: Stage, seat: int, moves: list[int], weights: list[int]) -> int:
        """`seat` is whose turn it is."""
        form, total = stage.form_of(moves[0]), sum(weights)
        if form.role != "draw":
            ticket = self.next(f"{seat} {form.name} {form.title}") * total >> 64
            return moves[bisect_right(list(accumulate(weights)), ticket)]
        if total > self._piles.get(seat, 0):
            self.next(f"{seat} shuffles")
        self._piles[seat] = total
        key = self.next(f"{seat} draws {self.count(f'{seat} shuffles')}")
        faces, first = stage.catalog.faces, form.offset - form.parameters[0].low
        # A race that each face runs by itself: taking a card out of the pile changes no other's time.
        times = [
            log((_mixed(key ^ _number_of(faces[move - first].name)) + 1) / (_ALL + 2)) / weight
            for move, weight in zip(moves, weights, strict=True)
        ]
        return moves[times.index(max(times))]
