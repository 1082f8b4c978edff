"""How a game came out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    """Ranks count from 1, and players who are level share one. A draw, or a loss for all, has no winners."""

    ranks: dict[str, int]
    scores: dict[str, int]
    winners: tuple[str, ...]
    ending: str = ""

    def as_json(self) -> dict[str, object]:
        return {
            "ranks": dict(self.ranks),
            "scores": dict(self.scores),
            "winners": list(self.winners),
            "ending": self.ending,
        }


def totals(seats: Sequence[str], ledger: Sequence[Result]) -> dict[str, int]:
    return {seat: sum(result.scores[seat] for result in ledger) for seat in seats}


def overall(seats: Sequence[str], ledger: Sequence[Result], latest_first: bool) -> Result:
    """A campaign's result: the highest total, and then perhaps the better score in the latest adventure."""
    scores = totals(seats, ledger)
    keys = {
        seat: (scores[seat], *(each.scores[seat] for each in reversed(ledger) if latest_first))
        for seat in seats
    }
    ranks = {seat: 1 + sum(key > keys[seat] for key in keys.values()) for seat in seats}
    best = tuple(seat for seat in seats if ranks[seat] == 1)
    if all(set(each.winners) in (set(), set(seats)) for each in ledger) and len(best) == len(seats):
        return Result(ranks, scores, ledger[-1].winners, "the last adventure is over")  # they played as one
    return Result(ranks, scores, best if len(best) < len(seats) else (), "the last adventure is over")
