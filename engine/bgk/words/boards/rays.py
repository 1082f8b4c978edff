"""Straight lines on grids, as stretches of one table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import Stored
from bgk.machine import expressions as x
from bgk.machine.nodes import Expr, Table
from bgk.model.types import Type


class _Rays(NamedTuple):
    cells: Table  # each line from end to end, once in each direction
    starts: Table
    lengths: Table


def along(c: Compilation, steps: Table, cells: Type, origin: Expr, way: Expr) -> Stored:
    """`steps` has a row for each way, with the next cell from each place."""
    count = len(c.catalog.places)
    rays = c.once(("rays", steps), lambda: _Rays(*map(c.table, _lay_out(steps.values, count))))
    key = c.code.simple(x.add(x.multiply(way, count), origin))
    start, length = c.code.keep(x.load(rays.starts, key)), c.code.keep(x.load(rays.lengths, key))
    return Stored(cells, rays.cells, start, length, max(rays.lengths.values), distinct=True)


def _lay_out(steps: Sequence[int], count: int) -> tuple[list[int], list[int], list[int]]:
    cells, starts, lengths = list[int](), [0] * len(steps), [0] * len(steps)
    for row in range(0, len(steps), count):
        following = steps[row : row + count]
        for place in sorted(set(range(count)).difference(following)):
            line = [place]
            while place := following[place]:
                line.append(place)
            for passed, cell in enumerate(line):
                starts[row + cell], lengths[row + cell] = len(cells) + passed, len(line) - passed - 1
            cells += line[1:]
    return cells, starts, lengths
