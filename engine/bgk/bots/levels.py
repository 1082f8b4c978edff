"""The opponents that people meet: easy, normal and hard. They know nothing of any one game."""

from __future__ import annotations

import random
from typing import cast

from bgk.bots.thinker import Effort, Opinion, thinker_for
from bgk.machine.backends import Backend
from bgk.play.bots import Decision
from bgk.play.moves import Move
from bgk.play.state import position_of

NORMAL, HARD = Effort(4000, 50_000_000), Effort(50_000, 700_000_000)
_A_LITTLE, _A_GLANCE = Effort(16, 4_000_000), Effort(1, 0)
# Python is far slower than that, but may also take longer: up to a second or two.
_SLOWER_IN_PYTHON, _MOST_IN_PYTHON = 5, 20_000_000
_THINKS, _SLIPS = 0.4, 0.35  # how often the easy bot does


class LevelBot:
    def __init__(self, effort: Effort = NORMAL, backend: str = "auto") -> None:
        self.effort, self.backend = effort, cast(Backend, backend)

    def choose(self, decision: Decision) -> Move:
        if len(decision.moves) == 1:
            return decision.moves[0]
        legal = {move.number: move for move in decision.moves}
        return legal[self._pick(decision).move]

    def _pick(self, decision: Decision) -> Opinion:
        opinions, is_sealed = self._opinions(decision, self.effort)
        best = opinions[0]
        if is_sealed and best.visits:  # a rival who could foresee the move would counter it
            likely = [each for each in opinions if 4 * each.visits >= best.visits]
            return decision.rng.choices(likely, [each.visits for each in likely])[0]
        return best

    def _opinions(self, decision: Decision, effort: Effort) -> tuple[list[Opinion], bool]:
        stage, cells = position_of(decision.sample())
        thinker = thinker_for(stage, self.backend)
        if not thinker.is_native:
            effort = Effort(
                min(effort.iterations, effort.iterations // 8 + 16),
                min(effort.work // _SLOWER_IN_PYTHON, _MOST_IN_PYTHON),
            )
        opinions = thinker.opinions(
            cells, stage.seat_numbers[decision.seat], effort, decision.rng.getrandbits(64)
        )
        legal = {move.number for move in decision.moves}
        return [each for each in opinions if each.move in legal], stage.question(cells).sealed


class EasyBot(LevelBot):
    """Like a child, it goes for what looks good now: it often forgets the reply, or takes second best."""

    def __init__(self, backend: str = "auto") -> None:
        super().__init__(_A_LITTLE, backend)

    def _pick(self, decision: Decision) -> Opinion:
        if decision.rng.random() < _THINKS:
            return super()._pick(decision)
        opinions, _ = self._opinions(decision, _A_GLANCE)
        decision.rng.shuffle(opinions)
        return _by_looks(opinions, decision.rng)


def _by_looks(opinions: list[Opinion], rng: random.Random) -> Opinion:
    """A slip is to another move that looks fair or, failing that, to the next best. A win is never missed."""
    best, *rest = sorted(opinions, key=lambda each: -each.looks)
    if not rest or best.is_won or rng.random() >= _SLIPS:
        return best
    usual = sum(each.looks for each in opinions) / len(opinions)
    fair = [each for each in rest[:3] if each.looks >= usual]
    # Of two moves, the other may be to do nothing.
    return rng.choice(fair) if fair else rest[0] if rest[1:] else best
