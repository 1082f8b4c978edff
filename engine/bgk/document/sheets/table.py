"""A sheet as the mapping that its author would otherwise have written in YAML."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from bgk.diagnostics import Diagnostic, Source, Span, error
from bgk.document.nodes import MapNode, Node, Scalar
from bgk.document.sheets import rows as sifting
from bgk.document.sheets.cells import failed_formula, value_of
from bgk.document.sheets.columns import Column, read_columns
from bgk.document.sheets.drafts import half_written
from bgk.document.sheets.findings import Findings, about
from bgk.document.sheets.grid import Cell, Row
from bgk.document.sheets.layout import find_table, no_rows
from bgk.document.sheets.naming import Naming, find_naming
from bgk.document.sheets.purpose import Purpose
from bgk.document.sheets.values import Values
from bgk.document.text import brief, clean, refuse_controls


def parse_table(
    source: Source, warnings: list[Diagnostic], said: MapNode | None = None, purpose: Purpose | None = None
) -> MapNode:
    """{row id: {column: value}}, in the order of the file. `said` is how the ruleset asks to read it."""
    source = clean(source)
    refuse_controls(source)
    said, purpose, findings = said or MapNode({}, Span(source)), purpose or Purpose(), Findings()
    header, rows = find_table(source, said, findings)
    columns = read_columns(header, rows, said, purpose.are_pieces, findings)
    if not columns.keys() - {"count"}:
        help = "add a column headed `name`"
        raise error(
            "missing-id", "this table has no column that could name its rows", header.first.span, help
        )
    rows = sifting.without_skipped(rows, said, {each.at for each in find_naming(columns, rows).parts})
    rows = sifting.without_totals(rows, columns.get("count"), findings)
    naming = find_naming(columns, rows)
    rows = sifting.without_spares(rows, columns, naming, findings)
    if not rows:
        raise no_rows(header.first.span)
    root = _Table(columns, naming, purpose, findings).read(rows, header.first.span)
    findings.stop_if_any()
    warnings += findings.gravest_warnings()
    return root


@dataclass
class _Table:
    columns: dict[str, Column]
    naming: Naming
    purpose: Purpose
    findings: Findings

    def read(self, rows: list[Row], span: Span) -> MapNode:
        count = self.columns.get("count") if self.purpose.are_pieces else None
        self.findings.idle_rows = {
            row.first.row for row in rows if count and value_of(row.text(count.at)) == 0
        }
        copies = self._copies(rows, count)
        ids = self._ids(list(copies))
        values = Values(set(ids.values()), self.findings)
        read = {
            column: values.read(column, column.cells(rows if column is count else list(ids)))
            for column in self.columns.values()
            if self.naming.parts != [column]
        }
        labels = {row: next(iter(self.naming.cells(row)), None) for row in ids}
        self.findings.add(*half_written(labels, read, values.unwritten))
        titles = self._titles(ids)
        root = MapNode({}, span)
        for row, name in ids.items():
            entry = MapNode({}, (labels[row] or row.first).span)
            root.entries[name], root.keys[name] = entry, Scalar(name, name, entry.span)
            if row in titles:
                _put(entry, "name", titles[row], entry.span)
            for column, found in read.items():
                if (cell := row.cells.get(column.at)) and cell in found:
                    _put(entry, column.key, found[cell], column.heading.span)
            if len(copies[row]) > 1:
                counts = [read[count].get(cell) for cell in count.cells(copies[row])] if count else []
                _put(entry, "count", self._total(counts, len(copies[row]), entry.span), entry.span)
        return root

    def _copies(self, rows: list[Row], count: Column | None) -> dict[Row, list[Row]]:
        """Other tools print a card for each row, so a repeated row is one more of the same piece."""
        alike: dict[object, list[Row]] = {}
        for row in rows:
            texts = tuple(row.text(each.at) for each in self.columns.values() if each is not count)
            alike.setdefault(texts if self.purpose.are_pieces else row, []).append(row)
        return {each[0]: each for each in alike.values()}

    def _total(self, counts: list[Node | None], rows: int, span: Span) -> Scalar:
        usual = self.purpose.usual_count or Scalar(1, "1", span)
        terms = [each or usual for each in counts + [None] * (rows - len(counts))]
        times = Counter(each.text for each in terms if isinstance(each, Scalar))
        if all(text.isdecimal() for text in times):
            number = sum(int(text) * n for text, n in times.items())
            return Scalar(number, str(number), span, lambda *_: span)
        text = " + ".join(f"{n} * ({text})" for text, n in times.items())
        return Scalar(text, text, span, lambda *_: span)

    def _ids(self, rows: list[Row]) -> dict[Row, str]:
        wanted = {row: self.naming.id_of(row) for row in rows}
        wanted = {row: f"{name}_" if name in self.purpose.reserved else name for row, name in wanted.items()}
        taken, first, ids = set(wanted.values()), dict[str, Row](), {}
        numbers: Counter[str] = Counter()
        for row, name in wanted.items():
            cells = self.naming.cells(row)
            for cell in cells[:1] if len(self.naming.parts) == 1 else ():
                self.findings.refuse(cell, filter(None, [failed_formula(cell)]))
            if name and first.setdefault(name, row) is row:
                ids[row] = name
                continue
            stem = name or "unnamed"
            while f"{stem}_{numbers[stem] + 1 + bool(name)}" in taken:
                numbers[stem] += 1
            ids[row] = f"{stem}_{numbers[stem] + 1 + bool(name)}"
            taken.add(ids[row])
            if name:
                self._twice(cells[0], name, first[name], ids[row])
            elif not self.purpose.are_pieces:
                column = self.naming.parts[0]
                heading, blank = brief(column.heading.text), replace(row.first, column=column.at)
                help = f"give the row a name under `{heading}`, or delete the row"
                self.findings.add(about(blank, "missing-id", f"this row has no `{heading}`", help))
        return ids

    def _twice(self, cell: Cell, name: str, earlier: Row, instead: str) -> None:
        message = f"`{brief(name)}` is already the name of row {earlier.first.row}"
        if self.naming.is_declared or not self.purpose.are_pieces:
            help = "rename one of them, or name the rows by another column: `columns: {id: ...}`"
            self.findings.add(about(cell, "duplicate-row", message, help))
        else:
            message += f", which has other values, so rules call this one `{brief(instead)}`"
            help = "to choose what rules call them, add a column headed `id`"
            self.findings.add(about(cell, "duplicate-row", message, help, "warning"))

    def _titles(self, ids: dict[Row, str]) -> dict[Row, Scalar]:
        """What players read, unless a column `name` gives it beside the ids or the ids say it all."""
        name, title = self.columns.get("name"), self.naming.title
        if name and self.naming.parts != [name]:
            return {}
        found = {row: (title.cells([row]) if title else []) or self.naming.cells(row) for row in ids}
        texts = {row: " ".join(cell.text for cell in cells) for row, cells in found.items() if cells}
        if not name and all(text == ids[row] for row, text in texts.items()):
            return {}
        return {row: Scalar(text, text, found[row][0].span) for row, text in texts.items()}


def _put(entry: MapNode, key: str, value: Node, heading: Span) -> None:
    name, _, inner = key.partition(".")
    entry.keys[name] = Scalar(name, name, heading)
    if not inner:
        entry.entries[name] = value
    elif isinstance(group := entry.entries.setdefault(name, MapNode({}, value.span)), MapNode):
        _put(group, inner, value, heading)
