"""Arithmetic, comparison and membership, on operands that are already lowered."""

from __future__ import annotations

from collections import Counter
from typing import cast

from bgk import limits
from bgk.diagnostics import RulesetError, Span, error
from bgk.language.lowering import narrowing, world
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import (
    LONGEST_LIST,
    Collector,
    Derived,
    Extended,
    Interval,
    Items,
    Listed,
    Stored,
    snapshot,
    stored,
)
from bgk.language.lowering.meanings import NONE, Count, Lookup, Meaning, Value, condition, constant
from bgk.machine import expressions as x
from bgk.machine.nodes import Const, Expr, Operator
from bgk.model.types import LINE, NOTHING, NUMBER, PIECE, PLACE, PLAYER, SYMBOL, Type, join, numbers

_MIRRORED = {"==": "==", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}


def infix(c: Compilation, operator: str, left: Meaning, right: Meaning, span: Span) -> Meaning:
    if operator in _MIRRORED:
        _count_no_further(left, operator, right)
        _count_no_further(right, _MIRRORED[operator], left)
    if operator in ("+", "-") and isinstance(left, Value) and left.category is LINE:
        left = world.as_items(c, left) or left
    if operator in ("+", "-") and isinstance(left, Items):
        return _combine(c, operator, left, right, span)
    if operator in ("==", "!=") and isinstance(left, Items) and isinstance(right, Items):
        is_same = _same_items(c, left, right, span)
        return condition(is_same if operator == "==" else x.negate(is_same))
    if not isinstance(left, Value):
        help = "`count(...)` gives the length of a list, and `first(...)` one of its items"
        raise error("wrong-type", f"`{operator}` cannot follow {left.describe()}", span, help)
    if operator == "in":
        return condition(_membership(c, left, right, span))
    if operator == "is":
        return narrowing.of_match(c, world.matches(c, left, right, span), left, right)
    if operator in ("==", "!="):
        if not isinstance(right, Value) or join(left.type, right.type) is None:
            raise _never_equal(left, right, span)
        if right is NONE:
            is_none = narrowing.of_match(c, x.equal(left.code, 0), left, right)
            return is_none if operator == "==" else narrowing.negated(is_none)
        return condition(x.binary(cast(Operator, operator), left.code, right.code))
    if left.category is PLACE and operator in ("+", "-"):
        are_zones = world.is_zone(c, left) and world.is_zone(c, right)
        if isinstance(right, Value | Items) and right.type.category in (PLACE, LINE) and not are_zones:
            help = "for the places, write `[here] + others`; for their pieces, use `.all(...)` on each"
            raise error("wrong-type", "this could mean the places, or the pieces in them", span, help)
        return _combine(c, operator, world.Contents(c, world.present(c, left, span)), right, span)
    if not isinstance(right, Value) or {left.category, right.category} != {NUMBER}:
        odd = right if left.category is NUMBER else left
        raise error("wrong-type", f"`{operator}` works on numbers, and this has {odd.describe()}", span)
    if operator == "..":
        return _interval(c, left, right)
    if operator in ("<", "<=", ">", ">="):
        return condition(x.binary(cast(Operator, operator), left.code, right.code))
    return arithmetic(c, cast(Operator, "//" if operator == "/" else operator), left, right, span)


def _count_no_further(count: Meaning, operator: str, limit: Meaning) -> None:
    if isinstance(count, Count) and count.stop_at and isinstance(limit, Value):
        is_a_threshold = operator not in ("==", "!=") and isinstance(limit.code, Const)
        count.stop_at(
            limit.type.high + (operator not in ("<", ">=")),
            is_a_threshold and limit.type.low == limit.type.high,
        )


def arithmetic(c: Compilation, operator: Operator, left: Value, right: Value, span: Span) -> Value:
    """Checked in play, unless the operands' bounds show that it cannot fail."""
    low, high = _bounds(operator, left.type, right.type)
    may_overflow = low < limits.SMALLEST_NUMBER or high > limits.LARGEST_NUMBER
    may_divide_by_zero = operator in ("//", "%") and right.type.low <= 0
    site = c.site(span) if may_overflow or may_divide_by_zero else None
    code = x.binary(operator, left.code, right.code, site)
    return constant(NUMBER, code.value) if isinstance(code, Const) else Value(numbers(low, high), code)


