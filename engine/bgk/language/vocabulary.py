"""What a word of the language is. Each declares its schema, documentation, binding and lowering in one place.

A word's docstring is its entry in the reference.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bgk.document.nodes import MapNode
from bgk.language.schema import Schema
from bgk.language.shapes import Shape
from bgk.model.types import Category

Lower = TypeVar("Lower", bound=Callable[..., Any])
# A type, or what finds it from the binder and the types of the arguments, a member's subject first.
Gives = Shape | Callable[[Any, list[Shape]], Shape]


@dataclass(eq=False, repr=False)
class Word:
    name: str
    description: str


@dataclass(eq=False, repr=False)
class StepWord(Word):
    """`keys` starts with the word's own key; a word without one stands alone, like `end_turn`."""

    lower: Callable[[Any, MapNode], None]
    keys: dict[str, Schema]
    required: tuple[str, ...] = ()
    is_phase: bool = False  # within `play`, a check follows each of its own steps too
    says_itself: bool = False  # it knows when its `say` is due, and whether it is still true
    bind: Callable[[Any, MapNode], None] | None = None  # needed if it brings names into scope


@dataclass(eq=False, repr=False)
class TypedWord(Word):
    lower: Callable[..., Any]
    gives: Gives


class NameWord(TypedWord):
    pass


@dataclass(eq=False, repr=False)
class FunctionWord(TypedWord):
    """`usage` names the arguments; one ending in `?` may be left out, and `...` allows any more."""

    usage: tuple[str, ...]
    is_query: bool = False  # the later arguments are about each item of the first


@dataclass(eq=False, repr=False)
class MemberWord(TypedWord):
    """A member of a thing of some category or, for the category None, of a list."""

    usage: tuple[str, ...] | None

    @property
    def names_actions(self) -> bool:
        """Its argument is an action's name, or a list of them, and no expression."""
        return self.usage == ("action",)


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
    is_phase: bool = False,
    says_itself: bool = False,
) -> Callable[[Lower], Lower]:
    def register(lower: Lower) -> Lower:
        BUILT_IN.steps[name] = StepWord(
            name, _documented(lower), lower, keys or {}, required, is_phase, says_itself
        )
        return lower

    return register


def binding(*steps: str) -> Callable[[Lower], Lower]:
    def register(bind: Lower) -> Lower:
        for name in steps:
            BUILT_IN.steps[name].bind = bind
        return bind

    return register


def built_in(name: str, *, gives: Gives) -> Callable[[Lower], Lower]:
    def register(lower: Lower) -> Lower:
        BUILT_IN.names[name] = NameWord(name, _documented(lower), lower, gives)
        return lower

    return register


def function(name: str, *usage: str, gives: Gives, is_query: bool = False) -> Callable[[Lower], Lower]:
    def register(lower: Lower) -> Lower:
        BUILT_IN.functions[name] = FunctionWord(name, _documented(lower), lower, gives, usage, is_query)
        return lower

    return register


def member(category: Category | None, name: str, *usage: str, gives: Gives) -> Callable[[Lower], Lower]:
    def register(lower: Lower) -> Lower:
        BUILT_IN.members[category, name] = MemberWord(name, _documented(lower), lower, gives, usage or None)
        return lower

    return register


def _documented(lower: Callable[..., Any]) -> str:
    return inspect.cleandoc(lower.__doc__ or "")
