"""A language that the kernel speaks: its catalogues, one for each area, and its grammar."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from bgk.messages.fluent_files import Pattern, patterns_in
from bgk.messages.grammars.english import English
from bgk.messages.grammars.french import French
from bgk.messages.grammars.plain import Grammar
from bgk.messages.grammars.pseudo import Pseudo

CATALOGUES = Path(__file__).parent / "catalogues"


@dataclass(frozen=True)
class Language:
    """`name` is its name in itself. A message that its `folder` of Fluent files lacks is said in English."""

    code: str
    name: str
    folder: Path
    grammar: Grammar = field(default_factory=Grammar)

    def area(self, name: str) -> dict[str, Pattern]:
        return _area(self.folder, name)

    def pattern(self, id: str) -> Pattern:
        """An id starts with its area: `story-turn` is in `story.ftl`."""
        return self.area(area_of(id))[id]


def area_of(id: str) -> str:
    return id.lstrip("-").partition("-")[0]


@cache
def _area(folder: Path, name: str) -> dict[str, Pattern]:
    return patterns_in(folder / f"{name}.ftl")


ENGLISH = Language("en", "English", CATALOGUES / "en", English())
BUILT_IN = {"en": ENGLISH, "fr": Language("fr", "Français", CATALOGUES / "fr", French())}
# For tests, and in no menu: a plain letter on the screen has come from outside the catalogues.
PSEUDO = Language("pseudo", "Pseudo", ENGLISH.folder, Pseudo())


def unspoken(code: str) -> Language:
    """Stands in for a language that the kernel lacks: English sentences round names that are left alone."""
    return Language(code, code, ENGLISH.folder)
