"""A map whose places are only points with short names: lines on wood, with the pieces where they meet."""

from __future__ import annotations

from bgk.scene.boards.drawing import Drawing, Spot
from bgk.scene.colours import WOOD, darker, ink_on, paint
from bgk.scene.marks import Data, Mark, at, backdrop, circle, has_picture, letters, line, pair, rectangle
from bgk.scene.placing.curves import box_around, least_gap
from bgk.scene.placing.places import place_out

_GAP = 110


def suits(board: Data) -> bool:
    is_point = (len(place["title"]) <= 3 and not has_picture(place["look"]) for place in board["places"])
    return board["shape"] == "map" and all(is_point)


def draw(board: Data) -> Drawing:
    found, chains = place_out(board, 1)
    scale = _GAP / least_gap(found.values(), _GAP)
    centres = {name: point * scale for name, point in found.items()}
    corner, size = box_around(centres.values(), 80)
    ground = paint(board["look"].get("colour")) or "#efd9ac"
    ink = darker(ground, 0.65)

    def point(place: Data) -> Mark:
        own = paint(place["look"].get("colour"))
        name = letters(place["title"], 20, ink_on(ground), 41 + 41j, most=50, opacity=0.7)
        return at(centres[place["name"]], circle(22 if own else 9, own or ink), name)

    art: list[object] = [
        rectangle(corner + 8 + 8j, size - 16 - 16j, rx=22, fill=ground, stroke=WOOD, stroke_width=16),
        backdrop(board["look"], corner, size),
        line("".join("M" + "L".join(pair(centres[name]) for name in chain) for chain in chains), ink, 7),
        [point(place) for place in board["places"]],
    ]
    return Drawing(
        corner, size, art, {name: Spot(each, 42, circle(44, None)) for name, each in centres.items()}
    )
