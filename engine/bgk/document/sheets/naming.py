"""Which columns say what each row is called."""

from __future__ import annotations

import re
from dataclasses import dataclass

from bgk.document.sheets import headings
from bgk.document.sheets.columns import Column
from bgk.document.sheets.grid import Cell, Row

_NOT_WORDS = re.compile(r"[\W\d]*|.*\.[A-Za-z]{3,4}|https?:.*", re.DOTALL)  # numbers, files and links
_LONGEST_TITLE = 40
_MOST_JOINED = 3


@dataclass
class Naming:
    """The id comes from `parts`, or from `title` where those are empty. Players read the `title`."""

    parts: list[Column]
    title: Column | None
    is_declared: bool = False  # the sheet has a column of ids

    def cells(self, row: Row) -> list[Cell]:
        found = [row.cells[each.at] for each in self.parts if each.at in row.cells]
        return found or (self.title.cells([row]) if self.title else [])

    def id_of(self, row: Row) -> str:
        text = " ".join(cell.text for cell in self.cells(row))
        is_as_typed = self.is_declared and self.parts[0].at in row.cells and text.isidentifier()
        return text if is_as_typed else headings.as_name(text)


def find_naming(columns: dict[str, Column], rows: list[Row]) -> Naming:
    name, kind, declared = columns.get("name"), columns.get("kind"), columns.get("id")
    others = [each for key, each in columns.items() if key != "count"]
    rows = list({tuple(row.text(each.at) for each in others): row for row in rows}.values())
    titles = (each for each in others if headings.TITLE.fullmatch(headings.folded(each.key)))
    title = name or next((each for each in titles if _has_words(each, rows)), None)
    if declared and (declared.is_stated or not title or _has_words(declared, rows)):
        return Naming([declared], title, is_declared=True)
    if kind and not (name and name.is_stated) and _has_words(kind, rows) and _tell_apart([kind], rows):
        return Naming([kind], title, is_declared=True)
    if name:
        return Naming([name], name)
    telling = [each for each in others if _has_words(each, rows) and _tell_apart([each], rows)]
    if others[0] in telling:
        is_code = any(letter.isdigit() for cell in others[0].cells(rows) for letter in cell.text)
        return Naming([others[0]], title if is_code else None)
    short = (each for each in telling if all(len(cell.text) <= _LONGEST_TITLE for cell in each.cells(rows)))
    if found := title or next((each for each in short if "." not in each.key and each.key != "text"), None):
        return Naming([found], None)
    joined = (others[:width] for width in range(1, _MOST_JOINED + 1))  # as a rank and a suit do
    return Naming(next((each for each in joined if _tell_apart(each, rows)), others[:1]), None)


def _has_words(column: Column, rows: list[Row]) -> bool:
    return 2 * sum(not _NOT_WORDS.fullmatch(cell.text) for cell in column.cells(rows)) >= max(1, len(rows))


def _tell_apart(columns: list[Column], rows: list[Row]) -> bool:
    labels = [headings.snake_case(" ".join(row.text(each.at) for each in columns)) for row in rows]
    return len(set(filter(None, labels))) == len(labels) - labels.count("")
