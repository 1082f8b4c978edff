"""What a back end gives to the loops."""

from __future__ import annotations

from typing import Protocol

UNDRAWN = 1 << 40  # no real move


class Game(Protocol):
    state: list[int]
    moves: list[int]
    weights: list[int]
    generator: list[int]
    has_secrets: bool
    has_standing: bool

    def restore(self) -> None:
        """Makes the state a copy of the one that the loop began with."""

    def advance(self, seat: int, move: int) -> None: ...

    def offer(self, seat: int) -> int:
        """Fills `moves`, and for chance (seat 0) `weights`, and says how many there are."""

    def draw(self, seat: int) -> int:
        """A player's move, each as likely as any other, or chance's by weight. Or else `UNDRAWN`."""

    def stuck(self) -> None:
        """Raises the fault "no-moves"."""

    def sample(self, seat: int) -> int: ...

    def likeness(self, seat: int, move: int) -> int: ...

    def utility(self, seat: int) -> int: ...

    def forfeit(self, seat: int) -> int:
        """In a game that goes on: how much of a win's utility the seat can no longer get."""

    def standing(self, seat: int) -> int: ...

    def score(self, seat: int) -> int: ...

    def progress(self, seat: int) -> int: ...

    def keep(self, number: int) -> None:
        """Puts by a copy of the state."""

    def recall(self, number: int) -> None: ...

    # Functions of `playout`, `judging` and `glancing`, which native code holds once and not at each use.
    def any_move(self, seat: int) -> int: ...

    def judge(self) -> None: ...

    def teach(self) -> None: ...

    def glance(self, seat: int, move: int) -> int: ...

    def drift(self) -> None: ...

    def bit_length(self, value: int, /) -> int: ...

    def square_root(self, value: int, /) -> int: ...
