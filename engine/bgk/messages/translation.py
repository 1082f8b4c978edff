"""A game's words in another language."""

from __future__ import annotations

import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from bgk.model.phrases import Term, holes_in, key_of

_LONGEST_KEY = 1000  # in bytes, as YAML limits it
ABRIDGED = "… #"


@dataclass(eq=False)
class Translation:
    """Each entry is found by the original's words. It is used only if its holes are among the original's."""

    names: Mapping[str, Term] = field(default_factory=dict)
    moves: Mapping[str, Term] = field(default_factory=dict)
    texts: Mapping[str, str] = field(default_factory=dict)
    foreign: Mapping[str, str] = field(default_factory=dict)  # the language of words from a file in another

    def term(self, original: Term) -> Term | None:
        found = (self.moves if original.is_move else self.names).get(key_of(original.word))
        return found if found and fits(f"{found.word} {found.plural}", original.word) else None

    def text(self, original: str) -> str | None:
        found = self.texts.get(heading(original))
        return found if found and fits(found, original) else None


def heading(original: str) -> str:
    """The key of a text's entry: the text itself or, if that is too long, its start and a checksum."""
    key = key_of(original)
    written = json.dumps(key, ensure_ascii=False).encode(errors="replace")
    return key if len(written) <= _LONGEST_KEY else f"{key[:200].rstrip()}{ABRIDGED}{zlib.crc32(written):08x}"


def fits(translated: str, original: str) -> bool:
    return set(holes_in(translated)) <= set(holes_in(original))
