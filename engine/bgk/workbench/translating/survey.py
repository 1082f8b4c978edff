"""How far a game is translated into one language."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from bgk.diagnostics import Diagnostic, RulesetError, Source, Span
from bgk.document import Node, Scalar, Shelf
from bgk.document.translations import Translated
from bgk.messages.translation import heading
from bgk.model.phrases import key_of
from bgk.play import translation_files
from bgk.play.languages import Wordings
from bgk.play.translation_files import SECTIONS, words_of
from bgk.workbench.translating.aid_words import written_at
from bgk.workbench.translating.originals import Original


@dataclass
class Entry:
    original: Original
    key: Scalar
    value: Node


@dataclass
class Survey:
    """`entries` and `stale` are those in the author's own files."""

    faults: list[Diagnostic] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    stale: list[Entry] = field(default_factory=list)
    missing: dict[Original, Span] = field(default_factory=dict)


def survey(
    wordings: Wordings, shelf: Shelf, code: str, used: Mapping[Original, Span], is_own: Callable[[Span], bool]
) -> Survey:
    found, done = Survey(), set[Original]()
    in_full = {heading(each.words): each.words for each in used}
    roots = {source.name: root for source, root, _ in shelf.originals()}
    for file in wordings.files(code):
        entries = list(_entries(file, in_full, found.faults))
        done.update(each.original for each in entries if words_of(each.value))
        if file.original and is_own(Span(file.original)):
            written = set(translation_files.all_words(roots[file.original.name]))
            found.entries += entries
            found.stale += (
                each
                for each in entries
                if each.original not in used and not _serves_others(each, written, shelf, file.original)
            )
    found.missing = {
        original: span
        for original, span in used.items()
        if original not in done and wordings.foreign.get(original.words, wordings.own) != code
    }
    return found


def _entries(file: Translated, in_full: Mapping[str, str], faults: list[Diagnostic]) -> Iterator[Entry]:
    try:
        root = translation_files.parse(file.source, faults)
    except RulesetError as refusal:
        faults += refusal.diagnostics
        return
    for section in SECTIONS:
        for key, value in root.mapping(section).pairs():
            words = key_of(key.text)
            yield Entry(Original(section, in_full.get(words, words)), key, value)


def _serves_others(entry: Entry, written: set[str], shelf: Shelf, original: Source) -> bool:
    """A file that is extended may have words that this game replaces, and another keeps."""
    section, words = entry.original
    is_there = words in written or (section != "texts" and bool(written_at(words, [original])))
    return is_there and original is not shelf.originals()[0][0]
