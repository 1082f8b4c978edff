"""Runs a game: asks people and bots in turn, rolls the dice, and keeps the save."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bgk.play.bots import Bot
from bgk.play.match import Match
from bgk.play.moves import Move
from bgk.play.saves import SaveError
from bgk.terminal.asking import author, questions, walks
from bgk.terminal.asking.commands import AskAgain
from bgk.terminal.curtain import Curtain, is_private
from bgk.terminal.keeper import Keeper
from bgk.terminal.presenter import Display
from bgk.terminal.text import DIM, Line


class _Plan(NamedTuple):
    """The rest of a command that takes several moves."""

    moves: list[Move]
    last: Move
    made_at: int
    activity: object


@dataclass(repr=False, eq=False)
class Table:
    """Seats that have no bot are people's."""

    match: Match
    display: Display
    keeper: Keeper
    bots: Mapping[str, Bot]
    asks_dice: bool = False
    is_author: bool = False
    is_tracing: bool = False
    pause: float = 0

    def __post_init__(self) -> None:
        self.screen = self.display.screen
        self.people = [seat for seat in self.match.game.seats if seat not in self.bots]
        self._curtain = Curtain(self.display)
        self._plan: _Plan | None = None
        self._marks: list[int] = []  # how many moves came before each command
        self._first_mark = len(self.match.moves)
        self._turn: str | None = self.match.state.view(None)["turn"]
        self._has_had_a_say = False

    def play(self) -> None:
        """To the end, unless a player leaves."""
        try:
            while not self.match.state.is_over:
                try:
                    self._step()
                except AskAgain:
                    self._plan = None
            self._curtain.close()
            self.keep()
        finally:
            self._curtain.close(waits=False)
            self.display.flush()

    def keep(self) -> None:
        """A full disk does not stop the game, which can still be saved elsewhere."""
        try:
            self.keeper.keep()
        except SaveError as fault:
            if not self.people:
                raise
            self.display.flush()
            self.screen.quote(str(fault))

    def undo(self) -> bool:
        count = self._marks.pop() if self._marks else self._earlier_choice()
        if count is None:
            return False
        seat = self.match.moves[count].seat
        if seat != self._curtain.seat:
            self._curtain.close(waits=False)
        self.match.rewind(count)
        self._turn, self._first_mark = self.match.state.view(None)["turn"], min(count, self._first_mark)
        self._has_had_a_say = False
        self.display.take_back()
        whose = self.display.looks.seat(seat) + "'s last move" if seat else Line("The last roll")
        self.display.show([whose + " is taken back."])
        self.keep()
        return True

    def _earlier_choice(self) -> int | None:
        """A person's last real choice before this sitting."""
        for count in reversed(range(self._first_mark)):
            seat = self.match.moves[count].seat
            if seat in self.people and len(self.match.state_at(count).legal_moves(seat)) > 1:
                return count
        return None

    def _step(self) -> None:
        state = self.match.state
        if state.is_chance:
            return self._chance()
        if seat := next((each for each in state.to_move if each in self.bots), None):
            self._make(self.bots[seat].choose(self.match.decision(seat)))
            return self.keep()
        return self._person(state.to_move[0])

    def _chance(self) -> None:
        if self.match.state.legal_moves()[0].action == "roll":
            if self.asks_dice:
                self._curtain.close()
                moves = questions.real_dice(self)
                self._marks.append(len(self.match.moves))
                for move in moves:
                    self._make(move)
                return
            if self._turn and self._is_owed_a_say(self._turn):
                if self._curtain.seat != self._turn:
                    self._curtain.close()
                questions.wait_for_roll(self, self._turn)
                self._has_had_a_say = True
        self._make(self.match.chance_move())

    def _is_owed_a_say(self, seat: str) -> bool:
        """A person's turn never goes by without them, even if it holds no choice."""
        return self.screen.is_live and seat == self._turn and seat in self.people and not self._has_had_a_say

    def _person(self, seat: str) -> None:
        state = self.match.state
        if step := self._next_in_plan(seat):
            return self._make(step)
        moves, is_shared = state.legal_moves(seat), len(self.people) > 1
        # To skip a move in front of others would tell them that there was no choice.
        if len(moves) == 1 and not self._is_owed_a_say(seat) and not (is_shared and is_private(state, seat)):
            return self._make(moves[0])
        if is_shared:
            self.keep()
            self._curtain.turn_to(state, seat)
        first, *rest = questions.move(self, seat)
        self._has_had_a_say |= seat == self._turn
        self._marks.append(len(self.match.moves))
        if rest:
            self._plan = _Plan(rest, first, len(self.match.moves), walks.activity(state, seat))
        self._make(first)
        return self.keep()

    def _next_in_plan(self, seat: str) -> Move | None:
        plan, state = self._plan, self.match.state
        if not plan or plan.last.seat != seat:
            return None
        self._plan = None
        if walks.activity(state, seat) != plan.activity:
            return None
        is_walk = plan.last.args[0] in self.display.looks.places
        has_strayed = is_walk and not walks.arrival(state.story(seat, plan.made_at), plan.last)
        step = next((move for move in state.legal_moves(seat) if move == plan.moves[0]), None)
        if has_strayed or not step:
            self.display.show([Line(f"  That stops short of {plan.moves[-1].args[0]}.", DIM)])
            return None
        if plan.moves[1:]:
            self._plan = _Plan(plan.moves[1:], step, len(self.match.moves), plan.activity)
        return step

    def _make(self, move: Move) -> None:
        display, count = self.display, len(self.match.moves)
        if self.is_tracing:
            display.show(author.trace(self.match.state, move, self.screen.width))
        self.match.apply(move)
        story = self.match.state.story(None, count)
        openings = [told for told in story if told["kind"] in ("turn", "adventure")]
        if openings:
            player = openings[-1]["data"].get("player")
            self._turn, self._has_had_a_say = player if isinstance(player, str) else None, False
            self._curtain.close()
        if self._curtain.seat and self._curtain.seat not in self.match.state.to_move:
            return  # what they have learnt is told as their page closes
        display.tell()
        if any(told["kind"] == "adventure" for told in openings) and self.people and self.screen.is_live:
            questions.wait_for_adventure(self)
        elif openings and self.pause:
            display.draw()
            time.sleep(self.pause)
