"""Lowers a call of a plugin's function: to a table or a walk where it can, and else to a call in play."""

from __future__ import annotations

import math
from functools import lru_cache, partial
from itertools import product

from bgk.compiler.inquiries import Inquiries
from bgk.compiler.plugins import crossing, walks
from bgk.compiler.plugins.crossing import Caller, Numbers
from bgk.compiler.plugins.handle import Handle, Setting
from bgk.compiler.plugins.signatures import Signature
from bgk.compiler.plugins.values import Kind
from bgk.diagnostics import Diagnostic, RulesetError, Span
from bgk.language import syntax
from bgk.language.lowering import secrets, world
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import LONGEST_LIST, Collector, row_of
from bgk.language.lowering.local_names import widened
from bgk.language.lowering.meanings import Meaning, Value
from bgk.machine import MachineFault
from bgk.machine import expressions as x
from bgk.machine.nodes import Const
from bgk.model.types import NUMBER, PIECE, SYMBOL, things, type_of
from bgk.words.flow import players

LARGEST_TABLE = 20_000  # sets of arguments, which is every pair of cells on an 11 by 11 grid


def lower(inquiries: Inquiries, signature: Signature, c: Compilation, call: syntax.Call) -> Meaning:
    gives = signature.gives
    assert gives
    pairs = zip(signature.values.values(), call.arguments, strict=True)
    arguments = [crossing.argument(c, kind, written) for kind, written in pairs]
    caller = partial(Caller, c, inquiries, signature, arguments, call.span)
    values = [each for each in arguments if isinstance(each, Value) and each.category is not PIECE]
    if len(values) == len(arguments) and not signature.takes_handle and gives.category is not PIECE:
        domains = tuple(map(_domain, values))
        if 0 < math.prod(map(len, domains)) <= LARGEST_TABLE:
            if rows := c.once((signature, domains), lambda: _tabulate(caller(), gives, domains, call.span)):
                return _look_up(c, gives, values, domains, rows)
        elif walks.can_walk(c, signature.function, values):
            return walks.lower(c, signature, values, call.span)
    return _call_in_play(c, caller(), gives)


def _domain(value: Value) -> range:
    if isinstance(value.code, Const):
        return range(value.code.value, value.code.value + 1)
    return range(0 if value.optional else value.type.low, value.type.high + 1)


def _answer(caller: Caller, gives: Kind, numbers: Numbers, *handle: Handle) -> tuple[int, ...]:
    result = caller.call(*handle, *caller.outward(numbers))
    if gives.is_list and gives.category is not NUMBER and isinstance(result, list | tuple):
        result = [each for each in result if each is not None]
    try:
        return caller.translator.flat(gives._replace(is_optional=True), result)
    except (TypeError, KeyError) as fault:
        raise caller.fault(f"returned the wrong type: {fault}") from None


def _tabulate(
    caller: Caller, gives: Kind, domains: tuple[range, ...], span: Span
) -> dict[int, tuple[int, ...]] | None:
    """None if the function fails on some arguments, which the game may never give it."""
    rows, first_fault = {}, None
    for row, arguments in enumerate(product(*domains), 1):
        try:
            rows[row] = _answer(caller, gives, arguments)
        except MachineFault as fault:
            first_fault = first_fault or fault
    if first_fault and not rows:
        raise RulesetError([Diagnostic("plugin-failed", first_fault.detail, span)])
    return None if first_fault else rows


def _look_up(
    c: Compilation,
    gives: Kind,
    arguments: list[Value],
    domains: tuple[range, ...],
    rows: dict[int, tuple[int, ...]],
) -> Meaning:
    index: x.Operand = 0
    for argument, domain in zip(arguments, domains, strict=True):
        index = x.add(x.multiply(index, len(domain)), x.subtract(argument.code, domain.start))
    if gives.is_list:
        return row_of(c, gives.category, rows, Value(things(SYMBOL, rows), x.add(index, 1)))
    entries = [row[0] for row in rows.values()]
    is_optional = gives.category.is_thing and 0 in entries
    return Value(type_of(gives.category, entries), x.load(c.table(entries), index), is_optional)


def _call_in_play(c: Compilation, caller: Caller, gives: Kind) -> Meaning:
    setting, takes_handle = Setting(caller.inquiries, caller.translator), caller.signature.takes_handle
    remembered = lru_cache(4096)(partial(_answer, caller, gives))

    def host(cells: list[int], record: list[int], me: int, *numbers: int) -> int:
        """Gives the result, or its length. It leaves the items, and last who knows what the function read."""
        if takes_handle:
            handle = Handle(setting, cells, record, me)
            result = _answer(caller, gives, caller.received(numbers), handle)
            caller.leave((*result, handle._knowers))
        else:
            result = remembered(caller.received(numbers))
            caller.leave(result)
        return len(result) if gives.is_list else result[0]

    is_watched = takes_handle and c.frame.watch is not None and secrets.are_declared(c)
    answer = caller.emit(c, host, players.me_or_nobody(c).code, leaves=is_watched or gives.is_list)
    if is_watched:
        world.watch_read(c, caller.result(c, -1))
    given = widened(c, type_of(gives.category, []))
    if not gives.is_list:
        return Value(given, answer, given.category.is_thing)
    items = Collector(c, LONGEST_LIST)
    with c.code.count(0, answer, LONGEST_LIST) as index:
        items.add(Value(given, caller.result(c, index)))
    return items.finish(given)
