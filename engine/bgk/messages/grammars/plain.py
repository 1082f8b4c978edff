"""The grammar that changes no word. Other languages build on it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from bgk.messages.nouns import Noun, verbatim
from bgk.model.phrases import Term

Lister = Callable[[Sequence[Noun]], str]


class Grammar:
    def plural_category(self, number: int) -> str:
        """Its category in Unicode's plural rules: zero, one, two, few, many or other."""
        return "one" if abs(number) == 1 else "other"

    def noun(self, term: Term) -> Noun:
        text = f"{term.article} {term.word}" if term.article not in ("", "none") else term.word
        return verbatim(text)._replace(
            bare=term.word, plural=term.plural, gender=term.gender, has_article=True
        )

    def verb(self, term: Term) -> Noun:
        told = term.told or self.conjugated(term.word)
        return verbatim(term.word, told and "verb")._replace(told=told)

    def conjugated(self, move: str) -> str:
        """As the story tells of a player's move; empty unless that is certain."""
        return ""

    def place(self, noun: Noun) -> Noun:
        return noun

    def label(self, noun: Noun) -> str:
        return noun.text

    def typeset(self, text: str) -> str:
        """Applied to a catalogue's words and an author's, but never to a player's."""
        return text

    def joined(self, pieces: list[str | Noun], listed: Lister) -> str:
        """A sentence from its own words and the names between them. `listed` joins names with "and"."""
        return "".join(self.typeset(each) if isinstance(each, str) else each.text for each in pieces)


@cache
def word_list(name: str) -> dict[str, str]:
    """From a file beside this one, in which an entry is a word, or `word:its_other_form`."""
    lines = (Path(__file__).parent / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    entries = (entry for line in lines if not line.startswith("#") for entry in line.split())
    return {word: other for word, _, other in (entry.partition(":") for entry in entries)}
