"""Keeps people who share a keyboard from seeing each other's secrets."""

from __future__ import annotations

from bgk.driver import privacy
from bgk.messages import Phrase
from bgk.play.state import State
from bgk.terminal.console import Leaving
from bgk.terminal.keywords import means
from bgk.terminal.presenter import Display
from bgk.terminal.text import DIM, Line


class Curtain:
    """A player's private page stays open until the turn ends or someone else is needed.

    A screen that cannot hide a page has none: it shows no secret, unless to an author.
    """

    def __init__(self, display: Display, is_author: bool) -> None:
        self._display, self._screen, self._is_author = display, display.screen, is_author
        self.seat: str | None = None
        self.is_answer_secret = self.hides_moves = False
        self._has_explained = False

    def turn_to(self, state: State, seat: str) -> None:
        if self.seat == seat:
            return None
        self.close()
        display = self._display
        if display.team:
            if not privacy.may_part(state, seat, display.team):
                return None
            display.part_team()
        has_news = display.has_secret_news(seat)
        if not (has_news or privacy.is_private(state, seat)):
            display.mark_as_told(seat)
            return None
        display.flush()
        if self._screen.can_hide:
            self._hand_over(seat)
        elif not self._is_author:
            return self._withhold(has_news or privacy.sees_secrets(state, seat))
        self.seat = display.viewer = seat
        self.is_answer_secret = self._screen.can_hide
        display.forget_picture()
        display.tell()
        return None

    def close(self, waits: bool = True) -> None:
        """`waits` lets the player read what their last move showed them."""
        self.is_answer_secret = self.hides_moves = False
        if self.seat is None:
            return
        display = self._display
        try:
            if waits and display.has_secret_news(self.seat):
                display.tell()
                display.flush()
                if self._screen.can_hide:
                    self._screen.ask(Line(display.looks.say("terminal-press-to-hide") + " "))
        finally:
            display.flush()
            if self._screen.can_hide:
                self._screen.close_private_page()
            self.seat = display.viewer = None
            display.forget_picture()
        display.tell()

    def _hand_over(self, seat: str) -> None:
        """It takes a word, since the last player may have pressed Enter twice, or held it."""
        self._display.draw(rows_to_follow=2)
        looks = self._display.looks
        player = looks.named("player", seat)
        self._screen.show([looks.sentence("terminal-pass-keyboard", player=player)])
        self._screen.completions = list
        prompt = looks.sentence("terminal-type-me", player=player) + "> "
        while not means(looks.wording, word := self._screen.ask(prompt).strip("`"), "terminal-word-me"):
            if means(looks.wording, word, "terminal-word-leave"):
                raise Leaving
        self._screen.open_private_page()

    def _withhold(self, knows_secrets: bool) -> None:
        """The moves of a player who knows no more than the others can be listed, but not their choice."""
        self.is_answer_secret, self.hides_moves = True, knows_secrets
        if knows_secrets and not self._has_explained:
            self._screen.say(Phrase("terminal-no-privacy"), DIM)
            self._has_explained = True
