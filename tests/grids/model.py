"""Grids as figures on paper: a cell is a polygon, and all else is measured, without the engine.

Hexes are stretched so that all their corners are whole numbers, which keeps straight lines straight.
"""

import json
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

COMPASS = ["north", "north_east", "east", "south_east", "south", "south_west", "west", "north_west"]
STEPS = {
    "square": dict(
        zip(COMPASS, [(0, 2), (2, 2), (2, 0), (2, -2), (0, -2), (-2, -2), (-2, 0), (-2, 2)], strict=True)
    ),
    "hex": dict(zip(COMPASS, [None, (1, 3), (2, 0), (1, -3), None, (-1, -3), (-2, 0), (-1, 3)], strict=True)),
}
CORNERS = {
    "square": [(1, -1), (1, 1), (-1, 1), (-1, -1)],
    "hex": [(1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2)],
}
LEGEND = {"R": {"tags": ["rock"]}, "RR": {"tags": ["rock"]}, "🗿": {"tags": ["rock"]}, "_": {"hole": True}}


@dataclass
class Grid:
    """`rows` run from the top. Each is how many half cells it is set right, and its signs."""

    shape: str
    rows: list[tuple[int, str]]
    diagonals: bool = False
    prefix: str = ""
    centres: dict[str, tuple[int, int]] = field(init=False, default_factory=dict)
    rocks: set[str] = field(init=False, default_factory=set)

    def __post_init__(self):
        for y, (shift, signs) in enumerate(reversed(self.rows), 1):
            for x, sign in enumerate(signs):
                name = f"{self.prefix}{chr(ord('a') + x)}{y}"
                if sign != "_":
                    self.centres[name] = 2 * x + shift, y * (3 if self.shape == "hex" else 2)
                if sign == "R":
                    self.rocks.add(name)
        self.at = {centre: name for name, centre in self.centres.items()}
        self.sides = [way for way in COMPASS if STEPS[self.shape][way]]
        self.sides = self.sides if self.shape == "hex" or self.diagonals else self.sides[::2]

    def written(self, style="plain"):
        lines = (STYLES[style](shift, signs) for shift, signs in self.rows)
        keys = {"shape": self.shape, "diagonals": self.diagonals, "map": "\n".join(lines), "legend": LEGEND}
        return json.dumps(keys, ensure_ascii=False)

    def toward(self, cell, way):
        step, (x, y) = STEPS[self.shape][way], self.centres[cell]
        return step and self.at.get((x + step[0], y + step[1]))

    def ray(self, cell, way):
        following = self.toward(cell, way)
        return [following, *self.ray(following, way)] if following else []

    def neighbours(self, cell):
        return set(filter(None, (self.toward(cell, way) for way in self.sides)))

    def steps(self, origin, through):
        """To each cell that can be reached, passing only through those given."""
        found, edge = {origin: 0}, [origin]
        for cell in edge:
            for each in self.neighbours(cell) - found.keys():
                found[each] = found[cell] + 1
                edge += [each] if each in through else []
        return found

    def distances(self, origin):
        """By walking an endless board with no holes."""
        found, edge = {self.centres[origin]: 0}, [self.centres[origin]]
        wanted = self.at.keys() - found.keys()
        for x, y in edge:
            for dx, dy in (STEPS[self.shape][way] for way in self.sides if wanted):
                if (x + dx, y + dy) not in found:
                    found[x + dx, y + dy] = found[x, y] + 1
                    wanted.discard((x + dx, y + dy))
                    edge.append((x + dx, y + dy))
        return {name: found[centre] for name, centre in self.centres.items()}

    def rocks_in_a_row(self, cell):
        def run(way):
            return next(n for n, each in enumerate([*self.ray(cell, way), None]) if each not in self.rocks)

        return max(1 + run(COMPASS[n]) + run(COMPASS[n + 4]) for n in range(4))

    def crossed(self, viewer, target, aside=0):
        """The cells that hold a stretch of the line, nearest first. `aside` moves it a hair left or right."""
        (ax, ay), (bx, by) = self.centres[viewer], self.centres[target]
        dx, dy, hair = bx - ax, by - ay, Fraction(aside, 10**6)
        ax, ay, entered = ax - hair * dy, ay + hair * dx, {}
        for name, (x, y) in self.centres.items():
            first, last, corners = 0, 1, CORNERS[self.shape]
            for (px, py), (qx, qy) in pairwise([*corners, corners[0]]):
                inside = (qx - px) * (ay - y - py) - (qy - py) * (ax - x - px)
                gain = (qx - px) * dy - (qy - py) * dx
                if gain > 0:
                    first = max(first, -inside / gain)
                elif gain < 0:
                    last = min(last, -inside / gain)
                elif inside <= 0:
                    last = -1
            if last - first > Fraction(1, 10**4) and name not in (viewer, target):
                entered[name] = first
        return sorted(entered, key=entered.get)

    def sees(self, viewer, target):
        return any(self.rocks.isdisjoint(self.crossed(viewer, target, aside)) for aside in (-1, 1))


def _with_gaps(signs):
    """A hole at the start of a row keeps its sign, since cells are lettered from there."""
    return signs[0] + signs[1:].replace("_", " ")


STYLES = {
    "plain": lambda shift, signs: " " * shift + " ".join(signs),
    "wide": lambda shift, signs: "  " * shift + "   ".join(signs),
    "gaps": lambda shift, signs: " " * shift + " ".join(_with_gaps(signs)),
    "left": lambda shift, signs: "  " * shift + "".join(f"{each.replace('R', 'RR'):<4}" for each in signs),
    "right": lambda shift, signs: "  " * shift + "".join(f"{each.replace('R', 'RR'):>4}" for each in signs),
    "emoji": lambda shift, signs: "  " * shift + "   ".join(signs).replace("R ", "🗿").replace("R", "🗿"),
    "narrow emoji": lambda shift, signs: " " * shift + " ".join(signs).replace("R", "🗿"),
}
OUTLINES = {
    "second row right": lambda n, size: (n % 2, size),
    "top row right": lambda n, size: (1 - n % 2, size),
    "short rows inside": lambda n, size: (n % 2, size - n % 2),
    "rhombus": lambda n, size: (n, size),
    "other rhombus": lambda n, size: (size - 1 - n, size),
    "triangle": lambda n, size: (size - 1 - n, n + 1),
    "hanging triangle": lambda n, size: (n, size - n),
    "hexagon": lambda n, size: (abs(n - size // 2), size - abs(n - size // 2)),
    "coast": lambda n, size: ((0, 3, 2, 5, 0)[n % 5], size - n % 3),
}


def random_grid(rng, outline, size=5, prefix=""):
    """`outline` is one of `OUTLINES`, or else `squares` or `diagonals`."""
    shape = "hex" if outline in OUTLINES else "square"
    rows = [OUTLINES[outline](n, size) if shape == "hex" else (0, size + 1) for n in range(size)]
    signed = [(shift, "".join(rng.choices(".R_", (6, 3, 1), k=count))) for shift, count in rows]
    return Grid(shape, signed, outline == "diagonals", prefix)
