"""Lists and steps, written as YAML inside a cell."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import accumulate

from bgk.diagnostics import Diagnostic, RulesetError, Source, Span
from bgk.document.nodes import ListNode, MapNode, Node, Scalar
from bgk.document.sheets.grid import Cell
from bgk.document.yaml_reader import parse_yaml


def parse_cell(cell: Cell, warnings: list[Diagnostic]) -> Node:
    return _Embedded(cell).parse(warnings)


@dataclass
class _Embedded:
    """YAML inside a cell, with its positions moved into the table's file."""

    cell: Cell
    _moved: dict[Node, Node] = field(default_factory=dict)

    def parse(self, warnings: list[Diagnostic]) -> Node:
        found: list[Diagnostic] = []
        try:
            node = parse_yaml(Source(self.cell.span.source.name, self.cell.text), found)
        except RulesetError as refusal:
            raise RulesetError(map(self._diagnostic, refusal.diagnostics)) from None
        warnings += map(self._diagnostic, found)
        return self._node(node)

    @cached_property
    def _whole(self) -> Scalar:
        return self.cell.shown()

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.cell.text.split("\n"))]

    @cached_property
    def _shift(self) -> int | None:
        """How far along its line the text starts, if it is typed just as it reads, as most are."""
        cell = self.cell
        is_plain = cell.text.isascii() and cell.text.isprintable()
        if is_plain and cell.typed == (f'"{cell.text}"' if cell.is_quoted else cell.text):
            return cell.span.column - 1 + cell.is_quoted
        return None

    def _span(self, span: Span) -> Span:
        if self._shift is not None:
            return Span(self.cell.span.source, self.cell.span.line, self._shift + span.column, span.length)
        start = self._line_starts[span.line - 1] + span.column - 1
        return self._whole.span_of(start, start + span.length)

    def _diagnostic(self, inner: Diagnostic) -> Diagnostic:
        span = self._span(inner.span) if inner.span else self.cell.span
        return replace(inner, message=f"{self.cell.place}: {inner.message}", span=span)

    def _locate(self, inner: Scalar, start: int, end: int) -> Span:
        return self._span(inner.span_of(start, end))

    def _scalar(self, inner: Scalar) -> Scalar:
        is_plain = self._shift is not None and not inner.locate
        return Scalar(
            inner.value,
            inner.text,
            self._span(inner.span),
            None if is_plain else partial(self._locate, inner),
        )

    def _node(self, inner: Node) -> Node:
        if inner not in self._moved:  # so that aliases stay shared
            self._moved[inner] = self._move(inner)
        return self._moved[inner]

    def _move(self, inner: Node) -> Node:
        if isinstance(inner, Scalar):
            return self._scalar(inner)
        if isinstance(inner, ListNode):
            return ListNode([self._node(item) for item in inner.items], self._span(inner.span))
        entries = {name: self._node(value) for name, value in inner.entries.items()}
        keys = {name: self._scalar(key) for name, key in inner.keys.items()}
        return MapNode(entries, self._span(inner.span), keys)
