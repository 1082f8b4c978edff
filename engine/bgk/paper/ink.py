"""A drawing with little ink: what was filled is outlined and faintly tinted, and all letters are dark."""

from __future__ import annotations

from collections.abc import Iterable

from bgk.scene.colours import INK, WHITE, brightness, lighter
from bgk.scene.marks import Mark

_PALE, _WIDE, _ROAD = 0.92, 8, 40


def thrifty(marks: Iterable[Mark]) -> list[Mark]:
    return [_paler(each) for each in marks if not _is_spared(each)]


def _is_spared(drawn: Mark) -> bool:
    """Shadows, hills, and a picture behind a whole board."""
    tag, attributes, *_ = drawn
    is_shade = attributes.get("fill") == "#000000" and "opacity" in attributes
    return (
        (is_shade and tag != "text")
        or "preserveAspectRatio" in attributes
        or (tag == "ellipse" and attributes["rx"] > 80)
    )


def _paler(drawn: Mark) -> Mark:
    tag, attributes, *children = drawn
    fill, stroke = (str(attributes.get(each, "")) for each in ("fill", "stroke"))
    changes: dict[str, object] = {}
    if tag == "text":
        return Mark([tag, attributes | ({"fill": INK, "opacity": 1} if fill else {}), *children])
    if tag != "g":  # a group colours only a sign, which takes little
        if stroke.startswith("#") and float(attributes.get("stroke-width", 1)) > _WIDE:
            changes["stroke"] = lighter(stroke, 0.6 if attributes["stroke-width"] < _ROAD else 0.85)
        if fill.startswith("#"):
            changes["fill"] = WHITE if tag == "rect" and attributes["width"] > 150 else lighter(fill, _PALE)
            if not stroke or stroke == WHITE:
                changes |= {"stroke": fill if brightness(fill) < 0.5 else "#999999", "stroke-width": 1.5}
    return Mark([tag, attributes | changes, *thrifty(children)])
