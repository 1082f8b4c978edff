"""Constructors for expressions, which fold whatever is constant."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping

from bgk import limits
from bgk.machine.nodes import Array, Binary, Const, Expr, Load, Local, Not, Operator, Select, Table

Operand = Expr | int
FALSE, TRUE = Const(0), Const(1)

_FOLDS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "//": operator.floordiv, "%": operator.mod,
    "&": operator.and_, "|": operator.or_, "^": operator.xor, "<<": operator.lshift, ">>": operator.rshift,
    "==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt,
    ">=": operator.ge, "min": min, "max": max,
}  # fmt: skip
_OPPOSITES: dict[str, Operator] = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_RIGHT_IDENTITIES = {"+": 0, "-": 0, "|": 0, "*": 1, "//": 1}


def expr(operand: Operand) -> Expr:
    return Const(int(operand)) if isinstance(operand, int) else operand


def binary(op: Operator, left: Operand, right: Operand, site: int | None = None) -> Expr:
    a, b = expr(left), expr(right)
    if op in ("and", "or"):
        return both(a, b) if op == "and" else either(a, b)
    if isinstance(a, Const) and isinstance(b, Const) and _can_fold(op, b.value):
        value = int(_FOLDS[op](a.value, b.value))
        if limits.SMALLEST_NUMBER <= value <= limits.LARGEST_NUMBER:
            return Const(value)
    if isinstance(a, Const) and not isinstance(b, Const) and op in ("+", "*", "|"):
        a, b = b, a
    if isinstance(b, Const):
        if _RIGHT_IDENTITIES.get(op) == b.value:
            return a
        if op == "-" and site is None:
            return binary("+", a, -b.value)
        if op == "+" and site is None and _is_offset(a):
            assert isinstance(a, Binary) and isinstance(a.right, Const)
            return binary("+", a.left, a.right.value + b.value)
    if op == "+" and site is None and _is_distance_from(a, b):
        assert isinstance(b, Binary)
        return b.left
    return Binary(op, a, b, site)


def _can_fold(op: Operator, right: int) -> bool:
    if op in ("<<", ">>"):
        return 0 <= right < 32
    return right != 0 or op not in ("//", "%")


def _is_distance_from(start: Expr, value: Expr) -> bool:
    return (
        isinstance(value, Binary)
        and value.operator == "-"
        and value.site is None
        and isinstance(start, Local)
        and value.right is start
    )


def _is_offset(value: Expr) -> bool:
    return (
        isinstance(value, Binary)
        and value.operator == "+"
        and value.site is None
        and isinstance(value.right, Const)
    )


def add(left: Operand, right: Operand) -> Expr:
    return binary("+", left, right)


def subtract(left: Operand, right: Operand) -> Expr:
    return binary("-", left, right)


def multiply(left: Operand, right: Operand) -> Expr:
    return binary("*", left, right)


def equal(left: Operand, right: Operand) -> Expr:
    return binary("==", left, right)


def unequal(left: Operand, right: Operand) -> Expr:
    return binary("!=", left, right)


def less(left: Operand, right: Operand) -> Expr:
    return binary("<", left, right)


def within(value: Operand, low: Operand, high: Operand) -> Expr:
    """`low <= value <= high`"""
    if expr(low) == expr(high):
        return equal(value, low)
    return both(binary(">=", value, low), binary("<=", value, high))


def bit(position: Operand) -> Expr:
    return binary("<<", 1, position)


def has_bit(mask: Operand, position: Operand) -> Expr:
    return unequal(binary("&", mask, bit(position)), 0)


def negate(operand: Operand) -> Expr:
    value = expr(operand)
    if isinstance(value, Const):
        return Const(int(not value.value))
    if isinstance(value, Binary) and value.operator in _OPPOSITES:
        return Binary(_OPPOSITES[value.operator], value.left, value.right)
    return Not(value)


def both(left: Expr, right: Expr) -> Expr:
    if isinstance(left, Const):
        return right if left.value else FALSE
    return left if right == TRUE else Binary("and", left, right)


def either(left: Expr, right: Expr) -> Expr:
    if isinstance(left, Const):
        return TRUE if left.value else right
    return left if right == FALSE else Binary("or", left, right)


def select(test: Expr, if_true: Operand, if_false: Operand) -> Expr:
    if isinstance(test, Const):
        return expr(if_true if test.value else if_false)
    return Select(test, expr(if_true), expr(if_false))


def substituted(e: Expr, values: Mapping[Expr, Expr]) -> Expr:
    """`values` are for locals, and for loads from a constant index."""
    if type(e) is Local:
        return values.get(e, e)
    if type(e) is Binary:
        return binary(e.operator, substituted(e.left, values), substituted(e.right, values), e.site)
    if type(e) is Load:
        index = substituted(e.index, values)
        found = load(e.array, index)
        return values.get(found, found) if type(index) is Const else found
    if type(e) is Not:
        return negate(substituted(e.operand, values))
    if type(e) is Select:
        return select(*(substituted(part, values) for part in (e.test, e.if_true, e.if_false)))
    return e


def load(array: Array, index: Operand = 0) -> Expr:
    position = expr(index)
    if isinstance(array, Table) and isinstance(position, Const) and 0 <= position.value < array.size:
        return Const(array.values[position.value])
    return Load(array, position)
