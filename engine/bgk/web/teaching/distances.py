"""Finds the goals that are no number with a target: a race, a supply that runs out, the best score."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from bgk.document import MapNode, Scalar, as_mapping
from bgk.language import syntax
from bgk.language.syntax import Tree
from bgk.language.syntax.nodes import walk
from bgk.language.syntax.parser import parse, parse_assignment
from bgk.play.stage import Stage
from bgk.web.teaching.goals import Stake, conditions, stake_of
from bgk.words.prose.expressions import Prose


class Race(NamedTuple):
    """A player's piece must reach a place."""

    piece: Tree
    place: str
    stake: Stake


def races(stage: Stage) -> Iterator[Race]:
    places = {each.name for each in stage.catalog.places[1:]}
    for condition, holds, stake, _ in conditions(stage):
        match parse(condition) if holds and isinstance(condition, Scalar) and condition.value else None:
            case syntax.Infix(
                operator="==" | "is",
                left=syntax.Member(subject=piece, name=syntax.Name(name="at")),
                right=syntax.Name(name=place),
            ) if place in places:
                yield Race(piece, place, stake)


def dwindling(stage: Stage) -> Iterator[tuple[Tree, Stake]]:
    """The lists and places whose running out ends the game."""
    for condition, holds, stake, _ in conditions(stage):
        if not isinstance(condition, Scalar) or not condition.value:
            continue
        tree = parse(condition)
        if any(each.text == "opponent" for each in _parts(tree)):
            continue  # each reading would stand by the wrong player
        if isinstance(tree, syntax.Prefix) and tree.operator == "not":
            tree, holds = tree.operand, not holds
        match tree:
            case syntax.Call(name=syntax.Name(name="any"), arguments=[things]) if not holds:
                yield things, stake
            case syntax.Member(subject=things, name=syntax.Name(name="empty")) if holds:
                yield things, stake
            case syntax.Infix(
                operator="==",
                left=syntax.Call(name=syntax.Name(name="count"), arguments=[things]),
                right=syntax.Number(value=0),
            ) if holds:
                yield things, stake


def ranking(stage: Stage, prose: Prose) -> tuple[Tree, str, Stake] | None:
    """What players are compared by at the end, and the name by which it knows each of them."""
    document = stage.document
    endings = [as_mapping(each) for each in document.items("end")]
    score = next((each["rank_by"] for each in endings if "rank_by" in each), document.get("score"))
    is_ranked = not endings or any(stake_of(each) == "end" and "tie" not in each for each in endings)
    if not is_ranked or not isinstance(score, Scalar) or "when" in document.mapping("objective"):
        return None
    tree = parse(score)
    if ahead := next(_those_ahead(prose, tree, set()), None):
        return ahead
    if any(isinstance(each, syntax.Name) and each.name == "rank" for each in _parts(tree)):
        return None  # it follows from the result
    is_negated = isinstance(tree, syntax.Prefix) and tree.operator == "-"
    return (syntax.children(tree)[0], "me", "least") if is_negated else (tree, "me", "most")


def _those_ahead(prose: Prose, tree: Tree, met: set[str]) -> Iterator[tuple[Tree, str, Stake]]:
    """A score for a player's place stands for the `X` of `count(players where X > ...)`."""
    for part in _parts(tree):
        match part:
            case syntax.Where(
                source=syntax.Name(name="players" | "other_players"),
                test=syntax.Infix(operator=">" | "<" as operator, left=measure, right=own),
            ) if type(measure) is type(own) and prose.tree(own).value is None:
                yield measure, "it", "most" if operator == ">" else "least"
            case syntax.Name(name=name) if name in prose.definitions and name not in met:
                met.add(name)
                if isinstance(body := prose.definitions[name].body, Scalar):
                    yield from _those_ahead(prose, parse(body), met)


def _parts(tree: Tree) -> Iterator[Tree]:
    yield tree
    if isinstance(tree, syntax.Call | syntax.Member):
        yield tree.name
    for child in syntax.children(tree):
        yield from _parts(child)


def counted_repeats(stage: Stage, prose: Prose) -> Iterator[tuple[Tree, int]]:
    """Where `play` repeats its turns so many times: the variable that counts them, and its last value."""
    for step in map(as_mapping, stage.document.items("play")):
        times = prose.of(step["repeat"]).value if "repeat" in step else None
        if type(times) is not int or not any("take_turns" in as_mapping(each) for each in walk(step)):
            continue
        for written in (each for part in step.items("do") for each in as_mapping(part).items("set")):
            match parse_assignment(written) if isinstance(written, Scalar) else None:
                case syntax.Assignment(
                    target=syntax.Name(name=name) as counter, operator="+=", value=syntax.Number(value=1)
                ):
                    declared = stage.document.mapping("variables").get(name)
                    first = declared.get("start") if isinstance(declared, MapNode) else declared
                    start = prose.of(first).value if isinstance(first, Scalar) else 0
                    if type(start) is int:
                        yield counter, start + times
