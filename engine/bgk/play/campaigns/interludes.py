"""Makes the rules of an interlude: its steps, and as much of the adventures as they and `keeps` name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from bgk.document import ListNode, MapNode, Node, Scalar, as_mapping
from bgk.language.syntax.parser import IDENTIFIER
from bgk.model.phrases import holes_in
from bgk.words.values.describing import made_up

_WHOLE = ("bgk", "language", "plugins", "options")
_BY_NAME = (
    "symbols", "tables", "dice", "pieces", "zones", "grids", "tracks", "maps", "variables", "define",
    "procedures", "trials", "actions",
)  # fmt: skip
_PROSE = ("name", "text", "say", "prompt", "assumed", "before", "after", "next")
_Path = tuple[str, ...]


def only(node: MapNode, keys: Iterable[str]) -> MapNode:
    kept = [key for key in keys if key in node]
    return MapNode({key: node[key] for key in kept}, node.span, {key: node.keys[key] for key in kept})


def rules_for(entry: MapNode, keeps: MapNode, adventures: Sequence[MapNode], campaign: MapNode) -> MapNode:
    """Where several `adventures` declare a name, the first counts."""
    nearest, pool = adventures[0], dict[_Path, tuple[Scalar, Node]]()
    for adventure in reversed(adventures):
        pool |= _parts(adventure)
    rules = only(nearest, _WHOLE)
    rules.span = entry.span
    seats = nearest.mapping("players")
    if "players" in nearest:
        _put(rules, ("players",), nearest.keys["players"], only(seats, seats.entries.keys() - {"variables"}))
    wanted = {*_words(entry), *_words(keeps), *_words(rules)}
    wanted.update(word for each in (entry, campaign.mapping("campaign")) for word in _conditions(each))
    zones = {path[1] for path in pool if path[0] == "zones" and path[1] in wanted}
    zones.update(keeps.mapping("zones").entries)
    if any("holds" not in as_mapping(pool["zones", name][1]) for name in zones if ("zones", name) in pool):
        wanted.update(path[1] for path in pool if path[0] == "pieces")
    taken: set[_Path] = set()
    while found := [path for path in pool if path not in taken and _is_wanted(path, pool, wanted, taken)]:
        for path in found:
            key, node = pool[path]
            node = _bare(node, {*zones, "me"}) if path[0] == "pieces" and len(path) == 2 else node
            _put(rules, path, key, node)
            wanted.update(_words(node))
        taken.update(found)
    _put(rules, ("play",), entry.keys["do"], ListNode(entry.items("do"), entry["do"].span))
    _put(rules, ("score",), entry.keys["do"], Scalar(0, "0", entry.span))
    if "language" in campaign:
        _put(rules, ("language",), campaign.keys["language"], campaign["language"])
    return rules


def _parts(adventure: MapNode) -> Iterator[tuple[_Path, tuple[Scalar, Node]]]:
    holders: list[_Path] = [(section,) for section in _BY_NAME] + [("legend",), ("players", "variables")]
    holders += (
        ("pieces", name, key)
        for name in adventure.mapping("pieces").entries
        for key in ("variables", "points")
    )
    for path in holders:
        holder = adventure
        for key in path:
            holder = holder.mapping(key)
        yield from (((*path, key.text), (key, node)) for key, node in holder.pairs())


def _is_wanted(
    path: _Path, pool: dict[_Path, tuple[Scalar, Node]], wanted: set[str], taken: set[_Path]
) -> bool:
    if path[0] == "legend":
        return any(each[0] == "grids" for each in taken)
    if len(path) == 4:
        return path[:2] in taken and path[3] in wanted
    node, names = pool[path][1], {path[-1].partition("(")[0].strip()}
    if path[0] == "symbols":
        names.update(node.entries if isinstance(node, MapNode) else _words(node))
    elif path[0] == "pieces":
        kinds = as_mapping(node).get("kinds")
        names.update(kinds.entries if isinstance(kinds, MapNode) else _words(kinds))
        names.update(_words(as_mapping(node).get("tags")))
    return not names.isdisjoint(wanted)


def _bare(piece: Node, zones: set[str]) -> Node:
    """With no variables yet, and no start on a board."""
    if not isinstance(piece, MapNode):
        return piece
    dropped = {
        "variables",
        "points",
        *([] if set(_words(piece.get("starts_in"))) <= zones else ["starts_in"]),
    }
    bare = only(piece, (key for key in piece.entries if key not in dropped))
    if isinstance(kinds := bare.get("kinds"), MapNode):
        rows = {name: _bare(row, zones) for name, row in kinds.entries.items()}
        bare.entries["kinds"] = MapNode(rows, kinds.span, kinds.keys)
    return bare


def _put(rules: MapNode, path: _Path, key: Scalar, node: Node) -> None:
    """The mappings on the way are this module's own."""
    for name in path[:-1]:
        if not isinstance(rules.get(name), MapNode):
            rules.entries[name], rules.keys[name] = MapNode({}, node.span), made_up(name, key)
        rules = rules.mapping(name)
    rules.entries[path[-1]] = node
    rules.keys[path[-1]] = key if key.text == path[-1] else made_up(path[-1], key)


def _conditions(node: MapNode) -> Iterator[str]:
    """What a `next` or an ending may read."""
    yield from IDENTIFIER.findall(node.text("next"))
    yield from _words(node.get("endings")) if "adventures" in node else ()


def _words(node: Node | None, is_prose: bool = False) -> Iterator[str]:
    """Every name that it may use."""
    if isinstance(node, Scalar):
        yield from IDENTIFIER.findall(" ".join(holes_in(node.text)) if is_prose else node.text)
    elif isinstance(node, ListNode):
        for each in node:
            yield from _words(each, is_prose)
    elif node:
        for key, each in node.entries.items():
            yield from IDENTIFIER.findall(key)
            yield from _words(each, is_prose or key in _PROSE or key == "look")
