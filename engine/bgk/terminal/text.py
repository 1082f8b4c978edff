"""Styled lines, measured in a terminal's cells, and the ways to arrange them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from bgk.diagnostics import cells, printable


class Style(NamedTuple):
    colour: str = ""  # as a ruleset's `look` gives it
    bold: bool = False
    dim: bool = False
    reverse: bool = False


PLAIN, BOLD, DIM = Style(), Style(bold=True), Style(dim=True)
REFUSAL = Style("yellow")


class Line:
    """Text enters only through here, and loses whatever could steer a terminal."""

    __slots__ = ("runs",)

    def __init__(self, text: str = "", style: Style = PLAIN) -> None:
        safe = printable(text).replace("\n", " ").replace("\t", " ")
        self.runs: tuple[tuple[str, Style], ...] = ((safe, style),) if safe else ()

    @classmethod
    def of(cls, runs: Iterable[tuple[str, Style]]) -> Line:
        line = cls()
        line.runs = tuple(runs)
        return line

    @property
    def width(self) -> int:
        return cells(str(self))

    def left(self, width: int) -> Line:
        return self + " " * (width - self.width)

    def right(self, width: int) -> Line:
        return " " * (width - self.width) + self

    def centred(self, width: int) -> Line:
        return (" " * ((width - self.width) // 2) + self).left(width)

    def reversed(self) -> Line:
        return Line.of((text, style._replace(reverse=True)) for text, style in self.runs)

    def cut(self, width: int) -> Line:
        return self if self.width <= width else self._split(width - 1)[0] + Line("…", DIM)

    def wrapped(self, width: int, indent: int = 0) -> list[Line]:
        """Lines after the first are indented."""
        if self.width <= width:
            return [self]
        margin = Line(" " * min(indent, width // 2))
        lines, line, gap = [], Line(), Line()
        for word in self._words():
            if str(word).isspace():
                gap = word
                continue
            if str(line).strip() and line.width + gap.width + word.width > width:
                lines.append(line)
                line, gap = margin, Line()
            line, gap = line + gap + word, Line()
            while line.width > width:
                head, tail = line._split(width)
                lines.append(head)
                line = margin + tail
        return [*lines, line]

    def _words(self) -> list[Line]:
        """Words and the gaps between them, in turn. A word may change style part of the way through."""
        words: list[Line] = []
        for text, style in self.runs:
            for part in re.findall(r" +|[^ ]+", text):
                if words and str(words[-1]).endswith(" ") == part.endswith(" "):
                    words[-1] += Line(part, style)
                else:
                    words.append(Line(part, style))
        return words

    def _split(self, width: int) -> tuple[Line, Line]:
        letters = [(letter, style) for text, style in self.runs for letter in text]
        count = used = 0
        while count < len(letters) and (used := used + cells(letters[count][0])) <= width:
            count += 1
        return Line.of(letters[: max(count, 1)]), Line.of(letters[max(count, 1) :])

    def __add__(self, other: Line | str) -> Line:
        return Line.of(self.runs + (Line(other) if isinstance(other, str) else other).runs)

    def __radd__(self, other: str) -> Line:
        return Line(other) + self

    def __bool__(self) -> bool:
        return bool(self.runs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Line) and self.runs == other.runs

    def __str__(self) -> str:
        return "".join(text for text, _ in self.runs)


def joined(parts: Iterable[Line], separator: Line | str = " ") -> Line:
    whole = Line()
    for part in filter(None, parts):
        whole = whole + separator + part if whole else part
    return whole


def widest(lines: Iterable[Line]) -> int:
    return max((line.width for line in lines), default=0)


def beside(left: Sequence[Line], right: Sequence[Line], gap: int) -> list[Line]:
    width = widest(left) + gap
    return [one.left(width) + other for one, other in zip_longest(left, right, fillvalue=Line())]


def flowed(head: Line, items: Iterable[Line], width: int, indent: int = 0, gap: str = "  ") -> list[Line]:
    """Items after a heading, breaking between items wherever it can."""
    lines, line, is_bare = [], head, True
    for item in filter(None, items):
        longer = line + item if is_bare else line + gap + item
        if longer.width > width and str(line).strip() and not (is_bare and indent + item.width > width):
            lines.append(line)
            longer = " " * indent + item
        *full, line = longer.wrapped(width, indent)
        lines += full
        is_bare = False
    return [*lines, *line.wrapped(width, indent)] if line else lines


def in_columns(items: Sequence[Line], width: int, gap: int = 3) -> list[Line]:
    """Reading down, then across."""
    step = widest(items) + gap
    rows = -(-len(items) // max(1, (width + gap) // step))
    return [trimmed(joined((item.left(step) for item in items[row::rows]), "")) for row in range(rows)]


def tabled(rows: Sequence[Sequence[Line]], numbers_from: int | None = None) -> list[Line]:
    """Columns from `numbers_from` on are set to the right."""
    widths = [widest(column) for column in zip(*rows, strict=True)]
    first = len(widths) if numbers_from is None else numbers_from
    return [
        joined(((cell.left if n < first else cell.right)(widths[n]) for n, cell in enumerate(row)), "  ")
        for row in rows
    ]


def stacked(blocks: Iterable[Sequence[Line]]) -> list[Line]:
    """With an empty line between blocks."""
    return [line for block in blocks if block for line in (Line(), *block)][1:]


def trimmed(line: Line) -> Line:
    runs = list(line.runs)
    while runs and not runs[-1][1].reverse:
        text, style = runs.pop()
        if text.strip(" "):
            return Line.of([*runs, (text.rstrip(" "), style)])
    return Line.of(runs)


def capital(text: str) -> str:
    """A cell's name, such as b4, stays as it is typed."""
    return text if any(map(str.isdigit, text.partition(" ")[0])) else text[:1].upper() + text[1:]
