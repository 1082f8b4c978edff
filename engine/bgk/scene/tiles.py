"""The picture of a tile, round the origin and one cell wide, made from what its edges show."""

from __future__ import annotations

import cmath
import math
from typing import NamedTuple

from bgk.scene.colours import INK, darker, lighter, nth_colour, paint
from bgk.scene.marks import Data, Look, Mark, circle, flat, letters, mark, pair, picture

_WIDTH, _PLAIN, _IVORY = 100, "#d9e6b5", "#fffaf0"
_PULL = 0.2  # how near the centre an area's outline is drawn
_STAND = 0.6  # how far out a piece stands


class _Edge(NamedTuple):
    start: complex
    end: complex
    inward: complex

    @property
    def middle(self) -> complex:
        return (self.start + self.end) / 2


def dress_tiles(layout: Data) -> None:
    """Each tile's face gains its `turnings`: for each, the `art` and where a piece `stands` on each side.

    `tiles` says where one `stands` in a cell with no tile.
    """
    if not (tiles := layout["tiles"]):
        return
    sides = 6 if tiles["shape"] == "hex" else 4
    edges, looks = _edges(sides, len(tiles["sides"]) // sides), _looks(layout)
    tiles["stands"] = _named(tiles["sides"], [each.middle * _STAND for each in edges])
    for name, printed in tiles["faces"].items():
        face = layout["faces"][name]
        face["turnings"] = []
        for shift in range(0, len(edges), len(edges) // sides):
            turned = edges[shift:] + edges[:shift]
            art, stands = _tile(turned, printed, looks, face["look"], 360 * shift / len(edges))
            points = _named(tiles["sides"][shift:] + tiles["sides"][:shift], stands)
            face["turnings"].append({"art": art, "stands": points})
        face["token"] = face["turnings"][0]["art"]


def _named(sides: list[str], points: list[complex]) -> Data:
    return {side: [round(at.real, 1), round(at.imag, 1)] for side, at in zip(sides, points, strict=True)}


def _edges(sides: int, per_side: int) -> list[_Edge]:
    """Clockwise from the top."""
    half = math.pi / sides
    first = -math.pi / 2 - (half if sides == 4 else 0)
    corners = [cmath.rect(_WIDTH / 2 / math.cos(half), first + 2 * half * n) for n in range(sides + 1)]
    edges: list[_Edge] = []
    for side in range(sides):
        start, along = corners[side], (corners[side + 1] - corners[side]) / per_side
        edges += (
            _Edge(start + n * along, start + (n + 1) * along, along * 1j / abs(along))
            for n in range(per_side)
        )
    return edges


def _looks(layout: Data) -> dict[object, Data]:
    """The first symbol is the ground on which the others are drawn, unless it is a path."""
    looks: dict[object, Data] = {}
    for index, shown in enumerate(layout["tiles"]["shows"]):
        if isinstance(shown, int):
            looks[shown] = {"colour": lighter(nth_colour(index), 0.55), "number": str(shown)}
        else:
            own = layout["symbols"][shown]["look"]
            is_ground = not index and "width" not in own
            spare = _PLAIN if is_ground else nth_colour(index)
            looks[shown] = {
                **own,
                "colour": paint(own.get("colour")) or paint(shown) or spare,
                "is_ground": is_ground,
            }
    return looks


def _tile(
    edges: list[_Edge], printed: Data, looks: dict[object, Data], own: Look, degrees: float
) -> tuple[list[Mark], list[complex]]:
    ground = next((each["colour"] for each in looks.values() if each.get("is_ground")), _IVORY)
    stands = [each.middle * _STAND for each in edges]
    areas, paths, signs, centres = list[object](), list[object](), list[object](), list[complex]()
    for part in sorted(set(printed["parts"])):
        joined = [n for n, each in enumerate(printed["parts"]) if each == part]
        look, own_edges = looks[printed["edges"][joined[0]]], [edges[n] for n in joined]
        if "width" in look:
            paths.append(_path(own_edges, look))
            for n, other in zip(joined, joined[::-1], strict=True) if len(joined) == 2 else ():
                stands[n] = _along(_bend(edges[n], edges[other]), 0.3)
        elif "number" in look:
            areas += (_area([each], look["colour"]) for each in own_edges)
            signs += (letters(look["number"], 24, INK, each.middle * 0.7) for each in own_edges)
        else:
            areas.append(not look["is_ground"] and _area(own_edges, look["colour"]))
            signs += (picture(look, 19, each.middle * 0.72) for each in own_edges)
        if not look.get("is_ground"):
            centres.append(sum(stands[n] for n in joined) / len(joined) if len(joined) > 1 else 0)
    outline = " ".join(pair(each.start) for each in edges)
    drawn = [areas, paths, signs, picture(own, 30, centres[0] * 0.6 if centres else 0)]
    if own.get("image"):  # it is the whole face
        size = 2 * max(abs(each.start.imag) for each in edges)
        drawn = [mark("g", picture(own, size / 1.2), transform=f"rotate({degrees:.0f})")]
    border = mark("polygon", points=outline, fill="none", stroke=INK, stroke_width=1.2, opacity=0.3)
    return list(
        flat([mark("polygon", points=outline, fill=paint(own.get("colour")) or ground), drawn, border])
    ), stands


def _area(edges: list[_Edge], colour: str) -> Mark:
    path = f"M{pair(edges[0].start)}"
    for edge, following in zip(edges, [*edges[1:], edges[0]], strict=True):
        path += f"L{pair(edge.end)}"
        if abs(following.start - edge.end) > 1:
            path += f"C{pair(edge.end * _PULL)} {pair(following.start * _PULL)} {pair(following.start)}"
    return mark("path", d=path + "Z", fill=colour)


def _bend(one: _Edge, other: _Edge) -> list[complex]:
    """The four points of a curve."""
    reach = max(16, 0.39 * abs(one.middle - other.middle))
    return [one.middle, one.middle + reach * one.inward, other.middle + reach * other.inward, other.middle]


def _along(curve: list[complex], share: float) -> complex:
    return sum(math.comb(3, n) * share**n * (1 - share) ** (3 - n) * each for n, each in enumerate(curve))


def _path(edges: list[_Edge], look: Look) -> list[Mark]:
    """With banks, so that one which crosses another is seen to pass over it."""
    colour, width = look["colour"], int(look["width"])
    end = edges[0].middle + 27 * edges[0].inward if len(edges) == 1 else 0j
    if len(edges) == 2:
        start, *rest = map(pair, _bend(*edges))
        path = f"M{start}C{' '.join(rest)}"
    else:
        path = "".join(
            f"M{pair(each.middle)}Q{pair(each.middle + 20 * each.inward)} {pair(end)}" for each in edges
        )
    return [
        each
        for shade, bank in ((darker(colour, 0.35), 2), (colour, 0))
        for each in (
            mark("path", d=path, fill="none", stroke=shade, stroke_width=width + 2 * bank),
            *([circle(width * 0.8 + bank, shade, end)] if len(edges) != 2 else []),
        )
    ]
