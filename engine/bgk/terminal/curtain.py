"""Keeps people who share a keyboard from seeing each other's secrets."""

from __future__ import annotations

import random

from bgk.diagnostics import RulesetError
from bgk.play.state import State
from bgk.terminal.presenter import Display
from bgk.terminal.text import Line


def is_private(state: State, seat: str) -> bool:
    """Whether the seat sees, or is about to choose, something that onlookers may not."""
    decision = state.decision(seat)
    if {**state.view(seat), "seat": None} != state.view(None) or (decision and decision["sealed"]):
        return True
    if not decision:
        return False
    trial = state.sample(seat, random.Random(0))
    try:
        trial.apply(trial.legal_moves(seat)[0])
    except RulesetError:
        return False
    return trial.log(seat) != trial.log(None)


class Curtain:
    """A player's private page stays open until the turn ends or someone else is needed."""

    def __init__(self, display: Display) -> None:
        self._display, self._screen = display, display.screen
        self.seat: str | None = None

    def turn_to(self, state: State, seat: str) -> None:
        if self.seat == seat:
            return
        self.close()
        display = self._display
        if not (is_private(state, seat) or display.has_secret_news(seat)):
            display.mark_as_told(seat)
            return
        display.flush()
        if self._screen.is_live:
            display.draw(rows_to_follow=2)
            name = display.looks.seat(seat)
            self._screen.show([Line("Pass the keyboard to ") + name + ". Everyone else, look away."])
            self._screen.ask(name + ", press Enter ")
            self._screen.open_private_page()
        self.seat = display.viewer = seat
        display.forget_picture()
        display.tell()

    def close(self, waits: bool = True) -> None:
        """`waits` lets the player read what their last move showed them."""
        if self.seat is None:
            return
        display = self._display
        try:
            if waits and display.has_secret_news(self.seat):
                display.tell()
                display.flush()
                if self._screen.is_live:
                    self._screen.ask(Line("Press Enter to hide this "))
        finally:
            display.flush()
            if self._screen.is_live:
                self._screen.close_private_page()
            self.seat = display.viewer = None
            display.forget_picture()
        display.tell()
