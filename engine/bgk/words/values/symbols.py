"""Symbols: words that stand only for themselves, such as a die's faces or a card's kind."""

from __future__ import annotations

from bgk.document.nodes import Node, Scalar, as_mapping
from bgk.language.lowering.context import Compilation, clash
from bgk.language.lowering.meanings import constant
from bgk.model.types import SYMBOL
from bgk.words.values.describing import described, given_name


class Symbols:
    def __init__(self, c: Compilation) -> None:
        self.numbers: dict[str, int] = {}


def number_of(c: Compilation, name: Scalar, node: Node | None = None) -> int:
    """The symbol's number. This alone gives the ruleset no name for it."""
    numbers, about = c.part(Symbols).numbers, described(name, node)
    if name.text not in numbers:
        numbers[name.text] = len(c.catalog.symbols)
        c.catalog.symbols.append(about)
    elif about.text or about.look or given_name(as_mapping(node or name)):
        c.catalog.symbols[numbers[name.text]] = about
    return numbers[name.text]


def symbol(c: Compilation, name: Scalar, node: Node | None = None) -> int:
    """Declares it. The same symbol may be declared in several places."""
    number = number_of(c, name, node)
    earlier = c.names.get(name.text)
    if earlier is None:
        c.declare(name, "a symbol", constant(SYMBOL, number))
    elif earlier.what != "a symbol":
        raise clash(name, earlier.what, earlier.span)
    return number
