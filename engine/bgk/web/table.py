"""One game in play: the only door through which it changes."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from bgk.diagnostics import RulesetError
from bgk.play.game import Game
from bgk.play.match import Match
from bgk.play.moves import IllegalMove, Move
from bgk.play.state import position_of
from bgk.web.seating import HUMAN, Seating

_CHANCE_MOVES_IN_A_STEP = 200


class Table:
    """`version` rises with every change, and a click says which version it was aimed at."""

    def __init__(self, match: Match, seating: Seating, ruleset: str, follows: str, version: int = 0) -> None:
        self.match, self.seating, self.version = match, seating, version
        self.ruleset = ruleset
        self.follows = follows  # the file whose edits it takes up; empty for a save, which has its own rules
        self.rewound_at = version
        self._asked_at = dict.fromkeys(match.game.seats, version)
        self._last_click: tuple[Literal["move", "throw"], int] | None = None  # and the moves before it
        self._before_edit: list[Move] = []

    @property
    def thrower(self) -> str | None:
        """The person for whose click the dice wait."""
        state = self.match.state
        if not state.is_chance or state.legal_moves()[0].action != "roll":
            return None
        stage, cells = position_of(state)
        turn = stage.read(cells, "turn")
        is_persons = turn and stage.seats[turn - 1] in self.seating.people
        return stage.seats[turn - 1] if is_persons and not self._is_under_way() else None

    @property
    def awaited(self) -> tuple[str, ...]:
        thrower = self.thrower
        return (thrower,) if thrower else self.match.state.to_move

    def is_fresh(self, seat: str, version: int) -> bool:
        """Whether the seat is still asked what it was asked at that version."""
        return seat in self.awaited and self._asked_at[seat] <= version <= self.version

    def play(self, seat: str, move: Move | str) -> None:
        count, also_asked = len(self.match.moves), set(self.match.state.to_move) - {seat}
        self.match.apply(move, seat)
        self._last_click = "move", count
        if self.seating.players[seat] == HUMAN:
            self._before_edit = []
        self._changed(also_asked)
        self._roll()

    def throw(self) -> None:
        self._last_click = "throw", len(self.match.moves)
        self.roll_on()

    def roll_on(self) -> None:
        """Plays chance's moves until someone is awaited, or for a bounded while."""
        self._changed()
        self._roll()

    def undo_point(self, seats: list[str]) -> int | None:
        """How many moves came before the last decision of these seats."""
        moves = self.match.moves
        return next((index for index in reversed(range(len(moves))) if moves[index].seat in seats), None)

    def rewind(self, count: int) -> None:
        self.match.rewind(count)
        self._last_click, self._before_edit = None, []
        self._changed()
        self.rewound_at = self.version

    def adopt(self, game: Game) -> str:
        """Replays the game under edited rules as far as they allow, and says how far that was.

        The rest is kept until a person decides something, so that taking back the edit brings it back.
        """
        match, renamed = (
            Match(game, self.match.seed),
            dict(zip(self.match.game.seats, game.seats, strict=True)),
        )
        moves = [
            replace(move, seat=move.seat and renamed[move.seat])
            for move in self._before_edit or self.match.moves
        ]
        report = "The rules were reloaded."
        for number, move in enumerate(moves, 1):
            try:
                match.apply(move)
            except (IllegalMove, RulesetError) as fault:
                reason = fault.reason if isinstance(fault, IllegalMove) else "it meets a fault"
                report += f" The game is back before move {number} of {len(moves)}, which they refuse."
                # The move and the reason against it may name a hidden card.
                report += f" `{move}`: {reason}" if len(self.seating.keys) == 2 else ""
                break
        self._before_edit = moves if len(match.moves) < len(moves) else []
        match.set_aside = self.match.set_aside
        self.match, self._last_click = match, None
        self.seating.rename(renamed)
        self._changed()
        return report

    def _roll(self) -> None:
        match = self.match
        for _ in range(_CHANCE_MOVES_IN_A_STEP):
            if not match.state.is_chance or self.thrower:
                return
            match.apply(match.chance_move())

    def _is_under_way(self) -> bool:
        """A decision sets off the dice for the rest of its turn, and a click on the dice for one throw."""
        if not self._last_click:
            return False
        kind, count = self._last_click
        told = self.match.state.story(None, count)
        return not told if kind == "throw" else all(each["kind"] != "turn" for each in told)

    def _changed(self, also_asked: set[str] | None = None) -> None:
        """Those who have yet to answer a sealed choice are still asked the same."""
        self.version += 1
        self._asked_at = {
            seat: self._asked_at[seat] if seat in (also_asked or ()) else self.version
            for seat in self.match.game.seats
        }
