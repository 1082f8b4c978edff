"""Tells the story: at a terminal a paragraph a turn, and in a pipe a sentence a line."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby

from bgk.play.narration import Told
from bgk.terminal.console import Screen
from bgk.terminal.drawing.looks import Looks
from bgk.terminal.text import BOLD, PLAIN, Line, Style, joined

_OPENING = ("turn", "adventure", "score")
_STRESSED = ("end", "objective", "adventure")


class Narrator:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._paragraph: list[Line] = []
        self._is_opened = False
        self._stem: str | None = None

    def tell(self, looks: Looks, story: Iterable[Told]) -> None:
        """The last paragraph waits, since more may follow, until `finish`."""
        for told in story:
            if told["kind"] in _OPENING:
                self.finish()
                self._is_opened = bool(told["text"])
            if not told["text"]:
                continue
            if told["kind"] == "turn":
                line = Line(told["text"], looks.seat_style(str(told["data"].get("player"))))
            else:
                line = _with_seats(looks, told["text"], BOLD if told["kind"] in _STRESSED else PLAIN)
            self._add(looks, told, line)
            if not self._screen.is_terminal:
                self.finish()

    def _add(self, looks: Looks, told: Told, line: Line) -> None:
        """Steps that differ only in where they end become one sentence: `walks to b2, b3, b4.`"""
        places = [each for each in told["data"].values() if isinstance(each, str) and each in looks.places]
        ending = f" {looks.places[places[-1]]['title']}." if places and told["kind"] == "action" else "\0"
        stem = told["text"].removesuffix(ending) if told["text"].endswith(ending) else None
        if stem and stem == self._stem and self._paragraph:
            *runs, (last, style) = self._paragraph.pop().runs
            line = Line.of(runs) + Line(f"{last[:-1]},{ending}", style)
        self._paragraph.append(line)
        self._stem = stem

    def finish(self) -> None:
        if self._paragraph:
            runs = (list(same) for _, same in groupby(self._paragraph, str))
            told = joined(run[0] + (f" ({len(run)} times)" if run[1:] else "") for run in runs)
            self._screen.show([("" if self._is_opened else "  ") + told], indent=2)
        self._paragraph, self._is_opened = [], False


def _with_seats(looks: Looks, text: str, style: Style) -> Line:
    seats = {seat["title"]: name for name, seat in looks.seats.items()}
    names = "|".join(map(re.escape, sorted(seats, key=len, reverse=True)))
    line = Line()
    for index, part in enumerate(re.split(rf"\b({names})\b", text)):
        line += Line(part, looks.seat_style(seats[part])._replace(bold=style.bold) if index % 2 else style)
    return line
