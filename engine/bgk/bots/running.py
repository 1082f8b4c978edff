"""Runs the loop that learns and plans."""

from __future__ import annotations

from bgk.machine import MachineFault
from bgk.machine.loops import mind as m
from bgk.machine.loops.runner import Runner

_BETWEEN_PAUSES = 50_000_000  # native code cannot be interrupted, so it comes back after this much work
_MOST_FAULTS = 16  # one may take a second to find


def run(runner: Runner, count: int, work: int) -> int:
    """Does so many games or lines, unless the work runs out, and says how many it did.

    A fault only spoils the line that was imagined. Real play reports it, if it gets there.
    """
    mind, faults = runner.mind, 0
    mind[m.LEFT], mind[m.WORK], mind[m.ALLOWED] = count, 0, work
    while mind[m.LEFT] > 0 and mind[m.WORK] <= work and faults < _MOST_FAULTS:
        mind[m.PAUSE] = min(work + 1, mind[m.WORK] + _BETWEEN_PAUSES)
        try:
            runner.run()
        except MachineFault:
            faults += 1
    return count - mind[m.LEFT]
