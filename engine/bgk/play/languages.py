"""The languages that a game can be played in, and the wording for each."""

from __future__ import annotations

from collections.abc import Mapping

from bgk.diagnostics import did_you_mean, error
from bgk.document import Shelf
from bgk.messages import BUILT_IN, PSEUDO, Language, Wording
from bgk.messages.languages import unspoken


def kernel_languages() -> dict[str, Language]:
    """By code, English first."""
    return dict(BUILT_IN)


def kernel_wording(code: str = "en") -> Wording:
    """For what belongs to no game, such as a lobby."""
    return Wording(language_for(code))


def language_for(code: str) -> Language:
    if found := _spoken(code):
        return found
    known = kernel_languages()
    help = did_you_mean(code, known) or f"it speaks {', '.join(known)}; a plugin can add another"
    raise error("bad-option", f"bgk has no language `{code[:40]}`", None, help)


def _spoken(code: str) -> Language | None:
    return PSEUDO if code == PSEUDO.code else BUILT_IN.get(code) or kernel_languages().get(code)


class Wordings:
    """Of one game. Those without players' names are kept, since each remembers the names that it has made."""

    def __init__(self, own: str, shelf: Shelf) -> None:
        self._own, self._shelf = own, shelf
        self._made: dict[str, Wording] = {}

    def codes(self) -> list[str]:
        return [self._own]

    def made(self, code: str, names: Mapping[str, str] | None) -> Wording:
        if not names and code in self._made:
            return self._made[code]
        language = (_spoken(code) or unspoken(code)) if code in self.codes() else language_for(code)
        wording = Wording(language, self._own, None, names)
        return wording if names else self._made.setdefault(code, wording)
