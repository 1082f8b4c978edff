"""Fills a message's pattern with its arguments.

`fluent.runtime` does this too, but stands on Babel: 36 MB, and half as long again before the first prompt. It
also gives only a string, where a grammar must see which words are names. A test holds the two to one result.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from bgk.messages.fluent_files import Pattern
from bgk.messages.languages import Language
from bgk.messages.nouns import Noun, verbatim

Value = Noun | int


class Resolver(NamedTuple):
    language: Language
    functions: Mapping[str, Callable[[Noun], Value]]
    argument: Callable[[str], Value]

    def pieces(self, pattern: Pattern) -> Iterator[str | Noun]:
        """The catalogue's own words as texts, and all else as nouns."""
        for part in pattern:
            match part:
                case str():
                    yield part
                case ["select", selector, variants, default]:
                    yield from self.pieces(variants[self._key(self._value(selector), variants) or default])
                case ["message", name, given]:
                    yield from self._within(name, given).pieces(self.language.pattern(name))
                case _:
                    yield as_noun(self._value(part))

    def _key(self, value: Value, variants: Mapping[str, Pattern]) -> str | None:
        keys = (
            (str(value), self.language.grammar.plural_category(value))
            if isinstance(value, int)
            else value[:1]
        )
        return next((each for each in keys if each in variants), None)

    def _within(self, name: str, given: Mapping[str, str | int]) -> Resolver:
        """A term sees only the arguments that it is given."""
        if not name.startswith("-"):
            return self
        return Resolver(self.language, self.functions, lambda key: _literal(given.get(key, "")))

    def _value(self, part: Any) -> Value:
        match part:
            case ["variable", name]:
                return self.argument(name)
            case ["literal", value]:
                return _literal(value)
            case ["call", "NUMBER", argument]:
                return self._value(argument)
            case ["call", name, argument]:
                return self.functions[name](as_noun(self._value(argument)))
            case ["call", name, *_]:
                raise KeyError(name)
        return verbatim("".join(each if isinstance(each, str) else each.text for each in self.pieces([part])))


def as_noun(value: Value) -> Noun:
    return verbatim(str(value), "number")._replace(amount=value) if isinstance(value, int) else value


def _literal(value: str | int) -> Value:
    return value if isinstance(value, int) else verbatim(value)
