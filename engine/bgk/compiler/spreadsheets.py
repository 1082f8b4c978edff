"""Puts the rows of each spreadsheet in the place of its name, so that they are checked like any others."""

from __future__ import annotations

from bgk.compiler import schemas
from bgk.compiler.sections import with_sections, with_stories
from bgk.document import MapNode, Node, Purpose, Scalar, Shelf
from bgk.language.syntax import KEYWORDS

# Where a table may stand. None is any of the author's names.
_TABLES: tuple[tuple[str | None, ...], ...] = (
    ("players", "seats"),
    ("symbols", None),
    ("pieces", None, "kinds"),
    ("maps", None, "places"),
    ("tracks", None, "landmarks"),
)


def with_spreadsheets(document: MapNode, shelf: Shelf) -> MapNode:
    document = with_sections(document)  # a section may name a spreadsheet too
    for path in _TABLES:
        document = _filled(document, path, shelf, are_pieces=path[0] == "pieces")
    return with_stories(document)


def _filled(node: MapNode, path: tuple[str | None, ...], shelf: Shelf, are_pieces: bool) -> MapNode:
    entries = dict(node.entries)
    for key, each in node.entries.items():
        if path[0] not in (None, key):
            continue
        if not path[1:]:
            entries[key] = _table(each, shelf, Purpose(are_pieces, node.get("count"), KEYWORDS))
        elif isinstance(each, MapNode):
            entries[key] = _filled(each, path[1:], shelf, are_pieces)
    return MapNode(entries, node.span, node.keys)


def _table(written: Node, shelf: Shelf, purpose: Purpose) -> Node:
    """A row is never a text, so a row that is called `file` stays a row."""
    if isinstance(written, MapNode) and _is_file(written.get("file")):
        schemas.require_valid_sheet(written)
        return shelf.table(written, purpose)
    return shelf.table(written, purpose) if isinstance(written, Scalar) and _is_file(written) else written


def _is_file(written: Node | None) -> bool:
    return isinstance(written, Scalar) and "." in written.text
