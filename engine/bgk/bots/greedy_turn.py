"""The moments that one seat's turn may go through, each worked out once.

All that is kept here follows from the rules alone, so keeping it saves time and never changes a move.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from bgk.machine import MachineFault
from bgk.machine.nodes import ASKED, SEATS
from bgk.play.stage import Cells, Stage

_MOST_CELLS_KEPT = 4_000_000


class Mover(Enum):
    ME = auto()
    CHANCE = auto()  # or another seat's sealed choice, in which each move is taken to be as likely
    RIVAL = auto()
    NOBODY = auto()  # the game is over
    BROKEN = auto()  # the rules failed on the way here, which a wrong guess at a secret can cause


@dataclass(eq=False, slots=True)
class Moment:
    cells: Cells
    mover: Mover
    options: tuple[list[int], list[float]] | None = None
    following: list[Moment] | None = None
    standing: int | None = None


class Turn:
    def __init__(self, stage: Stage, seat: int, cells: Cells) -> None:
        self.stage, self.seat, self._machine = stage, seat, stage.machine()
        self._number = stage.layout.turns.read(cells)
        self._moments: dict[tuple[int, ...], Moment] = {}
        self._broken = Moment(cells, Mover.BROKEN)

    def serves(self, stage: Stage, seat: int, cells: Cells) -> bool:
        has_room = len(self._moments) * len(cells) < _MOST_CELLS_KEPT
        return stage is self.stage and seat == self.seat and self.includes(cells) and has_room

    def includes(self, cells: Cells) -> bool:
        return self.stage.layout.turns.read(cells) == self._number

    def moment(self, cells: Cells) -> Moment:
        """The same object for the same state, by whichever moves it was reached."""
        key = tuple(cells)
        return self._moments.get(key) or self._moments.setdefault(key, Moment(cells, self._mover(cells)))

    def options(self, moment: Moment) -> tuple[list[int], list[float]]:
        """The moves that can be made, and each one's share if they are left to chance."""
        if moment.options is None:
            seat = self._asked(moment)
            try:
                if seat:
                    moves = self._machine.moves(moment.cells, seat)
                    weights = [1] * len(moves)
                else:
                    moves, weights = self._machine.outcomes(moment.cells)
            except MachineFault:
                moves, weights = [], []
            total = sum(weights)
            moment.options = moves, [weight / total for weight in weights]
        return moment.options

    def following(self, moment: Moment) -> list[Moment]:
        """Where each of the options leads."""
        if moment.following is None:
            seat = self._asked(moment)
            moment.following = [self._after(moment, seat, move) for move in self.options(moment)[0]]
        return moment.following

    def standing(self, moment: Moment) -> int:
        if moment.standing is None:
            moment.standing = self._export("standing", moment) if "standing" in self.stage.exports else 0
        return moment.standing

    def utility(self, moment: Moment) -> int:
        return self._export("utility", moment)

    def is_draw(self, moment: Moment) -> bool:
        return moment.mover is Mover.CHANCE and self.stage.question(moment.cells).forms[0].role == "draw"

    def is_ranked(self, moment: Moment) -> bool:
        """Whether the ending only ranks the players, and names no winner or loser."""
        return not self.stage.catalog.endings[self.stage.layout.ending.read(moment.cells)].names_outcome

    def _export(self, name: str, moment: Moment) -> int:
        try:
            return self._machine.call(name, moment.cells, self.seat)
        except MachineFault as fault:
            raise self.stage.error(fault) from None

    def _after(self, moment: Moment, seat: int, move: int) -> Moment:
        cells = moment.cells.copy()
        try:
            self._machine.advance(cells, seat, move)
        except MachineFault:
            return self._broken
        return self.moment(cells)

    def _asked(self, moment: Moment) -> int:
        """The seat that answers next, or 0 for chance."""
        waiting = moment.cells[SEATS]
        return self.seat if moment.mover is Mover.ME else max(0, (waiting & -waiting).bit_length() - 1)

    def _mover(self, cells: Cells) -> Mover:
        if not cells[ASKED]:
            return Mover.NOBODY
        if cells[SEATS] >> self.seat & 1:
            return Mover.ME
        return Mover.RIVAL if cells[SEATS] and not self.stage.question(cells).sealed else Mover.CHANCE
