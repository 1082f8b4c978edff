"""Draws tiles, three rows high, and the grids that hold them or grow."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import groupby

from bgk.terminal.drawing import grids
from bgk.terminal.drawing.looks import WITHIN_REACH, Data, Looks, held
from bgk.terminal.text import DIM, Line, Style, beside, joined, stacked, trimmed, widest

Canvas = dict[tuple[int, int], Line]  # by row and column
# By the sides that a path reaches, as bits: north, east, south, west.
_PATHS = "ooo┗o┃┏┣o┛━┻┓┫┳╋"
_STROKES = (_PATHS, "ooo╚o║╔╠o╝═╩╗╣╦╬", "ooo└o│┌├o┘─┴┐┤┬┼")
# Where the edges of each side may be written, clockwise.
_SQUARE = (
    [(0, 1), (0, 2), (0, 3)],
    [(0, 4), (1, 4), (2, 4)],
    [(2, 3), (2, 2), (2, 1)],
    [(2, 0), (1, 0), (0, 0)],
)
_HEX = (
    [(0, 3), (0, 4)],
    [(1, 4), (1, 5)],
    [(2, 4), (2, 3)],
    [(2, 2), (2, 1)],
    [(1, 1), (1, 0)],
    [(0, 1), (0, 2)],
)
_ROWS = 3


def _sign(looks: Looks, shown: object) -> Line:
    if not isinstance(shown, str):
        return Line(str(shown) if len(str(shown)) == 1 else "#")
    return looks.edge(shown)


def _is_path(looks: Looks, shown: object) -> bool:
    return isinstance(shown, str) and "width" in looks.layout["symbols"][shown]["look"]


def _ground(looks: Looks) -> object:
    first = looks.layout["tiles"]["shows"][0]
    return first if isinstance(first, str) and not _is_path(looks, first) else None


def _width(looks: Looks) -> int:
    return 6 if looks.layout["tiles"]["shape"] == "hex" else 5


def _ports(looks: Looks) -> list[list[tuple[int, int]]]:
    """For each edge, the letters that it takes up."""
    tiles = looks.layout["tiles"]
    sides = _HEX if tiles["shape"] == "hex" else _SQUARE
    count = len(tiles["sides"]) // len(sides)
    if count == 1:
        return [
            sorted(side, key=lambda at: abs(at[1] - 2.5)) if sides is _HEX else side[1:2] for side in sides
        ]
    return [[side[round(n * (len(side) - 1) / (count - 1))]] for side in sides for n in range(count)]


def picture(looks: Looks, face: str, turned: int) -> Canvas:
    tiles, ground = looks.layout["tiles"], _ground(looks)
    cut = -turned * len(tiles["sides"]) // (6 if tiles["shape"] == "hex" else 4)
    edges, parts = (
        each[cut:] + each[:cut] for each in (tiles["faces"][face][key] for key in ("edges", "parts"))
    )
    blank = _sign(looks, ground) if ground else Line("·", DIM)
    is_hex, ports = tiles["shape"] == "hex", _ports(looks)
    canvas = {
        (row, column): blank
        for row in range(_ROWS)
        for column in range(_width(looks))
        if not is_hex or row == 1 or 0 < column < 5
    }
    groups = [[n for n, each in enumerate(parts) if each == part] for part in sorted(set(parts))]
    for group in sorted(groups, key=lambda group: _is_path(looks, edges[group[0]])):
        shown, fellows = edges[group[0]], [each for each in groups if edges[each[0]] == edges[group[0]]]
        sign = _sign(looks, shown)
        if shown == ground:
            continue
        if len(edges) == 4 and isinstance(shown, str):
            paths = sum(_is_path(looks, edges[each[0]]) for each in groups)
            canvas |= _path(looks, shown, group, paths > 1) if _is_path(looks, shown) else _area(sign, group)
            continue
        if len(fellows) > 1 and isinstance(shown, str):  # like numbers are joined
            sign = Line(str(fellows.index(group) + 1)[-1], sign.runs[0][1])
        canvas |= {
            spot: sign for edge in group for spot in ports[edge][-1 if not isinstance(shown, str) else 0 :]
        }
    if own := str(looks.faces[face]["look"].get("letter", ""))[:1]:
        canvas[_free(canvas, [(1, 2), (0, 4)])] = Line(own, Style(bold=True)).cut(1)
    return canvas


def _free(canvas: Canvas, spots: list[tuple[int, int]]) -> tuple[int, int]:
    return next((each for each in spots if str(canvas[each]) not in "".join(_STROKES)), spots[-1])


def _area(sign: Line, sides: list[int]) -> Canvas:
    spots = [spot for side in sides for spot in (_SQUARE[side][1:2] if side % 2 else _SQUARE[side])]
    corners = [(0, 4), (2, 4), (2, 0), (0, 0)]
    spots += [corners[side] for side in sides if (side + 1) % 4 in sides]
    spots += [(1, 3 if side == 1 else 1) for side in sides if side % 2]
    if {0, 2} <= set(sides) or {1, 3} <= set(sides):
        spots += [(1, 1), (1, 2), (1, 3)]
    return dict.fromkeys(spots, sign)


def _path(looks: Looks, shown: str, sides: list[int], has_others: bool) -> Canvas:
    """Two bends share no letter: each turns in the row of its north or south end."""
    bits = sum(1 << side for side in sides)
    drawn = {spot: "━" if side % 2 else "┃" for side in sides for spot in _arm(side)}
    if not has_others:
        drawn[1, 2] = _PATHS[bits]
    elif len(sides) == 1:
        drawn[_arm(sides[0])[-1]] = "o"
    elif bits in (3, 6):
        row = 0 if bits == 3 else 2
        drawn |= {(row, 2): _PATHS[bits], (row, 3): "┓" if bits == 3 else "┛", (1, 3): _PATHS[bits]}
    elif bits in (9, 12):
        row = 0 if bits == 9 else 2
        drawn |= {(row, 2): _PATHS[bits], (row, 1): "┏" if bits == 9 else "┗", (1, 1): _PATHS[bits]}
    else:
        drawn[1, 2] = _PATHS[bits]
    return {spot: _stroke(looks, shown, letter) for spot, letter in drawn.items()}


def _stroke(looks: Looks, shown: str, letter: str) -> Line:
    """Each sort of path has lines of its own, so that nothing is lost without colour."""
    paths = [each for each in looks.layout["tiles"]["shows"] if _is_path(looks, each)]
    strokes = _STROKES[paths.index(shown) % len(_STROKES)]
    return Line(strokes[_PATHS.index(letter)], looks.edge(shown).runs[0][1])


def _arm(side: int) -> list[tuple[int, int]]:
    return [[(0, 2)], [(1, 4), (1, 3)], [(2, 2)], [(1, 0), (1, 1)]][side]


def _rows(canvas: Canvas, columns: range) -> Iterator[Line]:
    rows = [row for row, column in canvas if column in columns]
    for row in range(min(rows, default=0), max(rows, default=-1) + 1):
        yield trimmed(joined((canvas.get((row, column), Line(" ")) for column in columns), ""))


def _write(canvas: Canvas, text: Line, row: int, column: int) -> None:
    """A letter that is two columns wide leaves the next one empty."""
    for letter in (Line(each, style) for run, style in text.runs for each in run):
        canvas |= {(row, column + n): Line() if n else letter for n in range(letter.width)}
        column += letter.width


def _with_pieces(looks: Looks, tile: Data | None, others: list[Data], width: int) -> Canvas:
    """A square that is three letters wide has every second column."""
    squeeze = 2 if width < _width(looks) else 1
    drawn = picture(looks, tile["face"], tile["variables"]["turned"]) if tile else {}
    canvas = {(row, at // squeeze): sign for (row, at), sign in drawn.items() if at % squeeze == 0}
    canvas |= {
        (1, at // 3 * 2): drawn[1, at] for at in (1, 3) if squeeze == 2 and str(drawn.get((1, at))) == "o"
    }
    loose = looks.tokens([each for each in others if not each["variables"].get("side")]).cut(3)
    _write(canvas, loose.reversed(), 1, (width - loose.width) // 2)
    for piece in (each for each in others if each["variables"].get("side")):
        row, column = _ports(looks)[looks.layout["tiles"]["sides"].index(piece["variables"]["side"])][-1]
        token = looks.token(piece).reversed()
        _write(canvas, token, row, min(column // squeeze, min(width, _width(looks)) - token.width))
    return canvas


def _cell(looks: Looks, place: Data, view: Data, width: int, if_empty: Line) -> Canvas:
    pieces, canvas = held(view, place["name"]), Canvas()
    tile = next(filter(looks.is_tile, pieces), None)
    if tile or any(each["variables"].get("side") for each in pieces):
        return _with_pieces(looks, tile, [each for each in pieces if not looks.is_tile(each)], width)
    sign = (grids.sign_of(looks, place, view, ()) or if_empty).cut(width)
    _write(canvas, sign, 1, (width - sign.width + 1) // 2)
    return canvas


def _laid(looks: Looks, board: Data, view: Data, step: int, reach: Collection[str]) -> Canvas:
    canvas, blank = Canvas(), Line("" if board["grows"] and board["places"][1:] else "·", DIM)
    for place in board["places"]:
        top = (board["size"][1] - place["y"]) * _ROWS
        left = (grids.half_cells_across(board, place) - 2) * step // 2
        name = Line(grids.short_name(place), WITHIN_REACH) if place["name"] in reach else blank
        drawn = _cell(looks, place, view, step, name)
        canvas |= {(top + row, left + column): sign for (row, column), sign in drawn.items()}
    return canvas


def draw(looks: Looks, board: Data, view: Data, width: int, reach: Collection[str]) -> list[Line]:
    """A board as `grids.as_it_lies` gives it. Columns that have no room go in a second picture, below."""
    step, room, is_hex = _width(looks), width - 3, board["shape"] == "hex"
    if len(looks.layout["tiles"]["sides"]) == 4 and board["size"][0] * step > room:
        step = 3
    elif not is_hex and len(looks.layout["tiles"]["sides"]) > 4:  # or their numbers would run together
        step += 1
    canvas = _laid(looks, board, view, step, reach)
    first, last = min(column for _, column in canvas), max(column for _, column in canvas)
    bottom = max(row for row, _ in canvas)
    for x, name in () if is_hex else board["column_names"].items():
        if first <= (middle := (x - 1) * step + step // 2) <= last:
            _write(canvas, Line(name, DIM), bottom + 1, middle)
    numbers = {(board["size"][1] - y) * _ROWS + 1: name for y, name in board["row_names"].items()}
    at_once = max(1, room // step) * step
    parts = []
    for left in range(first if last - first < at_once else first - first % step, last + 1, at_once):
        columns = range(left, left + at_once)
        top = min((row for row, column in canvas if column in columns), default=0)
        rows = enumerate(_rows(canvas, columns), top)
        parts.append([Line(numbers.get(row, ""), DIM).right(2) + " " + line for row, line in rows])
    return stacked(parts)


def turnings(looks: Looks, moves: list[Data], width: int) -> list[Line]:
    """Each way in which the moves would lay a tile, under its number."""
    laid = sorted({(each["lays"]["face"], each["lays"]["turned"]) for each in moves if "lays" in each})
    lines: list[Line] = []
    row: list[Line] = []
    for face, group in groupby(laid, lambda each: each[0]):
        block = [Line(), Line(), Line(looks.faces[face]["short"], DIM)]
        for _, turned in group:
            drawn = _rows(picture(looks, face, turned), range(_width(looks)))
            block = beside(block, [Line(str(turned), WITHIN_REACH).centred(_width(looks)), *drawn], 2)
        if row and widest(row) + 4 + widest(block) > width - 2:
            lines, row = lines + row, []
        row = beside(row, block, 4) if row else block
    return [trimmed("  " + line) for line in lines + row]


def _has_numbers(printed: Data) -> bool:
    return isinstance(printed["edges"][0], str) and len(set(printed["parts"])) > len(set(printed["edges"]))


def key(looks: Looks) -> list[Line]:
    tiles = looks.layout["tiles"]
    items = []
    for shown in (each for each in (tiles["shows"] if tiles else ()) if isinstance(each, str)):
        sign = _sign(looks, shown)
        sign = _stroke(looks, shown, "━") if _is_path(looks, shown) and len(tiles["sides"]) == 4 else sign
        items.append(sign + Line(" " + looks.title("symbol", shown), DIM))
    if tiles and len(tiles["sides"]) != 4 and any(map(_has_numbers, tiles["faces"].values())):
        items.append(Line("1 1") + Line(" " + looks.say("terminal-joined-edges"), DIM))
    marked = (looks.faces[name] for name in (tiles["faces"] if tiles else ()))
    marks: dict[str, list[str]] = {}
    for face in (each for each in marked if each["look"].get("letter")):
        marks.setdefault(str(face["look"]["letter"])[:1], []).append(face["short"])
    return items + [
        Line(letter, Style(bold=True)) + Line(f" {looks.series(names)}", DIM)
        for letter, names in marks.items()
    ]
