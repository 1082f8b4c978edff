"""The catalogues of messages, and the only code that makes sentences for players."""

from bgk.messages.arguments import Seen, Typed
from bgk.messages.grammars.plain import Grammar
from bgk.messages.languages import BUILT_IN, ENGLISH, PSEUDO, Language
from bgk.messages.nouns import Noun
from bgk.messages.preferences import best_language, browser_languages, locale_languages
from bgk.messages.spelling import Spelling, fold
from bgk.messages.translation import Translation
from bgk.messages.wording import Wording, own_wording
from bgk.model.phrases import Phrase, Quote, Term

__all__ = [
    "BUILT_IN",
    "ENGLISH",
    "PSEUDO",
    "Grammar",
    "Language",
    "Noun",
    "Phrase",
    "Quote",
    "Seen",
    "Spelling",
    "Term",
    "Translation",
    "Typed",
    "Wording",
    "best_language",
    "browser_languages",
    "fold",
    "locale_languages",
    "own_wording",
]
