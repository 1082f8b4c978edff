"""The keys with which a ruleset says how a spreadsheet is to be read."""

from __future__ import annotations

from bgk import limits
from bgk.language import schema
from bgk.language.schema import Schema

_MOST = limits.SHEET_COLUMNS
_COLUMN = {"type": ["string", "integer", "boolean"]}
# Python's codecs include ciphers and escapes too, which no spreadsheet writes.
_ENCODINGS = r"^(?!.*([eE][sS][cC][aA][pP]|[pP][uU][nN][yY]|[iI][dD][nN][aA]|[uU][nN][dD]))[-\w ]{1,40}$"


def _columns(description: str, example: object) -> Schema:
    return schema.described(
        {"type": [*_COLUMN["type"], "array"], "items": _COLUMN, "maxItems": _MOST}, description, example
    )


SHEET = schema.record(
    {
        "file": schema.word("A `.csv`, `.tsv`, `.xlsx` or `.ods` file.", "cards.xlsx"),
        "sheet": schema.text("Which sheet of a workbook.", "Spells"),
        "encoding": schema.described(
            {"type": "string", "pattern": _ENCODINGS}, "Of a CSV file that is not in UTF-8.", "windows-1252"
        ),
        "separator": schema.one_of("What stands between the cells of a CSV file.", "tab", "|", ",", ";"),
        "header_row": schema.described(
            {"type": "integer", "minimum": 1}, "The row that has the headings.", 3
        ),
        "columns": {
            **schema.named(
                _COLUMN,
                "The key that rules use for a column, and its heading or letter.",
                {"name": "Title", "count": "Print run"},
            ),
            "maxProperties": _MOST,
            "propertyNames": {"pattern": r"^((look|per)\.)?[^. ]+$"},
        },
        "text_columns": _columns("Columns that are text, whatever they hold.", ["Cost"]),
        "calculated_columns": _columns("Columns in which every cell is a calculation.", ["Count"]),
        "skip_columns": _columns("Columns to leave out, by heading or letter.", ["Artist", "H"]),
        "skip_rows": _columns("Rows to leave out, by name or number.", ["Total", 2]),
    },
    "file",
)
