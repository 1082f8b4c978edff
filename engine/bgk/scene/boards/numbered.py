"""Tracks that are only numbers: one long track folded into rows, or many lanes side by side."""

from __future__ import annotations

import math
from itertools import pairwise

from bgk.scene.boards.drawing import CELL, Drawing, Setting, Spot, chevron
from bgk.scene.boards.jumps import draw_jumps
from bgk.scene.colours import SUN, darker, ink_on, lighter, paint
from bgk.scene.marks import Data, Mark, at, circle, haloed, letters, picture, rectangle

_TILES = ("#ffe9a8", "#c9ecc0", "#ffd2c2", "#c6e4fb", "#e8d7fa")
_FOLDED_FROM = 60
_FLATTEST = 2.4  # a board that would be flatter than this gets taller spaces
_RISE = 76


def _is_plain(board: Data) -> bool:
    return board["shape"] == "track" and all(place["label"] for place in board["places"])


def suits_lanes(board: Data) -> bool:
    lengths = [len(route["places"]) for route in board["routes"]]
    return _is_plain(board) and len(lengths) > 1 and sum(lengths) == len(board["places"])


def suits_rows(board: Data) -> bool:
    is_long = len(board["routes"]) == 1 and len(board["places"]) >= _FOLDED_FROM
    return _is_plain(board) and ("columns" in board["look"] or is_long)


def draw_rows(board: Data, setting: Setting) -> Drawing:
    """A space numbered 0 is where pieces wait, and lies outside the rows."""
    places, is_one_way = board["places"], len(board["routes"]) == 1
    waiting = int(places[0]["label"] == "0" and len(places) > 1)
    count = len(places) - waiting
    columns = min(count, board["look"].get("columns") or math.ceil(math.sqrt(count)))
    rows = math.ceil(count / columns)
    tall = CELL * max(1, min(2.2, columns / rows / _FLATTEST))
    frame = darker(paint(board["look"].get("colour")) or "#a96e3d", 0.2)

    def tile(inset: float, rx: float = 12, fill: str | None = None) -> Mark:
        size = complex(CELL - 2 * inset, tall - 2 * inset)
        return rectangle(-size / 2, size, rx=rx, fill=fill)

    def centre(number: int) -> complex:
        row = max(0, number // columns)
        along = number - row * columns
        return complex(((columns - 1 - along if row % 2 else along) + 0.5) * CELL, (rows - row - 0.5) * tall)

    def space(index: int, place: Data) -> list[object]:
        is_end = is_one_way and index == len(places) - 1
        plain = SUN if is_end else _TILES[(index * 2 + index // columns) % len(_TILES)]
        sign = picture(place["look"], 52, 12j) or (is_end and picture({"icon": "🏁"}, 52, 12j))
        return [tile(2, fill=paint(place["look"].get("colour")) or plain), sign]

    def number(index: int, place: Data) -> Mark:
        if index < waiting:
            return haloed(setting.start, 26, most=52)
        return haloed(place["label"], 26, complex(-16, 24 - tall / 2), most=60)

    centres = [centre(index - waiting) for index in range(len(places))]
    spots = {place["name"]: Spot(each, 42, tile(4)) for place, each in zip(places, centres, strict=True)}
    size = complex(columns * CELL + 32, rows * tall + 32)
    art: list[object] = [
        rectangle(-16 - 16j, size, rx=24, fill=frame),
        waiting and at(centres[0], tile(-16, 24, frame)),
        [at(centres[index], space(index, place)) for index, place in enumerate(places)],
        is_one_way and [chevron(a, b) for a, b in pairwise(centres) if a.imag != b.imag or a == centres[0]],
        draw_jumps(board, spots),
        [at(centres[index], number(index, place)) for index, place in enumerate(places)],
    ]
    return Drawing(-16 - 16j - waiting * CELL, size + waiting * CELL, art, spots)


def draw_lanes(board: Data, setting: Setting) -> Drawing:
    routes, ground = board["routes"], paint(board["look"].get("colour")) or "#7fb4d6"
    longest = max(len(route["places"]) for route in routes)
    art: list[object] = []
    spots = {}
    for lane, route in enumerate(routes):
        last, shade = len(route["places"]) - 1, darker(ground, 0.52 if lane % 2 else 0.42)
        top = complex((lane + 0.5) * CELL, ((longest - 1 - last) / 2 + 1.2) * _RISE)
        art.append(rectangle(top - 45 - 92j, complex(90, last * _RISE + 138), rx=45, fill=shade))
        art.append(letters(setting.lanes[route["name"]], 36, ink_on(shade), top - 58j))
        for index, name in enumerate(route["places"]):
            spots[name] = Spot(top + (last - index) * _RISE * 1j, 36, circle(35, None))
            art.append(circle(30, SUN if index == last else lighter(ground, 0.65), spots[name].centre))
        art.append(letters("★", 34, "#a86f00", top, most=64))
    return Drawing(-6j, complex(len(routes) * CELL, longest * _RISE + 72), art, spots)
