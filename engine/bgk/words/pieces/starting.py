"""The pieces that are out before the game begins."""

from __future__ import annotations

from bgk.diagnostics import error
from bgk.document.nodes import Node
from bgk.language.binding.binder import Binder
from bgk.language.lowering.constants import fixed_items
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import Listed
from bgk.language.lowering.meanings import Value, constant
from bgk.language.shapes import one
from bgk.machine import expressions as x
from bgk.model.types import PIECE, PLACE, PLAYER
from bgk.words.boards import grids
from bgk.words.pieces import pieces, placing


def bind_starts(b: Binder, known: pieces.Pieces, legend: grids.Cells) -> None:
    starts = (
        each.row.get("starts_in") or node.get("starts_in")
        for piece_type, node in known.declared
        for each in known.batches[piece_type]
    )
    if section := b.document.keys.get("pieces"):
        with b.rule("section", section, b.document["pieces"], me=one(PLAYER)):
            for written in dict.fromkeys([*starts, *(each for _, each in legend.starting_pieces)]):
                b.expression(written)


def start_pieces(c: Compilation) -> None:
    """Puts out what `starts_in` and the grids' legends ask for.

    Piles are built from the bottom up, since reaching the bottom of one takes as long as it is high.
    """
    known = c.part(pieces.Pieces)
    for piece_type, node in reversed(known.declared):
        waiting: dict[tuple[Node, int], list[int]] = {}
        for batch in known.batches[piece_type]:
            if written := batch.row.get("starts_in") or node.get("starts_in"):
                waiting.setdefault((written, batch.owner), []).extend(batch.pieces)
        for (written, owner), starting in reversed(waiting.items()):
            with (
                c.recovering(),
                c.at(written.span),
                c.scoped({"me": constant(PLAYER, owner)} if owner else {}),
            ):
                _start_in(c, starting, fixed_items(c, written, PLACE).values)
    by_piece: dict[tuple[Node, int], list[int]] = {}
    for cell, written in c.part(grids.Cells).starting_pieces:
        by_piece.setdefault((written, c.catalog.places[cell].owner), []).append(cell)
    for (written, owner), cells in by_piece.items():
        with (
            c.recovering(),
            c.at(written.span),
            c.scoped({"me": constant(PLAYER, owner)} if owner else {}),
            Listed(PLACE, cells).each(c) as goal,
        ):
            placing.put(c, placing.spare(c, written, None), goal)


def _start_in(c: Compilation, starting: list[int], goals: tuple[int, ...]) -> None:
    if len(goals) != 1 and len(goals) < len(starting):
        message = f"{len(starting)} pieces start here, but there are {len(goals)} places for them"
        raise error("too-few-places", message, c.span)
    pieces_listed, places_listed = (
        Listed(PIECE, starting[::-1]),
        Listed(PLACE, goals * len(starting) if len(goals) == 1 else goals[: len(starting)][::-1]),
    )
    with c.code.count(0, len(starting)) as index:
        piece, goal = (
            Value(each.type, c.code.keep(x.load(c.table(each.values), index)))
            for each in (pieces_listed, places_listed)
        )
        placing.put(c, piece, goal)
