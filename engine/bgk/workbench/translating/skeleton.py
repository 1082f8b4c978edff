"""Adds empty entries to a translation's text. Every line that is there stays as it is."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

from bgk.diagnostics import RulesetError, Source, Span, error
from bgk.document import MapNode, plain
from bgk.messages.translation import heading
from bgk.model.phrases import key_of
from bgk.play import translation_files
from bgk.play.translation_files import SECTIONS
from bgk.workbench.translating.originals import Original

HEADER = """\
# Write each translation between the quotes. One that is left empty stays in the original's words.
# Keep what stands in {braces} as it is. Give a name its article if that shows its gender: "la clé".
bgk: 1
"""
_PLAIN = re.compile(r"[^\W\d_][\w']*(?: [\w']+)*")


def with_entries(source: Source, wanted: Sequence[Original]) -> str:
    before = translation_files.parse(source, [])
    wanted = [Original(section, heading(words)) for section, words in wanted]
    lines = source.text.removesuffix("\n").split("\n")
    sections = {each: [words for section, words in wanted if section == each] for each in SECTIONS}
    for section in sorted(sections.keys() & before.keys, key=lambda each: -before.keys[each].span.line):
        end, indent = _end_of(before, section, lines)
        lines[end:end] = (line for words in sections.pop(section) for line in _entry(section, words, indent))
    for section, entries in sections.items():
        if entries:
            lines += [
                "",
                f"{section}:",
                *(line for words in entries for line in _entry(section, words, "  ")),
            ]
    text = "\n".join(lines) + "\n"
    if not _only_adds(before, Source(source.name, text), wanted):
        message = "entries cannot be added to this file as it is laid out"
        help = "it has been left as it is; start each entry on a line of its own, with no braces round them"
        raise error("translation-layout", message, Span(source), help)
    return text


def _end_of(root: MapNode, section: str, lines: list[str]) -> tuple[int, str]:
    """Before any blank lines and comments that lead up to the next section."""
    start = root.keys[section].span.line
    end = min((key.span.line - 1 for key in root.keys.values() if key.span.line > start), default=len(lines))
    while end > start and (not lines[end - 1].strip() or lines[end - 1].startswith("#")):
        end -= 1
    own = (line for line in lines[start:end] if line.strip() and not line.lstrip().startswith("#"))
    first = next(own, "  ")
    return end, first[: len(first) - len(first.lstrip())] or "  "


def _entry(section: str, words: str, indent: str) -> list[str]:
    key = words if _PLAIN.fullmatch(words) else json.dumps(words, ensure_ascii=False)
    return [f"{indent}{key}:", f'{indent}  ""'] if section == "texts" else [f'{indent}{key}: ""']


def _only_adds(before: MapNode, source: Source, wanted: Sequence[Original]) -> bool:
    def entries(root: MapNode) -> dict[tuple[str, str], object]:
        pairs = ((section, *each) for section in SECTIONS for each in root.mapping(section).entries.items())
        return {(section, key_of(key)): plain(value) for section, key, value in pairs}

    try:
        return entries(translation_files.parse(source, [])) == dict.fromkeys(wanted, "") | entries(before)
    except RulesetError:
        return False
