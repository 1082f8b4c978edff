"""What a condition tells of a name, for the rules that it guards: after `piece is hero`, it is a hero."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import Derived, Items
from bgk.language.lowering.meanings import Facts, Meaning, Search, Test, Value, condition
from bgk.language.lowering.world import Contents, Sort, hideable_pieces
from bgk.machine import expressions as x
from bgk.machine.nodes import Const, Expr, Local
from bgk.model.catalog import EVERYONE, Face
from bgk.model.types import CONDITION, NOTHING, PIECE, PLACE, PLAYER, SYMBOL, things


def of_match(c: Compilation, holds: Expr, thing: Value, pattern: Meaning) -> Value:
    """The condition `thing is pattern`."""
    is_steady = isinstance(thing.code, Local | Const) and thing.assign is None
    if not is_steady or not thing.type.members or not isinstance(pattern, Value | Items):
        return condition(holds)
    key, members, blind = (thing.category, thing.code), thing.type.members, thing.type.blind
    if pattern.type.category is NOTHING:
        facts = {key: Value(thing.type, thing.code)} if isinstance(pattern, Value) else {}
        return Test(CONDITION, holds, if_false=facts)
    possible, certain = _matching(c, thing, pattern)
    if_true: Facts = {}
    if fitting := members & possible:
        if_true[key] = Value(things(thing.category, fitting, blind), thing.code)
    elif possible:  # what it guards never runs, and is checked as its author meant it
        if_true[key] = Value(things(thing.category, possible, blind), Const(min(possible)))
    rest = Value(things(thing.category, members - certain, blind), thing.code, thing.optional)
    return Test(CONDITION, holds, if_true=if_true, if_false={key: rest} if rest.type.members else {})


def _matching(c: Compilation, thing: Value, pattern: Value | Items) -> tuple[frozenset[int], frozenset[int]]:
    """The things that may match, and those that are sure to."""
    wanted = pattern.type.members
    if isinstance(pattern, Sort):
        if thing.category is PLACE:
            return pattern.places, pattern.places
        faces = {c.catalog.faces[n] for n in pattern.faces}
        is_fixed = pattern.identity() is not None
    else:
        is_fixed = (
            pattern.constants is not None if isinstance(pattern, Items) else isinstance(pattern.code, Const)
        )
        is_fixed = is_fixed and (isinstance(pattern, Items) or len(wanted) == 1)
        if thing.category is not PIECE or pattern.type.category not in (SYMBOL, PLAYER):
            return wanted, wanted if is_fixed else frozenset()
        by_kind = pattern.type.category is SYMBOL
        faces = {each for each in c.catalog.faces if (each.kind if by_kind else each.owner) in wanted}
    possible, certain = _of_types(c, faces)
    return possible, certain if is_fixed else frozenset()


def _of_types(c: Compilation, faces: set[Face]) -> tuple[frozenset[int], frozenset[int]]:
    """By whole types, since the pieces of one type may exchange faces."""
    touched = {each.type for each in faces}
    whole = [each for each in touched if all(c.catalog.faces[n] in faces for n in each.faces)]
    return (
        frozenset(piece for each in touched for piece in each.pieces),
        frozenset(piece for each in whole for piece in each.pieces),
    )


def of_search(c: Compilation, items: Items) -> Value:
    """The condition that the list has an item."""
    if pile_searched(c, items) is None:
        return condition(items.exists(c))
    with c.code.block() as code:
        found = items.exists(c)
    return Test(CONDITION, found, search=Search(items, code, True))


def pile_searched(c: Compilation, items: Meaning) -> Contents | None:
    """The secret zone that the list is picked from, if it is no more than that."""
    source = items
    while isinstance(source, Derived) and source.is_filter:
        source = source.source
    if (
        source is items
        or not isinstance(source, Contents)
        or source.type.members.isdisjoint(hideable_pieces(c))
    ):
        return None
    return source if any(c.catalog.places[n].audience != EVERYONE for n in source.places.members) else None


def facts(test: Meaning, holds: bool = True) -> Facts:
    return (test.if_true if holds else test.if_false) if isinstance(test, Test) else {}


def negated(test: Value) -> Value:
    opposite = Test(CONDITION, x.negate(test.code), if_true=facts(test, False), if_false=facts(test))
    if isinstance(test, Test) and test.search:
        opposite.search, opposite.denies = (
            test.search._replace(found=not test.search.found),
            test.search.found,
        )
    return opposite


def joined(holds: Expr, tests: Sequence[Value], is_and: bool, parts: list[Callable[[], Value]]) -> Value:
    """Each test was lowered knowing those before it. Where any one may settle it, all must tell of a name."""
    by_all = {key: value for each in tests for key, value in facts(each, is_and).items()}
    told = [facts(each, not is_and) for each in tests]
    by_any = {
        key: Value(
            things(
                key[0], frozenset[int]().union(*(each[key].type.members for each in told)), first.type.blind
            ),
            first.code if all(each[key].code == first.code for each in told) else key[1],
            any(each[key].optional for each in told),
        )
        for key, first in told[0].items()
        if all(key in each for each in told)
    }
    if_true, if_false = (by_all, by_any) if is_and else (by_any, by_all)
    denies = any(isinstance(each, Test) and each.denies for each in tests)
    return Test(CONDITION, holds, if_true=if_true, if_false=if_false, joins=(is_and, parts), denies=denies)


def names(c: Compilation, test: Meaning, holds: bool = True) -> dict[str, Meaning]:
    """The names in scope that the test tells more of."""
    known = facts(test, holds)
    return {
        name: replace(known[each.category, each.code], secret=each.secret)
        for name, each in (c.scope.items() if known else ())
        if isinstance(each, Value)
        and isinstance(each.code, Local | Const)
        and each.assign is None
        and (each.category, each.code) in known
    }
