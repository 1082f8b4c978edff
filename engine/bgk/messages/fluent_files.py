"""Reads a Fluent file as plain data, which the cache keeps and the page can use.

A pattern is a list of parts, each a text or one of: `["variable", name]`, `["literal", value]`,
`["call", function, part]`, `["message", id, {name: value}]`, `["select", part, {key: pattern}, default key]`.
An attribute is a message of its own, `id.attribute`, and a term's id keeps its dash.
"""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from bgk import cache

Pattern = list[Any]
_FORM = "1"  # raise it when the shape of patterns changes


def patterns_in(path: Path) -> dict[str, Pattern]:
    """Parsing, and importing the parser, would delay a game's first prompt."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError):
        return {}
    key = cache.key_for(_FORM, text)
    if stored := cache.read(key, "messages"):
        return dict(json.loads(stored))
    patterns, _ = parsed(text)
    cache.write(key, json.dumps(patterns).encode(), "messages")
    return patterns


def parsed(text: str) -> tuple[dict[str, Pattern], list[str]]:
    """Its patterns, and a line about each entry that cannot be read."""
    from fluent.syntax import FluentParser, ast

    patterns, faults = dict[str, Pattern](), list[str]()
    for entry in FluentParser(with_spans=False).parse(text).body:
        if isinstance(entry, ast.Junk):
            first_line = (entry.content or "").strip().partition("\n")[0]
            faults.append(f"`{first_line}`: {entry.annotations[0].message}")
        elif isinstance(entry, ast.Message | ast.Term):
            name = "-" * isinstance(entry, ast.Term) + entry.id.name
            written = {name: entry.value} | {
                f"{name}.{each.id.name}": each.value for each in entry.attributes
            }
            patterns |= {key: _pattern(value) for key, value in written.items() if value}
    return patterns, faults


def _pattern(pattern: Any) -> Pattern:
    return [_part(each) for each in pattern.elements]


def _part(node: Any) -> Any:
    match kind := type(node).__name__:
        case "TextElement":
            return node.value
        case "Placeable":
            return _part(node.expression)
        case "VariableReference":
            return ["variable", node.id.name]
        case "StringLiteral" | "NumberLiteral":
            return ["literal", _value(node)]
        case "FunctionReference":
            return ["call", node.id.name, *map(_part, node.arguments.positional)]
        case "SelectExpression":
            keys = [getattr(each.key, "name", None) or each.key.value for each in node.variants]
            variants = {key: _pattern(each.value) for key, each in zip(keys, node.variants, strict=True)}
            default = next(key for key, each in zip(keys, node.variants, strict=True) if each.default)
            return ["select", _part(node.selector), variants, default]
    name = (
        "-" * (kind == "TermReference") + node.id.name + (f".{node.attribute.name}" if node.attribute else "")
    )
    given = node.arguments.named if getattr(node, "arguments", None) else ()
    return ["message", name, {each.name.name: _value(each.value) for each in given}]


def _value(literal: Any) -> str | int:
    is_whole = type(literal).__name__ == "NumberLiteral" and "." not in literal.value
    return int(literal.value) if is_whole else str(literal.parse()["value"])
