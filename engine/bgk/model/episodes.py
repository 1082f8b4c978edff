"""An adventure's part in a campaign: what the campaign asks of its rules, and how the two meet in a state."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

from bgk.diagnostics import Span
from bgk.document.nodes import MapNode, Node, Scalar
from bgk.model.catalog import Board, Named, Variable

# What the program does when it is started.
FIRST, LAY_OUT, ARRIVE, CLOSE = range(4)
# Ways on, beside the adventures' and endings' own numbers.
RETRY, ONWARD = -1, -2


class KeptName(NamedTuple):
    sort: Literal["variable", "player", "piece", "zone", "out"]
    name: Scalar
    piece_type: str = ""


class Way(NamedTuple):
    """Something that `next` can name."""

    number: int
    about: Named
    ending: MapNode | None = None


class Episode(NamedTuple):
    entry: MapNode  # what the campaign says of this adventure
    keeps: tuple[KeptName, ...]
    ways: Mapping[str, Way]  # empty where the players have fixed the order
    past: Node | None = None


class KeptVariable(NamedTuple):
    variable: Variable
    subjects: frozenset[int]  # `{0}` for one of the game's own
    is_listed: bool  # its declaration lists all that it may hold
    span: Span  # of its declaration


class Passage(NamedTuple):
    """The first three are cells of the state."""

    phase: int
    tries: int
    way: int
    variables: tuple[KeptVariable, ...]
    zones: tuple[Board, ...]
    keeps_out: bool
    stowed: Mapping[str, frozenset[int]]  # by kept zone: the faces that some rule is seen to put there
