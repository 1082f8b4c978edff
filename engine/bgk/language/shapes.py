"""The type of a name, as far as the rules alone settle it. Lowering adds the bounds of each value."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import reduce

from bgk.model.types import LINE, NOTHING, PIECE, PLACE, SYMBOL, Category, Type


@dataclass(frozen=True, slots=True)
class Shape:
    """With no category it may be anything, as a parameter may until something calls its rule."""

    category: Category | None = None
    many: bool = False
    symbols: frozenset[int] | None = None  # those that it may be, where that is known
    keyed: Shape | None = None  # what square brackets give, if it has keys of its own
    own_member: Callable[[str], Shape | None] | None = field(default=None, compare=False)

    @property
    def item(self) -> Shape:
        """What a loop over it gives. A place stands for its pieces, and a line for its places."""
        if not self.many and self.category in (PLACE, LINE):
            return one(PIECE if self.category is PLACE else PLACE)
        return Shape(self.category, False, self.symbols)

    @property
    def listed(self) -> Shape:
        """A list of it. Lists of lists are joined."""
        return Shape(self.category, self.category is not None, self.symbols)

    def may_be_one_of(self, symbols: frozenset[int]) -> bool:
        is_possible = self.symbols is None or not self.symbols.isdisjoint(symbols)
        return bool(symbols) and self.category in (None, SYMBOL) and is_possible


ANYTHING = Shape()


def one(category: Category) -> Shape:
    return Shape(category)


def many(category: Category) -> Shape:
    return Shape(category, True)


def of_type(held: Type, is_list: bool = False) -> Shape:
    return Shape(held.category, is_list, held.members if held.category is SYMBOL else None)


def either(shapes: Sequence[Shape]) -> Shape:
    return reduce(_either, shapes) if shapes else one(NOTHING)


def _either(first: Shape, second: Shape) -> Shape:
    if first.category is NOTHING:
        first, second = second, first
    if first == second or (second.category is NOTHING and first.many == second.many):
        return first
    if (first.category, first.many) != (second.category, second.many):
        return ANYTHING
    symbols = None if first.symbols is None or second.symbols is None else first.symbols | second.symbols
    return Shape(first.category, first.many, symbols)
