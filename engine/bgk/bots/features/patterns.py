"""Features for a grid that two players fill with like pieces: every four cells in a line or a square."""

from __future__ import annotations

from math import sqrt

from bgk.bots.features.sheet import Sheet, amount
from bgk.machine.loops import mind as m
from bgk.model.catalog import Board
from bgk.play.stage import Stage

Shape = tuple[tuple[int, int], ...]
_WAYS = (1, 0), (0, 1), (1, 1), (1, -1)
_SQUARE: Shape = (0, 0), (1, 0), (0, 1), (1, 1)
_MOST_PATTERNS = 800
_OWN, _SHARED = 1.5, 0.9  # amounts, which shrink with the square root of how many patterns there are
_STONE_COST, _PATTERN_COST = 2, 4


def write_patterns(sheet: Sheet, stage: Stage, board: Board) -> bool:
    """Says whether there was room."""
    places, top = stage.catalog.places, stage.layout.top
    cells = {places[place].axial: place for place in board.places}
    length = min(4, max(board.size))
    shapes = [_SQUARE, *(tuple((x * step, y * step) for step in range(length)) for x, y in _WAYS)]
    found = [
        (shape, covered)
        for shape in shapes
        for x, y in cells
        if all(covered := [cells.get((x + across, y + up), 0) for across, up in shape])
    ]
    if not found or len(found) > _MOST_PATTERNS or not sheet.has_room((len(found) + 10) * m.PATTERN_KINDS):
        return False
    stones = sheet.table(entry for place in board.places for entry in (top.offset + place, 0))
    sheet.header[m.STONES], sheet.header[m.STONES_END] = stones, sheet.end
    always_empty = sheet.table([0])
    shared = {shape: sheet.blank(2 * m.PATTERN_KINDS) for shape in shapes}
    sheet.header[m.PATTERNS] = sheet.end
    for shape, covered in found:
        slots = [stones + m.STONE * (place - board.places.start) + 1 for place in covered]
        sheet.table([*slots, *[always_empty] * (4 - len(slots)), sheet.blank(m.PATTERN_KINDS), shared[shape]])
    sheet.header[m.PATTERNS_END] = sheet.end
    sheet.header[m.PATTERN_AMOUNT] = amount(_OWN / sqrt(len(found)))
    sheet.header[m.SHARED_AMOUNT] = amount(_SHARED / sqrt(len(found)))
    sheet.cost += _STONE_COST * len(cells) + _PATTERN_COST * len(found)
    return True
