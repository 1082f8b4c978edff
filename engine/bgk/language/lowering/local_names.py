"""The names that steps bind as they go, and what a `set` step may do to them."""

from __future__ import annotations

from collections.abc import Callable

from bgk.diagnostics import Span, error
from bgk.document.nodes import Node
from bgk.language.lowering import secrets, world
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import OPEN_ENDED_LIST, Collector, Items, Stored, snapshot
from bgk.language.lowering.meanings import Meaning, Secret, Value
from bgk.machine import expressions as x
from bgk.machine.nodes import Const, LocalArray, Region
from bgk.model.catalog import EVERYONE
from bgk.model.types import ANY_NUMBER, CONDITION, NOTHING, NUMBER, TRUTH, Type


def bind(c: Compilation, name: str, meaning: Meaning, owner: Node) -> Meaning:
    """Gives a name to a value as it is now, until the end of the current list of steps.

    `owner` is the step or rule that binds it. A name that no `set` changes keeps its exact type.
    """
    if name in c.bound.changed.get(owner, ()) and isinstance(meaning, Value | Items):
        kept: Meaning = _changeable(c, name, meaning)
    elif isinstance(meaning, Value):
        kept = Value(meaning.type, c.code.keep(meaning.code, name), meaning.optional)
    elif isinstance(meaning, Items) and meaning.constants is None:
        kept = snapshot(c, meaning)
    else:
        kept = meaning
    secret = meaning.secret or (Secret(Const(EVERYONE)) if kept.assign and secrets.exist(c) else None)
    if secret and isinstance(kept, Value | Items):
        kept = secrets.kept_from(kept, secrets.named(c, kept, secret))
    c.scope[name] = kept
    return kept


def widened(c: Compilation, narrow: Type) -> Type:
    if narrow.category.is_thing:
        return world.handled(c, c.every(narrow.category))
    return {NUMBER: ANY_NUMBER, TRUTH: CONDITION}[narrow.category]


def _changeable(c: Compilation, name: str, start: Value | Items) -> Meaning:
    if start.type.category is NOTHING:
        help = "start it from a value, or declare it under `variables` with `one_of` or `list_of`"
        raise error(
            "unknown-type", f"`{name}` starts empty, so there is no telling what it holds", c.span, help
        )
    wide = widened(c, start.type)
    world.pin(c, start)
    if isinstance(start, Value):
        variable = c.code.local(start.code, name)

        def replace_value(new: Meaning, span: Span) -> None:
            world.pin(c, new)
            c.code.assign(variable, accept(name, wide, new, span).code)

        return Value(wide, variable, wide.category.is_thing, replace_value)
    collector = Collector(c, max(start.most, len(wide.members) if wide.members else OPEN_ENDED_LIST // 4))
    collector.extend(start)
    stored = collector.finish(wide)

    def assign(new: Meaning, span: Span) -> None:
        world.pin(c, new)
        length = overwrite(c, name, wide, new, span, collector.array, Const(0), collector.most)
        c.code.assign(collector.length, length)

    stored.assign = assign
    return stored


def assigner(c: Compilation, target: Meaning, written: str, span: Span) -> Callable[[Meaning, Span], None]:
    if target.assign is None:
        declared = c.names.get(written)
        what = f"is {declared.what}" if declared else "is not a variable"
        help = "pieces change places with `move`" if written.endswith(".at") else None
        raise error("cannot-set", f"`{written}` {what}, so it cannot be set", span, help)
    return target.assign


def accept(name: str, holds: Type, new: Meaning, span: Span) -> Value:
    if isinstance(new, Value) and (
        new.category is holds.category or (new.category is NOTHING and holds.category.is_thing)
    ):
        return new
    raise error("wrong-type", f"`{name}` holds {holds.category.value}, and this is {new.describe()}", span)


def overwrite(
    c: Compilation,
    name: str,
    holds: Type,
    new: Meaning,
    span: Span,
    array: Region | LocalArray,
    start: x.Operand,
    room: int,
) -> x.Operand:
    """Writes a list into an array, zeroing the rest so that equal lists are equal states.

    Gives the length.
    """
    items = world.as_items(c, new, holds.category)
    if items is None or items.type.category not in (holds.category, NOTHING):
        message = f"`{name}` is a list of {holds.category.plural}, and this is {new.describe()}"
        raise error("wrong-type", message, span)
    copy: Stored = snapshot(c, items)
    if copy.most > room:
        message = f"`{name}` has room for {room} items, and this would make more"
        c.fault(
            x.less(room, copy.length),
            "list-too-long",
            message,
            span,
            "a variable's `at_most` gives it more room",
        )
    with c.code.count(0, room) as index:
        c.code.store(array, x.add(start, index), x.select(x.less(index, copy.length), copy.at(index), 0))
    return copy.length
