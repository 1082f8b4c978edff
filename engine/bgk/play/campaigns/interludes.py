"""Makes the rules of an interlude: an adventure's components and words, with its own steps for the play."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from bgk.document import ListNode, MapNode, Node, Scalar, as_mapping
from bgk.language.syntax.nodes import walk
from bgk.language.syntax.parser import IDENTIFIER
from bgk.words.values.describing import made_up, title_of

_THE_ADVENTURE_ITSELF = (
    "name", "text", "look", "assumed", "setup", "turn", "triggers", "objective", "end", "score", "standing",
)  # fmt: skip


def only(node: MapNode, keys: Iterable[str]) -> MapNode:
    kept = [key for key in keys if key in node]
    return MapNode({key: node[key] for key in kept}, node.span, {key: node.keys[key] for key in kept})


def rules_for(entry: MapNode, keeps: MapNode, adventure: MapNode) -> MapNode:
    """Nothing is put on the adventure's boards, and the compiler hides them."""
    rules = only(adventure, (key for key in adventure.entries if key not in _THE_ADVENTURE_ITSELF))
    # Any other action would be offered by `offer: actions`.
    named = _words(entry["do"]) - entry.mapping("rules").mapping("actions").entries.keys()
    zones = {*rules.mapping("zones").entries, *keeps.mapping("zones").entries, "me"}
    waiting = Scalar(True, "true", entry.span)
    rules = with_keys(
        MapNode(rules.entries, entry.span, rules.keys),
        play=ListNode(entry.items("do"), entry["do"].span),
        actions=only(
            rules.mapping("actions"), (key for key in rules.mapping("actions").entries if key in named)
        ),
        grids=_each(rules.mapping("grids"), lambda grid: with_keys(as_mapping(grid), starts_empty=waiting)),
        pieces=_each(rules.mapping("pieces"), lambda piece: _off_the_board(piece, zones)),
    )
    return _with_heroes_in_sight(rules, keeps)


def _off_the_board(piece: Node, zones: set[str]) -> Node:
    """Of a type, or of one of its kinds."""
    if not isinstance(piece, MapNode):
        return piece
    if "starts_in" in piece and not _words(piece["starts_in"]) <= zones:
        piece = only(piece, (key for key in piece.entries if key != "starts_in"))
    if isinstance(kinds := piece.get("kinds"), MapNode):
        return with_keys(piece, kinds=_each(kinds, lambda kind: _off_the_board(kind, zones)))
    return piece


def _with_heroes_in_sight(rules: MapNode, keeps: MapNode) -> MapNode:
    """With no board to stand on, each player's kept piece gets a zone, so that its wounds can be seen."""
    for name in keeps.mapping("pieces").keys.values():
        pieces = rules.mapping("pieces")
        piece = pieces.mapping(name.text)
        if "per" in piece and piece.entries.keys().isdisjoint(("count", "kinds", "starts_in")):
            zone, title = f"resting_{name.text}", piece.get("name") or made_up(title_of(name.text), name)
            about = with_keys(MapNode({}, name.span), per=piece["per"], holds=name, name=title)
            pieces = with_keys(pieces, **{name.text: with_keys(piece, starts_in=made_up(f"me.{zone}", name))})
            rules = with_keys(rules, zones=with_keys(rules.mapping("zones"), **{zone: about}), pieces=pieces)
    return rules


def _each(node: MapNode, change: Callable[[Node], Node]) -> MapNode:
    return MapNode({name: change(each) for name, each in node.entries.items()}, node.span, node.keys)


def with_keys(node: MapNode, /, **entries: Node) -> MapNode:
    keys = {name: made_up(name, each) for name, each in entries.items()}
    return MapNode({**node.entries, **entries}, node.span, keys | node.keys)


def _words(node: Node) -> set[str]:
    return {word for each in walk(node) if isinstance(each, Scalar) for word in IDENTIFIER.findall(each.text)}
