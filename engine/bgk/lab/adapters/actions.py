"""Numbers every move by its words. The machine's own numbers would give hidden pieces away."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from bgk.diagnostics import error
from bgk.model.catalog import Catalog, Form, Parameter
from bgk.model.types import PIECE
from bgk.play import notation
from bgk.play.game import Game
from bgk.play.moves import Move
from bgk.play.stage import Cells, Stage
from bgk.play.state import State, position_of

_LARGEST_BLOCK = 1 << 14
_RANKS = 1 << 12
_ROLES_OF_CHANCE = ("roll", "draw", "lot")


@dataclass(frozen=True)
class _Block:
    """A number for each combination of words; or, if there are too many, for each rank among the legal."""

    verb: str
    words: tuple[tuple[str, ...], ...] | None

    @cached_property
    def size(self) -> int:
        return _RANKS if self.words is None else math.prod(map(len, self.words))

    @cached_property
    def digits(self) -> list[dict[str, int]]:
        return [{word: digit for digit, word in enumerate(each)} for each in self.words or ()]

    def name(self, number: int) -> str:
        if self.words is None:
            return f"{self.verb} (legal move {number + 1})"
        chosen = []
        for words in reversed(self.words):
            number, digit = divmod(number, len(words))
            chosen.append(words[digit])
        return " ".join([self.verb, *reversed(chosen)])


class Actions:
    """The players' moves, or else chance's. Moves that read the same share a number in every adventure."""

    def __init__(self, game: Game, of_chance: bool = False) -> None:
        self.size = 0
        self._offsets: dict[_Block, int] = {}
        self._blocks: dict[Form, tuple[_Block, int]] = {}
        for stage in game.stages():
            for form in stage.catalog.forms:
                if (form.role in _ROLES_OF_CHANCE) == of_chance:
                    block = _block_of(stage.catalog, form)
                    if block not in self._offsets:
                        self._offsets[block] = self.size
                        self.size += block.size
                    self._blocks[form] = block, self._offsets[block]

    def name(self, action: int) -> str:
        if not 0 <= action < self.size:
            raise ValueError(f"actions run from 0 to {self.size - 1}")
        block = list(self._offsets)[bisect_right(list(self._offsets.values()), action) - 1]
        return block.name(action - self._offsets[block])

    def legal(self, state: State, seat: str | None) -> dict[int, Move]:
        """In rising order."""
        stage, cells = position_of(state)
        found, ranked = {}, defaultdict[int, list[Move]](list)
        for move in state.legal_moves(seat):
            form = stage.form_of(move.number)
            block, offset = self._blocks[form]
            if block.words is None:
                ranked[offset].append(move)
            else:
                found[offset + _number(stage, cells, form, block, move)] = move
        for offset, moves in ranked.items():
            if len(moves) > _RANKS:
                message = f"this offers more than {_RANKS:,} moves at once, which is the adapters' limit"
                raise error("limit-legal-moves", message, stage.question(cells).span)
            found.update(enumerate(sorted(moves, key=_in_order), offset))
        return dict(sorted(found.items()))


def _in_order(move: Move) -> list[tuple[bool, str | int]]:
    return [(isinstance(word, str), word) for word in move.args]


def _block_of(catalog: Catalog, form: Form) -> _Block:
    if form.subsets is not None:
        category = form.parameters[0].type.category
        handfuls = (" ".join(str(notation.word(catalog, category, n)) for n in each) for each in form.subsets)
        return _Block(form.name, (tuple(each or notation.NOTHING for each in handfuls),))
    words = tuple(_words(catalog, each) for each in form.parameters)
    return _Block(form.name, words if math.prod(map(len, words)) <= _LARGEST_BLOCK else None)


def _words(catalog: Catalog, parameter: Parameter) -> tuple[str, ...]:
    held = parameter.type
    if held.category is not PIECE:
        values = sorted(held.members) or range(parameter.low, parameter.low + parameter.size)
        return tuple(dict.fromkeys(str(notation.word(catalog, held.category, each)) for each in values))
    types = dict.fromkeys(catalog.type_of_piece(piece) for piece in sorted(held.members))
    cells = (each.name for each in catalog.places[1:] if each.board.shape != "zone")
    faces = (catalog.faces[face].name for each in types for face in each.faces)
    count = sum(len(each.pieces) for each in types)
    return tuple(dict.fromkeys([*cells, *faces, *(f"#{n}" for n in range(1, count + 1))]))


def _number(stage: Stage, cells: Cells, form: Form, block: _Block, move: Move) -> int:
    if form.subsets is not None:
        return move.number - form.offset
    number = 0
    for index, (digits, word) in enumerate(zip(block.digits, map(str, move.args), strict=True)):
        if word not in digits:
            word = _by_position(stage, cells, form.parameters[index], form.arguments(move.number)[index])
        number = number * len(digits) + digits[word]
    return number


def _by_position(stage: Stage, cells: Cells, parameter: Parameter, piece: int) -> str:
    """For a piece that neither its place nor its face picks out: which it is, as the view lists them."""
    catalog = stage.catalog
    types = {catalog.type_of_piece(each) for each in parameter.type.members}
    placed = [each for place in range(1, len(catalog.places)) for each in stage.pieces_in(cells, place)]
    spare = [each for each in range(1, len(catalog.first_faces)) if not stage.layout.at.read(cells, each)]
    return f"#{[each for each in placed + spare if catalog.type_of_piece(each) in types].index(piece) + 1}"
