"""Does what the driver needs next, by asking at the keyboard, and tells what comes of it."""

from __future__ import annotations

import time
from typing import NamedTuple

from bgk.driver.driver import Step
from bgk.play.moves import Move
from bgk.terminal.asking import author, questions, walks
from bgk.terminal.asking.commands import AskAgain
from bgk.terminal.desk import Desk
from bgk.terminal.text import DIM, Line


class _Plan(NamedTuple):
    """The rest of a command that takes several moves."""

    moves: list[Move]
    last: Move
    made_at: int
    activity: object


class GameLoop:
    def __init__(self, desk: Desk, pause: float = 0) -> None:
        self._desk, self._pause = desk, pause
        self._driver, self._curtain = desk.driver, desk.curtain
        self._match, self._display = desk.match, desk.display
        self._plan: _Plan | None = None

    def play(self) -> None:
        """To the end, unless a player leaves."""
        try:
            while (step := self._driver.next_step()).kind != "over":
                try:
                    self._take(step)
                except AskAgain:
                    self._plan = None
            self._desk.keep()
            self._curtain.close()
        finally:
            self._curtain.close(waits=False)
            self._display.flush()
            self._desk.pass_on_news()

    def _take(self, step: Step) -> None:
        match step:
            case Step("chance"):
                self._make(self._match.chance_move())
            case Step("throw", seat):
                self._desk.keep()
                if self._curtain.seat != seat:
                    self._curtain.close()
                self._display.address(seat)
                questions.wait_for_roll(self._desk, seat)
                self._driver.throw()
            case Step("real dice"):
                self._desk.keep()
                self._curtain.close()
                for index, move in enumerate(questions.real_dice(self._desk)):
                    self._make(move, is_command=index == 0)
                self._desk.keep()
            case Step("bot", seat):
                self._make(self._driver.thinking(seat)())
            case Step(_, seat) if planned := self._next_in_plan(seat):
                self._make(planned)
            case Step("forced", seat):
                self._make(self._match.state.legal_moves(seat)[0])
            case Step("person", seat):
                self._ask(seat)

    def _ask(self, seat: str) -> None:
        state = self._match.state
        self._desk.keep()
        if len(self._desk.people) > 1:
            if self._curtain.seat != seat:
                self._curtain.close()
            self._display.address(seat)
            self._curtain.turn_to(state, seat)
        first, *rest = questions.move(self._desk, seat)
        if rest:
            self._plan = _Plan(rest, first, len(self._match.moves), walks.activity(state, seat))
        self._make(first, is_command=True)

    def _next_in_plan(self, seat: str) -> Move | None:
        plan, state = self._plan, self._match.state
        if not plan or plan.last.seat != seat:
            return None
        self._plan = None
        if walks.activity(state, seat) != plan.activity:
            return None
        is_walk = plan.last.args[0] in self._display.looks.places
        has_strayed = is_walk and not walks.arrival(state.story(seat, plan.made_at), plan.last)
        step = next((move for move in state.legal_moves(seat) if move == plan.moves[0]), None)
        if has_strayed or not step:
            looks, goal = self._display.looks, plan.moves[-1].args[0]
            place = looks.named("place", goal) if goal in looks.places else looks.typed(str(goal))
            self._display.show([Line("  " + looks.say("terminal-stops-short", place=place), DIM)])
            return None
        if plan.moves[1:]:
            self._plan = _Plan(plan.moves[1:], step, len(self._match.moves), plan.activity)
        return step

    def _make(self, move: Move, is_command: bool = False) -> None:
        desk, display, count = self._desk, self._display, len(self._match.moves)
        if desk.is_tracing:
            display.show(author.trace(self._match.state, move, desk.screen.width))
        (self._driver.command if is_command else self._driver.play)(move, move.seat)
        if move.seat:  # chance's moves can wait for the next prompt, since the seed gives them again
            desk.keep()
        story = self._match.state.story(None, count)
        openings = [told for told in story if told["kind"] in ("turn", "adventure")]
        if openings:
            self._curtain.close()
        if self._curtain.seat and self._curtain.seat not in self._match.state.to_move:
            return  # what they have learnt is told as their page closes
        display.tell()
        if any(told["kind"] == "adventure" for told in openings) and desk.people and desk.screen.is_live:
            questions.wait_for_adventure(desk)
        elif openings and self._pause:
            display.draw()
            time.sleep(self._pause)
