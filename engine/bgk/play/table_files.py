"""The file in which a server keeps a table: a line that holds a save, then a line for each change since.

A last line that a kill cut short was never shown to anyone, and is dropped.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

OVER = '{"over":true}\n'
_OPENING = '{"ruleset":'


@dataclass
class TableFile:
    """`head` is the server's own note of the table. `save` is a save's data, with every change made to it."""

    head: dict[str, Any]
    save: Any


def is_one(text: str) -> bool:
    return text.startswith(_OPENING) and '"seating":' in text.partition("\n")[0]


def parse(text: str) -> TableFile:
    """Raises ValueError."""
    try:
        lines = text.split("\n")
        head, *changes = map(json.loads, lines[:-1] or lines)
        save, seating = json.loads(head.pop("save")), head["seating"]
        save["table"] = {"seats": seating["players"], "names": seating["names"]}
        for change in changes:
            head["version"] = change.get("version", head["version"])
            save["moves"] += [f"{seat}: {move}" if seat else move for seat, move in change.get("moves", ())]
    except (LookupError, TypeError, AttributeError, RecursionError) as fault:
        raise ValueError("not a table's file") from fault
    return TableFile(head, save)


def first_line(ruleset: str, head: dict[str, Any], save: str) -> str:
    return _line({"ruleset": ruleset, **head, "save": save})


def change_line(version: int, moves: Iterable[tuple[str | None, str]]) -> str:
    return _line({"version": version, "moves": list(moves)})


def _line(data: dict[str, Any]) -> str:
    return json.dumps(data, separators=(",", ":")) + "\n"
