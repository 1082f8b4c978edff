"""How a grid grows: a pool of `side` by `side` cells, each of which can lie anywhere.

A position's home is the cell that it would be if the pool were repeated in every direction, so a cell's name
tells where it lies. Only if its home is in use does it take another. No two cells have the same position.
"""

from collections.abc import Callable

from bgk.model.tiling import AXIS, OPEN, ORIGIN, POSITION, SPOT_BITS, STRAYED
from bgk.words.pieces.chains import Cells


def moved(spot: int, across: int, up: int) -> int:
    return (spot + across) & AXIS | (((spot >> SPOT_BITS) + up) & AXIS) << SPOT_BITS


def home_of(first: int, side: int, position: int) -> int:
    margin = side // 2 + side * ORIGIN - ORIGIN
    return first + ((position >> SPOT_BITS) + margin) % side * side + ((position & AXIS) + margin) % side


def find(spots: Cells, first: int, side: int, position: int) -> int:
    """The cell that lies there or last did, or 0."""
    home = home_of(first, side, position)
    if spots[home] & POSITION == position:
        return home
    if spots[home] & STRAYED:
        for cell in range(first, first + side * side):
            if spots[cell] & POSITION == position:
                return cell
    return 0


def beside(spots: Cells, first: int, side: int, cell: int, across: int, up: int) -> int:
    """The open cell at that offset, or 0."""
    there = find(spots, first, side, moved(spots[cell], across, up))
    return there if spots[there] & OPEN else 0


def open_around(spots: Cells, first: int, side: int, offsets: Cells, cell: int, adds: int) -> None:
    """Unless it `adds`, only the cells that lie there already are opened."""
    for way in range(len(offsets) // 2):
        position = moved(spots[cell], offsets[2 * way], offsets[2 * way + 1])
        there = find(spots, first, side, position)
        if adds and not there:
            there = home_of(first, side, position)
            if spots[there] & OPEN:
                spots[there] |= STRAYED
                for other in range(first, first + side * side):
                    if not spots[other] & OPEN:
                        there = other
                        break
            spots[there] = spots[there] & STRAYED | position
        if there:
            spots[there] |= OPEN


def regrow(
    spots: Cells, at: Cells, first: int, side: int, grows: Cells, around: Callable[[int, int], None]
) -> None:
    """Closes the cells that no piece needs. Those that stay open keep their names."""
    for cell in range(first, first + side * side):
        spots[cell] &= POSITION | STRAYED
    is_bare = 1
    for adds in range(2):
        for piece in range(1, len(at)):
            if at[piece] >= first and at[piece] < first + side * side:
                spots[at[piece]] |= OPEN
                if grows[piece]:
                    is_bare = 0
                    around(at[piece], adds)
    if is_bare:
        spots[first + side // 2 * (side + 1)] |= OPEN


def longest_run(
    most: int, origin: int, step: Callable[[int, int], int], belongs: Callable[[int], int]
) -> int:
    """The longest straight run through `origin`."""
    longest = 0
    for axis in range(4):
        run = 1
        for back in range(2):
            place = origin
            for _ in range(most):
                place = step(place, axis + 4 * back)
                if not place or not belongs(place):
                    break
                run += 1
        longest = max(longest, run)
    return longest
