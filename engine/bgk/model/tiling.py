"""Tiles, and where the cells of a growing grid lie."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from bgk.model.types import Category

COMPASS = ("north", "north_east", "east", "south_east", "south", "south_west", "west", "north_west")
# In axial coordinates, for each point of the compass.
OFFSETS: dict[str, tuple[tuple[int, int] | None, ...]] = {
    "square": ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)),
    "hex": (None, (1, 1), (1, 0), (0, -1), None, (-1, -1), (-1, 0), (0, 1)),
}
SIDES = {"square": (0, 2, 4, 6), "hex": (1, 2, 3, 5, 6, 7)}  # points of the compass, clockwise

# A cell of a growing grid keeps its "spot" in the state: x, then y, then two flags.
SPOT_BITS = 14
ORIGIN = 1 << SPOT_BITS - 1  # the centre's x and y
AXIS = (1 << SPOT_BITS) - 1
POSITION = (1 << 2 * SPOT_BITS) - 1
OPEN = POSITION + 1  # it is part of the grid now
STRAYED = 2 * OPEN  # some position that would get this cell's name has had to take another


def position(spot: int) -> tuple[int, int]:
    """From the centre, in axial coordinates."""
    return (spot & AXIS) - ORIGIN, (spot >> SPOT_BITS & AXIS) - ORIGIN


@dataclass(frozen=True)
class Print:
    """What one kind of tile shows, edge by edge, clockwise. Edges with the same part are joined."""

    edges: tuple[int, ...]
    parts: tuple[int, ...]  # numbered from 0, in the order in which they are met

    @classmethod
    def of(cls, edges: tuple[int, ...], labels: tuple[object, ...]) -> Print:
        order = list(dict.fromkeys(labels))
        return cls(edges, tuple(map(order.index, labels)))

    def shifted(self, by: int) -> Print:
        """So many edges clockwise."""
        return Print.of(self.edges[-by:] + self.edges[:-by], self.parts[-by:] + self.parts[:-by])


@dataclass(frozen=True)
class Tiling:
    """A game's tiles. Each side of a tile may have several edges."""

    shape: str
    category: Category  # of what the edges show
    shows: tuple[int, ...]  # all that an edge may show
    names: tuple[int, ...]  # a symbol for each edge of a cell
    prints: Mapping[int, Print]  # by face

    @property
    def sides(self) -> int:
        return len(SIDES[self.shape])

    @property
    def per_side(self) -> int:
        return len(self.names) // self.sides

    def turned(self, face: int, turns: int) -> Print:
        return self.prints[face].shifted(turns * self.per_side)

    def turnings(self, face: int) -> tuple[int, ...]:
        """The least of each set that look alike."""
        looks = [self.turned(face, turns) for turns in range(self.sides)]
        return tuple(turns for turns, look in enumerate(looks) if looks.index(look) == turns)

    def way(self, edge: int) -> int:
        """The point of the compass that it faces."""
        return SIDES[self.shape][edge // self.per_side]

    def touching(self, edge: int) -> int:
        """The next cell's edge that lies against it."""
        side, along = divmod(edge, self.per_side)
        return ((side + self.sides // 2) % self.sides + 1) * self.per_side - 1 - along
