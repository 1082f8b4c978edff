"""Runs the loops as the Python that they are, over any machine's single steps."""

from __future__ import annotations

from math import isqrt
from typing import TYPE_CHECKING

from bgk.machine.errors import MachineFault
from bgk.machine.loops.generator import below
from bgk.machine.loops.playout import MOST_WANTED, WANTED, play_games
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
        self.exports = machine.prepared.program.exports
        self.has_secrets, self.has_standing = "sample" in self.exports, "standing" in self.exports

    def run(self) -> None:
        if self.loop == "search":
            search(self, self.memory)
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
