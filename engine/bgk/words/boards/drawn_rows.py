"""Reads a grid's drawing: the signs in each row and, of hexes, how the rows lie against each other."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import NamedTuple

from bgk.diagnostics import Diagnostic, Span, cells, error
from bgk.document.nodes import Scalar

Sign = re.Match[str]
Signs = list[Sign]
_HOW_TO_DRAW = "space the signs evenly, and start each row half a cell left or right of the one above"


class Row(NamedTuple):
    signs: list[Sign | None]  # None where the drawing leaves a cell out
    shift: int = 0  # in half cells to the right


class Drawing(NamedTuple):
    rows: list[Row]  # from the top down
    warnings: list[Diagnostic]


def signs_in(text: str) -> list[Signs]:
    """Each letter is a sign, unless spaces part them."""
    sign = re.compile(r"\S+" if re.search(r"\S[^\S\n]+\S", text) else r"\S")
    return [list(sign.finditer(text, *line.span())) for line in re.finditer(r"(?m)^[^\S\n]*\S.*", text)]


def squares(text: Scalar) -> Drawing:
    lines = signs_in(text.text)
    width, warnings = max(map(len, lines)), []
    for line in (each for each in lines if len(each) < width):
        message = f"this row has {len(line)} cells, and the longest has {width}"
        help = "fill it out; a sign whose legend says `hole: true` stands for no cell"
        warnings.append(Diagnostic("ragged-map", message, _span(text, line), help, "warning"))
    # Wider signs may be indented only to line them up.
    is_narrow = all(cells(sign[0]) == 1 for line in lines for sign in line)
    if (
        is_narrow
        and not warnings
        and (askew := [each for each in lines if _indent(each) != _indent(lines[0])])
    ):
        message = "this row is out of line with the first, but the cells are squares"
        help = "line the rows up, or write `shape: hex`"
        warnings.append(Diagnostic("unclear-map", message, _span(text, askew[0]), help, "warning"))
    return Drawing([Row([*line]) for line in lines], warnings)


def hexes(text: Scalar) -> Drawing:
    lines = signs_in(text.text)
    if len({_before(line[0]) for line in lines}) == 1 and len(set(map(len, lines))) == 1:
        message = "these hexes are drawn like squares, so this row is taken to lie half a cell right"
        help = "indent every second row by a space"
        warnings = [
            Diagnostic("unclear-map", message, _span(text, each), help, "warning") for each in lines[1:2]
        ]
        return Drawing([Row([*line], number % 2) for number, line in enumerate(lines)], warnings)
    rows = _by_indents(lines) or _by_positions(text, lines)
    leftmost = min(row.shift for row in rows)
    return Drawing([Row(row.signs, row.shift - leftmost) for row in rows], [])


def _span(text: Scalar, line: Signs) -> Span:
    return text.span_of(line[0].start(), line[-1].end())


def _before(sign: Sign) -> str:
    return sign.string[sign.string.rfind("\n", 0, sign.start()) + 1 : sign.start()]


def _indent(line: Signs) -> int:
    return cells(_before(line[0]))


def _gaps(lines: list[Signs]) -> set[int]:
    return {after.start() - sign.end() for line in lines for sign, after in pairwise(line)}


def _narrowest(lines: list[Signs]) -> int:
    return min(len(sign[0]) for line in lines for sign in line)


def _by_indents(lines: list[Signs]) -> list[Row] | None:
    """Where gaps are alike and each row starts within a cell of the last, signs may be of any width."""
    gaps = _gaps(lines)
    cell = max(2, min(gaps, default=0) + _narrowest(lines))
    steps = [_indent(line) - _indent(above) for above, line in pairwise(lines)]
    if len(gaps) > 1 or not all(0 < abs(step) < cell for step in steps):
        return None
    shifts = accumulate((1 if step > 0 else -1 for step in steps), initial=0)
    return [Row([*line], shift) for line, shift in zip(lines, shifts, strict=True)]


def _by_positions(text: Scalar, lines: list[Signs]) -> list[Row]:
    """Signs may be lined up by their left, middle or right, and an editor may show an emoji narrow or wide.

    Whichever of these make a pattern of hexes must make the same one.
    """
    readings = [
        _reading(lines, [_positions(line, width, lean) for line in lines])
        for width in (cells, len)
        for lean in range(3)
    ]
    if _gaps(lines) == {1} and _narrowest(lines) == 1:  # perhaps not lined up at all, but only indented
        readings.append(_reading(lines, [_as_if_narrow(line) for line in lines]))
    whole = [rows for rows, fault in readings if not fault]
    if not whole:
        rows, fault = max(readings, key=lambda reading: len(reading[0]))
        raise error("bad-map", fault, _span(text, lines[len(rows)]), _HOW_TO_DRAW)
    for line, *ways in zip(lines, *whole, strict=True):
        if any(way != ways[0] for way in ways):
            help = "give all the signs the same width"
            raise error("bad-map", "this row can be read as lying in two places", _span(text, line), help)
    return whole[0]


def _positions(line: Signs, width: Callable[[str], int], lean: int) -> list[int]:
    """In half letters. `lean` is 0 for the left of each sign, 1 for its middle and 2 for its right."""
    strides = (width(sign.string[sign.start() : after.start()]) for sign, after in pairwise(line))
    starts = accumulate(strides, initial=width(_before(line[0])))
    return [2 * start + lean * width(sign[0]) for start, sign in zip(starts, line, strict=True)]


def _as_if_narrow(line: Signs) -> list[int]:
    return list(range(start := _indent(line), start + 2 * len(line), 2))


def _reading(lines: list[Signs], positions: list[list[int]]) -> tuple[list[Row], str]:
    """The rows as far as they make sense, and what is wrong with the next."""
    strides = [after - at for line in positions for at, after in pairwise(line)]
    steps = [line[0] - above[0] for above, line in pairwise(positions)]
    cell = max(1, min(strides, default=2 * min(map(abs, steps), default=0)))
    rows, shift = list[Row](), 0
    for line, across, step in zip(lines, positions, [None, *steps], strict=True):
        signs: list[Sign | None] = [line[0]]
        for (sign, at), (after, then) in pairwise(zip(line, across, strict=True)):
            count, rest = divmod(then - at, cell)
            if rest or not count or (count > 1 and after.start() - sign.end() < 2):
                return rows, "the hexes in this row are not evenly spaced"
            signs += [*[None] * (count - 1), after]
        if step is not None:
            if step % cell == 0:
                return rows, "the hexes in this row lie straight below those above, and must lie between them"
            shift += 2 * (step // cell) + 1
        rows.append(Row(signs, shift))
    return rows, ""
