"""The cells on a line from the centre of one cell to that of another, as offsets from the first.

This is restricted Python, which bgk compiles with the rules on a large grid.
"""

from collections.abc import Callable

Visit = Callable[[int, int], None]


def over_squares(across: int, up: int, visit: Visit) -> None:
    """Goes from cell to cell, each time over whichever edge the line meets first, or over both at a
    corner.
    """
    wide, tall, x, y = abs(across), abs(up), 0, 0
    while True:
        to_side, to_top = (2 * x + 1) * tall, (2 * y + 1) * wide
        x, y = x + (to_side <= to_top), y + (to_top <= to_side)
        if x >= wide and y >= tall:
            break
        visit(x if across > 0 else -x, y if up > 0 else -y)


def over_hexes(q: int, r: int, with_left: bool, visit: Visit) -> None:
    """Those that it crosses and, if asked, those on its left whose side it runs along."""
    # Of the six sides, the one that faces the goal best. Every step goes over it, or over one beside it.
    ahead_q, ahead_r = 1, 0
    while onward(q, r, ahead_q - ahead_r, ahead_q) > onward(q, r, ahead_q, ahead_r) or onward(
        q, r, ahead_r, ahead_r - ahead_q
    ) > onward(q, r, ahead_q, ahead_r):
        ahead_q, ahead_r = ahead_q - ahead_r, ahead_q
    # How far a hex's corners stand from a line through its centre, times three to stay in whole numbers.
    reach = max(abs(q - 2 * r), abs(2 * q - r), abs(q + r))
    # A hex that only touches the line has a side on it if the line is square to a row of hexes.
    most_left = reach if q == 2 * r or r == 2 * q or q == -r else reach - 1
    x, y = 0, 0
    while x != q or y != r:
        if -reach < leftward(q, r, x + ahead_q - ahead_r, y + ahead_q) <= most_left:
            x, y = x + ahead_q - ahead_r, y + ahead_q
        elif -reach < leftward(q, r, x + ahead_r, y + ahead_r - ahead_q) <= most_left:
            x, y = x + ahead_r, y + ahead_r - ahead_q
        else:
            x, y = x + ahead_q, y + ahead_r
        if (x != q or y != r) and (with_left or leftward(q, r, x, y) < reach):
            visit(x, y)


def onward(q: int, r: int, x: int, y: int) -> int:
    return (2 * q - r) * x + (2 * r - q) * y


def leftward(q: int, r: int, x: int, y: int) -> int:
    return 3 * (q * y - r * x)
