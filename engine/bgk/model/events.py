"""Reads back the events that a machine recorded."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from bgk.model.catalog import Catalog, Event
from bgk.model.types import PIECE


@dataclass(slots=True)
class Sighting:
    """A piece, as it was when the event happened."""

    piece: int
    face: int
    seen_by: int


Datum = int | Sighting


@dataclass(slots=True)
class Happening:
    event: Event
    audience: int
    values: list[Datum | list[Datum]]
    knowers: dict[str, int] | None = None  # by guarded field

    def is_hidden(self, field: str, seat: int) -> bool:
        return self.knowers is not None and not self.knowers.get(field, -1) >> seat & 1

    def sightings(self) -> Iterator[Sighting]:
        for value in self.values:
            yield from (
                each for each in (value if isinstance(value, list) else [value]) if isinstance(each, Sighting)
            )


def happenings(catalog: Catalog, record: Sequence[int]) -> list[Happening]:
    words, events, found = iter(record), catalog.with_addenda.events, []
    for number in words:
        happening = Happening(events[number], next(words), [])
        for field in happening.event.fields:
            is_piece = field.type.category is PIECE
            if field.is_guarded:
                happening.knowers = {**(happening.knowers or {}), field.name: next(words)}
            if field.many:
                items = []
                while next(words):
                    items.append(_datum(words, is_piece))
                happening.values.append(items)
            else:
                happening.values.append(_datum(words, is_piece))
        found.append(happening)
    return found


def event_end(catalog: Catalog, record: Sequence[int], start: int) -> int | None:
    """Where the event that begins at `start` ends; None if it is not all there yet."""
    if start >= len(record):
        return None
    at = start + 2
    for field in catalog.events[record[start]].fields:
        at += field.is_guarded
        size = 3 if field.type.category is PIECE else 1
        while field.many and at < len(record) and record[at]:
            at += 1 + size
        at += 1 if field.many else size
    return at if at <= len(record) else None


def _datum(words: Iterator[int], is_piece: bool) -> Datum:
    return Sighting(*islice(words, 3)) if is_piece else next(words)
