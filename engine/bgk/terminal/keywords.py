"""The terminal's own words, as a player may type them."""

from __future__ import annotations

from bgk.messages import Wording, fold

_ENGLISH = Wording()


def means(wording: Wording, text: str, id: str) -> bool:
    """Whether the text is one of this message's words, in the player's language or in English."""
    return any(fold(text) in fold(each.say(id)).split() for each in (wording, _ENGLISH))
