"""The cells on a line from the centre of one cell to that of another, as offsets from the first."""

from functools import cache

Offset = tuple[int, int]
_HEX_SIDES = ((1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1))  # anticlockwise from east


@cache
def over_squares(across: int, up: int) -> list[Offset]:
    """Goes from cell to cell, each time over whichever edge the line meets first, or over both at a
    corner.
    """
    wide, tall, x, y = abs(across), abs(up), 0, 0
    cells = []
    while (x, y) != (wide, tall):
        to_side, to_top = (2 * x + 1) * tall, (2 * y + 1) * wide
        x, y = x + (to_side <= to_top), y + (to_top <= to_side)
        cells.append((x if across > 0 else -x, y if up > 0 else -y))
    return cells[:-1]


@cache
def over_hexes(q: int, r: int, with_left: bool) -> list[Offset]:
    """Those that it crosses and, if asked, those on its left whose side it runs along."""

    def leftward(cell: Offset) -> int:
        return q * cell[1] - r * cell[0]

    def onward(cell: Offset) -> int:
        return (2 * q - r) * cell[0] + (2 * r - q) * cell[1]

    # These are corners, each thrice as far out as it really is, so that all stays in whole numbers.
    reach = max(abs(leftward(corner)) for corner in ((2, 1), (1, 2), (-1, 1)))
    # A hex that only touches the line has a side on it if the line is square to a row of hexes.
    skirts = with_left and any(onward(side) == 0 for side in _HEX_SIDES)
    found, pending = set[Offset](), [(0, 0)]
    while pending:
        x, y = pending.pop()
        for cell in ((x + dx, y + dy) for dx, dy in _HEX_SIDES):
            if cell not in found and 0 < onward(cell) < onward((q, r)) and 3 * abs(leftward(cell)) <= reach:
                found.add(cell)
                pending.append(cell)
    return sorted(
        (cell for cell in found if 3 * abs(leftward(cell)) < reach or (skirts and leftward(cell) > 0)),
        key=onward,
    )
