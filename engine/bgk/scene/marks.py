"""A mark is an SVG element as JSON data: `[tag, attributes, *children]`, where a child is a mark or a text.

All of its style is in its attributes. An image's `href` is the path that the ruleset gives.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from types import GeneratorType
from typing import Any

from bgk.scene.colours import CREAM, INK

Data = dict[str, Any]
Look = Mapping[str, Any]


class Mark(list[Any]):
    """A type of its own, to tell it from a list of marks."""


def mark(tag: str, *children: object, **attributes: object) -> Mark:
    """In an attribute's name `_` stands for `-`, and one that is None is left out."""
    written = {
        name.rstrip("_").replace("_", "-"): round(value, 2) if isinstance(value, float) else value
        for name, value in attributes.items()
        if value is not None
    }
    return Mark([tag, written, *flat(children)])


def flat(nested: Iterable[object]) -> Iterator[Any]:
    """Opens lists, and drops whatever is false, so that a part can be `is_needed and mark(...)`."""
    for each in nested:
        if isinstance(each, list | tuple | GeneratorType) and not isinstance(each, Mark):
            yield from flat(each)
        elif each:
            yield each


def pair(point: complex) -> str:
    return f"{point.real:.1f},{point.imag:.1f}"


def at(point: complex, *children: object, turn: float = 0, scale: float = 1) -> Mark:
    """Its children are drawn round the point. `turn` is in degrees, clockwise."""
    turned, scaled = f" rotate({turn:.1f})" if turn else "", f" scale({scale:.3f})" if scale != 1 else ""
    return mark("g", children, transform=f"translate({pair(point)}){turned}{scaled}")


def circle(r: float, fill: str | None, centre: complex = 0, **attributes: object) -> Mark:
    return mark("circle", cx=centre.real or None, cy=centre.imag or None, r=r, fill=fill, **attributes)


def rectangle(corner: complex, size: complex, **attributes: object) -> Mark:
    return mark("rect", **area(corner, size), **attributes)


def area(corner: complex, size: complex) -> dict[str, float]:
    return {"x": corner.real, "y": corner.imag, "width": size.real, "height": size.imag}


def line(path: str, colour: str, width: float, **attributes: object) -> Mark:
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return mark("path", d=path, fill="none", stroke=colour, stroke_width=width, **rounded, **attributes)


def shadow(across: float, down: float, drop: float) -> Mark:
    return mark("ellipse", cy=drop, rx=across, ry=down, fill="#000000", opacity=0.22)


def letters(
    text: str, size: float, fill: str, centre: complex = 0, most: float | None = None, **attributes: object
) -> Mark:
    """A small screen enlarges it until it can be read, or leaves it out if that would take it past `most`."""
    return _text(text, size, centre, fill=fill, font_weight=800, data_most=most, **attributes)


def haloed(text: str, size: float, centre: complex = 0, most: float | None = None) -> Mark:
    """Letters that can be read on any ground."""
    halo = {"stroke": CREAM, "stroke_width": size / 4, "stroke_linejoin": "round", "paint_order": "stroke"}
    return letters(text, size, INK, centre, most, **halo)


def picture(look: Look, size: float, centre: complex = 0) -> Mark | None:
    if image := look.get("image"):
        side = size * (1.2 + 1.2j)
        return mark("image", href=image, **area(centre - side / 2, side))
    return _text(look["icon"], size, centre, class_="icon") if look.get("icon") else None


def backdrop(look: Look, corner: complex, size: complex, fit: str = "none") -> Mark | None:
    image = look.get("image")
    return mark("image", href=image, preserveAspectRatio=fit, **area(corner, size)) if image else None


def _text(text: str, size: float, centre: complex, **attributes: object) -> Mark:
    where = {"x": centre.real, "y": centre.imag, "text_anchor": "middle", "dominant_baseline": "central"}
    return mark("text", text, font_size=size, **where, **attributes)


def has_picture(look: Look) -> bool:
    return bool(look.get("icon") or look.get("image"))


def is_colourful(look: Look) -> bool:
    """Whether its picture has colours of its own, unlike a sign such as ♟. Unicode makes every emoji wide."""
    return bool(look.get("image")) or any(
        each == "\ufe0f"
        or "\U0001f1e6" <= each <= "\U0001f1ff"  # half a flag
        or (unicodedata.east_asian_width(each) == "W" and not each.isalpha() and not "⺀" <= each <= "\uffff")
        or unicodedata.category(each) == "Cn"  # newer than this Python
        for each in look.get("icon", "")
    )


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
