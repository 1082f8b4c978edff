"""Writes the code that records events."""

from __future__ import annotations

import re
from collections.abc import Sequence

from bgk.diagnostics import Span, error
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import Items, Listed, Stored, look_up, snapshot
from bgk.language.lowering.meanings import Meaning, Value
from bgk.machine import expressions as x
from bgk.machine.expressions import Operand
from bgk.machine.nodes import Tally
from bgk.model.catalog import EVERYONE, STORY, TALLY, Counter, Event, Field
from bgk.model.types import PIECE

_DECIDED = ("action", "lot", "roll")  # the kinds of event that tell of a move

Wording = Sequence[str | tuple[str, Meaning]]

# A choice with one of these names reads as part of the sentence: "red walks to b2".
PREPOSITIONS = frozenset({"at", "from", "into", "on", "onto", "to", "toward", "with"})


def tell(
    c: Compilation,
    kind: str,
    wording: str,
    audience: Operand = EVERYONE,
    subject: str = "",
    /,
    **fields: Meaning | str,
) -> None:
    """An event in the kernel's own words, in which `{name}` stands for a field.

    Quiet steps drop the words.
    """
    known = {name: field for name, field in fields.items() if not isinstance(field, str)}
    with c.code.aside(STORY):
        record(c, kind, filled("" if c.mode.quiet else wording, fields), audience, known).subject = subject


def filled(wording: str, fields: dict[str, Meaning | str]) -> Wording:
    parts: list[str | tuple[str, Meaning]] = []
    for index, part in enumerate(re.split(r"\{(\w+)\}", wording)):
        field = fields[part] if index % 2 else part
        parts.append(field if isinstance(field, str) else (part, field))
    return parts


def record(
    c: Compilation,
    kind: str,
    wording: Wording = (),
    audience: Operand = EVERYONE,
    fields: dict[str, Meaning] | None = None,
) -> Event:
    """Records an event, from within an aside. It holds `fields` first, then any others that it words."""
    held = {**(fields or {}), **dict(part for part in wording if not isinstance(part, str))}
    # A query may record events of its own, which must not fall in the middle of this one.
    held |= {
        name: snapshot(c, each)
        for name, each in held.items()
        if isinstance(each, Items) and not isinstance(each, Stored | Listed)
    }
    order = {name: index for index, name in enumerate(held)}
    event = Event(kind, c.span, is_private=kind in _DECIDED and x.expr(audience) != x.expr(EVERYONE))
    event.wording = [part if isinstance(part, str) else order[part[0]] for part in wording if part]
    pending: list[Operand] = [len(c.catalog.events), audience]
    c.catalog.events.append(event)
    for name, meaning in held.items():
        if isinstance(meaning, Value):
            event.fields.append(Field(name, meaning.type))
            pending += _words(c, meaning)
        elif isinstance(meaning, Items):
            event.fields.append(Field(name, meaning.type, many=True))
            c.code.record(*pending)
            with meaning.each(c) as item:
                c.code.record(1, *_words(c, item))
            pending = [0]
        else:
            raise error("wrong-type", f"`{name}` is {meaning.describe()}, and cannot be shown", c.span)
    c.code.record(*pending)
    return event


def _words(c: Compilation, value: Value) -> list[Operand]:
    if value.category is not PIECE:
        return [value.code]
    piece = c.code.simple(value.code)
    if any(c.catalog.type_of_piece(each).hideable for each in value.type.members):
        return [piece, x.load(c.region("face"), piece), x.load(c.region("seen"), piece)]
    return [piece, look_up(c, Value(value.type, piece), c.catalog.first_faces.__getitem__), EVERYONE]


def tally(
    c: Compilation, kind: str, name: str, span: Span, seat: Operand = 0, of: Value | None = None
) -> None:
    """Counts, for the balance figures, that something happened."""
    seats = len(c.catalog.seats)
    thing_type = c.every(of.category) if of else None

    def allocate() -> Counter:
        counter = Counter(kind, name, span, c.counters, thing_type)
        c.counters += seats * (thing_type.high + 1 if thing_type else 1)
        c.catalog.counters.append(counter)
        return counter

    counter = c.once(("counter", kind, name), allocate)
    with c.code.aside(TALLY):
        c.code.emit(Tally(x.add(x.add(x.multiply(of.code if of else 0, seats), seat), counter.offset)))
    if c.observer:
        c.observer(c, counter, seat, of)
