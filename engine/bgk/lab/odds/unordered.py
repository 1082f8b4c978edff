"""Finds the rolls of several dice whose order no rule reads. Ten dice have 60 million orders, but 3,003 sets.

Whatever is not known to ignore the order counts as reading it.
"""

from __future__ import annotations

from collections.abc import Iterator

from bgk.diagnostics import RulesetError
from bgk.document import ListNode, MapNode, Node, Scalar
from bgk.language import syntax
from bgk.language.syntax import Tree
from bgk.language.syntax.nodes import scalars, walk
from bgk.language.syntax.parser import parse, parse_assignment, parse_text

_ORDERLESS = frozenset({"count", "any", "all", "sum", "min", "max"})
_KEEPING_ORDER = frozenset({"each", "highest", "lowest", "sorted", "reversed", "unique"})
_NOT_READING = frozenset({"as", "into", "roll", "for", "name", "text", "assumed", "prompt", "verb", "look"})
_OF_MANY_RULES = frozenset({"trials", "actions", "procedures", "triggers"})


class _OrderIsRead(Exception):
    pass


def unordered_rolls(document: MapNode) -> frozenset[Node]:
    found = set[Node]()
    for key, section in document.entries.items():
        is_group = key in _OF_MANY_RULES and isinstance(section, MapNode)
        for rule in document.mapping(key).entries.values() if is_group else [section]:
            rolls = (each for each in walk(rule) if isinstance(each, MapNode) and "roll" in each)
            found.update(each for each in rolls if "count" in each and _is_unordered(document, rule, each))
    return frozenset(found)


def _is_unordered(document: MapNode, rule: Node, roll: MapNode) -> bool:
    trail = _Trail(document)
    try:
        trail.follow(rule, roll.text("as", roll.text("roll")))
        if "into" in roll:
            trail.follow_variable(parse(roll.scalar("into")))
    except (_OrderIsRead, RulesetError):
        return False
    return True


class _Trail:
    """Follows a list of faces through every name that it is given."""

    def __init__(self, document: MapNode) -> None:
        self.document, self.followed = document, set[tuple[Node, str]]()

    def follow(self, rule: Node, name: str) -> None:
        if (rule, name) not in self.followed:
            self.followed.add((rule, name))
            for step, key, written in _fields(rule, MapNode({}, rule.span), ""):
                if name in written.text:
                    self._read(rule, name, step, key, written)

    def follow_variable(self, target: Tree) -> None:
        name = target.name if isinstance(target, syntax.Member) else target
        if "plugins" in self.document or not isinstance(name, syntax.Name):
            raise _OrderIsRead
        self.follow(self.document, name.name)

    def _follow_into(self, section: str, called: str) -> None:
        """A procedure or a definition. Any of its parameters may be the list."""
        for heading, rule in self.document.mapping(section).entries.items():
            own, _, parameters = heading.partition("(")
            if own.strip() == called:
                for parameter in parameters.replace(",", " ").replace(")", " ").split():
                    self.follow(rule, parameter)
                    self.follow(self.document.get("modifiers") or rule, parameter)
                return
        raise _OrderIsRead

    def _read(self, rule: Node, name: str, step: MapNode, key: str, written: Scalar) -> None:
        if key in ("say", "else"):
            for hole in parse_text(written):
                if isinstance(hole, Tree):
                    self._is_ordered(hole, name)
        elif key in ("let", "set"):
            assignment = parse_assignment(written)
            if self._is_ordered(assignment.value, name):
                self.follow(rule, assignment.target.text)
                if key == "set":
                    self.follow_variable(assignment.target)
        elif self._is_ordered(parse(written), name):
            is_harmless = key == "choose" or (key == "in" and _only_adds_up(rule, step))
            if not is_harmless:
                self._follow_into("procedures", key)

    def _is_ordered(self, tree: Tree, name: str) -> bool:
        """Whether the value is a list in the order of the throw."""
        has_order = [self._is_ordered(each, name) for each in syntax.children(tree)]
        if isinstance(tree, syntax.Name) or not any(has_order):
            named = tree.name if isinstance(tree, syntax.Member | syntax.Call) else tree
            return isinstance(named, syntax.Name) and named.name == name
        match tree:
            case syntax.Where() | syntax.Alias() | syntax.Conditional() | syntax.Infix(operator="+" | "-"):
                return True
            case syntax.Member(arguments=None):
                return True
            case syntax.Infix(operator="in" | "not in" | "<" | "<=" | ">" | ">=" | "*" | "/" | "%"):
                return False
            case syntax.Call(name=syntax.Name(name=called), arguments=arguments):
                if any(each.partition("(")[0] == called for each in self.document.mapping("define").entries):
                    self._follow_into("define", called)
                    return False
                by_face = called == "sorted" and [each.text for each in arguments[1:]] in (
                    [],
                    ["it"],
                    ["-it"],
                )
                if by_face or called in _ORDERLESS | _KEEPING_ORDER:
                    return not by_face and called in _KEEPING_ORDER
        raise _OrderIsRead


def _fields(node: Node, step: MapNode, key: str) -> Iterator[tuple[MapNode, str, Scalar]]:
    """Each text, with the key that it stands under. What a step chooses or passes stands under its word."""
    if isinstance(node, Scalar):
        yield step, key, node
    elif isinstance(node, ListNode):
        for each in node:
            yield from _fields(each, step, key if isinstance(each, Scalar) else "")
    else:
        passes = key == "choose" or (list(step.entries)[:1] == [key] and _is_flat(node))
        for inner, each in node.entries.items():
            if passes and inner not in ("set", "let", "say", *_NOT_READING):
                yield from _fields(each, step, key)
            elif inner not in _NOT_READING or not isinstance(each, Scalar):
                yield from _fields(each, node, inner)


def _is_flat(node: MapNode) -> bool:
    return all(isinstance(each, Scalar) for each in node.entries.values())


def _only_adds_up(rule: Node, loop: MapNode) -> bool:
    """Whether a `for` does no more than add to names from `let`, which it does not read."""
    steps = [each for step in loop.items("do") for each in walk(step) if isinstance(each, MapNode)]
    if loop.entries.keys() - {"for", "in", "do", "text", "quietly"} or any(
        each.entries.keys() - {"if", "then", "else", "set", "quietly"}
        or any(isinstance(part, Scalar) for key in ("then", "else") for part in each.items(key))
        for each in steps
    ):
        return False
    sums = [parse_assignment(each) for step in steps if "set" in step for each in scalars(step["set"])]
    tests = [parse(each) for step in steps if "if" in step for each in scalars(step["if"])]
    read = {each.name for tree in [*tests, *(each.value for each in sums)] for each in syntax.names_in(tree)}
    own = {parse_assignment(each).target.text for _, key, each in _fields(rule, loop, "") if key == "let"}
    return all(isinstance(each, MapNode) for each in loop.items("do")) and all(
        each.operator in ("+=", "-=") and each.target.text in own - read for each in sums
    )
