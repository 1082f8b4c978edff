"""What the program knows and the aid leaves out, for a person who takes its place: conditions and secrets."""

from __future__ import annotations

from collections.abc import Iterator

from bgk.document import MapNode, Node, Scalar, as_list, as_mapping
from bgk.language.syntax.parser import parse
from bgk.messages import Phrase, Quote, Term, Wording
from bgk.model.catalog import Named
from bgk.model.phrases import holes_in
from bgk.play.stage import Stage
from bgk.words.prose import said as s
from bgk.words.values import row_tables
from bgk.words.values.describing import made_up, title_of
from bgk.workbench.aid.directions import Directions
from bgk.workbench.aid.pages import Entry
from bgk.workbench.aid.writer import Writer


def withheld(stage: Stage, wording: Wording) -> tuple[Entry, ...]:
    """One entry for each of the ruleset's own tables that has any, with a part for each such row."""
    writer = Writer(stage, wording)
    tables = (
        _table(writer, name, as_mapping(node)) for name, node in stage.document.mapping("sections").pairs()
    )
    return tuple(each for each in tables if each.parts)


def told(stage: Stage, wording: Wording, paragraphs: Node | None) -> list[str]:
    """A part of the story. What a hole would show is described in brackets."""
    writer = Writer(stage, wording)
    return [_story(writer, each) for each in as_list(paragraphs) if isinstance(each, Scalar)]


def _story(writer: Writer, written: Scalar) -> str:
    holes = {
        each: Phrase("aid-hole", words=s.tight(writer.prose.tree(parse(made_up(each, written)))))
        for each in holes_in(written.text)
    }
    return writer.wording.sentence(Quote(written.text.strip(), holes))


def _table(writer: Writer, name: Scalar, declared: MapNode) -> Entry:
    document, of = writer.document, declared.text("of")
    written = document.mapping("pieces").mapping(of).get("kinds") or document.mapping("symbols").get(of)
    symbols = {each.name: each for each in writer.catalog.symbols}
    rows = (
        writer.entry(symbols[key.text], parts=_columns(writer, symbols[key.text], row, declared))
        for key, row in row_tables.rows(written)
        if key.text in symbols
    )
    parts = [each for each in rows if each.parts]
    return writer.entry(Term(title_of(name.text)), parts=parts) if parts else Entry()


def _columns(writer: Writer, about: Named, row: MapNode, declared: MapNode) -> Iterator[Entry]:
    for key, node in declared.mapping("columns").entries.items():
        column, label = as_mapping(node), Term(title_of(key))
        holds = column.text("holds")
        if not as_list(row.get(key)) or not (column.flag("secret") or holds == "condition"):
            continue
        with writer.prose.scoped({"this": s.Said(about, "piece")}):
            if holds == "condition":
                yield writer.entry(label, Phrase("aid-facts", facts=[writer.prose.claim(row[key]).words]))
            elif holds in ("story", "text"):
                text = " ".join(_story(writer, each) for each in row.items(key) if isinstance(each, Scalar))
                yield Entry(writer.label(label), text)
            elif holds == "steps":
                yield writer.entry(label, parts=writer.entries(Directions(writer).of(row[key])))
            else:
                values = [s.tight(writer.prose.of(each)) for each in row.items(key)]
                yield writer.entry(label, Phrase("aid-facts", facts=values))
