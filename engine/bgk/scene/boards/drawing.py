"""What every kind of board is given, and what it gives."""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass, field
from typing import NamedTuple

from bgk.scene.colours import CREAM
from bgk.scene.marks import Data, Mark, at, flat, mark
from bgk.scene.standing import stance

CELL = 100


class Setting(NamedTuple):
    """What a board's art needs to know of the rest of the game."""

    routes: list[Data]  # of all boards, since a track may run over a grid
    lanes: dict[str, str]  # their titles
    start: str  # the word
    has_plain_pieces: bool
    is_named: bool


class Spot(NamedTuple):
    centre: complex
    r: float  # of a piece that stands there alone
    outline: Mark  # round the origin
    rim: float | None = None  # if pieces stand round its picture


@dataclass
class Drawing:
    corner: complex
    size: complex
    art: list[object]  # marks, nested at will
    spots: dict[str, Spot]
    ways: list[Data] = field(
        default_factory=list
    )  # arrows along a route, in the colour of a seat that takes it

    def data(self) -> Data:
        kinds = list(dict.fromkeys((spot.r, spot.rim) for spot in self.spots.values()))
        box = (self.corner.real, self.corner.imag, self.size.real, self.size.imag)
        return {
            "box": [round(each, 1) for each in box],
            "art": list(flat(self.art)),
            "spots": {
                name: {
                    "x": round(centre.real, 6),
                    "y": round(centre.imag, 6),
                    "r": r,
                    "rim": rim,
                    "outline": outline,
                    "stance": kinds.index((r, rim)),
                }
                for name, (centre, r, outline, rim) in self.spots.items()
            },
            "stances": [stance(*each) for each in kinds],
            "ways": self.ways,
        }


def heading(start: complex, end: complex) -> float:
    return math.degrees(cmath.phase(end - start))


def chevron(
    start: complex, end: complex, ahead: float = 0, fill: str | None = CREAM, stroke: str = "#6f655c"
) -> Mark:
    """Half way, or so far `ahead` of that."""
    middle = (start + end) / 2 + cmath.rect(ahead, cmath.phase(end - start))
    edge = {"stroke": stroke, "stroke_width": 2, "stroke_linejoin": "round"}
    return at(middle, mark("path", d="M-9-11L10 0L-9 11L-4 0Z", fill=fill, **edge), turn=heading(start, end))
