"""Runs the loops as the Python that they are, over any machine's single steps."""

from __future__ import annotations

from math import isqrt
from typing import TYPE_CHECKING

from bgk.machine.errors import MachineFault
from bgk.machine.loops import glancing, judging
from bgk.machine.loops.generator import below
from bgk.machine.loops.mind import SCRATCH_SLOTS
from bgk.machine.loops.planning import think
from bgk.machine.loops.playout import MOST_WANTED, WANTED, play_games, random_move
from bgk.machine.loops.runner import Loop
from bgk.machine.loops.search import search
from bgk.machine.nodes import ASKED

if TYPE_CHECKING:
    from bgk.machine.protocol import Machine


class Stepping:
    """Both a `Runner` and the `Game` that it hands to the loops."""

    bit_length = staticmethod(int.bit_length)
    square_root = staticmethod(isqrt)

    def __init__(self, machine: Machine, loop: Loop, start: list[int], slots: int) -> None:
        self.machine, self.loop, self.start = machine, loop, list(start)
        self.state = list(start)
        self.moves: list[int] = []
        self.weights: list[int] = []
        self.generator = [0]
        self.job, self.memory = [0] * (WANTED + MOST_WANTED), [0] * slots
        self.mind: list[int] = []
        self.scratch = [0] * SCRATCH_SLOTS if loop == "think" else []
        self.kept: dict[int, list[int]] = {}
        self.exports = machine.prepared.program.exports
        self.has_secrets, self.has_standing = "sample" in self.exports, "standing" in self.exports

    def run(self) -> None:
        if self.loop == "search":
            search(self, self.memory)
        elif self.loop == "think":
            think(self, self.mind, self.memory, self.scratch)
        else:
            play_games(self, self.job, self.memory)

    def randrange(self, stop: int) -> int:
        return below(self.generator, stop)

    def restore(self) -> None:
        self.state[:] = self.start

    def advance(self, seat: int, move: int) -> None:
        self.machine.advance(self.state, seat, move)

    def offer(self, seat: int) -> int:
        if seat:
            self.moves = self.machine.moves(self.state, seat)
        else:
            self.moves, self.weights = self.machine.outcomes(self.state)
        return len(self.moves)

    def draw(self, seat: int) -> int:
        return self.machine.draw(self.state, seat, self)

    def stuck(self) -> None:
        raise MachineFault("no-moves", self.machine.prepared.ask_sites[self.state[ASKED]])

    def sample(self, seat: int) -> int:
        return self.machine.call("sample", self.state, seat, rng=self)

    def likeness(self, seat: int, move: int) -> int:
        return self.machine.call("likeness", self.state, seat, move) if "likeness" in self.exports else move

    def utility(self, seat: int) -> int:
        return self.machine.call("utility", self.state, seat) if "utility" in self.exports else 0

    def forfeit(self, seat: int) -> int:
        return self.machine.call("forfeit", self.state, seat) if "forfeit" in self.exports else 0

    def standing(self, seat: int) -> int:
        return self.machine.call("standing", self.state, seat)

    def score(self, seat: int) -> int:
        return self.machine.call("score", self.state, seat)

    def progress(self, seat: int) -> int:
        return self.machine.call("progress", self.state, seat)

    def keep(self, number: int) -> None:
        self.kept[number] = self.state.copy()

    def recall(self, number: int) -> None:
        self.state[:] = self.kept[number]

    def any_move(self, seat: int) -> int:
        return random_move(self, seat)

    def judge(self) -> None:
        judging.judge(self, self.mind)

    def teach(self) -> None:
        judging.teach(self, self.mind)

    def glance(self, seat: int, move: int) -> int:
        return glancing.glance(self, self.mind, seat, move)

    def drift(self) -> None:
        glancing.drift(self, self.mind)
