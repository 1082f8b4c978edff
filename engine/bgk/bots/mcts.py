"""The bot that searches. It knows nothing of any one game."""

from __future__ import annotations

from typing import NamedTuple, cast
from weakref import WeakKeyDictionary

from bgk.machine import Machine, PythonMachine
from bgk.machine.backends import Backend, machine_for, repays_compiling
from bgk.play.bots import Decision
from bgk.play.moves import Move
from bgk.play.stage import Stage
from bgk.play.state import position_of


class Budget(NamedTuple):
    """Iterations for each decision, never time, so that a seed repeats a game."""

    full: int
    without_native_code: int


EASY, NORMAL, HARD = Budget(40, 40), Budget(3000, 300), Budget(30_000, 1500)
_MOVES_IN_AN_ITERATION = 40  # roughly

# Kept with the rules, since a simulation makes new bots for each game.
_iterations_spent: WeakKeyDictionary[Stage, int] = WeakKeyDictionary()
_compiled: WeakKeyDictionary[Stage, dict[str, Machine]] = WeakKeyDictionary()


class MctsBot:
    """With a named back end it spends its full budget, and chooses the same on either."""

    def __init__(self, budget: Budget = NORMAL, backend: str = "auto") -> None:
        self.budget, self.backend = budget, cast(Backend, backend)

    def choose(self, decision: Decision) -> Move:
        if len(decision.moves) == 1:
            return decision.moves[0]
        stage, cells = position_of(decision.sample())
        machine, iterations = self._machine(stage), self.budget.full
        if self.backend == "auto" and isinstance(machine, PythonMachine):
            iterations = self.budget.without_native_code
        _iterations_spent[stage] = _iterations_spent.get(stage, 0) + iterations
        seat, seed = stage.seat_numbers[decision.seat], decision.rng.getrandbits(64)
        from bgk.machine.searching import search  # slow to import

        verdicts = search(machine, cells, seat, len(stage.seats), iterations, seed)
        legal = {move.number: move for move in decision.moves}
        best, *rest = (verdict for verdict in verdicts if verdict.move in legal)
        equals = [each for each in rest if each.value == best.value and each.visits >= best.visits - 1]
        # Always taking the first would give secrets away.
        if equals and stage.has_secrets and not best.solved:
            best = decision.rng.choice([best, *equals])
        return legal[best.move]

    def _machine(self, stage: Stage) -> Machine:
        """A budget that is the same either way can wait until compiling is worth while."""
        if self.backend == "python" or (
            self.backend == "auto"
            and self.budget.full == self.budget.without_native_code
            and not repays_compiling(_iterations_spent.get(stage, 0) * _MOVES_IN_AN_ITERATION)
        ):
            return stage.machine()
        machines = _compiled.setdefault(stage, {})
        if self.backend not in machines:
            machines[self.backend] = machine_for(stage.prepared, self.backend)
        return machines[self.backend]
