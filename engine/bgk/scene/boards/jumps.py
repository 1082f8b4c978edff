"""A track's jumps: a ladder where one leads forward, and a serpent where it leads back."""

from __future__ import annotations

import math

from bgk.scene.boards.drawing import Spot, heading
from bgk.scene.colours import WHITE, darker
from bgk.scene.marks import Data, Mark, at, circle, line, mark, pair
from bgk.scene.placing.crowd import Crowd
from bgk.scene.placing.curves import direction, sampled

_SKINS = ("#3fa34d", "#e4572e", "#8a4fc7", "#1b9aaa", "#e0508f")
_ARCH = 95


def draw_jumps(board: Data, spots: dict[str, Spot], may_arch: bool = False) -> list[Mark]:
    crowd, marks = Crowd(36, (spot.centre for spot in spots.values())), []
    for index, (first, last) in enumerate(board["jumps"].items()):
        if first in spots and last in spots:
            start, end = spots[first].centre, spots[last].centre
            order: list[str] = next(
                (route["places"] for route in board["routes"] if first in route["places"]), []
            )
            length, arch = abs(end - start), _clearest_arch(start, end, crowd) if may_arch else 0
            is_forward = last in order and order.index(last) > order.index(first)
            art = _ladder(length, arch) if is_forward else _serpent(length, arch, _SKINS[index % len(_SKINS)])
            marks.append(at(start, art, turn=heading(start, end)))
    return marks


def _rise(arch: float, along: float) -> complex:
    return 4j * arch * along * (1 - along)


def _clearest_arch(start: complex, end: complex, crowd: Crowd) -> float:
    """A jump that ran along the road would hide its spaces, so it bends to the side that covers fewest."""

    def cost(arch: float) -> float:
        path = sampled(lambda t: start + (end - start) * t + direction(start, end) * _rise(arch, t), 30)
        return len({each for point in path for each in crowd.near(point)}) + (1.5 if arch else 0)

    return min((0, _ARCH, -_ARCH), key=cost)


def _ladder(length: float, arch: float) -> list[object]:
    count = max(2, round(length / 30))
    rails = [f"M0 {side}q{length / 2:.1f} {2 * arch} {length:.1f} 0" for side in (-15, 15)]
    shares = ((rung + 0.5) / count for rung in range(count))
    path = "".join([*rails, *(f"M{pair(along * length + _rise(arch, along) - 15j)}v30" for along in shares)])
    return [line(path, "#6b3f1d", 9), line(path, "#dba15c", 5)]


def _serpent(length: float, arch: float, skin: str) -> list[object]:
    bends = max(2, round(length / 90))
    spine = sampled(lambda t: t * length + _rise(arch, t) + 20j * math.sin(t * bends * math.pi), bends * 12)
    girths = sampled(lambda t: 12 * min(1, 2.5 * (1 - t)) + 1, bends * 12)
    body = list(zip(spine, girths, strict=True))
    outline = [
        *(point + half * 1j for point, half in body),
        *(point - half * 1j for point, half in body[::-1]),
    ]
    edge = {"fill": skin, "stroke": darker(skin, 0.45), "stroke_width": 2.5}
    return [
        mark("polygon", points=" ".join(map(pair, outline)), **edge),
        [circle(half.real * 0.35, "#fff3b0", point) for point, half in body[1::3]],
        line("M-18 0h-12l-6-5m6 5l-6 5", "#c62828", 3),
        mark("ellipse", rx=22, ry=17, **edge),
        [[circle(6, WHITE, side - 4), circle(3, "#222222", side - 6)] for side in (-8j, 8j)],
    ]
