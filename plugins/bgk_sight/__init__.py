"""Line of sight on squares and hexes: `can_see(from, to, blocker)`."""

from collections.abc import Callable
from pathlib import Path

import bgk
from bgk_sight import lines


def cells_between(viewer: bgk.Place, target: bgk.Place) -> list[bgk.Place]:
    """The other cells that the line between two centres crosses, nearest first.

    Touching a corner, or running along a side, is not crossing.
    """
    return _on_the_line(viewer, target, with_left=False)


def cells_along(viewer: bgk.Place, target: bgk.Place) -> list[bgk.Place]:
    """The cells between, and the hexes on the line's left whose side it runs along."""
    return _on_the_line(viewer, target, with_left=True)


def first_cell(place: bgk.Place) -> bgk.Place:
    """The same for all the cells of one grid. Any other place is its own."""
    return place.cells[0] if place.cells else place


def _on_the_line(viewer: bgk.Place, target: bgk.Place, with_left: bool) -> list[bgk.Place]:
    if viewer.board != target.board:
        return []
    q, r = target.axial[0] - viewer.axial[0], target.axial[1] - viewer.axial[1]
    offsets = lines.over_hexes(q, r, with_left) if viewer.shape == "hex" else lines.over_squares(q, r)
    return [cell for each in offsets if (cell := viewer.offset(*each))]


@bgk.hookimpl
def register_functions() -> list[Callable[..., object]]:
    return [cells_between, cells_along, first_cell]


@bgk.hookimpl
def register_rules() -> Path:
    return Path(__file__).with_name("rules.yaml")
