"""What a game that is compiled for a simulation notes as it goes, and where."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from bgk.model.catalog import Catalog, Face
from bgk.model.types import Category

Column = tuple[str, str | int]  # such as ("score", 2) or ("action", "bet")


@dataclass(frozen=True, repr=False)
class Tracked:
    expression: str
    category: Category
    columns: tuple[Column, ...]  # one for each seat if it speaks of `me`


@dataclass(frozen=True, repr=False)
class Notes:
    slots: Mapping[Column, int]
    tracked: tuple[Tracked, ...]


def kind_name(catalog: Catalog, face: Face) -> str:
    """The same for every owner's copy; empty for a piece that has no kind."""
    return f"{face.type.name}.{catalog.symbols[face.kind].name}" if face.kind else ""
