"""Which language a page is spoken to in, and the messages that it fills in by itself."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bgk.messages import PSEUDO, Wording, best_language, browser_languages
from bgk.play.languages import kernel_languages, kernel_wording
from bgk.web.messages import Json

# The page joins its lists, and names plain values, as every other sentence does.
_NAMES = ("name-and", "name-or", "name-comma", "name-none", "name-yes", "name-no")


@cache
def _spoken() -> dict[str, str]:
    """Looking for plugins is too slow to do for every request."""
    return {code: language.name for code, language in kernel_languages().items()}


class Reader(NamedTuple):
    """`chosen` comes from the page's menu or from `--lang`, and `accepted` is the browser's header."""

    chosen: str = ""
    accepted: str = ""

    def language(self, offered: Sequence[str]) -> str:
        if self.chosen in (*offered, *_spoken(), PSEUDO.code):
            return self.chosen
        return best_language(browser_languages(self.accepted), offered)

    @property
    def wording(self) -> Wording:
        """For what belongs to no game."""
        return kernel_wording(self.language(list(_spoken())))


def page_words(wording: Wording) -> Json:
    names = wording.patterns("name")
    return {
        "code": wording.language.code,
        "languages": _spoken(),
        "patterns": wording.patterns("page") | {id: names[id] for id in _NAMES},
    }
