"""A road that winds between its landmarks, or a map of linked places, in open country."""

from __future__ import annotations

from itertools import pairwise

from bgk.scene.boards.drawing import Drawing, Spot, chevron
from bgk.scene.boards.jumps import draw_jumps
from bgk.scene.boards.scenery import scenery
from bgk.scene.colours import CREAM, WHITE, darker, lighter, paint
from bgk.scene.marks import (
    Data,
    Mark,
    at,
    backdrop,
    capital,
    circle,
    haloed,
    letters,
    line,
    mark,
    picture,
    rectangle,
    shadow,
)
from bgk.scene.placing.curves import box_around, curve_through, waypoints
from bgk.scene.placing.names import place_names
from bgk.scene.placing.places import place_out

_STONES = ("#fff6dc", "#ffd9a0", "#ffc4c9", "#c9e7ff", "#e3d2ff")
_EARTH = "#b98d55"
_LINES_ON_A_PHONE = 24  # of the least text that can be read, across a whole board


def draw(board: Data, is_tall: bool) -> Drawing:
    is_map, look, places = board["shape"] == "map", board["look"], board["places"]
    ground = paint(look.get("colour")) or "#a5d46f"
    centres, chains = place_out(board, 0.95 if is_tall else 1.6)
    corner, size = box_around(centres.values(), 120 if is_map else 100)
    radii = {place["name"]: 62 if is_map else 48 if place["landmark"] else 27 for place in places}
    spots = {place["name"]: _spot(place, centres[place["name"]], radii[place["name"]]) for place in places}
    roads = [[centres[name] for name in chain] for chain in chains]
    along = {name: index for chain in chains for index, name in enumerate(chain)}
    landmarks = [(each, centres[each["name"]], radii[each["name"]]) for each in places if each["landmark"]]

    taken = [*centres.values(), *(point for road in roads for point in waypoints(road, 55))]
    letter = min(48, max(30, max(size.real, size.imag) / _LINES_ON_A_PHONE)) if is_tall else 24
    wanted = [(capital(place["short"]), centre, r) for place, centre, r in landmarks]
    names = place_names(wanted, taken, corner, size, letter)
    taken += [point for name in names for point in name.covers]

    clip = f"land-{round(size.real)}-{round(size.imag)}-{round(corner.real)}-{round(corner.imag)}"
    country = backdrop(look, corner, size, "xMidYMid slice") or [
        scenery(corner, size, ground, taken, look.get("icon", "")),
        _patches(landmarks),
    ]
    edge = darker(ground, 0.35)
    art: list[object] = [
        mark("clipPath", rectangle(corner, size, rx=40), id=clip),
        mark("g", rectangle(corner, size, fill=ground), country, clip_path=f"url(#{clip})"),
        rectangle(corner + 4 + 4j, size - 8 - 8j, rx=40, fill="none", stroke=edge, stroke_width=8),
        _roads("".join(map(curve_through, roads)), is_map),
        [at(centres[it["name"]], _place(it, radii[it["name"]], along.get(it["name"], 0))) for it in places],
        draw_jumps(board, spots, may_arch=True),
        [haloed(name.text, letter, name.centre, most=72) for name in names],
    ]
    return Drawing(corner, size, art, spots, [_way(route, centres, radii) for route in board["routes"]])


def _spot(place: Data, centre: complex, r: float) -> Spot:
    return Spot(
        centre, 36 if place["label"] else 44, circle(r + 5, None), r + 6 if place["landmark"] else None
    )


def _patches(landmarks: list[tuple[Data, complex, int]]) -> list[Mark]:
    """A landmark's colour spreads round it, so that neighbours of one colour make a lake or a wood."""
    return [
        circle(r + reach, lighter(colour, share), centre)
        for reach, share in ((42, 0.25), (33, 0.5))
        for place, centre, r in landmarks
        if (colour := paint(place["look"].get("colour")))
    ]


def _roads(path: str, is_map: bool) -> list[Mark]:
    if is_map:
        return [
            line(path, _EARTH, 30),
            line(path, "#f0d9a4", 22),
            line(path, _EARTH, 3, stroke_dasharray="10 14"),
        ]
    return [line(path, _EARTH, 74), line(path, "#ecd29b", 64)]


def _place(place: Data, r: float, index: int) -> list[object]:
    look, colour = place["look"], paint(place["look"].get("colour")) or _EARTH
    text = place["label"] or (place["landmark"] and (look.get("letter") or capital(place["short"][:1])))
    sign = picture(look, r * 1.3) or (text and letters(text, r * 0.85, darker(colour, 0.45), most=r * 2))
    if place["landmark"]:
        return [shadow(r + 4, r + 4, 4), circle(r, CREAM, stroke=colour, stroke_width=7), sign]
    return [shadow(r, r, 4), circle(r, _STONES[index % len(_STONES)], stroke=WHITE, stroke_width=3), sign]


def _way(route: Data, centres: dict[str, complex], radii: dict[str, int]) -> Data:
    arrows = [
        chevron(centres[start], centres[end], (radii[start] - radii[end]) / 2, fill=None, stroke=WHITE)
        for start, end in pairwise(route["places"])
        if start in centres and end in centres
    ]
    return {"seats": route["seats"], "art": arrows}
