"""English articles, plurals and verbs."""

from __future__ import annotations

import re

from bgk.messages.grammars.plain import Grammar, word_list
from bgk.messages.nouns import Noun
from bgk.model.phrases import Term

_ARTICLE = re.compile(r"(?i)(?:the|an?) (.+)")
# It is the first sound that counts: a unicorn, an hour, an 8, an X.
_TAKES_AN = re.compile(
    r"(?i:(?!uni(?![dmn])|u[bfkrst][aeiou]|e[uw]|on(c?e)\b|u\b)[aeiou]|hour|heir|hono|honest)"
    r"|8|1[18](?!\d)|[FHLMNRSX](?![^\W\d])"
)
_HEAD = re.compile(r"(.*?)([^\W\d_]+)((?: (?:of|in|on|from|with|for) .*)?)")


class English(Grammar):
    def noun(self, term: Term) -> Noun:
        word = term.word
        if term.article == "none":
            return Noun(word, word, word, word, term.plural, term.gender, has_article=True)
        if not term.article and (written := _ARTICLE.fullmatch(word)):
            return Noun(word, written[1], word, word, term.plural, term.gender, has_article=True)
        article = term.article or ("an" if _TAKES_AN.match(word) else "a")
        noun = Noun(word, word, f"the {word}", f"{article} {word}", term.plural or _plural(word), term.gender)
        return noun._replace(text=noun.definite, has_article=True) if article == "the" else noun

    def conjugated(self, move: str) -> str:
        verb, space, rest = move.partition(" ")
        verb, verbs = verb.lower(), word_list("english_verbs")
        return (verbs[verb] or _with_s(verb)) + space + rest if verb in verbs else ""


def _plural(name: str) -> str:
    if re.fullmatch(r"\D+ \d+", name):
        return name + "s"
    parts = _HEAD.fullmatch(name)
    if not parts or name[0].isdigit() or len(parts[2]) == 1:
        return ""
    before, head, after = parts.groups()
    odd, lower = word_list("english_plurals"), head.lower()
    ending = next(
        (each for each in odd if lower == each or (each[0] == "-" and lower.endswith(each[1:]))), None
    )
    if ending is None:
        return before + _with_s(head) + after
    plural = lower.removesuffix(ending.lstrip("-")) + (odd[ending] or ending.lstrip("-"))
    return before + head[0] + plural[1:] + after


def _with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
