"""Tokens, tiles and standing figures, and the sheets that they are cut from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bgk.paper.box import Item
from bgk.paper.gallery import SQUARE, Gallery
from bgk.paper.settings import CAPTION, TILE, TOKEN, Settings
from bgk.scene.boards.grid import cell_shape
from bgk.scene.colours import INK, WHITE, lighter
from bgk.scene.marks import Data, Mark, at, capital, has_picture, letters, line, picture, rectangle
from bgk.scene.tokens import badge

_HEX_HEIGHT = 115.5
_FIGURE, _FOOT = 150, 50  # the heights of one side and of one foot, where a token is 112 wide


class Cutout(NamedTuple):
    width: float
    height: float
    front: str
    back: str | None = None


def cutouts(item: Item, gallery: Gallery) -> Iterator[Cutout]:
    for number in range(1, item.count + 1):
        tag = badge(36 - 36j, str(number), WHITE) if item.is_numbered and not item.is_hidden else None
        yield {"tile": _tile, "figure": _figure, "token": _token}[item.form](item, tag, gallery)


def _token(item: Item, tag: Mark | None, gallery: Gallery) -> Cutout:
    def side(face: Data) -> str:
        if not face["kind"]:
            return gallery.add([face["token"], tag])
        return gallery.add([at(-8j, face["token"], scale=0.86), _name(face["short"], 45j), tag])

    reverse = side(item.survey.scene["faces"][item.reverse.name]) if item.reverse else None
    return Cutout(
        TOKEN, TOKEN, side(item.drawn), gallery.add(_back(item, SQUARE)) if item.is_hidden else reverse
    )


def _tile(item: Item, tag: Mark | None, gallery: Gallery) -> Cutout:
    is_hex = item.survey.scene["tiles"]["shape"] == "hex"
    height = _HEX_HEIGHT if is_hex else 100
    box = (-50, -height / 2, 100, height)
    back = gallery.add(_back(item, box, is_hex), box) if item.is_hidden else None
    return Cutout(TILE, TILE * height / 100, gallery.add([item.drawn["token"], tag], box), back)


def _figure(item: Item, tag: Mark | None, gallery: Gallery) -> Cutout:
    """Folded like a tent, with its feet turned in. A secret one shows its face on one side."""
    face, reach = item.drawn, _FIGURE + _FOOT
    ground = rectangle(-56, complex(112, _FIGURE), fill=face["tint"]["pale"])
    side: list[object] = [ground, at(64j, face["token"], tag), _name(face["short"], 134j)]
    hidden = _back(item, (-56, 0, 112, _FIGURE))
    folds = [line(f"M-56 {y}H56", INK, 1, stroke_dasharray="4 5") for y in (-_FIGURE, 0, _FIGURE)]
    marks = [side, at(0, hidden if item.is_hidden else side, turn=180), folds]
    return Cutout(TOKEN, TOKEN * 2 * reach / 112, gallery.add(marks, (-56, -reach, 112, 2 * reach)))


def _back(item: Item, box: Sequence[float], is_hex: bool = False) -> list[object]:
    """With no edge of its own, since no printer lines its two sides up exactly."""
    scene, kind = item.survey.scene, item.survey.scene["types"][item.face.type.name]
    owner = item.face.owner and item.face.type.shows_owner and scene["seats"][item.face.owner - 1]
    corner, size = complex(*box[:2]), complex(*box[2:])
    colour, centre = lighter((owner or kind)["tint"]["edge"], 0.55), corner + size / 2
    sign = picture(kind["look"], 44, centre) if has_picture(kind["look"]) and not owner else None
    ground = cell_shape(True, 0, fill=colour) if is_hex else rectangle(corner, size, fill=colour)
    return [ground, sign or letters(owner["mark"] if owner else "?", 48, INK, centre)]


def _name(text: str, centre: complex) -> Mark:
    return letters(capital(text), min(15, 175 / max(1, len(text))), INK, centre)


def marker(marks: Iterable[object], name: str, gallery: Gallery, size: float = TOKEN) -> Cutout:
    return Cutout(size, size, gallery.add([marks, name and _name(name, 45j)]))


def sheets(pieces: Iterable[Cutout], captions: Data, settings: Settings) -> list[Data]:
    """In rows of equal height, so that a few long cuts free them. Those with backs come first."""
    width, height = settings.room[0], settings.room[1] - CAPTION - 5
    found: list[Data] = []
    x = y = row = 0.0
    for piece in sorted(pieces, key=lambda each: (not each.back, -each.height, -each.width)):
        if x + piece.width > width or piece.height != row:
            x, y, row = 0, y + row + (3 if piece.height != row else 0), piece.height
        if not found or y + piece.height > height:
            x = y = 0
            found.append({"is": "cutouts", "pieces": [], "has_backs": bool(piece.back), **captions})
        found[-1]["pieces"].append({"x": x, "y": y, **piece._asdict()})
        x += piece.width
    return found
