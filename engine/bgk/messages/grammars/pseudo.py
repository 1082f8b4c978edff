"""English with a mark on every letter, which shows up any text that no catalogue gave."""

from __future__ import annotations

from itertools import pairwise
from string import ascii_letters

from bgk.messages.grammars.english import English
from bgk.messages.nouns import Noun
from bgk.model.phrases import HOLE, Term

_MARKED = "áƀçđéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýž"
_MARKS = str.maketrans(ascii_letters, _MARKED + _MARKED.upper())


class Pseudo(English):
    def noun(self, term: Term) -> Noun:
        return self._marked(super().noun(term))

    def verb(self, term: Term) -> Noun:
        return self._marked(super().verb(term))

    def typeset(self, text: str) -> str:
        """Holes that are left open stay as they are, for whoever fills them."""
        starts = [0, *(end for hole in HOLE.finditer(text) for end in hole.span()), len(text)]
        parts = (text[start:end] for start, end in pairwise(starts))
        return "".join(part if index % 2 else part.translate(_MARKS) for index, part in enumerate(parts))

    def _marked(self, noun: Noun) -> Noun:
        text, bare, definite, indefinite, plural = map(self.typeset, noun[:5])
        return Noun(text, bare, definite, indefinite, plural, *noun[5:])._replace(
            told=self.typeset(noun.told)
        )
