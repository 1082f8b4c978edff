"""Turning and flipping offsets between cells, in the axial coordinates of squares or of hexes."""

from __future__ import annotations

from collections.abc import Iterable

Offset = tuple[int, int]
# The way in which a drawing points after each clockwise turn.
TURNS = {
    "square": ("east", "south", "west", "north"),
    "hex": ("east", "south_east", "south_west", "west", "north_west", "north_east"),
}


def turned(offset: Offset, grid: str, turns: int, is_flipped: bool = False) -> Offset:
    """It is flipped first, top for bottom, so that east stays east."""
    q, r = offset
    if is_flipped:
        q, r = (q - r if grid == "hex" else q), -r
    for _ in range(turns):
        q, r = r, (r - q if grid == "hex" else -q)
    return q, r


def leaps(along: int, aside: int, grid: str) -> set[Offset]:
    q, r = turned((aside, 0), grid, 1)
    ways = ((turns, is_flipped) for turns in range(len(TURNS[grid])) for is_flipped in (False, True))
    return {turned((along + q, r), grid, *way) for way in ways}


def outline(offsets: Iterable[Offset]) -> frozenset[Offset]:
    """The same for all that differ only in where they lie."""
    ordered = sorted(offsets)
    return frozenset((q - ordered[0][0], r - ordered[0][1]) for q, r in ordered)
