"""What the rows of a sheet are for."""

from __future__ import annotations

from typing import NamedTuple

from bgk.document.nodes import Node


class Purpose(NamedTuple):
    """Rows of pieces have a count, which is `usual_count` if they give none."""

    are_pieces: bool = False
    usual_count: Node | None = None
    reserved: frozenset[str] = frozenset()  # words that cannot be ids
