"""What a plugin's function or step takes and gives, as its annotations say."""

from __future__ import annotations

import inspect
import types
import typing
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bgk.compiler.plugins import discovery
from bgk.compiler.plugins.handle import Handle
from bgk.compiler.plugins.values import CATEGORIES, Kind
from bgk.diagnostics import RulesetError, Span
from bgk.model.types import TEXT

_TYPES = "int, bool, Place, Seat, Symbol or Piece"
_MOST_PARAMETERS = 60


@dataclass(frozen=True, eq=False)
class Signature:
    plugin: str
    function: Callable[..., Any]
    names: tuple[str, ...]  # of all its parameters but the handle
    values: dict[str, Kind]
    procedures: dict[str, tuple[Kind, ...]]  # the parameters that stand for one, and what each is given
    takes_handle: bool
    gives: Kind | None = None  # None for a step

    @property
    def name(self) -> str:
        return self.function.__name__


def signature_of(plugin: str, function: Callable[..., Any], is_step: bool, span: Span) -> Signature:
    def fault(what: str) -> RulesetError:
        return discovery.broken(plugin, f"has a `{function.__name__}` {what}", span)

    def taken(hint: object, what: str) -> Kind:
        kind = _kind_of(hint)
        if kind is None or (kind.is_optional and not kind.category.is_thing):
            raise fault(f"whose {what} is not annotated as str, {_TYPES}, or a list of one")
        return kind

    try:
        hints, names = typing.get_type_hints(function), list(inspect.signature(function).parameters)
    except Exception as cause:
        raise fault(f"whose annotations cannot be read: {discovery.raised(cause)}") from None
    takes_handle = bool(names) and hints.get(names[0]) is Handle
    if is_step and not takes_handle:
        raise fault("step whose first parameter is not a Handle")
    if len(names) > _MOST_PARAMETERS:
        raise fault(f"with more than {_MOST_PARAMETERS} parameters")
    names, values, procedures = names[takes_handle:], {}, {}
    for name in names:
        if typing.get_origin(hints.get(name)) is not Callable:
            values[name] = taken(hints.get(name), f"`{name}`")
            continue
        given, result = typing.get_args(hints[name]) or (None, None)
        if not is_step:
            raise fault(f"whose `{name}` is a procedure, which only a step can call")
        if not isinstance(given, list) or result not in (None, type(None)):
            raise fault(f"whose `{name}` is not annotated like Callable[[bgk.Piece, int], None]")
        procedures[name] = tuple(taken(each, f"`{name}` has a parameter that") for each in given)
    gives = None if is_step else _kind_of(hints.get("return"))
    if not is_step and (gives is None or gives.category is TEXT):
        raise fault(f"whose result is not annotated as {_TYPES}, or a list of one")
    return Signature(plugin, function, tuple(names), values, procedures, takes_handle, gives)


def _kind_of(hint: object) -> Kind | None:
    is_list = typing.get_origin(hint) is list
    is_optional = typing.get_origin(hint) in (types.UnionType, typing.Union)
    if is_list or is_optional:
        options = [each for each in typing.get_args(hint) if each is not type(None)]
        hint = options[0] if len(options) == 1 else None
    category = CATEGORIES.get(hint)
    return Kind(category, is_list, is_optional) if category else None
