"""The balance lab: exact odds, simulations and their reports, and adapters for researchers.

A simulation's `plan` is compiled with `probes`, and shared out by `spreading`. Workers do the `playing`
and the `counting`. `summary` turns the counts into data with `findings`, which the rest show.

Public: `simulate`, `bgk.lab.pettingzoo.env` and `bgk.lab.openspiel.game`.
"""

from bgk.lab.api import simulate

__all__ = ["simulate"]
