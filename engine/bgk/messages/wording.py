"""Words everything for one viewer: in their language, with the names that the players typed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from bgk.diagnostics import printable
from bgk.messages.arguments import Seen, Typed
from bgk.messages.fluent_files import Pattern
from bgk.messages.grammars.plain import Grammar
from bgk.messages.languages import BUILT_IN, ENGLISH, PSEUDO, Language, area_of, unspoken
from bgk.messages.nouns import FORMS, Noun, verbatim
from bgk.messages.resolver import Resolver, Value, as_noun
from bgk.messages.spelling import Spelling
from bgk.messages.translation import Translation
from bgk.model.catalog import Catalog, Face, Form, Named, Place, Seat
from bgk.model.phrases import HOLE, Later, Phrase, Quote, Term, key_of

_BLANKS = re.compile(r"[ \t\n]+")  # a space that does not break is part of the wording
_UNTRANSLATED = Grammar()
_KERNEL_WORDS = {"nothing": "name-nothing", "true": "name-yes", "false": "name-no"}  # of notation


class Wording:
    """`written_in` is the ruleset's language, and `names` are by seat. Any number of threads may share it."""

    def __init__(
        self,
        language: Language = ENGLISH,
        written_in: str | None = None,
        translation: Translation | None = None,
        names: Mapping[str, str] | None = None,
    ) -> None:
        self.language, self._grammar = language, language.grammar
        self._written_in = written_in or language.code
        self._translation = translation or Translation()
        self._names = {seat: key_of(printable(name)) for seat, name in (names or {}).items() if name.strip()}
        self._functions = {
            **FORMS,
            "OR": lambda noun: self._listed(noun.members or (noun,), "name-or"),
            "SERIES": lambda noun: self._listed(noun.members or (noun,), "name-series"),
        }
        self._nouns: dict[Named, Noun] = {}
        self._spellings: dict[Catalog, Spelling] = {}

    def __repr__(self) -> str:
        return f"<Wording in {self.language.name}>"

    def say(self, id: str, /, **args: object) -> str:
        """A message as its catalogue has it."""
        return self.words(Phrase(id, **args))

    def words(self, anything: object) -> str:
        """Whatever may be an argument, as it would stand within a sentence."""
        return self.noun(anything).text

    def sentence(self, anything: object) -> str:
        """On one line and with a capital, unless it starts with a cell or a name that a player typed."""
        text = _BLANKS.sub(" ", printable(self.words(anything))).strip()
        is_fixed = any(map(str.isdigit, text.partition(" ")[0])) or any(
            text.startswith(name) and not text[len(name) :][:1].isalpha() for name in self._names.values()
        )
        return text if is_fixed else text[:1].upper() + text[1:]

    def title(self, about: Named | Term | Phrase) -> str:
        """A name that stands alone, as on a label."""
        noun = self.noun(about.verb if isinstance(about, Form) and about.role != "roll" else about)
        return noun.text if isinstance(about, Place) else self._grammar.label(noun)

    def text(self, about: Named | str) -> str:
        """A thing's line of explanation, or any other text of the author's, with its holes left open."""
        quote = Quote(about) if isinstance(about, str) else about.explanation or Quote(about.text)
        return self.words(quote)

    def is_translated(self, words: Term | Quote | str) -> bool:
        """Whether an author's name or text can be had in this language, as it is or from a translation."""
        if isinstance(words, Term):
            original, found = words.word, bool(self._translation.term(words))
        else:
            original = words if isinstance(words, str) else words.text
            found = bool(self._translation.text(original))
        return found or self._is_ours(original) or self.language is PSEUDO

    def _is_ours(self, original: str) -> bool:
        return self._translation.foreign.get(key_of(original), self._written_in) == self.language.code

    def patterns(self, area: str) -> dict[str, Pattern]:
        """A whole catalogue as data, for a page to fill in."""
        return {
            id: self._typeset(each) for id, each in (ENGLISH.area(area) | self.language.area(area)).items()
        }

    def spelling(self, catalog: Catalog) -> Spelling:
        if catalog not in self._spellings:
            things = (*catalog.symbols[1:], *catalog.piece_types, *catalog.boards, *catalog.places[1:])
            titles = {word: self._typed(Phrase(id)) for word, id in _KERNEL_WORDS.items()}
            titles |= {each.name: self._typed(each.words) for each in (*things, *catalog.seats[1:])}
            self._spellings[catalog] = Spelling(
                self._verbs(catalog),
                {name: title for name, title in titles.items() if "." not in name},
                {seat.name: self._names[seat.name] for seat in catalog.seats if seat.name in self._names},
            )
        return self._spellings[catalog]

    def _verbs(self, catalog: Catalog) -> dict[str, str]:
        """Chance's give way to the players'."""
        own, chance = (
            {form.name: self._typed(form.verb) for form in catalog.forms if form.is_chance is is_chance}
            for is_chance in (False, True)
        )
        return {name: "" if title in own.values() else title for name, title in chance.items()} | own

    def noun(self, anything: object) -> Noun:
        return as_noun(self._value(anything))

    def _value(self, given: object) -> Value:
        match given:
            case int():
                return int(given)
            case str():
                return verbatim(given)
            case Noun():
                return given
            case Named():
                if given not in self._nouns:
                    self._nouns[given] = self._named(given)
                return self._nouns[given]
            case Phrase():
                return self._phrase(given)
            case Later():
                return self._value(given.words)
            case Quote():
                return verbatim(self._quoted(given))
            case Term():
                return self._term(given)
            case Seen():
                return self._piece(given)
            case Typed():
                return verbatim(self.spelling(given.catalog).write(given.notation))
            case list() | tuple():
                return self._listed(self._items(given), "name-and")
        raise TypeError(f"a message cannot hold {type(given).__name__}")

    def _format(self, id: str, args: Mapping[str, object]) -> str:
        def resolved(language: Language) -> str:
            resolver = Resolver(language, self._functions, lambda name: self._value(args[name]))
            return self._joined(resolver.pieces(language.pattern(id)))

        try:
            return resolved(self.language)
        except (KeyError, RecursionError):  # a plugin's catalogue may be behind ours, or at fault
            return resolved(ENGLISH)

    def _joined(self, pieces: Iterable[str | Noun]) -> str:
        return self._grammar.joined(list(pieces), lambda nouns: self._listed(nouns, "name-and").text)

    def _phrase(self, phrase: Phrase) -> Noun:
        """A message that is a name gives its other forms as attributes, and agrees as its `thing` does."""
        text, area = self._format(phrase.id, phrase.args), self.language.area(area_of(phrase.id))
        indefinite, plural, bare, told, denied = (
            self._format(each, phrase.args) if each in area else ""
            for each in (f"{phrase.id}.{form}" for form in ("a", "plural", "bare", "told", "denied"))
        )
        noun = Noun(text, bare or text, text, indefinite or text, plural, sort=told and "verb", told=told)
        noun = noun._replace(has_article=bool(bare), denied=denied)
        if "thing" in phrase.args and area_of(phrase.id) == "name":
            thing = self.noun(phrase.args["thing"])
            return noun._replace(gender=thing.gender, amount=thing.amount, plural=thing.plural and plural)
        return noun

    def _quoted(self, quote: Quote) -> str:
        found = self._translation.text(quote.text)
        if quote.args is None:
            return self._grammar.typeset(found or quote.text)
        return self._joined(self._filled(found or quote.text, quote.args))

    def _filled(self, text: str, args: Mapping[str, object]) -> Iterator[str | Noun]:
        position = 0
        for hole in HOLE.finditer(text):
            yield text[position : hole.start()]
            position = hole.end()
            if hole[1] is None:
                yield hole[0][0]
            else:
                yield self.noun(args.get(key_of(hole[1]), hole[0]))
        yield text[position:]

    def _translated(self, original: Term) -> Term | None:
        """A French author's « coin » is not the coin of the English rules that they extend."""
        return None if self._is_ours(original.word) else self._translation.term(original)

    def _term(self, original: Term) -> Noun:
        found = self._translated(original)
        term, grammar = found or original, self._grammar if self.is_translated(original) else _UNTRANSLATED
        if original.args:
            word, plural = (
                self._joined(self._filled(each, original.args)) for each in (term.word, term.plural)
            )
            term = replace(term, word=word, plural=plural)
        return grammar.verb(term) if original.is_move else grammar.noun(term)

    def _named(self, about: Named) -> Noun:
        if isinstance(about, Seat) and about.name in self._names:
            return verbatim(self._names[about.name], "player")
        noun = self.noun(about.words or about.explanation or about.title)
        if isinstance(about, Place):
            sort = "cell" if about.x else "landmark" if about.landmark else "space"
            noun = self._grammar.place(noun) if isinstance(about.words, Term) else noun
            return noun._replace(sort="zone" if about.board.shape == "zone" else sort)
        return noun._replace(sort="player") if isinstance(about, Seat) else noun

    def _piece(self, seen: Seen) -> Noun:
        noun = self.noun(seen.about)._replace(sort="piece")
        is_owned = isinstance(seen.about, Face) and bool(seen.about.owner)
        if is_owned and isinstance(seen.about.words, Term) and not noun.has_article:
            return noun._replace(definite=noun.text, indefinite=noun.text, plural="")  # its very own name
        if seen.has_copies:
            return noun._replace(text=noun.indefinite)
        if is_owned or noun.has_article:
            return noun
        if noun.text[:1].islower():
            return noun._replace(text=noun.indefinite if seen.is_hideable else noun.definite)
        return noun._replace(text=noun.definite) if seen.is_hideable else noun._replace(definite=noun.text)

    def _items(self, items: Sequence[object]) -> list[Noun]:
        """Pieces that look the same are counted, and so are names such as "a star"."""
        nouns = [self.noun(each) for each in items]
        is_countable = all(each.plural and each.text == each.indefinite != each.definite for each in nouns)
        if not is_countable and not all(isinstance(each, Seen) for each in items):
            return nouns
        return [self._several(noun, count) if count > 1 else noun for noun, count in Counter(nouns).items()]

    def _several(self, noun: Noun, count: int) -> Noun:
        id = "name-several" if noun.plural else "name-times"
        return self._phrase(Phrase(id, thing=noun, count=count))._replace(amount=count)

    def _listed(self, nouns: Sequence[Noun], last_link: str) -> Noun:
        if len(nouns) < 2:
            return (
                nouns[0] if nouns else self._phrase(Phrase("name-nothing"))._replace(amount=0, sort="nothing")
            )
        others = self._format("name-comma", {}).join(each.text for each in nouns[:-1])
        text = self._format(last_link, {"others": others, "last": nouns[-1].text})
        genders = {each.gender for each in nouns}
        return verbatim(text)._replace(
            gender=genders.pop() if len(genders) == 1 else "",
            amount=sum(max(1, each.amount) for each in nouns),
            members=tuple(nouns),
        )

    def _typed(self, words: object) -> str:
        """Empty for a word that is typed as notation has it."""
        if isinstance(words, Term):
            differs = self.language is PSEUDO or bool(self._translated(words))
        else:
            differs = isinstance(words, Phrase) and (
                self.language is PSEUDO or self.language.folder != ENGLISH.folder
            )
        return self.noun(words).bare if differs else ""

    def _typeset(self, pattern: Pattern) -> Pattern:
        return [
            self._grammar.typeset(part)
            if isinstance(part, str)
            else [*part[:2], {key: self._typeset(each) for key, each in part[2].items()}, part[3]]
            if part[0] == "select"
            else part
            for part in pattern
        ]


def own_wording(code: str) -> Wording:
    """For a ruleset in the language that it is written in, as far as the kernel alone can speak that."""
    return Wording(BUILT_IN.get(code) or unspoken(code))
