"""Does what the driver needs next, by asking at the keyboard, and tells what comes of it."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bgk.driver.driver import Step
from bgk.play.moves import Move
from bgk.play.state import latest_kinds
from bgk.terminal.asking import author, questions
from bgk.terminal.asking.commands import AskAgain
from bgk.terminal.desk import Desk
from bgk.terminal.text import DIM, Line


class GameLoop:
    def __init__(self, desk: Desk, pause: float = 0) -> None:
        self._desk, self._pause = desk, pause
        self._driver, self._curtain = desk.driver, desk.curtain
        self._match, self._display = desk.match, desk.display

    def play(self) -> None:
        """To the end, unless a player leaves."""
        try:
            while (step := self._driver.next_step()).kind != "over":
                with suppress(AskAgain):
                    self._take(step)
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
                    self._make(move, None if index else partial(self._driver.command, move, None))
                self._desk.keep()
            case Step("bot", seat):
                if self._driver.seats.will_learn(seat) and self._match.state.legal_moves(seat)[1:]:
                    self._desk.warn_of_thinking()
                self._make(self._driver.thinking(seat)())
            case Step("planned"):
                self._go_on()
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
        intents = questions.move(self._desk, seat)
        self._make(intents[0].move, lambda: self._driver.begin(intents))

    def _go_on(self) -> None:
        if move := self._driver.planned:
            self._make(move, self._driver.go_on)
        elif missed := self._driver.go_on():
            looks, goal = self._display.looks, missed.args[0]
            place = looks.named("place", goal) if goal in looks.places else looks.typed(str(goal))
            self._display.show([Line("  " + looks.say("driver-stops-short", place=place), DIM)])

    def _make(self, move: Move, make: Callable[[], object] | None = None) -> None:
        desk, display, count = self._desk, self._display, len(self._match.moves)
        if desk.is_tracing:
            display.show(author.trace(self._match.state, move, desk.screen.width))
        (make or partial(self._driver.play, move, move.seat))()
        if move.seat:  # chance's moves can wait for the next prompt, since the seed gives them again
            desk.keep()
        openings = {"turn", "adventure"}.intersection(latest_kinds(self._match.state, count))
        if openings:
            self._curtain.close()
        if self._curtain.seat and self._curtain.seat not in self._match.state.to_move:
            return  # what they have learnt is told as their page closes
        display.tell()
        if "adventure" in openings and desk.people and desk.screen.is_live:
            questions.wait_for_adventure(desk)
        elif openings and self._pause:
            display.draw()
            time.sleep(self._pause)
