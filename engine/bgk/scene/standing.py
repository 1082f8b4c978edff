"""Where pieces stand on a spot. A stance has, for each company of heaps, each one's offset and radius."""

from __future__ import annotations

import cmath
import json
import math

from bgk.scene.colours import INK
from bgk.scene.marks import Data, Mark, at
from bgk.scene.tokens import RADIUS, badge

_CROWD = 12  # any more heaps lie on the first ones
Stand = tuple[float, float, float]


def stance(r: float, rim: float | None) -> dict[str, list[Stand]]:
    """By the number of heaps, or for a `crowd`, a plain `thing` alone, or a piece that `guards` a thing."""

    def around(angle: float, distance: float, size: float) -> Stand:
        point = cmath.rect(distance, angle - math.pi / 2)
        return round(point.real, 1), round(point.imag, 1), round(size, 1)

    def crowd(count: int) -> list[Stand]:
        if rim:
            step, first = min(1.9 * r / rim, math.tau / count), 0.9 if count == 1 else 0
            return [around(first + (index - (count - 1) / 2) * step, rim, r) for index in range(count)]
        if count == 1:
            return [(0, 0, r)]
        size = r * max(0.35, 0.86 - 0.07 * count)
        return [around(math.tau * index / count - 0.9, r * 0.55, size) for index in range(count)]

    return {
        **{str(count): crowd(count) for count in range(1, _CROWD)},
        "crowd": crowd(_CROWD),
        "thing": crowd(1) if rim else [around(0, 0, r * 0.8)],
        "guards": crowd(2) if rim else [around(0.84, r * 0.12, r * 0.9), around(-2.3, r * 0.85, r * 0.55)],
    }


def pieces_on(scene: Data, drawing: Data, view: Data) -> list[Mark]:
    """A still picture of the pieces that a view has on one board. Those that are alike share a token."""

    def face_of(piece: Data) -> Data:
        return dict(scene["faces"].get(piece["face"]) or scene["types"][piece["type"]])

    marks = []
    for name, spot in drawing["spots"].items():
        alike: dict[str, list[Data]] = {}
        for piece in view["places"].get(name, {}).get("pieces", ()):
            if turnings := face_of(piece).get("turnings"):
                marks.append(at(complex(spot["x"], spot["y"]), turnings[piece["variables"]["turned"]]["art"]))
                continue
            alike.setdefault(json.dumps([piece["type"], piece["face"], piece["variables"]]), []).append(piece)
        heaps = sorted(alike.values(), key=lambda heap: not face_of(heap[0]).get("owner"))
        owned = [bool(face_of(heap[0]).get("owner")) for heap in heaps]
        company = "guards" if owned == [True, False] else str(len(heaps)) if len(heaps) < _CROWD else "crowd"
        if owned == [False] and not heaps[0][0]["variables"]:
            company = "thing"
        for index, heap in enumerate(heaps):
            x, y, r = drawing["stances"][spot["stance"]][company][index % _CROWD]
            count = len(heap) > 1 and badge(36 + 34j, str(len(heap)), INK)
            centre = complex(spot["x"] + x, spot["y"] + y)
            marks.append(at(centre, face_of(heap[0])["token"], count, scale=r / RADIUS))
    return marks
