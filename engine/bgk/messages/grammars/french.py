"""French articles, genders, plurals and verbs, and what happens where two words meet: « au », « d'Erik »."""

from __future__ import annotations

import re

from bgk.messages.grammars.plain import Grammar, Lister, word_list
from bgk.messages.nouns import Noun, verbatim
from bgk.model.phrases import Term

# The patterns are left for `re` to compile when needed, since every game imports this.
_ARTICLE = r"(?i)(?:(le|la|les|un|une|des) |(l)['\u2019])(.+)"
_GENDERS = {"le": "masculine", "un": "masculine", "la": "feminine", "une": "feminine"}
_FEMININE = r".*(?<!ag)(?<!èg)(?<!èm)(?<!ism)(?<!oir)e|.*(tion|sion|son|té)"
_VOWEL = r"(?i)(?!onz|oui\b|[a-z]\d)[aeiouàâäéèêëîïôöùûüœæ]"
_LINKS = frozenset({"de", "du", "des", "à", "au", "aux", "en", "pour", "sans", "sur"})
_LAST_WORD = r"(?i)(?<![\w-])(à|de|ne|que|le|la|ta|ce|si) $"
_LONE_VERB = r" (?!(?:à|avec|contre|dans|de|et|ou|pour|sur) )\w+ "
_BEFORE_A_VOWEL = {"ta": "ton", "ce": "cet"}
_CONTRACTED = {("à", "le"): "au", ("à", "les"): "aux", ("de", "le"): "du", ("de", "les"): "des"}
_LOOSE_SPACE = r" (?=[:;!?»])|(?<=«) "


class French(Grammar):
    def plural_category(self, number: int) -> str:
        return "one" if abs(number) < 2 else "other" if number % 1_000_000 else "many"

    def noun(self, term: Term) -> Noun:
        if term.article == "none":
            word = term.word
            return Noun(word, word, word, word, term.plural, term.gender, has_article=True)
        article = term.article.replace("\u2019", "'")
        text = f"{article} {term.word}".strip().replace("' ", "'", article.endswith("'"))
        written = re.fullmatch(_ARTICLE, text)
        article, bare = ((written[1] or written[2]).lower(), written[3]) if written else ("", term.word)
        gender = term.gender or _GENDERS.get(article) or _gender(bare)
        if article in ("les", "des"):
            return Noun(
                text, bare, f"les {bare}", f"des {bare}", term.plural or bare, gender, 2, has_article=True
            )
        the, a = ("la", "une") if gender == "feminine" else ("le", "un")
        elides = article == "l" or (article not in ("le", "la") and _elides(bare))
        definite = text if article in ("le", "la", "l") else f"l'{bare}" if elides else f"{the} {bare}"
        definite = bare if text[:1].isupper() and not article and not term.gender else definite  # a title
        plural = term.plural or _plural(bare)
        return Noun(text, bare, definite, f"{a} {bare}", plural, gender, has_article=text != bare)

    def conjugated(self, move: str) -> str:
        parts = re.fullmatch(r"(?i)(se |s['\u2019])?(\S+)(.*)", move)
        verbs = word_list("french_verbs")
        if not parts or (verb := parts[2].lower()) not in verbs:
            return ""
        return (parts[1] or "").lower() + (verbs[verb] or verb.removesuffix("r")) + parts[3]

    def place(self, noun: Noun) -> Noun:
        return noun._replace(text=noun.definite) if noun.text[:1].islower() and not noun.has_article else noun

    def label(self, noun: Noun) -> str:
        """An article with a capital belongs to a title: « Le Port »."""
        return noun.bare if noun.has_article and noun.text[:1].islower() else noun.text

    def typeset(self, text: str) -> str:
        return re.sub(_LOOSE_SPACE, "\u00a0", text)

    def joined(self, pieces: list[str | Noun], listed: Lister) -> str:
        done, words, is_after_doer = "", "", False
        for piece in pieces:
            if isinstance(piece, str):
                words += piece
                continue
            text = piece.text
            if piece.sort == "nothing" and is_after_doer and re.fullmatch(_LONE_VERB, words):
                words = f" {_after('ne', verbatim(words[1:]))}"  # « Léa ne pioche rien »
            elif last := re.search(_LAST_WORD, words):
                words, text = words[: last.start()], _after(last[1], piece)
                each = [member._replace(text=_after(last[1].lower(), member)) for member in piece.members]
                if any(not member.text.startswith(f"{last[1].lower()} ") for member in each):
                    text = _cased_as(last[1], listed(each))  # « au pont et à la tour »
            done, words = done + self.typeset(words) + text, ""
            is_after_doer = piece.sort in ("player", "piece")
        return done + self.typeset(words)


def _after(word: str, noun: Noun) -> str:
    first, _, rest = noun.text.partition(" ")
    pair = word.lower(), first.lower()
    if not noun.is_verbatim and pair in _CONTRACTED:
        return f"{_cased_as(word, _CONTRACTED[pair])} {rest}"
    if not noun.is_verbatim and pair == ("de", "des"):
        return _after(word, noun._replace(text=rest))
    elides = pair[0] != "à" and (_elides(noun.text) or noun.definite.lower() == f"l'{noun.text.lower()}")
    if pair[0] in _BEFORE_A_VOWEL:
        return f"{_cased_as(word, _BEFORE_A_VOWEL[pair[0]]) if elides else word} {noun.text}"
    elides = pair[1] in ("il", "ils") and not noun.is_verbatim if pair[0] == "si" else elides
    return f"{word[:-1]}'{noun.text}" if elides else f"{word} {noun.text}"


def _cased_as(model: str, text: str) -> str:
    return text[:1].upper() + text[1:] if model[0].isupper() else text


def _elides(name: str) -> bool:
    first = re.split(r"[ -]", name.lower())[0]
    return bool(re.match(_VOWEL, name)) or first.removesuffix("s") in word_list("french_mute_h")


def _gender(name: str) -> str:
    first, known = re.split(r"[ -]", name.lower())[0], word_list("french_genders")
    letter = known.get(first) or known.get(first := first.removesuffix("s"))
    return "feminine" if (letter == "f" if letter else re.fullmatch(_FEMININE, first)) else "masculine"


def _plural(name: str) -> str:
    """The noun and its adjectives agree, but not what follows « de »."""
    words = name.split()
    if not words or not words[0][:1].isalpha():
        return ""
    for index, word in enumerate(words):
        if index and (word in _LINKS or not word.islower() or not word.replace("-", "").isalpha()):
            break
        words[index] = _with_s(word)
    return " ".join(words)


def _with_s(word: str) -> str:
    lower = word.lower()
    if lower.endswith(("s", "x", "z")) or (word.isupper() and len(word) > 1):
        return word
    if odd := word_list("french_plurals").get(lower):
        return word[0] + odd[1:]
    return word[:-1] + "ux" if lower.endswith("al") else word + ("x" if lower.endswith(("au", "eu")) else "s")