def _bounds(operator: str, a: Type, b: Type) -> tuple[int, int]:
    match operator:
        case "+":
            return a.low + b.low, a.high + b.high
        case "-":
            return a.low - b.high, a.high - b.low
        case "min" | "max":
            pick = min if operator == "min" else max
            return pick(a.low, b.low), pick(a.high, b.high)
        case "%":
            return min(0, b.low + 1), max(0, b.high - 1)
        case "//" if b.low <= 0:
            return -max(-a.low, a.high), max(-a.low, a.high)
    corners = [p * q if operator == "*" else p // q for p in (a.low, a.high) for q in (b.low, b.high)]
    return min(corners), max(corners)


def _interval(c: Compilation, low: Value, high: Value) -> Items:
    first, last = low.code, high.code
    if isinstance(first, Const) and isinstance(last, Const) and last.value - first.value < LONGEST_LIST:
        return Listed(NUMBER, range(first.value, last.value + 1))
    return Interval(Value(low.type, c.code.keep(first)), Value(high.type, c.code.keep(last)))


def _same_items(c: Compilation, left: Items, right: Items, span: Span) -> Expr:
    """In the same order."""
    if joined_items(left, right) is None:
        raise error("wrong-type", f"{left.describe()} can never equal {right.describe()}", span)
    ours, theirs = (stored(c, world.in_order(c, each)) for each in (left, right))
    is_same = c.code.local(x.equal(ours.length, theirs.length), "same")
    with c.code.when(is_same), c.code.count(0, ours.length, ours.most) as index:
        c.code.assign(is_same, x.both(is_same, x.equal(ours.at(index), theirs.at(index))))
    return is_same


def _never_equal(left: Value, right: Meaning, span: Span) -> RulesetError:
    help = None
    if isinstance(right, Value) and {left.category, right.category} == {PIECE, SYMBOL}:
        help = "to ask what kind a piece is, write `is` in place of `==`"
    elif isinstance(right, Value) and {left.category, right.category} == {PIECE, PLACE}:
        help = "where a piece stands is its `.at`"
    elif isinstance(right, Items):
        help = "write `in` for one of a list, or `is` for a type of piece"
    return error("wrong-type", f"{left.describe()} can never equal {right.describe()}", span, help)


def _membership(c: Compilation, item: Value, group: Meaning, span: Span) -> Expr:
    if isinstance(group, Lookup) and group.has and item.category is group.keys.category:
        return group.has(item)
    if item.category is PIECE and isinstance(group, Value | Items):
        is_area = group.type.category is LINE or (isinstance(group, Items) and group.type.category is PLACE)
        if is_area:
            item = world.place_of(c, item)
    items = world.as_items(c, group)
    if items is None:
        raise error("wrong-type", f"`in` needs a list or a place after it, not {group.describe()}", span)
    if NOTHING in (items.type.category, item.category):
        return x.FALSE
    if items.type.category is not item.category:
        is_description = items.type.category is PIECE and item.category in (SYMBOL, PLAYER)
        help = "to ask whether a place holds such a piece, use `.has(...)`" if is_description else None
        if item.category is PIECE and items.type.category is SYMBOL:
            help = "to ask whether a piece is of one of these kinds, write `is` in place of `in`"
        raise error("wrong-type", f"{item.describe()} can never be in {items.describe()}", span, help)
    return items.contains(c, item)


def _combine(c: Compilation, operator: str, left: Items, right: Meaning, span: Span) -> Items:
    category = left.type.category
    if category is NOTHING and isinstance(right, Value | Items):
        category = PIECE if world.is_zone(c, right) else right.type.category
    other = world.as_items(c, right, category)
    joined = joined_items(left, other) if other else None
    if other is None or joined is None:
        raise error("wrong-type", f"{left.describe()} cannot hold {right.describe()}", span)
    if left.constants is not None and other.constants is not None:
        if operator == "+":
            return Listed(category, left.constants + other.constants)
        owed = Counter(other.constants)
        return Listed(category, [each for each in left.constants if not _settles(owed, each)])
    if operator == "-":
        return _without(c, left, other)
    if isinstance(left, Stored) and left.assign and left.most + other.most <= LONGEST_LIST:
        both: Items = Extended(joined, left, snapshot(c, other))
    else:
        collector = Collector(c, left.most + other.most)
        collector.extend(left)
        collector.extend(other)
        both = collector.finish(joined)
    both.whole = all(part.whole or not part.type.blind for part in (left, other))
    both.searched = left.searched or other.searched
    return both


def _settles(owed: Counter[int], item: int) -> bool:
    owed[item] -= 1
    return owed[item] >= 0


def _without(c: Compilation, left: Items, other: Items) -> Items:
    """Each of the others takes out the first item that equals it."""
    if left.distinct:
        return Derived(c, left, lambda item: condition(x.negate(other.contains(c, item))), is_filter=True)
    owed, kept = Collector(c, other.most), Collector(c, left.most)
    owed.extend(other)
    with left.each(c) as item, c.code.block() as settled:
        code = c.code.keep(item.code)
        with (
            c.code.count(0, c.code.keep(owed.length), owed.most) as index,
            c.code.when(x.equal(x.load(owed.array, index), code)),
        ):
            c.code.assign(owed.length, x.subtract(owed.length, 1))
            c.code.store(owed.array, index, x.load(owed.array, owed.length))
            c.code.leave(settled)
        kept.add(Value(item.type, code))
    rest = kept.finish(left.type)
    rest.whole, rest.searched = left.whole, left.searched
    return rest


def joined_items(left: Items, right: Items) -> Type | None:
    if NOTHING in (left.type.category, right.type.category):
        return right.type if left.type.category is NOTHING else left.type
    return join(left.type, right.type)
