"""What a name can stand for: something that the ruleset declares, or that a step binds."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from bgk.document.nodes import MapNode, Node, Scalar
from bgk.language import syntax
from bgk.language.shapes import Shape
from bgk.language.vocabulary import Vocabulary
from bgk.model.catalog import Catalog
from bgk.model.types import Category


@dataclass(eq=False)
class Routine:
    """A definition or a procedure. A plugin's step has no body."""

    name: Scalar
    parameters: tuple[str, ...]
    body: Node | None
    modifiers: list[MapNode] = field(default_factory=list)
    # The parameters of a plugin's step that name procedures, and what it gives to each.
    calls: dict[str, tuple[Shape, ...]] = field(default_factory=dict)


@dataclass
class Declarations:
    """All that the rules can name, known once the components are declared."""

    document: MapNode
    catalog: Catalog
    words: Vocabulary
    names: dict[str, Shape] = field(default_factory=dict)
    members: dict[tuple[Category, str], Shape] = field(default_factory=dict)
    cells: frozenset[str] = frozenset()  # a grid's, which any other name hides
    definitions: dict[str, Routine] = field(default_factory=dict)
    procedures: dict[str, Routine] = field(default_factory=dict)


@dataclass(eq=False)
class Local:
    """`owner` is the step or rule that binds it. Times count the reads of all locals."""

    name: str
    shape: Shape
    owner: Node | None
    bound_at: int
    last_read: int = 0


class Unresolved(NamedTuple):
    """A name that stands for nothing. A member has the category of its subject, if that is known."""

    written: syntax.Name | syntax.Member | syntax.Call | Scalar
    rule: Node
    in_scope: tuple[str, ...]
    subject: Category | None = None
