"""Finds every `assumed` in a game's files."""

from __future__ import annotations

from collections.abc import Iterator

from bgk.diagnostics import Span
from bgk.document import ListNode, MapNode, Node, Scalar
from bgk.play.game import Game
from bgk.words.values.describing import title_of
from bgk.workbench.aid.pages import Entry, Section


def assumptions(game: Game) -> list[Section]:
    documents = [game.document, *(stage.document for stage in game.stages())]
    found: dict[Span, Entry] = {}
    for document in documents:
        for path, note in _notes(document, ()):
            label = ", ".join(map(title_of, path)) or "the game"
            found.setdefault(
                note.span, Entry(f"{label[:1].upper()}{label[1:]} (line {note.span.line})", note.text)
            )
    files: dict[str, list[Entry]] = {}
    for span, entry in sorted(found.items(), key=lambda each: (each[0].source.name, each[0].line)):
        files.setdefault(span.source.name, []).append(entry)
    text = (
        "These rulings go beyond the rulebook." if found else "Nothing in this ruleset is marked as assumed."
    )
    return [
        Section(f"{game.name}: what is assumed", 1, text),
        *(Section(name, entries=tuple(entries)) for name, entries in files.items()),
    ]


def _notes(node: Node, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Scalar]]:
    """A section and a name within it are enough to say what a note is about."""
    if isinstance(node, ListNode):
        for item in node:
            yield from _notes(item, path[:2] + ("",) * (len(path) < 2))
    elif isinstance(node, MapNode):
        for key, value in node.entries.items():
            if key == "assumed" and isinstance(value, Scalar):
                yield tuple(filter(None, path)), value
            else:
                yield from _notes(value, (*path, key)[:2])
