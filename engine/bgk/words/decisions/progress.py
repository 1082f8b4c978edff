"""How near a seat is to the endings that it wants, for bots in a game that has no `standing`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from bgk.diagnostics import RulesetError
from bgk.document.nodes import MapNode, Scalar, as_mapping
from bgk.language import syntax
from bgk.language.lowering import expressions, routines
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.meanings import Value
from bgk.language.syntax.parser import parse
from bgk.machine import expressions as x
from bgk.machine.nodes import Const, Expr, Local
from bgk.model.types import PLAYER
from bgk.words.flow import endings

_WHOLE = 10_000  # for going all the way to a target
_LARGEST = 100_000  # so that nothing overflows
_CLOCKS = {"round", "turns"}


def goals(c: Compilation) -> list[tuple[MapNode, syntax.Infix]]:
    """The comparisons that the objective, or an ending with a winner or a loser, turns on."""
    named = (each for each in map(as_mapping, c.document.items("end")) if "win" in each or "lose" in each)
    return [
        (rule, comparison)
        for rule in (c.document.mapping("objective"), *named)
        if isinstance(condition := rule.get("when"), Scalar) and isinstance(condition.value, str)
        for comparison in _comparisons(parse(condition))
    ]


def _comparisons(tree: syntax.Tree) -> Iterator[syntax.Infix]:
    if isinstance(tree, syntax.Logic):  # the later parts of an `and` may rely on the first
        for part in tree.operands if tree.operator == "or" else tree.operands[:1]:
            yield from _comparisons(part)
    elif isinstance(tree, syntax.Infix) and tree.operator in ("<", "<=", "==", ">=", ">"):
        yield from [tree] if tree.left.text not in _CLOCKS else []


def progress(c: Compilation, seat: Expr) -> Expr:
    c.scope["me"] = Value(c.every(PLAYER), seat)
    total = c.code.local(0)
    for rule, comparison in goals(c):
        # `==` may compare things that are no numbers.
        with suppress(RulesetError):
            with c.code.into([]) as written, routines.handling(c, "fault"):
                _add(c, total, seat, rule, comparison)
            c.code.body.extend(written)
    return total


def _add(c: Compilation, total: Local, seat: Expr, rule: MapNode, comparison: syntax.Infix) -> None:
    measure, target = (
        c.code.keep(_within(expressions.number(c, side).code, _LARGEST))
        for side in (comparison.left, comparison.right)
    )
    if comparison.operator.startswith(">") or (comparison.operator == "==" and target != Const(0)):
        nearness = x.binary("//", x.multiply(measure, _WHOLE), x.binary("max", target, 1))
    else:
        nearness = x.multiply(x.subtract(target, measure), _WHOLE // 10)
    winners, losers = endings.named(c, rule)
    is_unwanted = x.has_bit(losers, seat)
    if "win" in rule:
        is_unwanted = x.negate(x.has_bit(winners, seat))
    step = _within(c.code.simple(nearness), 10 * _LARGEST)
    c.code.assign(total, x.add(total, x.multiply(x.select(is_unwanted, -1, 1), step)))


def _within(value: Expr, most: int) -> Expr:
    return x.binary("max", -most, x.binary("min", value, most))
