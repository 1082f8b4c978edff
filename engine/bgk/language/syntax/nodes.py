"""The parts of a document, in the order written."""

from __future__ import annotations

from collections.abc import Iterator

from bgk.document.nodes import ListNode, MapNode, Node, Scalar


def walk(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        part = pending.pop()
        yield part
        if isinstance(part, ListNode):
            pending += reversed(part.items)
        elif isinstance(part, MapNode):
            pending += (each for pair in reversed(list(part.pairs())) for each in reversed(pair))


def scalars(node: Node) -> Iterator[Scalar]:
    return (part for part in walk(node) if isinstance(part, Scalar))
