"""A game's words in another language."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from bgk.model.phrases import Term, holes_in, key_of


@dataclass(frozen=True)
class Translation:
    """Each entry is found by the original's words. It is used only if its holes are among the original's."""

    names: Mapping[str, Term] = field(default_factory=dict)
    moves: Mapping[str, Term] = field(default_factory=dict)
    texts: Mapping[str, str] = field(default_factory=dict)

    def term(self, original: Term) -> Term | None:
        found = (self.moves if original.is_move else self.names).get(key_of(original.word))
        return found if found and fits(f"{found.word} {found.plural}", original.word) else None

    def text(self, original: str) -> str | None:
        found = self.texts.get(key_of(original))
        return found if found and fits(found, original) else None


def fits(translated: str, original: str) -> bool:
    return set(holes_in(translated)) <= set(holes_in(original))
