"""Moves as a player types them in their own language. Notation is always understood too."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping

_LONGEST_NAME = 8  # in words
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def fold(text: str) -> str:
    """Without case or accents, for comparing with what someone typed."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LIGATURES))
    return "".join(each for each in letters if not unicodedata.combining(each))


def one_word(title: str) -> str:
    return re.sub(
        r"[\s'\u2019.,:;!?()\u00ab\u00bb\"-]+", "_", unicodedata.normalize("NFC", title).lower()
    ).strip("_")


class _Dictionary:
    """A word keeps its notation if its translation could be taken for another's."""

    def __init__(self, titles: Mapping[str, str], aliases: Mapping[str, str]) -> None:
        typed = {name: one_word(title) for name, title in titles.items()}
        taken = Counter(key for name, word in typed.items() for key in {fold(name), fold(word)})
        self.typed = {name: word for name, word in typed.items() if word and taken[fold(word)] == 1}
        self._exact = {name.casefold(): name for name in titles}
        self._folded = {fold(name): name for name in titles if taken[fold(name)] == 1}
        self._folded |= {fold(word): name for name, word in self.typed.items()}
        others = {name: fold(one_word(alias)) for name, alias in aliases.items()}
        taken.update(others.values())
        self._folded |= {
            word: name for name, word in others.items() if taken[word] == 1 and not re.search(r"\d", word)
        }

    def meaning(self, word: str) -> str | None:
        return word if word.casefold() in self._exact else self._folded.get(fold(one_word(word)))


class Spelling:
    """Each mapping goes from a word of notation to its title, which is empty if it is typed as it is."""

    def __init__(
        self, verbs: Mapping[str, str], things: Mapping[str, str], players: Mapping[str, str]
    ) -> None:
        self._verbs, self._things = _Dictionary(verbs, {}), _Dictionary(things, players)

    def write(self, notation: str) -> str:
        words = notation.split()
        verb = self._verbs.typed.get(words[0]) if words else None
        things = [".".join(self._things.typed.get(part, part) for part in each.split(".")) for each in words]
        return " ".join([verb, *things[1:]] if verb else things)

    def read(self, typed: str) -> str:
        """As notation. A name of several words may be typed with spaces, and an unknown word is kept."""
        words, found = typed.replace(",", " ").split(), list[str]()
        while words:
            count, meaning = self._next(words, (self._things,) if found else (self._verbs, self._things))
            found.append(meaning)
            del words[:count]
        return " ".join(found)

    def _next(self, words: list[str], dictionaries: Iterable[_Dictionary]) -> tuple[int, str]:
        for dictionary in dictionaries:
            for count in range(min(len(words), _LONGEST_NAME), 0, -1):
                meaning = None if "." in words[0] else dictionary.meaning("_".join(words[:count]))
                if meaning and (count == 1 or not self._stand_alone(words[:count], dictionary)):
                    return count, meaning
        return 1, ".".join(self._things.meaning(part) or part for part in words[0].split("."))

    def _stand_alone(self, words: list[str], first: _Dictionary) -> bool:
        rest = (each.isdecimal() or self._things.meaning(each) for each in words[1:])
        return bool(first.meaning(words[0])) and all(rest)
