"""Tries every card, and then spends the rest of the work on those that may be outliers."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial

from bgk.lab.cards.forks import Design, run_trials
from bgk.lab.cards.strength import Strengths
from bgk.lab.cards.survey import Cards, survey
from bgk.lab.simulation.competent import SECOND
from bgk.lab.simulation.plan import Table
from bgk.lab.simulation.spreading import Workers, shared_out

WORK_FOR_CARDS = 55 * SECOND
_THOUGHT = 60_000  # many quick games tell more than a few good ones
_SHARE_FOR_ALL = 0.55
_MOST_TRIALS = 2000  # for the usual work
_FEW_CARDS = 10


def design_for(table: Table) -> Design | None:
    """None if it has no cards, or is a campaign of several adventures."""
    bench = table.benches[0]
    if len(table.benches) > 1 or table.is_a_journey or len(Cards(bench.stage).titles) < 2:
        return None
    thought = _THOUGHT // bench.players.slowness
    ways = survey(bench, thought)
    bench.players.machine.tallies[:] = [0] * len(bench.players.machine.tallies)
    return Design(ways, thought) if ways else None


def work_for(design: Design | None) -> int:
    """A few cards need less."""
    return WORK_FOR_CARDS * min(design.ways.kinds, _FEW_CARDS) // _FEW_CARDS if design else 0


def measure(table: Table, workers: Workers, design: Design, work: int) -> Iterator[tuple[Strengths, float]]:
    """Gives the figures so far after each trial, with the share of the work that is done."""
    strengths, most = Strengths(Cards(table.benches[0].stage).titles), _MOST_TRIALS * work / WORK_FOR_CARDS
    for share in (_SHARE_FOR_ALL, 1):
        numbers = range(strengths.trials, 1 << 40)
        with closing(shared_out(table, workers, partial(run_trials, design), numbers)) as lots:
            for trial in (each for lot in lots for each in lot):
                strengths.add(trial)
                done = max(strengths.work / work, strengths.trials / most)
                yield strengths, min(1, done)
                if done >= share:
                    break
        if design.only is None and len({kind for _, kind in strengths.gains}) > _FEW_CARDS:
            design = replace(design, only=strengths.suspects() or None)
