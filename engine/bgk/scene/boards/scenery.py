"""Hills, trees and flowers for the ground that a road leaves free. A board always gets the same ones."""

from __future__ import annotations

import math
from collections.abc import Iterable
from random import Random

from bgk.scene.colours import WOOD, darker, lighter, mix
from bgk.scene.marks import Mark, at, circle, line, mark, picture, rectangle, shadow
from bgk.scene.placing.crowd import Crowd

_PETALS = ("#ffffff", "#ffd54f", "#ff9eb5")


def scenery(corner: complex, size: complex, ground: str, taken: Iterable[complex], icon: str) -> Mark:
    random = Random(7).random
    count = min(700, round(size.real * size.imag / 4200))
    leaves = mix(darker(ground, 0.25), "#1f8a4c", 0.55)

    def anywhere() -> complex:
        return corner + complex(30 + random() * (size.real - 60), 50 + random() * (size.imag - 75))

    def hill(index: int) -> Mark:
        centre, reach = anywhere(), 110 + random() * 130
        fill = lighter(ground, 0.13) if index % 2 else darker(ground, 0.045)
        return mark("ellipse", cx=centre.real, cy=centre.imag, rx=reach * 1.5, ry=reach * 0.8, fill=fill)

    hills = [hill(index) for index in range(math.ceil(count / 22))]
    road, planted, plants = Crowd(105, taken), Crowd(50), {}
    for _ in range(count):
        point = anywhere()
        free = min((abs(each - point) for each in road.near(point)), default=math.inf)
        if free > 60 and not planted.near(point):
            planted.add(point)
            art = _tall(random(), leaves, icon) if free > 105 and random() < 0.7 else _low(random(), leaves)
            plants[point] = at(point, art, scale=0.85 + 0.4 * random())
    far_to_near = sorted(plants, key=lambda point: point.imag)
    return mark("g", hills, [plants[point] for point in far_to_near], class_="scenery")


def _tall(kind: float, leaves: str, icon: str) -> object:
    if icon and kind < 0.5:
        return picture({"icon": icon}, 52)
    trunk = [shadow(22, 6, 24), rectangle(-4 + 4j, 8 + 21j, rx=3, fill=WOOD)]
    if kind < 0.45:
        return [trunk, mark("path", d="M0-42L16-14H9L24 12H-24L-9-14H-16Z", fill=darker(leaves, 0.18))]
    crown = [circle(r, leaves, centre) for centre, r in ((-13 - 2j, 16), (13 - 2j, 16), (-18j, 19))]
    return [trunk, crown, circle(9, lighter(leaves, 0.22), -6 - 22j)]


def _low(kind: float, leaves: str) -> object:
    if kind >= 0.55:
        return line("M-7 6l-3-9M0 6v-13M7 6l3-9", leaves, 3, opacity=0.6)
    petals = "M0 6h.1M5.7 1.9h.1M3.5-4.9h.1M-3.5-4.9h.1M-5.7 1.9h.1"
    return [line(petals, _PETALS[int(kind * 100) % len(_PETALS)], 8.4), circle(3.2, "#f29e1f")]
