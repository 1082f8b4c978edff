"""Lowers a call of a plugin's Python: to a table where it can, and else to a call in play."""

from __future__ import annotations

import inspect
import math
import types
import typing
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Any

from bgk.compiler.inquiries import Inquiries
from bgk.compiler.plugins import discovery
from bgk.compiler.plugins.handle import Handle
from bgk.compiler.plugins.values import CATEGORIES, Translator
from bgk.diagnostics import Diagnostic, RulesetError, Span
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import LONGEST_LIST, Collector, row_of
from bgk.language.lowering.local_names import widened
from bgk.language.lowering.meanings import Meaning, Value
from bgk.machine import MachineFault
from bgk.machine import expressions as x
from bgk.machine.nodes import Const, Expr, HostCall, Local
from bgk.model.faults import explain
from bgk.model.types import NUMBER, PIECE, SYMBOL, Category, things, type_of
from bgk.words.flow import players

LARGEST_TABLE = 20_000  # sets of arguments, which is every pair of cells on an 11 by 11 grid
_TYPES = "int, bool, Place, Seat, Symbol or Piece"


@dataclass(frozen=True)
class Signature:
    plugin: str
    function: Callable[..., Any]
    parameters: tuple[tuple[str, Category], ...]
    takes_handle: bool
    gives: Category | None  # None for a step
    gives_list: bool = False

    @property
    def name(self) -> str:
        return self.function.__name__


def signature_of(plugin: str, function: Callable[..., Any], is_step: bool, span: Span) -> Signature:
    def fault(what: str) -> RulesetError:
        return discovery.broken(plugin, f"has a `{function.__name__}` {what}", span)

    try:
        hints, names = typing.get_type_hints(function), list(inspect.signature(function).parameters)
    except Exception as cause:
        raise fault(f"whose annotations cannot be read: {discovery.raised(cause)}") from None
    takes_handle = bool(names) and hints.get(names[0]) is Handle
    if is_step and not takes_handle:
        raise fault("step whose first parameter is not a Handle")
    for name in names[takes_handle:]:
        if hints.get(name) not in CATEGORIES:
            raise fault(f"whose `{name}` is not annotated as {_TYPES}")
    parameters = tuple((name, CATEGORIES[hints[name]]) for name in names[takes_handle:])
    if is_step:
        return Signature(plugin, function, parameters, True, None)
    returned = hints.get("return")
    gives_list = typing.get_origin(returned) is list
    if gives_list or typing.get_origin(returned) in (types.UnionType, typing.Union):
        options = [each for each in typing.get_args(returned) if each is not type(None)]
        returned = options[0] if len(options) == 1 else None
    if returned not in CATEGORIES:
        raise fault(f"whose result is not annotated as {_TYPES}, or a list of one")
    return Signature(plugin, function, parameters, takes_handle, CATEGORIES[returned], gives_list)


class _Caller:
    def __init__(self, c: Compilation, inquiries: Inquiries, signature: Signature) -> None:
        self.inquiries, self.signature = inquiries, signature
        self.translator = c.once("translator", lambda: Translator(c.catalog))

    def __call__(self, arguments: Sequence[int], *handle: Handle) -> tuple[int, ...]:
        """Raises ValueError, with what went wrong, for any fault of the plugin's."""
        signature, translator = self.signature, self.translator
        given = [
            translator.outward(category, each)
            for (_, category), each in zip(signature.parameters, arguments, strict=True)
        ]
        try:
            result = signature.function(*handle, *given)
        except RulesetError as fault:
            raise ValueError(f"asked the game something wrong: {fault.diagnostics[0].message}") from None
        except MachineFault as fault:
            raise ValueError(
                f"asked the game something wrong: {explain(self.inquiries.catalog, fault).message}"
            ) from None
        except (Exception, SystemExit) as fault:
            raise ValueError(f"raised {discovery.raised(fault)}") from None
        try:
            if signature.gives is None or not signature.gives_list:
                return (translator.inward(signature.gives, result) if signature.gives else 0,)
            if not isinstance(result, list | tuple) or len(result) > LONGEST_LIST:
                raise TypeError(f"{result!r:.60} is not a list of up to {LONGEST_LIST} items")
            return tuple(
                translator.inward(signature.gives, each)
                for each in result
                if each is not None or signature.gives is NUMBER
            )
        except (TypeError, KeyError) as fault:
            raise ValueError(f"returned the wrong type: {fault}") from None

    def message(self, fault: ValueError) -> str:
        return f"`{self.signature.name}`, of the plugin `{self.signature.plugin}`, {fault}"


