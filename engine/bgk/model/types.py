"""What an integer stands for. Things are numbered from 1 within their category, and 0 is `none`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from bgk import limits


class Category(Enum):
    """Each value is how messages speak of one."""

    NUMBER = "a number"
    TRUTH = "a condition"
    PLAYER = "a player"
    PIECE = "a piece"
    PLACE = "a place"
    LINE = "a line of places"
    SYMBOL = "a symbol"
    TEXT = "a text"
    FACE = "a piece's face"
    NOTHING = "none"

    @property
    def plural(self) -> str:
        first, *rest = self.value.removeprefix("a ").partition(" of ")
        return "".join([first, "s", *rest])

    @property
    def is_thing(self) -> bool:
        return self not in (Category.NUMBER, Category.TRUTH)


NUMBER, TRUTH, PLAYER, PIECE, PLACE, LINE, SYMBOL, TEXT, FACE, NOTHING = Category


@dataclass(frozen=True, slots=True)
class Type:
    """A category, and which of its values are possible: `members` for things, `low..high` for all.

    A `blind` piece may lie in a shuffled pile, where it has no face until chance gives it one.
    """

    category: Category
    low: int = 0
    high: int = 0
    members: frozenset[int] = frozenset()
    blind: bool = False

    @property
    def is_bounded(self) -> bool:
        return self.low > limits.SMALLEST_NUMBER and self.high < limits.LARGEST_NUMBER


def numbers(low: int, high: int) -> Type:
    return Type(NUMBER, max(low, limits.SMALLEST_NUMBER), min(high, limits.LARGEST_NUMBER))


def things(category: Category, members: Iterable[int], blind: bool = False) -> Type:
    possible = frozenset(members) - {0}
    return Type(category, min(possible, default=0), max(possible, default=0), possible, blind)


def type_of(category: Category, values: Iterable[int]) -> Type:
    """The narrowest type that holds these values."""
    if category.is_thing:
        return things(category, values)
    possible = list(values) or [0]
    return CONDITION if category is TRUTH else numbers(min(possible), max(possible))


def join(first: Type, second: Type) -> Type | None:
    """The type that holds both, if there is one."""
    if NOTHING in (first.category, second.category):
        other = second if first.category is NOTHING else first
        return other if other.category.is_thing else None
    if first.category is not second.category:
        return None
    if first.category.is_thing:
        return things(first.category, first.members | second.members, first.blind or second.blind)
    return Type(first.category, min(first.low, second.low), max(first.high, second.high))


ANY_NUMBER = numbers(limits.SMALLEST_NUMBER, limits.LARGEST_NUMBER)
CONDITION = Type(TRUTH, 0, 1)
NO_TYPE = Type(NOTHING)
