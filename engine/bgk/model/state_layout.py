"""Where the kernel keeps its own part of a state. An author's variables each have their `region`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

RegionName = Literal[
    "turn", "turns", "round", "next", "reversed", "out", "eliminated", "fell", "finished",
    "at", "under", "top", "face", "seen", "layer", "acting", "sealed",
    "rank", "score", "winners", "losers", "ending",
    "falling", "outcome", "queue", "queued", "shuffling", "turn ended",
]  # fmt: skip


class Stretch(NamedTuple):
    """One that a game has no use for has no size, and reads as 0."""

    offset: int = 0
    size: int = 0

    def read(self, cells: Sequence[int], index: int = 0) -> int:
        return cells[self.offset + index] if self.size else 0


@dataclass(frozen=True)
class StateLayout:
    declared_size: int  # beyond it lie the locals of the running rules
    turn: Stretch  # the seat whose turn it is, or last was
    turns: Stretch  # how many have begun
    round: Stretch
    reversed: Stretch
    out: Stretch  # seats, as bits
    eliminated: Stretch  # seats, as bits
    finished: Stretch  # by seat: its order in meeting the objective
    at: Stretch  # by piece: its place
    under: Stretch  # by piece: the next one down
    top: Stretch  # by place
    face: Stretch  # by piece
    seen: Stretch  # by piece: an audience
    layer: Stretch  # by piece: the shuffled layer in which it lies
    acting: Stretch  # a piece
    sealed: Stretch  # by seat: the move that it has sealed
    rank: Stretch  # by seat
    score: Stretch  # by seat
    winners: Stretch  # seats, as bits
    losers: Stretch  # as bits, the seats that a rule has named as losers or has eliminated
    ending: Stretch
    dice: Mapping[tuple[str, int], Stretch]  # by die and room: how many lie on the table, then their faces
