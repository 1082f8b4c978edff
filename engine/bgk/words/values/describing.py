"""The name, text and look that anything in a ruleset may carry."""

from __future__ import annotations

from typing import Any, cast

from bgk.diagnostics import printable
from bgk.document.nodes import MapNode, Node, Scalar, as_mapping, plain
from bgk.language import schema
from bgk.model.catalog import Named, Plain

TAGS = schema.words("Words that rules can ask about, with `is` and `has`.", ["obstacle"])


def title_of(name: str) -> str:
    return name.replace("_", " ")


def description(name: Scalar, node: Node | None = None, title: str | None = None) -> dict[str, Any]:
    """The fields of a `Named`."""
    entry = as_mapping(node) if node else MapNode({}, name.span)
    look = {
        key: _look(key, value) for key, value in entry.mapping("look").entries.items() if key != "assumed"
    }
    return {
        "name": name.text,
        "title": one_line(entry.text("name") or title or title_of(name.text)),
        "span": name.span,
        "text": printable(entry.text("text")).strip(),
        "look": look,
        "tags": frozenset(tag.text for tag in entry.items("tags") if isinstance(tag, Scalar)),
    }


def described(name: Scalar, node: Node | None = None, title: str | None = None) -> Named:
    return Named(**description(name, node, title))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _look(key: str, value: Node) -> Plain:
    return (
        one_line(value.text) if isinstance(value, Scalar) and key != "columns" else cast(Plain, plain(value))
    )


def made_up(text: str, near: Node) -> Scalar:
    """A name that the kernel derives from something that the author wrote."""
    return Scalar(text, text, near.span)
