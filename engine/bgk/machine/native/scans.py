"""Finds the loops that look for certain entries of an array, which native code can test many at a time."""

from __future__ import annotations

from typing import NamedTuple

from bgk.machine import expressions as x
from bgk.machine import nodes as n
from bgk.machine.effects import HOSTS, WRITES, Effects
from bgk.machine.native.memory import OVERRUN
from bgk.machine.native.terms import COMPARISONS, Terms, kind_of
from bgk.machine.walk import assigned, bodies, statements

_SHORTEST, _SHORTEST_WITH_NO_JUMP = 5, 17


class Scan(NamedTuple):
    """A turn of the loop does nothing unless `array[counter + shift] operator wanted`."""

    array: n.Region | n.LocalArray
    shift: int
    operator: str
    wanted: n.Const | n.Local
    width: int  # how many are tested at once


def scan_in(loop: n.For, effects: Effects) -> Scan | None:
    if len(loop.body) != 1 or type(branch := loop.body[0]) is not n.If or branch.otherwise or not branch.then:
        return None
    test = branch.test
    while type(test) is n.Binary and test.operator == "and":
        test = test.left
    if not (type(test) is n.Binary and test.operator in COMPARISONS):
        test = x.equal(test.operand, 0) if type(test) is n.Not else x.unequal(test, 0)
    if (
        type(test) is not n.Binary
        or type(entry := test.left) is not n.Load
        or isinstance(entry.array, n.Table)
    ):
        return None
    array, wanted, shift = entry.array, test.right, _shift(entry.index, loop.counter)
    if shift is None or not isinstance(wanted, (n.Const, n.Local)) or wanted is loop.counter:
        return None
    if kind_of(array) != "i64" and not (type(wanted) is n.Const and abs(wanted.value) < 128):
        return None
    turns = x.subtract(loop.stop, loop.start)
    if type(loop.stop) is n.Binary and loop.stop.operator == "+" and loop.stop.left is loop.start:
        turns = loop.stop.right
    most = turns.value if type(turns) is n.Const else loop.most or array.size
    has_no_jump = type(branch.then[-1]) in (n.Offer, n.Assign) and not any(map(bodies, branch.then))
    if most < (_SHORTEST_WITH_NO_JUMP if has_no_jump else _SHORTEST) or any(
        _changes(s, array, wanted, effects) for s in statements(branch.then)
    ):
        return None
    widest = OVERRUN if type(turns) is n.Const or most <= 32 else 16
    return Scan(array, shift, test.operator, wanted, min(widest, -(-min(most, array.size) // 4) * 4))


def _shift(index: n.Expr, counter: n.Local) -> int | None:
    if type(index) is n.Binary and index.operator == "+" and index.site is None and index.left is counter:
        return index.right.value if type(index.right) is n.Const else None
    return 0 if index is counter else None


def _changes(s: n.Statement, array: n.Region | n.LocalArray, wanted: n.Expr, effects: Effects) -> bool:
    if isinstance(s, (n.Store, n.Clear)):
        return s.array is array or (isinstance(array, n.Region) and isinstance(s.array, n.Region))
    may_write = type(s) is n.HostCall or (type(s) is n.Call and effects[s.function] & (WRITES | HOSTS))
    return assigned(s) is wanted or bool(may_write and isinstance(array, n.Region))


def matches(code: Terms, scan: Scan, first: str, left: str) -> str:
    """A bit for each of the next `left` turns, from `first`, that may do something.

    Out of bounds every turn may, so that the loop's own check is the one that fails.
    """
    emit, array, width, kind = code.emit, scan.array, scan.width, kind_of(scan.array)
    row, at = f"<{width} x {kind}>", emit(f"add i64 {first}, {scan.shift}")
    turns = emit(f"call i64 @llvm.umin.i64(i64 {left}, i64 {width})")
    is_inside = emit(f"icmp ule i64 {at}, {emit(f'sub i64 {array.size:d}, {turns}')}")
    is_inside = emit(f"and i1 {is_inside}, {emit(f'icmp ule i64 {turns}, {array.size:d}')}")
    start = code.entry(array, emit(f"select i1 {is_inside}, i64 {at}, i64 0"))
    entries = emit(f"freeze {row} {emit(f'load {row}, ptr {start}, align 1')}")
    one = emit(f"insertelement {row} poison, {kind} {code.value(scan.wanted)}, i32 0")
    wanted = emit(f"shufflevector {row} {one}, {row} poison, <{width} x i32> zeroinitializer")
    hits = emit(f"icmp {COMPARISONS[scan.operator]} {row} {entries}, {wanted}")
    bits = emit(f"bitcast <{width} x i1> {hits} to i{width}")
    bits = bits if width == 64 else emit(f"zext i{width} {bits} to i64")
    bits = emit(f"select i1 {is_inside}, i64 {bits}, i64 -1")
    return emit(f"and i64 {bits}, {emit('lshr i64 -1, ' + emit(f'sub i64 64, {turns}'))}")
