"""What may be chosen about a kit, and the sizes that may not. Lengths are in millimetres."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
PARTS = ("rules", "story", "cards", "pieces", "boards", "counters", "dice", "score")

MARGIN = 7.5  # that any printer can reach; three cards just fit on Letter
CAPTION = 10  # above a sheet of pieces or of a board
CARD = (63, 88)
TILE = 44
TOKEN = 18


@dataclass(frozen=True)
class Settings:
    language: str | None = None
    paper: str = "a4"
    saves_ink: bool = False
    parts: tuple[str, ...] = PARTS
    fonts: tuple[Path, ...] = ()  # folders, beside the system's
    find_picture: Callable[[str], Path | None] | None = None  # by default, beside the ruleset's files

    @property
    def room(self) -> tuple[float, float]:
        width, height = PAPERS[self.paper]
        return width - 2 * MARGIN, height - 2 * MARGIN
