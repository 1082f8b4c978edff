"""Which zones have an order that the rules look at. A hand that has none may be shown sorted."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeVar

from bgk.diagnostics import RulesetError
from bgk.document import MapNode, Node, Scalar
from bgk.language import syntax
from bgk.language.syntax import Tree
from bgk.language.syntax.nodes import walk
from bgk.language.syntax.parser import parse, parse_assignment
from bgk.model.rules import EVERYTHING
from bgk.play.stage import Stage
from bgk.words.prose.expressions import Prose

_BY_ORDER = ("first", "last", "take", "before")
_Parsed = TypeVar("_Parsed")


def sortable_zones(stage: Stage) -> list[str]:
    rules, prose = stage.compiled.rules, Prose(stage.document, stage.catalog)
    if any(EVERYTHING in each.reads for each in rules.rules):
        return []
    steps = [each for each in walk(stage.document) if isinstance(each, MapNode)]
    changes = [
        change
        for step in steps
        for each in (*step.items("set"), *step.items("let"))
        for change in _parsed(parse_assignment, each)
    ]
    trees = [tree for each in rules.expressions for tree in _parsed(parse, each)]
    lists = [tree for each in steps if "draw" in each for tree in _parsed(parse, each.get("from"))]
    for tree in (*trees, *(each.value for each in changes)):
        for part in syntax.parts_of(tree):
            if isinstance(part, syntax.Call) and part.name.name in _BY_ORDER:
                lists += part.arguments[-1:] if part.name.name == "take" else part.arguments[:1]
            elif isinstance(part, syntax.Index):
                lists.append(part.subject)
    ordered: set[str] = set()
    while names := {name for each in lists for name in _sources(prose, each)} - ordered:
        ordered |= names
        lists = [each.value for each in changes if each.target.text in names]
    zones = (each for each in stage.catalog.boards if each.shape == "zone")
    return [each.name for each in zones if each.declared.name not in ordered]


def _parsed(parser: Callable[[Scalar], _Parsed], written: Node | None) -> list[_Parsed]:
    """Nothing for a text, whose holes decide nothing."""
    try:
        return [parser(written)] if isinstance(written, Scalar) and isinstance(written.value, str) else []
    except RulesetError:
        return []


def _sources(prose: Prose, tree: Tree) -> Iterator[str]:
    """The names from which a list may take its order. The test of a `where` gives it none."""
    if isinstance(tree, syntax.Name):
        yield tree.name
        defined = prose.definitions.get(tree.name)
        parts = _parsed(parse, defined.body) if defined else []
    elif isinstance(tree, syntax.Where):
        parts = [tree.source]
    elif isinstance(tree, syntax.Member):
        yield tree.name.name
        parts = [tree.subject]
    else:
        parts = [*syntax.children(tree), *([tree.name] if isinstance(tree, syntax.Call) else [])]
    for part in parts:
        yield from _sources(prose, part)
