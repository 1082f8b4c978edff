"""What is missing from a game's translations, what is left over in them, and where their holes differ."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from bgk.diagnostics import Diagnostic, Span, closest, did_you_mean
from bgk.document import MapNode, Scalar, Shelf, as_mapping
from bgk.document.text import brief
from bgk.messages.translation import ABRIDGED
from bgk.model.phrases import HOLE, holes_in, key_of
from bgk.play.languages import Wordings, spoken
from bgk.play.translation_files import words_of
from bgk.workbench.checking.builds import Build
from bgk.workbench.translating import originals
from bgk.workbench.translating.survey import Entry, Survey, survey


def find(
    document: MapNode, shelf: Shelf, builds: list[Build], is_own: Callable[[Span], bool]
) -> Iterator[Diagnostic]:
    """Without `builds`, the game's words are not all known, so nothing is called missing or stale."""
    wordings = Wordings(document, shelf, [each.stage.document for each in builds])
    own = [each for each in shelf.translations() if each.original and is_own(Span(each.original))]
    firsts = {each.code: Span(each.source) for each in reversed(own)}
    said = {wordings.own: document["language"].span} if "language" in document else {}
    yield from (_unspoken(code, span) for code, span in (firsts | said).items() if not spoken(code))
    used = originals.of_games(each.game for each in builds) if own else {}
    for code in sorted(firsts):
        found = survey(wordings, shelf, code, used, is_own)
        yield from found.faults
        yield from (fault for each in found.entries for fault in _of_holes(each))
        if builds and all(each.severity != "error" for each in found.faults):
            yield from (_stale(each, found) for each in found.stale)
            yield from _missing(found, code)


def _unspoken(code: str, span: Span) -> Diagnostic:
    message = f"bgk does not speak `{code}`, so its own sentences will be in English"
    return Diagnostic("unknown-language", message, span, "install a plugin that adds the language", "warning")


def _of_holes(entry: Entry) -> Iterator[Diagnostic]:
    if not (words := words_of(entry.value)) or ABRIDGED in entry.original.words:
        return
    allowed = holes_in(entry.original.words)
    texts = [each for each in (words, as_mapping(entry.value).get("plural")) if isinstance(each, Scalar)]
    for text, hole in ((each, hole) for each in texts for hole in HOLE.finditer(each.text)):
        if hole[1] is not None and key_of(hole[1]) not in allowed:
            holes = ", ".join(f"`{{{each}}}`" for each in dict.fromkeys(allowed)) or "none"
            help = (
                did_you_mean(key_of(hole[1]), allowed)
                or f"holes are not translated; the original has {holes}"
            )
            message = f"the original has no hole `{brief(hole[0])}`, so players are shown the original"
            yield Diagnostic("translation-holes", message, text.span_of(*hole.span()), help)
            return
    if lost := [each for each in allowed if each not in holes_in(words.text)]:
        message = f"this leaves out the original's `{{{lost[0]}}}`"
        help = "put it back, so that every language tells the same"
        yield Diagnostic("translation-holes", message, words.span, help, "warning")


def _stale(entry: Entry, found: Survey) -> Diagnostic:
    missing = [each.words for each in found.missing if each.section == entry.original.section]
    near = closest(entry.original.words, missing)
    help = f"the rules now say `{brief(near, 200)}`" if near else "remove it, if they are gone for good"
    return Diagnostic(
        "stale-translation", "the rules do not have these words", entry.key.span, help, "warning"
    )


def _missing(found: Survey, code: str) -> Iterator[Diagnostic]:
    if found.missing:
        blanks = {each.original: each.key.span for each in found.entries}
        (first, span), others = next(iter(found.missing.items())), len(found.missing) - 1
        more = f", nor have {others:,} more" if others > 1 else ", nor has one more" if others else ""
        message = f"`{brief(first.words)}` has no translation into `{code}`{more}"
        is_listed = found.missing.keys() <= blanks.keys()
        help = "fill in the empty entries" if is_listed else "`bgk translate` adds an entry for each"
        yield Diagnostic("missing-translation", message, blanks.get(first, span), help, "warning")
