"""Grids of square or hexagonal cells, given by their size or drawn as text with a legend."""

from __future__ import annotations

from dataclasses import dataclass, field

from bgk.diagnostics import did_you_mean, error
from bgk.document.nodes import MapNode, Node, Scalar, as_list, as_mapping
from bgk.language import schema
from bgk.language.lowering.constants import fixed_number, fixed_truth
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import Listed
from bgk.language.lowering.meanings import constant
from bgk.language.vocabulary import section, shape
from bgk.model.catalog import Board, Line, Place
from bgk.model.types import LINE, PLACE
from bgk.words.boards import directions, drawn_rows, places
from bgk.words.values import row_tables
from bgk.words.values.describing import TAGS, description, entitle

_MEANING = {
    **schema.or_empty(
        schema.record(
            {
                **schema.SHOWN,
                "tags": TAGS,
                "place": schema.expression("A piece that starts on such a cell.", "white.pawn"),
                "when": schema.expression("The entry counts only if this holds.", "player_count == 3"),
                "hole": schema.flag("There is no cell here."),
            }
        )
    ),
    "additionalProperties": True,
}
_LEGEND = schema.described(
    shape(
        "legend",
        {
            "type": ["object", "null"],
            "additionalProperties": {"if": {"type": "array"}, "then": {"items": _MEANING}, "else": _MEANING},
        },
    ),
    "What each sign of a map means: one entry, or a list of them. Any other key is a column of those cells.",
    {"#": {"tags": ["wall"]}, "k": {"place": "coin"}},
)

section("legend", _LEGEND)
section(
    "grids",
    schema.named(
        schema.described(
            schema.record(
                {
                    **schema.SHOWN,
                    "columns": schema.expression("How many cells across.", 7),
                    "rows": schema.expression("How many cells up.", 6),
                    "map": schema.word(
                        "The grid drawn with a sign for each cell; `.` is a plain one.", "S . .\n. # S\n"
                    ),
                    "legend": _LEGEND,
                    "shape": schema.one_of(
                        "Hexes lie in rows, as the `map` draws them. With no map, every second row "
                        "from the top is set half a cell right.",
                        "square",
                        "hex",
                    ),
                    "diagonals": schema.flag("Cells that share a corner are neighbours too."),
                    "variables": places.VARIABLES,
                }
            ),
            "One grid.",
            {"columns": 7, "rows": 6},
        ),
        "Boards of cells, named as in chess from `a1` at the bottom left. A grid has `.rows` and `.columns`.",
        {"board": {"columns": 8, "rows": 8}},
    ),
)


@dataclass
class Cells:
    c: Compilation
    starting_pieces: list[tuple[int, Node]] = field(default_factory=list)


def declare(c: Compilation) -> None:
    grids = c.document.mapping("grids")
    for name, node in grids.pairs():
        with c.recovering(name.text):
            _declare(c, name, as_mapping(node), prefix=f"{name.text}." if len(grids.entries) > 1 else "")
    if grids.entries:
        directions.declare(c)


def _declare(c: Compilation, name: Scalar, node: MapNode, prefix: str) -> None:
    board = places.add_board(c, Board(**description(name, node), diagonals=node.flag("diagonals")), node)
    board.shape = "hex" if node.text("shape") == "hex" else "square"
    drawn = _drawn(c, board, node) if "map" in node else _blank(c, board, name, node)
    board.size = max(map(len, drawn)), len(drawn)
    cells: dict[tuple[int, int], int] = {}
    rows = []
    for y, row in enumerate(reversed(drawn), 1):
        for x, entries in enumerate(row, 1):
            if not any(entry.flag("hole") for entry in entries):
                cells[x, y] = _add_cell(c, board, prefix + f"{_letters(x)}{y}", x, y, entries)
                rows += [
                    (cells[x, y], c.catalog.named(PLACE, cells[x, y]), each)
                    for each in entries or [MapNode({}, name.span)]
                ]
    c.part(row_tables.Columns).add(PLACE, rows, ("place", "when", "hole"))
    directions.link_cells(c, board)
    area = places.Area(PLACE, board.places)
    area.members = {c.catalog.places[n].name.removeprefix(prefix): constant(PLACE, n) for n in board.places}
    across, up = range(1, board.size[0] + 1), range(1, board.size[1] + 1)
    column_cells = {_letters(x): [cells.get((x, y)) for y in up] for x in across}
    row_cells = {str(y): [cells.get((x, y)) for x in across] for y in up}
    for word, message, lines in (("column", "name-column", column_cells), ("row", "name-row", row_cells)):
        made = [
            places.add_line(
                c,
                entitle(c, Line(prefix + key, "", places=tuple(filter(None, on))), message, key=prefix + key),
            )
            for key, on in lines.items()
        ]
        area.members[f"{word}s"] = Listed(LINE, made)
        c.part(directions.GridLines).add(word, made)
    c.declare(name, "a grid", area)


def _add_cell(c: Compilation, board: Board, name: str, x: int, y: int, entries: list[MapNode]) -> int:
    cell = Place(name, name, board.span, board=board, x=x, y=y)
    number = places.add_place(c, cell)
    for entry in entries:
        about = description(Scalar("", "", entry.span), entry)
        cell.tags, cell.look, cell.text = (
            cell.tags | about["tags"],
            cell.look | about["look"],
            about["text"] or cell.text,
        )
        if about["title"]:
            cell.terrain, cell.terrain_words = about["title"], about["words"]
        if "place" in entry:
            c.part(Cells).starting_pieces.append((number, entry["place"]))
    return number


def _letters(column: int) -> str:
    return (_letters((column - 1) // 26) if column > 26 else "") + chr(ord("a") + (column - 1) % 26)


def _blank(c: Compilation, board: Board, name: Scalar, node: MapNode) -> list[list[list[MapNode]]]:
    if "columns" not in node or "rows" not in node:
        raise error("missing-key", f"`{name.text}` needs a `map`, or both `columns` and `rows`", name.span)
    columns, rows = (fixed_number(c, node[key], least=1) for key in ("columns", "rows"))
    places.check_room(c, board, columns * rows)
    board.shifts = tuple(below_top % 2 if board.shape == "hex" else 0 for below_top in reversed(range(rows)))
    return [[[] for _ in range(columns)] for _ in range(rows)]


def _drawn(c: Compilation, board: Board, node: MapNode) -> list[list[list[MapNode]]]:
    """Each cell's legend entries, from the top row down."""
    text = node.scalar("map")
    legend = {**c.document.mapping("legend").entries, **node.mapping("legend").entries}
    meanings = {".": list[MapNode]()} | {
        sign: [entry for entry in map(as_mapping, as_list(written)) if fixed_truth(c, entry.get("when"))]
        for sign, written in legend.items()
    }
    if not text.text.strip():
        raise error("bad-map", "this map has no cells", text.span)
    rows, warnings = (drawn_rows.hexes if board.shape == "hex" else drawn_rows.squares)(text)
    places.check_room(c, board, max(len(row.signs) for row in rows) * len(rows))
    for each in warnings:
        c.warn(each.code, each.message, each.span or text.span, each.help)
    for sign in (each for row in rows for each in row.signs if each and each[0] not in meanings):
        help = did_you_mean(sign[0], meanings) or f"the legend has: {' '.join(meanings)}"
        raise error("bad-map", f"`{sign[0]}` is not in the legend", text.span_of(*sign.span()), help)
    board.shifts = tuple(row.shift for row in reversed(rows))
    hole = [MapNode({"hole": Scalar(True, "true", text.span)}, text.span)]
    return [[meanings[sign[0]] if sign else hole for sign in row.signs] for row in rows]
