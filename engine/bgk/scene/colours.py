"""Colours, each as `#rrggbb`: the ruleset's where it gives them, and good ones where it does not."""

from __future__ import annotations

from functools import reduce

import webcolors

INK, WHITE, CREAM, SUN, WOOD = "#2b2230", "#ffffff", "#fffaf0", "#ffc93c", "#8a5a33"

# A screen's own red and blue are harsh, so the plainest names get the colours of painted wood.
_PAINTS = {
    "red": "#d93a35",
    "blue": "#2b6fd6",
    "green": "#2a8745",
    "yellow": "#f7c625",
    "purple": "#8a4fc7",
    "orange": "#f28a1e",
    "pink": "#f48fb8",
    "cyan": "#35bfd4",
    "brown": "#93613a",
    "grey": "#8f989f",
    "gray": "#8f989f",
    "black": "#33363f",
    "white": "#fbf7ec",
    "gold": "#eeb422",
}
SPARE = (*dict.fromkeys(_PAINTS.values()), "#0f8b8d", "#9bc53d", "#7a1f3d")
_BRIGHT = 9  # how many of those are bright enough for cards and ground


def paint(name: str | None) -> str | None:
    """None for a word that names no colour."""
    if not name:
        return None
    if name.lower() in _PAINTS:
        return _PAINTS[name.lower()]
    try:
        return str(webcolors.normalize_hex(name) if name.startswith("#") else webcolors.name_to_hex(name))
    except ValueError:
        return None


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def lighter(colour: str, share: float) -> str:
    return mix(colour, WHITE, share)


def darker(colour: str, share: float) -> str:
    return mix(colour, "#1c1420", share)


def brightness(colour: str) -> float:
    """Relative luminance, as WCAG defines it."""
    shares = (value / 255 for value in bytes.fromhex(colour[1:]))
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(colour: str, other: str) -> float:
    low, high = sorted(map(brightness, (colour, other)))
    return (high + 0.05) / (low + 0.05)


def ink_on(colour: str) -> str:
    """Black is for the middling colours, on which neither of the others can be read."""
    return next((ink for ink in (INK, WHITE) if contrast(ink, colour) >= 4.5), "#000000")


def tint(colour: str) -> dict[str, str]:
    """The shades that go with a colour. White would vanish on paper, so its edges are grey."""
    edge = darker(colour, 0.3) if brightness(colour) > 0.8 else colour
    pale, deep = lighter(edge, 0.82), darker(edge, 0.3)
    while contrast(deep, pale) < 4.5:
        deep = darker(deep, 0.1)
    return {"colour": colour, "ink": ink_on(colour), "edge": edge, "pale": pale, "deep": deep}


def nth_colour(index: int) -> str:
    return SPARE[index % _BRIGHT]


def colour_for(name: str) -> str:
    return nth_colour(reduce(lambda total, letter: (total * 31 + ord(letter)) % 9973, name, 7))
