"""Steps through a posed game, and says what the player in question has seen of each step."""

from __future__ import annotations

import json
from array import array
from collections import defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from bgk.lab.odds import effects
from bgk.lab.odds.posing import ANSWERED, BEGUN, FAILED, LEFT, MARKS, PASSED
from bgk.lab.wording import listed
from bgk.machine import MachineFault
from bgk.machine.nodes import ASKED, SEATS
from bgk.play import narration, notation
from bgk.play.stage import Cells, Stage
from bgk.play.views import Viewer

GAME_OVER, TURN_OVER = "(the game ends)", "(the turn ends)"


class World(NamedTuple):
    """One way that things may truly stand. `origin` is None until the question begins."""

    cells: bytes
    origin: int | None = None


Step = tuple[World, Cells, Fraction]  # where a move leads, its record, and its chance


def _split(steps: list[Step], key: Callable[[Step], Hashable]) -> list[list[Step]]:
    if all(world == steps[0][0] for world, _, _ in steps):
        return [steps] if steps else []
    groups = defaultdict(list)
    for step in steps:
        groups[key(step)].append(step)
    return list(groups.values())


class Stepper:
    def __init__(self, stage: Stage, seat: str, compares: bool = False) -> None:
        """If it `compares`, an answer is what has changed since the question began."""
        self.stage, self.seat, self.compares = stage, stage.seat_numbers[seat], compares
        self.machine, catalog = stage.narrating, stage.catalog
        self.marks = {
            number: question.forms[0]
            for number, question in enumerate(catalog.questions)
            if question and question.forms and question.forms[0].name in MARKS
        }
        self.is_trial = any(form.name == FAILED for form in self.marks.values())
        self.has_secrets = stage.has_secrets
        self.turns = stage.layout.turns.offset
        self.origins: dict[effects.Facts, int] = {}
        self.facts: list[effects.Facts] = []
        self.view = lru_cache(4096)(self._view)

    def start(self) -> tuple[World, Cells]:
        return self.after(self.stage.prepared.initial, None, 0, 0)

    def after(self, before: Cells, origin: int | None, seat: int, move: int) -> tuple[World, Cells]:
        """The world after a move, and the record of it."""
        cells, record = before.copy(), Cells()
        self.machine.advance(cells, seat, move, record)
        if (mark := self.marks.get(cells[ASKED])) and mark.name == BEGUN:
            origin = self._origin(cells)
            self.machine.advance(cells, 0, mark.offset, record)
        cells[self.turns] = 0  # no rule can read it, and it would keep attempts from being alike
        return World(array("i", cells).tobytes(), origin), record

    def _origin(self, cells: Cells) -> int:
        facts = effects.facts(self.stage, cells) if self.compares else ()
        if facts not in self.origins:
            self.origins[facts] = len(self.facts)
            self.facts.append(facts)
        return self.origins[facts]

    @staticmethod
    def cells(world: World) -> Cells:
        return memoryview(world.cells).cast("i").tolist()

    def mark(self, world: World) -> str | None:
        form = self.marks.get(memoryview(world.cells).cast("i")[ASKED])
        return form.name if form else None

    def outcome(self, world: World, record: Cells) -> Hashable | None:
        """How the question has come out, or None if it goes on."""
        if not memoryview(world.cells).cast("i")[ASKED]:
            winners = self.stage.result(self.cells(world)).winners
            return GAME_OVER if self.is_trial or not winners else f"(the game ends, won by {listed(winners)})"
        mark = self.mark(world)
        if mark != ANSWERED:
            return {PASSED: PASSED, LEFT: TURN_OVER, FAILED: None, None: None}[mark]
        if self.compares:
            return effects.changes(
                self.facts[world.origin or 0], effects.facts(self.stage, self.cells(world))
            )
        return effects.answer(self.stage.catalog, record)

    def mover(self, cells: Cells) -> int:
        """In a sealed choice the player answers first, so that there is nothing for him to peek at."""
        waiting = cells[SEATS]
        return self.seat if waiting >> self.seat & 1 else max(0, (waiting & -waiting).bit_length() - 1)

    def moves(self, cells: Cells, seat: int) -> tuple[list[int], list[int]]:
        """With their weights: a player's are all as likely."""
        if seat:
            moves = self.machine.moves(cells, seat)
            weights = [1] * len(moves)
        else:
            moves, weights = self.machine.outcomes(cells)
        if not sum(weights):
            raise MachineFault("no-moves", self.stage.prepared.ask_sites[cells[ASKED]])
        return moves, weights

    def own_moves(self, cells: Cells) -> dict[str, int]:
        moves, _ = self.moves(cells, self.seat)
        return {each.notation: each.number for each in notation.listed(self.stage, cells, self.seat, moves)}

    def told_apart(self, steps: list[Step]) -> list[list[Step]]:
        """The steps in groups, within which the player cannot tell one from another."""
        told = _split(steps, lambda step: repr(narration.story(self.stage.catalog, step[1], self.seat)))
        return [group for alike in told for group in _split(alike, lambda step: self.view(step[0]))]

    def _view(self, world: World) -> Hashable:
        cells = self.cells(world)
        own = tuple(self.own_moves(cells)) if cells[SEATS] >> self.seat & 1 else ()
        view = json.dumps(Viewer(self.stage, cells, self.seat).view())
        return cells[SEATS], self.mark(world), world.origin is None, own, view

    def situation(self, world: World, record: Cells) -> str:
        """A few words for what the player has before him."""
        if dice := Viewer(self.stage, self.cells(world), self.seat).view()["dice"]:
            return " ".join(map(str, dice["faces"]))
        story = narration.story(self.stage.catalog, record, self.seat)
        return " ".join([each["text"] for each in story if each["text"] and each["kind"] != "turn"][-3:])
