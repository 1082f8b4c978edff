"""Where the table stands in a sheet: what separates its cells, and which row has the headings."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import islice

from bgk.diagnostics import RulesetError, Source, Span, error
from bgk.document.nodes import MapNode
from bgk.document.sheets.findings import Findings, about
from bgk.document.sheets.grid import Row, read_rows
from bgk.document.sheets.headings import is_familiar
from bgk.document.text import brief

_TOP_ROWS = 30
_DECLARED = re.compile(r'"?sep=([^\w\s"]|\t)"?[,;\t]*\n', re.IGNORECASE)  # a line that Excel obeys
_FENCE = re.compile(r"```\w*")  # round a table that was pasted from Markdown
_REMARK = re.compile(r"# +[^\W\d]")


def find_table(source: Source, said: MapNode, findings: Findings) -> tuple[Row, list[Row]]:
    """The row of headings, and the rows below it."""
    declared = _DECLARED.match(source.text)
    separator = declared[1] if declared else said.text("separator").replace("tab", "\t")
    found = read_rows(source, separator or _separator(source), skipped_lines=int(bool(declared)))
    rows = [row for row in found if not _FENCE.fullmatch(" ".join(row.texts))]
    if not rows:
        raise no_rows(Span(source))
    if "header_row" in said:
        wanted = said.scalar("header_row")
        header = next((row for row in rows if row.first.row == wanted.value), None)
        if header is None:
            help = "give the number of the row that has the headings"
            raise error("unknown-row", f"row {wanted.text} of `{source.name}` is empty", wanted.span, help)
    else:
        header = _header(rows[:_TOP_ROWS])
    above, below = rows[: rows.index(header)], rows[rows.index(header) + 1 :]
    for row in () if "header_row" in said else above:
        message = f"`{brief(row.first.text)}` stands above the headings, so it is left out"
        help = f"to say where the headings are, write `header_row: {header.first.row}` in the ruleset"
        is_sure = len(above) == 1 or any(map(is_familiar, header.texts))
        findings.add(about(row.first, "left-out", message, help, "note" if is_sure else "warning"))
    body, headings = [], header.texts
    for row in below:
        if row.texts == headings:
            findings.leave_out(row.first, "this row repeats the headings", "nothing needs to be done")
        elif _is_remark(row):
            help = "if it belongs to the game, take the mark off its start"
            findings.leave_out(row.first, f"the row `{brief(row.first.text)}` is a remark", help)
        else:
            body.append(row)
    return header, body


def no_rows(span: Span) -> RulesetError:
    help = "put headings in the top row, such as `name,count`, and one thing in each row below"
    return error("empty-table", "this table has no rows", span, help)


def _is_remark(row: Row) -> bool:
    return row.first.column == 0 and _REMARK.match(row.first.text) is not None


def _header(rows: list[Row]) -> Row:
    """Titles are narrower than the headings under them."""
    widest, above = max(len(row.cells) for row in rows if not _is_remark(row) or row is rows[-1]), 0
    for row in rows:
        is_wide = len(row.cells) >= above + (above > 1) and 2 * len(row.cells) >= widest
        if is_wide and any(map(is_familiar, row.texts)) and (len(row.cells) > 1 or row is rows[0]):
            return row
        above = max(above, 0 if _is_remark(row) else len(row.cells))
    plain = [row for row in rows if not _is_remark(row)] or rows
    return next((row for row in plain if len(row.cells) > 1), plain[0])


def _separator(source: Source) -> str:
    """Each country's spreadsheets have their own. `csv.Sniffer` is misled by titles and by prose."""

    def fit(separator: str) -> tuple[bool, int, int]:
        with suppress(RulesetError):
            if rows := list(islice(read_rows(source, separator), _TOP_ROWS)):
                table = rows[rows.index(_header(rows)) :]
                if table[0].width > 1:
                    is_headed = any(map(is_familiar, table[0].texts))
                    return is_headed, sum(len(row.cells) > 1 for row in table), len(table[0].cells)
            return False, 0, 0
        return separator == ",", 0, 0  # so that the fault is told

    rivals = [each for each in ";\t" if each in source.text]
    return max([",", *rivals], key=fit) if rivals else ","
