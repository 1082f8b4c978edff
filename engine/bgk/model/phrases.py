"""Things to say, before they are put in anyone's language. `bgk.messages` words them."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from bgk.diagnostics import Span

HOLE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")  # or a doubled brace, or one that has no partner


class Phrase:
    """One of the kernel's messages, by its id, with its arguments.

    An argument is a number, a text to show as it is, a thing of the catalog, a list, or anything here.
    """

    __slots__ = ("args", "id")

    def __init__(self, id: str, /, **args: object) -> None:
        self.id, self.args = id, args

    def __repr__(self) -> str:
        return f"<Phrase {self.id}>"


@dataclass(eq=False)
class Quote:
    """An author's text. It has an argument for each hole or, if `args` is None, its braces are only text."""

    text: str
    args: Mapping[str, object] | None = None
    span: Span | None = None


@dataclass(eq=False)
class Term:
    """An author's name for a thing or a move. The language's grammar works out whatever is left empty."""

    word: str
    span: Span | None = None
    is_move: bool = False
    plural: str = ""
    gender: str = ""
    article: str = ""
    told: str = ""  # a move, as the story tells it: "picks up"
    args: Mapping[str, object] = field(default_factory=dict)  # for the holes of a name made with `per`


class Slot(NamedTuple):
    """Stands, among the arguments of an event's words, for one of its fields."""

    field: str


@dataclass(eq=False)
class Later:
    """Words that are costly to work out, and seldom read."""

    make: Callable[[], object]

    @cached_property
    def words(self) -> object:
        return self.make()

    def __reduce__(self) -> tuple[object, ...]:
        """What makes them cannot be pickled."""
        return Later, (object,), {"words": self.words}


Words = Phrase | Quote | Term | Later

# A choice with one of these names reads as part of the sentence: "Red walks to b2".
PREPOSITIONS = frozenset({"at", "from", "into", "on", "onto", "to", "toward", "with"})


def move_with(start: Phrase, chosen: list[tuple[str, object]]) -> Phrase:
    """A move's first words, followed by each thing chosen, given with the name of its choice."""
    for index, (name, thing) in enumerate(chosen):
        role = name if name in PREPOSITIONS or (index and name == "turned") else "next" if index else "first"
        start = Phrase("move-with", move=start, role=role, thing=thing)
    return start


def key_of(text: str) -> str:
    """What a text, or a hole in one, is known by however it is spaced."""
    return " ".join(text.split())


def holes_in(text: str) -> list[str]:
    return [key_of(hole[1]) for hole in HOLE.finditer(text) if hole[1] is not None]
