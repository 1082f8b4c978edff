"""Where undo goes back to, and what redo brings back."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection
from typing import NamedTuple

from bgk.play.match import Match
from bgk.play.moves import Move


class Command(NamedTuple):
    """Something that a person asked for, which may take several moves. Real dice have no seat."""

    after: int  # how many moves came before it
    seat: str | None


class _Undone(NamedTuple):
    back_to: Command
    commands: list[Command]
    moves: list[Move]
    inherited: int


class History:
    def __init__(self, match: Match, skips_forced: bool) -> None:
        self._match, self._skips_forced = match, skips_forced
        self._commands: list[Command] = []
        self._inherited = len(match.moves)  # a save does not say which of its moves were commands
        self._undone: list[_Undone] = []

    def note(self, command: Command) -> None:
        self._commands.append(command)
        self._undone.clear()

    def last_command(self, seats: Collection[str]) -> Command | None:
        own = (each for each in reversed(self._commands) if each.seat is None or each.seat in seats)
        return next(own, None) or self._last_inherited(seats)

    def last_undone(self) -> Command | None:
        return self._undone[-1].back_to if self._undone else None

    def undo(self, command: Command) -> None:
        first = bisect_left(self._commands, command.after, key=lambda each: each.after)
        moves = self._match.moves[command.after :]
        self._undone.append(_Undone(command, self._commands[first:], moves, self._inherited))
        del self._commands[first:]
        self._inherited = min(self._inherited, command.after)
        self._match.rewind(command.after)

    def redo(self) -> None:
        back_to, commands, moves, self._inherited = self._undone.pop()
        self._match.rewind(back_to.after)  # a bot may have answered a sealed choice meanwhile
        for move in moves:
            self._match.apply(move)
        self._commands += commands

    def _last_inherited(self, seats: Collection[str]) -> Command | None:
        match = self._match
        for count in reversed(range(self._inherited if seats else 0)):
            seat = match.moves[count].seat
            if seat in seats and (not self._skips_forced or len(match.state_at(count).legal_moves(seat)) > 1):
                return Command(count, seat)
        return None
