"""The tree of an expression."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from bgk.diagnostics import Span
from bgk.document.nodes import Scalar

ARITHMETIC = frozenset("+-*/%")
KEYWORDS = frozenset({"and", "as", "else", "false", "if", "in", "is", "none", "not", "or", "true", "where"})


@dataclass(eq=False, repr=False)
class Tree:
    scalar: Scalar
    start: int
    end: int

    @property
    def span(self) -> Span:
        return self.scalar.span_of(self.start, self.end)

    @property
    def text(self) -> str:
        return self.scalar.text[self.start : self.end]


@dataclass(eq=False, repr=False)
class Number(Tree):
    value: int


@dataclass(eq=False, repr=False)
class Text(Tree):
    value: str


@dataclass(eq=False, repr=False)
class Name(Tree):
    name: str


@dataclass(eq=False, repr=False)
class Listing(Tree):
    items: list[Tree]


@dataclass(eq=False, repr=False)
class Member(Tree):
    """`subject.name`, or `subject.name(arguments)`"""

    subject: Tree
    name: Name
    arguments: list[Tree] | None


@dataclass(eq=False, repr=False)
class Call(Tree):
    name: Name
    arguments: list[Tree]


@dataclass(eq=False, repr=False)
class Index(Tree):
    subject: Tree
    key: Tree


@dataclass(eq=False, repr=False)
class Prefix(Tree):
    operator: str
    operand: Tree


@dataclass(eq=False, repr=False)
class Infix(Tree):
    operator: str
    left: Tree
    right: Tree


@dataclass(eq=False, repr=False)
class Logic(Tree):
    """A run of `and`, or a run of `or`."""

    operator: str
    operands: list[Tree]


@dataclass(eq=False, repr=False)
class Conditional(Tree):
    if_true: Tree
    test: Tree
    if_false: Tree


@dataclass(eq=False, repr=False)
class Where(Tree):
    source: Tree
    test: Tree


@dataclass(eq=False, repr=False)
class Alias(Tree):
    """`players as rival`: what the query calls each item, in place of `it`."""

    source: Tree
    name: Name


@dataclass(eq=False, repr=False)
class Assignment(Tree):
    target: Tree
    operator: str
    value: Tree


def children(tree: Tree) -> list[Tree]:
    match tree:
        case Listing(items=parts) | Call(arguments=parts) | Logic(operands=parts):
            return parts
        case Member():
            return [tree.subject, *(tree.arguments or [])]
        case Index():
            return [tree.subject, tree.key]
        case Prefix(operand=part) | Alias(source=part):
            return [part]
        case Infix():
            return [tree.left, tree.right]
        case Conditional():
            return [tree.if_true, tree.test, tree.if_false]
        case Where():
            return [tree.source, tree.test]
        case Assignment():
            return [tree.target, tree.value]
    return []


def chain(tree: Infix) -> list[Infix]:
    """The operations of `a + b - c`, the first to be done first."""
    links = [tree]
    while isinstance(left := links[-1].left, Infix) and left.operator in ARITHMETIC:
        links.append(left)
    return links[::-1]


def parts_of(tree: Tree) -> Iterator[Tree]:
    """The tree itself, and all within it."""
    pending = [tree]
    while pending:
        yield (part := pending.pop())
        pending += reversed(children(part))


def names_in(tree: Tree) -> list[Name]:
    """The names that the expression looks up, leaving out members and functions."""
    return [part for part in parts_of(tree) if isinstance(part, Name)]


def item_name(source: Tree) -> str:
    """What a query over this list calls each item."""
    while isinstance(source, Where):
        source = source.source
    return source.name.name if isinstance(source, Alias) else "it"
