"""What a word of the language is. Each declares its schema, its documentation and its lowering in one place.

A word's docstring is its entry in the reference.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from bgk.diagnostics import Span
from bgk.document.nodes import MapNode
from bgk.language import syntax
from bgk.language.lowering.meanings import Meaning
from bgk.language.schema import Schema
from bgk.model.types import Category

if TYPE_CHECKING:
    from bgk.language.lowering.context import Compilation

Lower = TypeVar("Lower", bound=Callable[..., Any])


@dataclass(eq=False, repr=False)
class Word:
    name: str
    description: str


@dataclass(eq=False, repr=False)
class StepWord(Word):
    """`keys` starts with the word's own key; a word without one stands alone, like `end_turn`.

    `reads` words it for the player's aid, as phrases. One is left out if the step lacks its key.
    """

    lower: Callable[[Compilation, MapNode], None]
    keys: dict[str, Schema]
    required: tuple[str, ...] = ()
    reads: Sequence[str] = ()
    is_phase: bool = False  # within `play`, a check follows each of its own steps too


@dataclass(eq=False, repr=False)
class NameWord(Word):
    lower: Callable[[Compilation, Span], Meaning]


@dataclass(eq=False, repr=False)
class FunctionWord(Word):
    """`usage` names the arguments; one ending in `?` may be left out, and `...` allows any more."""

    lower: Callable[[Compilation, syntax.Call], Meaning]
    usage: tuple[str, ...]


@dataclass(eq=False, repr=False)
class MemberWord(Word):
    """A member of a thing of some category or, for the category None, of a list."""

    lower: Callable[[Compilation, Any, syntax.Member], Meaning]
    usage: tuple[str, ...] | None


@dataclass
class Vocabulary:
    sections: dict[str, Schema] = field(default_factory=dict)
    shapes: dict[str, Schema] = field(default_factory=dict)  # the schema's `$defs`
    steps: dict[str, StepWord] = field(default_factory=dict)
    names: dict[str, NameWord] = field(default_factory=dict)
    functions: dict[str, FunctionWord] = field(default_factory=dict)
    members: dict[tuple[Category | None, str], MemberWord] = field(default_factory=dict)

    def copy(self) -> Vocabulary:
        return Vocabulary(*(dict(table) for table in vars(self).values()))


BUILT_IN = Vocabulary()


def section(name: str, schema: Schema) -> None:
    BUILT_IN.sections[name] = schema


def shape(name: str, schema: Schema) -> Schema:
    """A schema that several words share."""
    BUILT_IN.shapes[name] = schema
    return {"$ref": f"#/$defs/{name}"}


def step(
    name: str,
    keys: dict[str, Schema] | None = None,
    *required: str,
    reads: Sequence[str] = (),
    is_phase: bool = False,
) -> Callable[[Lower], Lower]:
    def register(lower: Lower) -> Lower:
        BUILT_IN.steps[name] = StepWord(
            name, _documented(lower), lower, keys or {}, required, reads, is_phase
        )
        return lower

    return register


def built_in(name: str) -> Callable[[Lower], Lower]:
    def register(lower: Lower) -> Lower:
        BUILT_IN.names[name] = NameWord(name, _documented(lower), lower)
        return lower

    return register


def function(name: str, *usage: str) -> Callable[[Lower], Lower]:
    def register(lower: Lower) -> Lower:
        BUILT_IN.functions[name] = FunctionWord(name, _documented(lower), lower, usage)
        return lower

    return register


def member(category: Category | None, name: str, *usage: str) -> Callable[[Lower], Lower]:
    def register(lower: Lower) -> Lower:
        BUILT_IN.members[category, name] = MemberWord(name, _documented(lower), lower, usage or None)
        return lower

    return register


def _documented(lower: Callable[..., Any]) -> str:
    return inspect.cleandoc(lower.__doc__ or "")
