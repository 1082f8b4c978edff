"""The bot that plans its turn against the ruleset's `standing`, and no further."""

from __future__ import annotations

import random
from collections.abc import Iterator

from bgk.bots.greedy_plan import Plan
from bgk.bots.greedy_turn import Turn
from bgk.play.bots import Decision
from bgk.play.moves import Move
from bgk.play.state import State, position_of

# Effort is counted in moves tried, never in seconds, so that a seed repeats a game on any computer.
_EFFORT = 3000
_MOST_GUESSES = 12
_LEVEL = 1e-9


class GreedyBot:
    """Makes the move with the best expected standing.

    A last choice is averaged over several guesses at what is hidden. A longer plan follows one guess,
    since an average would favour dawdling: after a wasted move, each guess still gets its own best ending.
    """

    def __init__(self) -> None:
        self._turn: Turn | None = None

    def choose(self, decision: Decision) -> Move:
        if len(decision.moves) == 1:
            return decision.moves[0]
        totals, effort = dict.fromkeys(decision.moves, 0.0), 0
        for guess in _guesses(decision):
            plan = self._plan(guess, decision.seat)
            values = plan.values()
            for move in guess.legal_moves(decision.seat):
                if move in totals:
                    totals[move] += values[move.number]
            effort += plan.effort
            if plan.has_later_choices or effort >= _EFFORT:
                break
        best = max(totals.values())
        return decision.rng.choice([move for move, total in totals.items() if total >= best - _LEVEL])

    def _plan(self, guess: State, seat_name: str) -> Plan:
        stage, cells = position_of(guess)
        seat, turn = stage.seat_numbers[seat_name], self._turn
        if turn is None or not turn.serves(stage, seat, cells):
            turn = self._turn = Turn(stage, seat, cells)
        return Plan(turn, turn.moment(cells), _EFFORT)


def _guesses(decision: Decision) -> Iterator[State]:
    """The first is dealt alike all through a turn, so that the bot keeps to its plan.

    In a sealed choice that would let rivals foresee its move.
    """
    sample = decision.sample()
    stage, cells = position_of(sample)
    if "sample" not in stage.exports:
        yield sample
        return
    if not stage.question(cells).sealed:
        sample = sample.sample(decision.seat, random.Random(stage.layout.turns.read(cells)))
    yield sample
    for _ in range(_MOST_GUESSES - 1):
        yield decision.sample()
