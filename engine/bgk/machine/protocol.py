"""What both back ends promise. Given the same arguments, they give the same results and the same faults."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from bgk.machine.loops.runner import Loop, Runner
    from bgk.machine.prepared import Prepared


class Generator(Protocol):
    def randrange(self, stop: int, /) -> int: ...


class Machine(Protocol):
    """Any method may raise `MachineFault`. `record` is the list that `Record` appends to."""

    prepared: Prepared
    tallies: list[int]

    def advance(self, state: list[int], seat: int, move: int, record: list[int] | None = None) -> None:
        """Answers the waiting ask, unchecked, and runs to the next ask or the end.

        On a copy of `prepared.initial` it starts the game. After a fault the state is garbage.
        """

    def moves(self, state: list[int], seat: int, record: list[int] | None = None) -> list[int]:
        """In the order offered, and perhaps none. The state is left as it was."""

    def draw(self, state: list[int], seat: int, rng: Generator) -> int:
        """As `loops.game.Game.draw`."""

    def outcomes(self, state: list[int]) -> tuple[list[int], list[int]]:
        """Chance's moves and their weights; none unless chance is asked."""

    def call(
        self,
        name: str,
        state: list[int],
        *arguments: int,
        record: list[int] | None = None,
        rng: Generator | None = None,
    ) -> int:
        """Runs an export."""

    def runner(self, loop: Loop, start: list[int], slots: int) -> Runner:
        """For `playouts` and `search`: runs a whole loop from a state, with so many slots of memory."""
