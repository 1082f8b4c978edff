"""The language's functions, in words."""

from __future__ import annotations

from dataclasses import replace

from bgk.language.shapes import Shape
from bgk.language.vocabulary import FunctionWord
from bgk.model.phrases import Phrase
from bgk.words.prose import said as s
from bgk.words.prose.said import Said


def filtered(source: Said, test: Said) -> Said:
    source, stated = s.listed(source), s.claim(test)
    if stated.value is True:
        return source
    items = s.bracketed(s.items(source), source.is_loose and source.items is not None)
    if stated.qualifier:
        return s.plural(Phrase("aid-items-at", items=items, where=stated.qualifier), source)
    words = Phrase("aid-filtered", items=items, which=s.of_sort(source, "which"), claim=stated.words)
    return s.plural(words, source, is_loose=True)


def called(word: FunctionWord, arguments: list[Said], is_over_a_list: bool) -> Said:
    """A message has an argument for each that the word's usage names. An optional one has a message apart."""
    name, first = word.name, arguments[0]
    if name in ("min", "max"):
        return _extreme(name, arguments, is_over_a_list)
    if name == "afterwards" and (first.sort == "truth" or first.denial is not None):
        stated = s.claim(first)
        words, denial = (Phrase("aid-after-the-move", claim=each) for each in (stated.words, stated.denial))
        return Said(words, "truth", denial=denial, is_loose=True)
    if name in ("count", "any") and arguments[1:]:
        arguments = [filtered(*arguments[:2])]
    if name == "abs" and isinstance(first.value, int):
        return s.number(abs(first.value))
    if name == "count" and not arguments[0].items and arguments[0].sort in ("number", "item"):
        return Said(Phrase("aid-length", list=s.tight(arguments[0])), "number")
    if name in ("first", "last") and first.is_whole:
        return s.item(first, s.of_sort(first, name))
    usage = [each for each in word.usage if each != "..."]
    given = {key.rstrip("?"): each for key, each in zip(usage, arguments, strict=False)}
    last = usage[len(given) - 1]
    id = f"aid-function-{name}" + (f"-{last.rstrip('?')}" if last.endswith("?") else "")
    args = {key: s.tight(each) for key, each in given.items()}
    source = s.listed(given["list"]) if "list" in given else first
    if "list" in given:
        args |= {"list": s.tight(source), "items": s.items(source), "each": s.each(source)}
        args["where"] = s.among(source)
        if arguments[1:] and source.is_loose and source.items:
            args["items"] = s.bracketed(source.items, True)
        args |= {"one": s.of_sort(source, "one"), "which": s.of_sort(source, "which")}
        args["the"] = s.of_sort(source, name if name in ("first", "last") else "one")
    if "..." in word.usage and len(arguments) > len(usage):
        args["number"] = Phrase("aid-tie-breaks", first=args["number"], rest=[*map(s.tight, arguments[2:])])
    is_loose = (word.is_query and len(arguments) > 1) or (name in ("count", "any") and source.is_loose)
    is_loose = is_loose or "obstacle" in given or name == "take"
    if "condition" in given:
        args["condition"] = s.claim(given["condition"]).words
    if s.exists(f"{id}.not"):
        return replace(s.clause(id, **args), is_loose=is_loose)
    words = Phrase(id, **args)
    if isinstance(word.gives, Shape):
        counted = source if name == "count" else None
        return replace(s.shaped(words, word.gives), is_loose=is_loose, counted=counted)
    like = Said("", "number") if name == "spare" else given.get("value", source)
    is_list = name not in ("first", "last") and ("list" in given or like.many)
    return Said(words, like.sort, is_list, kind=like.kind, is_loose=is_loose)


def _extreme(name: str, arguments: list[Said], is_over_a_list: bool) -> Said:
    id, first = f"aid-function-{name}", arguments[0]
    if is_over_a_list and arguments[1:]:
        words = Phrase(f"{id}-over", number=s.tight(arguments[1]), each=s.each(first))
        return Said(words, "number", is_loose=True)
    known = [each.value for each in arguments if isinstance(each.value, int)]
    if len(known) == len(arguments):
        return s.number(min(known) if name == "min" else max(known))
    words = Phrase(id, numbers=[s.tight(each) for each in arguments])
    return Said(words, "number", is_loose=len(arguments) > 1)
