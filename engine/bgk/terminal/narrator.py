"""Tells the story: at a terminal a paragraph a turn, and in a pipe a sentence a line."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

from bgk.play.narration import Told
from bgk.terminal.console import Screen
from bgk.terminal.drawing.looks import Looks
from bgk.terminal.text import BOLD, PLAIN, Line, joined

_OPENING = ("turn", "adventure", "score")
_STRESSED = ("end", "objective", "adventure")


class Narrator:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._paragraph: list[Line] = []
        self._is_opened = False
        self._looks: Looks | None = None
        self._stride: object = None
        self._further: list[object] = []

    def tell(self, looks: Looks, story: Iterable[Told]) -> None:
        """The last paragraph waits, since more may follow, until `finish`."""
        if looks is not self._looks:
            self._end_walk()
            self._looks = looks
        for told in story:
            if told["kind"] in _OPENING:
                self.finish()
                self._is_opened = bool(told["text"])
            if not told["text"]:
                continue
            if told["kind"] == "turn":
                line = Line(told["text"], looks.seat_style(str(told["data"].get("player"))))
            else:
                line = looks.with_seats(told["text"], BOLD if told["kind"] in _STRESSED else PLAIN)
            self._add(looks, told, line)
            if not self._screen.is_terminal:
                self.finish()

    def _add(self, looks: Looks, told: Told, line: Line) -> None:
        """Steps that differ only in where they end are told once: `Red walks to b2. Then b3, b4.`"""
        data = told["data"]
        goals = [key for key, each in data.items() if isinstance(each, str) and each in looks.places]
        is_step = (
            told["kind"] == "action" and goals and looks.places[str(data[goals[-1]])]["short"] in told["text"]
        )
        stride = (told["subject"], data | {goals[-1]: None}) if is_step else None
        if stride and stride == self._stride:
            self._further.append(looks.named("place", data[goals[-1]]))
        else:
            self._end_walk()
            self._paragraph.append(line)
        self._stride = stride

    def _end_walk(self) -> None:
        if self._further and self._looks:
            self._paragraph.append(self._looks.sentence("terminal-then", places=self._further))
        self._stride, self._further = None, []

    def finish(self) -> None:
        self._end_walk()
        if self._paragraph and (looks := self._looks):
            runs = (list(same) for _, same in groupby(self._paragraph, str))
            told = joined(
                looks.sentence("terminal-repeated", sentence=str(run[0]), times=len(run))
                if run[1:]
                else run[0]
                for run in runs
            )
            self._screen.show([("" if self._is_opened else "  ") + told], indent=2)
        self._paragraph, self._is_opened = [], False
