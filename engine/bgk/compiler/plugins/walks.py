"""A way between two cells of a grid, which is compiled with the rules where a table would be too big."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from bgk.compiler.plugins import discovery
from bgk.compiler.plugins.values import Place
from bgk.diagnostics import Span
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import Collector, Items, look_up
from bgk.language.lowering.meanings import Value
from bgk.machine import InvalidProgram
from bgk.machine import expressions as x
from bgk.machine.nodes import Expr
from bgk.machine.reader import inline
from bgk.model.catalog import Board
from bgk.model.types import PLACE, things
from bgk.words.boards import growing

if TYPE_CHECKING:
    from bgk.compiler.plugins.signatures import Signature

Walk = Callable[[int, int, bool, Callable[[int, int], None]], None]
_WALKS: dict[object, Walk] = {}


def grid_walk(walk: Walk) -> Callable[[Place, Place], list[Place]]:
    """Makes a function of two cells from `walk(q, r, is_hex, visit)`, which must be in restricted Python.

    `q` and `r` are the offset of the second cell from the first. The result has the cell at each offset that
    is given to `visit`, if there is one. It is empty unless both are on one grid.
    """

    @cache
    def offsets(q: int, r: int, is_hex: bool) -> list[tuple[int, int]]:
        visited: list[tuple[int, int]] = []
        walk(q, r, is_hex, lambda across, up: visited.append((across, up)))
        return visited

    def cells(start: Place, end: Place) -> list[Place]:
        if start.board != end.board or not start.cells:
            return []
        way = offsets(end.axial[0] - start.axial[0], end.axial[1] - start.axial[1], start.shape == "hex")
        return [cell for each in way if (cell := start.offset(*each))]

    cells.__name__, cells.__doc__, _WALKS[cells] = walk.__name__, walk.__doc__, walk
    return cells


def can_walk(c: Compilation, function: object, ends: list[Value]) -> bool:
    """The cells of a grid that grows have no fixed positions to walk by."""
    return function in _WALKS and not any(c.catalog.places[n].board.grows for n in ends[0].type.members)


def lower(c: Compilation, signature: Signature, ends: list[Value], span: Span) -> Items:
    places = c.catalog.places
    start, end = ends
    growing.refuse(c, start, span)
    grids = [
        each
        for each in c.catalog.boards
        if each.shape in ("square", "hex") and not start.type.members.isdisjoint(each.places)
    ]
    most = max((len(each.places) for each in grids), default=0)
    found = Collector(c, most)
    held = things(PLACE, (n for each in grids for n in each.places))
    if not grids:
        return found.finish(held)
    frame = _Frame(c, grids)

    def of(cell: Value, entry: Callable[[int], int]) -> Expr:
        return c.code.keep(look_up(c, cell, entry))

    def corner_of(n: int) -> int:
        return frame.corners.get(n, -1)

    corner = of(start, corner_of)
    with c.code.when(x.both(x.unequal(corner, -1), x.equal(corner, of(end, corner_of)))):
        q, r = (of(start, along) for along in frame.axes)
        across, up = (x.subtract(of(end, along), own) for along, own in zip(frame.axes, (q, r), strict=True))

        def visit(more_q: Expr, more_r: Expr) -> None:
            column, row = c.code.keep(x.add(q, more_q)), c.code.keep(x.add(r, more_r))
            with c.code.when(
                x.both(x.within(column, 0, frame.width - 1), x.within(row, 0, frame.height - 1))
            ):
                index = x.add(corner, x.add(x.multiply(row, frame.width), column))
                c.fault(
                    x.equal(found.length, most), "list-too-long", f"this list grows past {most} items", span
                )
                found.add(Value(held, x.load(frame.cells, index), optional=True))

        is_hex = of(start, lambda n: places[n].board.shape == "hex")
        try:
            inline(c.code, _WALKS[signature.function], across, up, is_hex, visit)
        except InvalidProgram as fault:
            raise discovery.broken(
                signature.plugin, f"has a walk that cannot be read: {fault}", span
            ) from None
    return found.finish(held)


class _Frame:
    """The grids' cells by their axial coordinates, each grid in a rectangle of the same size."""

    def __init__(self, c: Compilation, grids: list[Board]) -> None:
        places = c.catalog.places
        columns, rows = dict[int, int](), dict[int, int]()
        for grid in grids:
            for axis, along in enumerate((columns, rows)):
                least = min((places[n].axial[axis] for n in grid.places), default=0)
                along.update((n, places[n].axial[axis] - least) for n in grid.places)
        self.axes = (lambda n: columns.get(n, 0)), (lambda n: rows.get(n, 0))
        self.width, self.height = max(columns.values()) + 1, max(rows.values()) + 1
        area = self.width * self.height
        self.corners = {n: number * area for number, grid in enumerate(grids) for n in grid.places}
        c.check_size(area * len(grids))
        cells = [0] * (area * len(grids))
        for n, corner in self.corners.items():
            cells[corner + rows[n] * self.width + columns[n]] = n
        self.cells = c.table(cells)
