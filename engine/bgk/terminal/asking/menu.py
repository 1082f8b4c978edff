"""Lists a decision's moves. A move's number is its place among the legal ones, whatever the window's size."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from bgk.messages import fold
from bgk.terminal.drawing import facts
from bgk.terminal.drawing.looks import Data, Looks
from bgk.terminal.text import DIM, Line, Style, in_columns, widest

Numbered = Sequence[tuple[int, Data]]
NUMBER = Style("cyan", bold=True)
_SHORTEST_NOTE, _ALWAYS_LISTED = 24, 12


def draw(looks: Looks, moves: Numbered, width: int, rows: int | None = None) -> list[Line]:
    """The fullest form that fits in so many rows: moves explained, moves alone, or families of moves."""
    digits = len(str(moves[-1][0]))
    entries = [Line(f"{number:>{digits + 2}} ", NUMBER) + move["typed"] for number, move in moves]
    notes = [_note(looks, move) for _, move in moves]
    for is_brief in (False, True) if any(notes) else ():
        explained = _explained(entries, notes, width, is_brief)
        if rows is None or len(explained) <= rows:
            return explained
    lines = in_columns(entries, width, 1)
    depth = max(len(move["args"]) for _, move in moves)
    while rows is not None and len(lines) > rows and len(moves) > _ALWAYS_LISTED and depth > 0:
        lines = in_columns(_families(moves, depth), width, 1)
        lines += Line("  " + looks.say("terminal-more-moves"), DIM).wrapped(width, 2)
        depth -= 1
    return lines


def _explained(entries: list[Line], notes: list[str], width: int, is_brief: bool) -> list[Line]:
    """Moves that follow one another with the same note share it. In brief, a note gets one line at most."""
    lines = []
    margin = min(widest(entries) + 2, width // 2)
    for note, group in groupby(zip(entries, notes, strict=True), lambda each: each[1]):
        same = [entry for entry, _ in group]
        *rows, last = in_columns(same, width, 1)
        line = (last + "  ").left(margin) + Line(note, DIM)
        if line.width <= width or not note:
            lines += [*rows, line]
        elif is_brief:
            lines += [*rows, line.cut(width) if width - last.width > _SHORTEST_NOTE else last]
        elif len(same) == 1:
            lines += line.wrapped(width, margin)
        else:
            lines += [*rows, last, *(" " * 6 + Line(note, DIM)).wrapped(width, 6)]
    return lines


def _note(looks: Looks, move: Data) -> str:
    """What the notation does not say: what the card or the action says, or else the move in full."""
    layout = looks.layout
    if move.get("stands", {}).get("edge") is not None:
        return looks.title("symbol", move["stands"]["edge"])
    for argument in move["args"][:1]:
        value = argument["value"]
        is_card = argument["category"] == "piece" and value["face"] and not _is_on_board(looks, argument)
        face = looks.faces[value["face"]] if is_card else None
        if face and (text := f"{facts.columns(looks, face)} {face['text']}".strip()):
            return text
        is_symbol = argument["category"] == "symbol" and move["role"] != "keep" and value
        if is_symbol and (text := layout["symbols"][value]["text"]):
            return str(text)
    if text := layout["actions"].get(move["action"], {}).get("text"):
        return str(text)
    told = [move["typed"], *(each["name"] for each in move["args"]), looks.say("terminal-small-words")]
    told += [each["title"] for each in move["args"] if _is_on_board(looks, each)]
    return str(move["label"]) if _words(move["label"]) - _words(" ".join(told)) else ""


def _is_on_board(looks: Looks, argument: Data) -> bool:
    at = argument["category"] == "piece" and argument["value"]["at"]
    return bool(at) and looks.board_of[at]["shape"] != "zone"


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", fold(text)))


def _families(moves: Numbered, depth: int) -> list[Line]:
    families = []
    for start, group in groupby(moves, lambda each: each[1]["typed"].split()[:depth]):
        (first, move), *rest = group
        numbers = f"{first}-{rest[-1][0]}" if rest else str(first)
        families.append((numbers, " ".join(start) + " …" if rest else move["typed"]))
    digits = max(len(numbers) for numbers, _ in families)
    return [Line(f"{numbers:>{digits + 2}} ", NUMBER) + words for numbers, words in families]
