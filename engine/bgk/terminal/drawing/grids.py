"""Draws boards of squares and of hexagons."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import product
from string import ascii_lowercase

from bgk.terminal.drawing import facts
from bgk.terminal.drawing.looks import WITHIN_REACH, Data, Looks, alike, held
from bgk.terminal.text import DIM, Line, joined, stacked, widest


def as_it_lies(board: Data, view: Data) -> Data:
    """With names for its rows and columns and, if it grows, the cells that it has now."""
    places = board["places"]
    if not board["grows"]:
        numbers = {y: str(y) for y in range(1, board["size"][1] + 1)}
        return {**board, "row_names": numbers, "column_names": {each["x"]: _column(each) for each in places}}
    side = board["size"][0]
    cells = {
        each["name"]: view["places"][each["name"]]["cell"]
        for each in places
        if each["name"] in view["places"]
    }
    across, up = (range(min(axis), max(axis) + 1) for axis in zip(*cells.values(), strict=True))
    return {
        **board,
        "size": [len(across), len(up)],
        "shifts": [len(up) - 1 - n if board["shape"] == "hex" else 0 for n in range(len(up))],
        "places": [
            {**each, "x": across.index(cell[0]) + 1, "y": up.index(cell[1]) + 1}
            for each in places
            if (cell := cells.get(each["name"]))
        ],
        "column_names": {n: _column(places[(x + side // 2) % side]) for n, x in enumerate(across, 1)},
        "row_names": {
            n: short_name(places[(y + side // 2) % side * side]).lstrip(ascii_lowercase)
            for n, y in enumerate(up, 1)
        },
    }


def short_name(place: Data) -> str:
    return str(place["name"].rpartition(".")[2])


def draw(looks: Looks, board: Data, view: Data, width: int, reach: Collection[str]) -> list[Line]:
    if board["shape"] == "hex":
        return _hexagons(looks, board, view, width, reach)
    signs = {
        (place["x"], place["y"]): sign_of(looks, place, view, reach) or Line("·", DIM)
        for place in board["places"]
    }
    headings = {x: Line(name, DIM) for x, name in board["column_names"].items()}
    columns, rows = board["size"]
    margin, needed = (
        max(map(len, board["row_names"].values())) + 1,
        widest([*signs.values(), *headings.values()]),
    )
    room = width - margin - 2
    step = max(3, needed + (needed != 3))
    if step * columns > room:
        step = needed + 1 if (needed + 1) * columns <= room else needed
    at_once = max(1, room // step)

    def part(across: range) -> list[Line]:
        def row(cells: list[Line]) -> Line:
            return joined(
                ((" " * (step == 3 and cell.width == 2) + cell).centred(step) for cell in cells), ""
            )

        edge, side = "─" * step * len(across), Line("│", DIM)
        return [
            Line(" " * margin + f"┌{edge}┐", DIM),
            *(
                Line(board["row_names"][y] + " ", DIM).right(margin)
                + side
                + row([signs.get((x, y), Line()) for x in across])
                + side
                for y in range(rows, 0, -1)
            ),
            Line(" " * margin + "└", DIM)
            + joined((headings.get(x, Line()).centred(step) for x in across), "")
            + Line("┘", DIM),
        ]

    return stacked(part(range(x, min(x + at_once, columns + 1))) for x in range(1, columns + 1, at_once))


def _hexagons(looks: Looks, board: Data, view: Data, width: int, reach: Collection[str]) -> list[Line]:
    """Columns slant or zigzag, so each cell bears its own name."""
    across = {place["name"]: half_cells_across(board, place) for place in board["places"]}
    first = min(across.values(), default=0)
    halves = max(across.values(), default=0) - first + 2
    signs = {place["name"]: sign_of(looks, place, view, reach) for place in board["places"]}
    names = {place["name"]: Line(short_name(place), DIM) for place in board["places"]}
    needed = widest([*signs.values(), *names.values()])
    half = max(needed // 2 + 1, min(3, width // halves))
    at_once = max(1, width // half - 1)
    if board["size"][1] > 7:
        layers = [
            {
                name: names[name] + sign if str(sign) in ("", "•", "~", "~•") else sign
                for name, sign in signs.items()
            }
        ]
    else:
        layers = [{name: sign or Line("·", DIM) for name, sign in signs.items()}, names]

    def part(left: int) -> Iterator[Line]:
        within = [each for each in board["places"] if left <= across[each["name"]] < left + at_once]
        ys = [each["y"] for each in within]
        for y, cells in product(range(max(ys, default=0), min(ys, default=1) - 1, -1), layers):
            line = Line()
            for name in (each["name"] for each in within if each["y"] == y):
                line = line.left((across[name] - left) * half) + cells[name].centred(2 * half)
            yield line

    return stacked(list(part(left)) for left in range(first, first + halves - 1, at_once))


def half_cells_across(board: Data, place: Data) -> int:
    return int(2 * place["x"] + board["shifts"][place["y"] - 1])


def _column(place: Data) -> str:
    found = re.search(r"([a-z]+)\d+$", place["name"])
    return found[1] if found else str(place["x"])


def sign_of(looks: Looks, place: Data, view: Data, reach: Collection[str]) -> Line:
    if cover := facts.cover(looks, view, place["name"]):
        return facts.cover_sign(cover)
    pieces, acting = held(view, place["name"]), view["acting"]
    sign = looks.tokens(pieces) or looks.terrain(place)
    zones = [zone for piece in pieces for zone in looks.zones_of("piece", piece["id"])]
    if sign.width == 1:
        sign += looks.tokens([each for zone in zones for each in held(view, zone) if each["face"]])
    if sign.width > 3 and pieces and (zones or len(alike(pieces)) > 1):
        sign = looks.token(pieces[0]) + "+"
    sign += facts.figures(looks, view, place["name"]) + facts.hideout(view, place["name"])
    if acting and acting["at"] == place["name"]:
        return sign.reversed()
    if place["name"] in reach:
        return sign + Line("•", WITHIN_REACH) if sign.width < 2 or str(sign).endswith(")") else sign
    return sign
