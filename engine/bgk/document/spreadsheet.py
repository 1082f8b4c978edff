"""A spreadsheet as the mapping that its author would otherwise have written in YAML."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from itertools import chain

from bgk import limits
from bgk.diagnostics import Diagnostic, RulesetError, Source, Span, error
from bgk.document.csv_cells import read_cell
from bgk.document.csv_grid import ID_HEADERS, Cell, read_grid
from bgk.document.nodes import MapNode, Node, Scalar, count_nodes
from bgk.document.text import MOST_FAULTS, brief, clean, refuse_controls
from bgk.document.yaml_reader import too_many_values

_NOTES = re.compile(r"(?:design(?:er)?s?_|authors?_|my_)?(?:notes?|comments?|remarks?)")
_TOTAL = re.compile(r"(?:grand_)?totals?|sum")
_SUMMABLE = re.compile(r"-?[0-9]{1,18}")
_DEEPEST_HEADER = 8


def parse_table(source: Source, warnings: list[Diagnostic]) -> MapNode:
    """{row id: {column: value}}, in the order of the file."""
    source = clean(source)
    refuse_controls(source)
    grid = read_grid(source)
    header = next(grid, None)
    if header is None:
        raise _no_rows(Span(source))
    table = _Table(header)
    rows = []
    for row in grid:
        table.count(len(row), row[0].span)
        rows.append(row)
    root = table.read(rows)
    warnings += table.warnings[:MOST_FAULTS]
    return root


def snake_case(text: str) -> str:
    letters = re.sub("['\u2019]", "", text.lower())
    return "_".join("".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in letters).split())


class _Table:
    def __init__(self, header: list[Cell]) -> None:
        self.faults: list[Diagnostic] = []
        self.warnings: list[Diagnostic] = []
        self.nodes = 0
        self.header = {cell.column: cell for cell in header}
        self.paths: dict[int, tuple[str, ...]] = {}
        self.count(len(header), header[0].span)
        self._read_header(header)
        if self.faults:
            raise RulesetError(self.faults)
        if not self.paths:
            raise _no_rows(header[0].span)
        columns = {path: column for column, path in self.paths.items()}
        declared = [columns[(name,)] for name in ID_HEADERS if (name,) in columns]
        self.id_column = declared[0] if declared else columns.get(("name",), next(iter(self.paths)))
        self.id_is_declared = bool(declared)
        self.has_other_name = any(path[0] == "name" and at != self.id_column for path, at in columns.items())

    def count(self, nodes: int, span: Span) -> None:
        self.nodes += nodes
        if self.nodes > limits.YAML_NODES:
            raise too_many_values(span)

    def read(self, rows: list[list[Cell]]) -> MapNode:
        first = next(iter(self.header.values()))
        headings = [cell.text for cell in self.header.values()]
        rows = [row for row in rows if [cell.text for cell in row] != headings]
        if rows and self._is_totals(rows[-1], rows[:-1]):
            rows.pop()
        labels = [cell for row in rows for cell in row if cell.column == self.id_column]
        keeps_name = not self.has_other_name and (
            self.paths[self.id_column] == ("name",) or any(self._id(cell) != cell.text for cell in labels)
        )
        root = MapNode({}, first.span)
        seen: dict[str, Cell] = {}
        for row in rows:
            try:
                self._read_row(row, root, seen, keeps_name)
            except RulesetError as refusal:
                self._report(*refusal.diagnostics)
            self.count(0, row[0].span)
        if self.faults:
            raise RulesetError(self.faults)
        if not root.entries:
            raise _no_rows(first.span)
        return root

    def _is_totals(self, last: list[Cell], others: list[list[Cell]]) -> bool:
        """A last row called `Total` is dropped if it does add up a column. If not, it may be a card."""
        label = last[0]
        if not _TOTAL.fullmatch(snake_case(label.text)):
            return False
        sums: Counter[int] = Counter()
        for cell in chain.from_iterable(others):
            if _SUMMABLE.fullmatch(cell.text):
                sums[cell.column] += int(cell.text)
        if any(cell.column in sums and cell.text == str(sums[cell.column]) for cell in last[1:]):
            return True
        help = "if it only adds up the others, delete it; if it belongs to the game, move it up a row"
        fault = label.fault("total-row", f"`{label.text}` is read as a row like the others", help)
        self.warnings.append(replace(fault, severity="warning"))
        return False

    def _report(self, *faults: Diagnostic) -> None:
        self.faults += faults
        if len(self.faults) >= MOST_FAULTS:
            raise RulesetError(self.faults[:MOST_FAULTS])

    def _read_header(self, header: list[Cell]) -> None:
        whole: dict[tuple[str, ...], Cell] = {}
        groups: dict[tuple[str, ...], Cell] = {}
        for cell in header:
            if cell.text.startswith("#") or _NOTES.fullmatch(snake_case(cell.text)):
                continue
            path = tuple(snake_case(part) for part in cell.text.rstrip(".").split(".", _DEEPEST_HEADER))
            starts = [path[:length] for length in range(1, len(path) + 1)]
            if cell.is_broken:
                self._report(_broken_quotes(cell))
            elif not all(path) or len(path) > _DEEPEST_HEADER or cell.text.isdigit():
                help = "the top row names the columns, with words such as `id`, `cost` or `look.icon`"
                self._report(cell.fault("bad-header", f"`{brief(cell.text)}` cannot name a column", help))
            elif clash := groups.get(path) or next((whole[s] for s in starts if s in whole), None):
                message = f"`{brief(cell.text)}` clashes with `{brief(clash.text)}` in {clash.place}"
                self._report(cell.fault("duplicate-column", message, "rename or remove one of the two"))
            else:
                self.paths[cell.column], whole[path] = path, cell
                groups.update(dict.fromkeys(starts, cell))

    def _id(self, cell: Cell) -> str:
        if self.id_is_declared and cell.text.isidentifier():
            return cell.text
        name = snake_case(cell.text)
        is_title = self.paths[self.id_column] == ("name",)
        return f"number_{name}" if is_title and name[:1].isdigit() else name

    def _read_row(self, row: list[Cell], root: MapNode, seen: dict[str, Cell], keeps_name: bool) -> None:
        self._check_shape(row)
        cells = [cell for cell in row if cell.column in self.paths]
        if not cells:
            return
        label = next((cell for cell in cells if cell.column == self.id_column), None)
        name = self._id(label) if label else ""
        if label is None or not name:
            heading = brief(self.header[self.id_column].text)
            blank = label or Cell("", "", row[0].row, self.id_column, row[0].span, False, False)
            help = f"give the row a name under `{heading}`, or delete the row"
            raise RulesetError([blank.fault("missing-id", f"this row has no `{heading}`", help)])
        if seen.setdefault(name, label) is not label:
            message = f"`{brief(name)}` is already the name of row {seen[name].row}"
            help = "rename one of them; for several of the same thing, use one row and a `count` column"
            if not self.id_is_declared and self.paths[self.id_column] != ("name",):
                help = "add a column headed `id` or `name`; without one, the first column names the rows"
            raise RulesetError([label.fault("duplicate-row", message, help)])
        entry = MapNode({}, label.span)
        root.entries[name], root.keys[name] = entry, Scalar(name, name, label.span)
        for cell in cells:
            if cell is not label:
                self._read_value(cell, entry)
            elif keeps_name:
                self._put(entry, ("name",), cell.scalar(), cell)

    def _check_shape(self, row: list[Cell]) -> None:
        for cell in row:
            if cell.is_broken:
                raise RulesetError([_broken_quotes(cell)])
            if cell.column not in self.header:
                message = f"`{brief(cell.text)}` stands in a column that has no heading"
                help = (
                    "give the column a heading (one headed `notes` is ignored)\n"
                    'if a comma or a semicolon has cut a text in two, put the text in quotes: "one, two"'
                )
                raise RulesetError([cell.fault("missing-header", message, help)])

    def _read_value(self, cell: Cell, entry: MapNode) -> None:
        if self.nodes > limits.YAML_NODES:
            return
        try:
            value = read_cell(cell, self.warnings)
        except RulesetError as refusal:
            if refusal.diagnostics[0].code == "too-many-values":
                self.nodes += limits.YAML_NODES
            self.faults += refusal.diagnostics
            self._report()
        else:
            self.nodes += count_nodes(value)
            self._put(entry, self.paths[cell.column], value, cell)

    def _put(self, entry: Node, path: tuple[str, ...], value: Node, cell: Cell) -> None:
        for depth, name in enumerate(path, 1):
            assert isinstance(entry, MapNode)
            entry.keys[name] = Scalar(name, name, self.header[cell.column].span)
            entry = entry.entries.setdefault(name, value if depth == len(path) else MapNode({}, cell.span))


def _broken_quotes(cell: Cell) -> Diagnostic:
    help = 'put quotes round the whole cell, and double each quote inside it: "Say ""hello"" twice"'
    return cell.fault("unclosed-quote", "this cell starts with a quote but does not end with one", help)


def _no_rows(span: Span) -> RulesetError:
    help = "put headings in the top row, such as `id,count`, and one thing in each row below"
    return error("empty-table", "this table has no rows", span, help)
