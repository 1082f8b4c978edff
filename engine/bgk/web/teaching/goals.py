"""Finds, in the conditions that end a game, the numbers that must reach a target."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from bgk.document import MapNode, Node, Scalar, as_mapping
from bgk.language import syntax
from bgk.language.syntax import Tree
from bgk.language.syntax.nodes import walk
from bgk.language.syntax.parser import parse
from bgk.play.stage import Stage
from bgk.words.prose.expressions import Prose

Stake = Literal["win", "lose", "end", "most", "least"]
_DENIED = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
_TURN_ORDER = ("me", "players", "first", "last", "next", "previous", "round", "turns")
_MIRRORED = {"<": ">", "<=": ">=", "==": "=="}


class Goal(NamedTuple):
    """`player` is the name by which the measure knows each player in turn, if it is theirs."""

    measure: Tree
    operator: str
    number: int
    player: str
    stake: Stake
    rule: MapNode

    @property
    def target(self) -> int:
        return self.number + (self.operator == ">")


def goals(stage: Stage, prose: Prose) -> Iterator[Goal]:
    for condition, holds, stake, rule in conditions(stage):
        # The options may have settled it already.
        if isinstance(condition, Scalar) and condition.value and prose.claim(condition).value is None:
            for measure, operator, number, player in _bounds(prose, parse(condition), holds, ""):
                yield Goal(measure, operator, number, player, stake, rule)


def last_round(stage: Stage, prose: Prose) -> int | None:
    """Where one `take_turns` is all of play, and has a number of `rounds`."""
    turns = _top_turns(stage)
    rounds = prose.of(turns["rounds"]).value if turns and "rounds" in turns else None
    return rounds if type(rounds) is int else None


def _top_turns(stage: Stage) -> MapNode | None:
    steps = [as_mapping(each) for each in stage.document.items("play")]
    turns = [each for step in steps for each in walk(step) if "take_turns" in as_mapping(each)]
    return next((each for each in steps if len(turns) == 1 and each is turns[0]), None)


def conditions(stage: Stage) -> Iterator[tuple[Node | None, bool, Stake, MapNode]]:
    """Each with the truth at which it ends the game."""
    document = stage.document
    objective = document.mapping("objective")
    yield objective.get("when"), True, "win", objective
    for ending in map(as_mapping, document.items("end")):
        yield ending.get("when"), True, stake_of(ending), ending
    if turns := _top_turns(stage):
        yield turns.get("until"), True, "end", turns
    for step in map(as_mapping, document.items("play")[-1:]):
        yield step.get("while"), False, "end", step
    for step in _branches(document, {id(each.node) for each in stage.compiled.idle_rules}):
        for ending in map(as_mapping, step.items("then")):
            if "win" in ending or "lose" in ending:
                yield step["if"], True, stake_of(ending), ending


def _branches(node: Node, idle: set[int]) -> Iterator[MapNode]:
    """Every `if`, outside the rules that play never reaches."""
    if isinstance(node, Scalar) or id(node) in idle:
        return
    if isinstance(node, MapNode) and "if" in node:
        yield node
    for part in node.entries.values() if isinstance(node, MapNode) else node:
        yield from _branches(part, idle)


def stake_of(ending: MapNode) -> Stake:
    if ending.text("win") in ("opponent", "other_players") or ("lose" in ending and "win" not in ending):
        return "lose"
    return "win" if "win" in ending else "end"


def _bounds(prose: Prose, tree: Tree, holds: bool, player: str) -> Iterator[tuple[Tree, str, int, str]]:
    if isinstance(tree, syntax.Logic):
        parts = syntax.children(tree)
        found = [list(_bounds(prose, part, holds, player)) for part in parts]
        others = (part for part, bounds in zip(parts, found, strict=True) if not bounds)
        # A number that also needs some other condition is no goal by itself.
        if (tree.operator == "and") != holds or all(_is_timing(prose, each) for each in others):
            yield from (each for bounds in found for each in bounds)
    elif isinstance(tree, syntax.Prefix) and tree.operator == "not":
        yield from _bounds(prose, syntax.children(tree)[0], not holds, player)
    elif inner := _over_players(tree, "any", "all"):
        yield from _bounds(prose, inner, holds, "it")
    elif isinstance(tree, syntax.Infix) and tree.operator in _DENIED:
        operator = tree.operator if holds else _DENIED[tree.operator]
        measure, bound = syntax.children(tree)
        if prose.tree(measure).value is not None:
            measure, bound, operator = bound, measure, _MIRRORED.get(operator, "")
        number = prose.tree(bound).value
        if type(number) is int and operator in (">=", ">", "=="):
            best = _over_players(measure, "max")
            yield best or measure, operator, number, "it" if best else player


def _is_timing(prose: Prose, tree: Tree) -> bool:
    """Whether a condition is settled by the options, or comes round by itself as the turns go by."""
    names = {each.name for each in syntax.names_in(tree)}
    seats = (each.name for each in prose.names.catalog.seats[1:])
    return prose.tree(tree).value is not None or names <= {*_TURN_ORDER, *seats}


def _over_players(tree: Tree, *functions: str) -> Tree | None:
    """The `X` of `function(players, X)`."""
    if isinstance(tree, syntax.Call) and tree.name.name in functions and len(tree.arguments) == 2:
        source, each = tree.arguments
        if isinstance(source, syntax.Name) and source.name == "players":
            return each
    return None
