"""Straight runs of like cells on a grid."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from bgk.language.lowering.context import Compilation
from bgk.language.lowering.meanings import Count, Value
from bgk.machine import expressions as x
from bgk.machine.nodes import Expr, Local, Table
from bgk.machine.reader import inline
from bgk.machine.walk import is_harmless
from bgk.model.types import Type
from bgk.words.boards import paths

_AXES = 4
MOST_TESTS = 16


def longest(
    c: Compilation, beside: Table, origin: Value, lengths: Type, belongs: Callable[[Expr], Expr]
) -> Count:
    """`beside` is as `paths.longest_run` takes it."""
    count, run = len(c.catalog.places), Local("run")
    with c.code.block() as counting:
        c.code.assign(run, inline(c.code, paths.longest_run, beside, count, _AXES, origin.code, belongs))

    def stop_at(enough: int, is_a_threshold: bool) -> None:
        """Where few stretches of that length cross any cell, it is quicker to look at them all."""
        if not is_a_threshold or enough < 2 or not is_harmless(counting.body):
            return
        crossing = {}
        for cell in origin.type.members:
            crossing[cell] = list(_stretches(beside, count, cell, enough))
            if len(crossing[cell]) * (enough - 1) > MOST_TESTS:
                return
        width = max(map(len, crossing.values()), default=0) * (enough - 1)
        rows = ([n for each in crossing.get(cell, ()) for n in each] for cell in range(origin.type.high + 1))
        table = c.table(n for row in rows for n in (*row, *[0] * (width - len(row))))
        counting.body.clear()
        with c.code.into(counting.body):
            c.code.assign(run, 1)
            with c.code.count(0, width // (enough - 1)) as stretch:
                first = c.code.keep(x.add(x.multiply(origin.code, width), x.multiply(stretch, enough - 1)))
                is_whole = c.code.local(1, "is_whole")
                with c.code.count(0, enough - 1) as index:
                    other = c.code.keep(x.load(table, x.add(first, index)))
                    c.code.assign(is_whole, x.binary("&", belongs(other), is_whole))
                c.code.assign(run, x.select(is_whole, enough, run))

    return Count(lengths, run, stop_at=stop_at)


def _stretches(beside: Table, count: int, cell: int, length: int) -> Iterator[list[int]]:
    """The other cells of each."""
    for axis in range(_AXES):
        ahead, behind = [cell], [cell]
        for way, line in enumerate((ahead, behind), 2 * axis):
            while len(line) < length and (following := beside.values[way * count + line[-1]]):
                line.append(following)
        others = behind[:0:-1] + ahead[1:]
        yield from (others[start : start + length - 1] for start in range(len(others) - length + 2))
