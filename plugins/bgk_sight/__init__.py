"""Line of sight on squares and hexes: `can_see(from, to, blocker)`."""

from collections.abc import Callable
from pathlib import Path

import bgk
from bgk_sight import lines


@bgk.grid_walk
def cells_between(q: int, r: int, is_hex: bool, visit: lines.Visit) -> None:
    """The other cells that the line between two centres crosses, nearest first.

    Touching a corner, or running along a side, is not crossing.
    """
    if is_hex:
        lines.over_hexes(q, r, False, visit)
    else:
        lines.over_squares(q, r, visit)


@bgk.grid_walk
def cells_along(q: int, r: int, is_hex: bool, visit: lines.Visit) -> None:
    """The cells between, and the hexes on the line's left whose side it runs along."""
    if is_hex:
        lines.over_hexes(q, r, True, visit)
    else:
        lines.over_squares(q, r, visit)


def first_cell(place: bgk.Place) -> bgk.Place:
    """The same for all the cells of one grid. Any other place is its own."""
    return place.cells[0] if place.cells else place


@bgk.hookimpl
def register_functions() -> list[Callable[..., object]]:
    return [cells_between, cells_along, first_cell]


@bgk.hookimpl
def register_rules() -> Path:
    return Path(__file__).with_name("rules.yaml")