def lower(
    c: Compilation, inquiries: Inquiries, signature: Signature, arguments: list[Value], span: Span
) -> Meaning:
    arguments = [Value(each.type, c.code.simple(each.code)) for each in arguments]
    domains = tuple(
        range(each.code.value, each.code.value + 1)
        if isinstance(each.code, Const)
        else range(each.type.low, each.type.high + 1)
        for each in arguments
    )
    is_pure = not signature.takes_handle and all(each.category is not PIECE for each in arguments)
    if is_pure and signature.gives is not PIECE and 0 < math.prod(map(len, domains)) <= LARGEST_TABLE:
        rows = c.once(
            (signature, domains), lambda: _tabulate(_Caller(c, inquiries, signature), domains, span)
        )
        if rows:
            return _look_up(c, signature, arguments, domains, rows)
    return _call_in_play(c, _Caller(c, inquiries, signature), arguments, span)


def _tabulate(call: _Caller, domains: tuple[range, ...], span: Span) -> dict[int, tuple[int, ...]] | None:
    """None if the function fails on some arguments, which the game may never give it."""
    rows, first_fault = {}, None
    for row, arguments in enumerate(product(*domains), 1):
        try:
            rows[row] = call(arguments)
        except ValueError as fault:
            first_fault = first_fault or fault
    if first_fault and not rows:
        raise RulesetError([Diagnostic("plugin-failed", call.message(first_fault), span)])
    return None if first_fault else rows


def _look_up(
    c: Compilation,
    signature: Signature,
    arguments: list[Value],
    domains: tuple[range, ...],
    rows: dict[int, tuple[int, ...]],
) -> Meaning:
    assert signature.gives
    index: x.Operand = 0
    for argument, domain in zip(arguments, domains, strict=True):
        index = x.add(x.multiply(index, len(domain)), x.subtract(argument.code, domain.start))
    if signature.gives_list:
        return row_of(c, signature.gives, rows, Value(things(SYMBOL, rows), x.add(index, 1)))
    entries = [row[0] for row in rows.values()]
    is_optional = signature.gives.is_thing and 0 in entries
    return Value(type_of(signature.gives, entries), x.load(c.table(entries), index), is_optional)


def _call_in_play(c: Compilation, call: _Caller, arguments: list[Value], span: Span) -> Meaning:
    signature = call.signature
    remembered, site = lru_cache(4096)(call), c.site(span, "plugin-failed")

    def host(cells: list[int], record: list[int] | None, item: int, me: int, *values: int) -> int:
        """Gives one item of the result, or for item -1 its length."""
        try:
            if signature.takes_handle:
                result = call(
                    values,
                    Handle(
                        call.inquiries, call.translator, cells, record, me, may_change=not signature.gives
                    ),
                )
            else:
                result = remembered(values)
            return len(result) if item < 0 else result[item]
        except (ValueError, IndexError) as fault:
            problem = (
                fault if isinstance(fault, ValueError) else ValueError("gave two answers to one question")
            )
            raise MachineFault("rule", site, detail=call.message(problem)) from None

    def ask(item: x.Operand) -> Expr:
        result = Local("result")
        c.code.emit(
            HostCall(
                result, host, (x.expr(item), players.me_or_nobody(c).code, *(each.code for each in arguments))
            )
        )
        return result

    given = widened(c, type_of(signature.gives or NUMBER, []))
    if not signature.gives_list:
        return Value(given, ask(0), given.category.is_thing)
    items = Collector(c, LONGEST_LIST)
    with c.code.count(0, ask(-1), LONGEST_LIST) as index:
        items.add(Value(given, ask(index)))
    return items.finish(given)
