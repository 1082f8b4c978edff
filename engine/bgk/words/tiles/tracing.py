"""Following edges from tile to tile.

A tile's `look` says where its row starts in `shows` and `joined`, which have an entry for each edge: what it
shows, and the edges of its part as bits. `ways` and `touching` have one entry for each edge of a cell.
"""

from collections.abc import Callable
from typing import Protocol

from bgk.words.pieces.chains import Cells


class Land(Protocol):
    shows: Cells
    joined: Cells
    ways: Cells
    touching: Cells
    step: Callable[[int, int], int]
    tile_at: Callable[[int], int]
    look: Callable[[int], int]


def fits(land: Land, tile: int, look: int, cell: int) -> int:
    there = land.tile_at(cell)
    if there and there != tile:
        return 0
    for edge in range(len(land.ways)):
        other = land.tile_at(land.step(cell, land.ways[edge]))
        if other and other != tile:
            theirs = land.look(other)
            if land.shows[theirs + land.touching[edge]] != land.shows[look + edge]:
                return 0
    return 1


def trace(land: Land, at: Cells, reached: Cells, waiting: Cells, first: int, start: int) -> int:
    """Marks each edge of a feature in `reached`, by tile. Gives how many of them face a cell with no tile."""
    edges = len(land.ways)
    waiting[0] = first * edges + start
    count = 1
    open_ends = 0
    for turn in range(len(waiting)):
        if turn == count:
            break
        tile = waiting[turn] // edges
        if reached[tile] >> waiting[turn] % edges & 1:
            continue
        look = land.look(tile)
        part = land.joined[look + waiting[turn] % edges]
        reached[tile] |= part
        for edge in range(edges):
            if part >> edge & 1:
                cell = land.step(at[tile], land.ways[edge])
                other = land.tile_at(cell)
                if other:
                    theirs = land.look(other)
                    if land.shows[theirs + land.touching[edge]] == land.shows[look + edge]:
                        waiting[count] = other * edges + land.touching[edge]
                        count += 1
                elif cell:
                    open_ends += 1
    return open_ends


def sort_by_place(at: Cells, pieces: Cells, count: int) -> None:
    for end in range(1, count):
        for back in range(end):
            index = end - back
            if at[pieces[index - 1]] <= at[pieces[index]]:
                break
            pieces[index - 1], pieces[index] = pieces[index], pieces[index - 1]
