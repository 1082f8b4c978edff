"""Names that nothing uses, and rules that nothing leads to. Those are never compiled, so never checked."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from bgk.diagnostics import Diagnostic, Span, closest
from bgk.document import ListNode, MapNode, Node, Scalar, as_list, as_mapping
from bgk.language import schema
from bgk.language.lowering.context import Compilation, scalars
from bgk.language.lowering.steps import Procedures
from bgk.language.syntax.parser import IDENTIFIER
from bgk.words.decisions.actions import Actions
from bgk.words.flow.triggers import Triggers
from bgk.words.values.row_tables import Columns
from bgk.workbench.checking.builds import Build

# The others do their work by being there: a seat is played, a board is shown, a piece is set out.
_NAMES_TO_USE = ("a variable", "an option", "a die", "a table", "a zone", "a column")
_KEYS_BESIDE_COLUMNS = (
    *schema.SHOWN,
    "tags",
    "count",
    "starts_in",
    "links",
    "facing",
    "place",
    "when",
    "hole",
)


class _Entry(NamedTuple):
    span: Span
    name: str
    is_used: bool
    message: str
    help: str
    unchecked: Node | None = None  # a rule's text


def find(builds: list[Build]) -> Iterator[Diagnostic]:
    compilations = [each.compilation for each in builds]
    entries = [entry for c in compilations for entry in (*_rules(c), *_names(c))]
    used = {each.span for each in entries if each.is_used}
    idle = {each.span: each for each in entries if each.span not in used}.values()
    # One forgotten rule is one mistake, however many names only it uses.
    awaited = {word for each in idle if each.unchecked for word in _words(each.unchecked) - {each.name}}
    for c in compilations:
        for trial in c.document.mapping("trials").entries.values():
            awaited.update(*map(_words, as_mapping(trial).items("given")))
    causes = [each for each in idle if each.name not in awaited]
    for each in causes or [each for each in idle if each.unchecked]:
        code = "unused-rule" if each.unchecked else "unused-name"
        message = each.message + (", so it has not been checked" if each.unchecked else "")
        yield Diagnostic(code, message, each.span, each.help, "warning")


def _words(node: Node) -> set[str]:
    return {word for each in scalars(node) for word in IDENTIFIER.findall(each.text)}


def _rules(c: Compilation) -> Iterator[_Entry]:
    def entry(name: Scalar, node: Node, is_used: bool, message: str, help: str) -> _Entry:
        return _Entry(
            name.span, name.text, is_used, message.format(f"`{name.text}`"), help + ", or delete it", node
        )

    for each in c.part(Procedures).by_name.values():
        help = f"call it with the step `- {each.name.text}{': ...' if each.parameters else ''}`"
        yield entry(each.name, each.steps, each.used, "nothing calls the procedure {}", help)
    for action in c.part(Actions).by_name.values():
        help = "`activate` a piece that it is `for`" if action.actors else "add it to an `offer`"
        yield entry(action.name, action.node, action.is_offered, "the action {} is never offered", help)
    for name, node in c.document.mapping("triggers").pairs():
        is_used = name.text in c.part(Triggers).compiled
        message = "no step causes what the trigger {} waits for"
        yield entry(name, node, is_used, message, "check its `before` or `after`")
    attempted = {each.name for each in c.catalog.counters if each.kind == "attempt"}
    for name, node in c.document.mapping("trials").pairs():
        help = f"add the step `- attempt: {name.text}`"
        yield entry(name, node, name.text in attempted, "nothing attempts the trial {}", help)
    for key, node in c.document.mapping("define").pairs():
        word = key.text.partition("(")[0].strip()
        declared = c.names[word]
        name = Scalar(word, word, declared.span)
        yield entry(name, node, declared.used, "nothing uses the definition {}", "use it in a rule")
    if steps := as_list(c.document.get("turn")):
        is_used = any(site.span == steps[0].span for site in c.catalog.sites)
        message = "nobody ever takes this {}"
        help = "add `- take_turns: turn` to `play`"
        yield entry(c.document.keys["turn"], c.document["turn"], is_used, message, help)


def _names(c: Compilation) -> Iterator[_Entry]:
    read = [name for (_, name), each in c.attributes.items() if each.used]
    tags = [name for name, each in c.names.items() if each.what == "a tag" and each.used]
    for name, declared in c.names.items():
        if declared.what in _NAMES_TO_USE:
            yield _name(name, declared.what, declared.span, declared.used)
        elif declared.what == "a tag":
            meant = closest(name, set(tags) - {name})
            yield _name(name, "a tag", declared.span, declared.used or not meant, meant)
    columns = c.part(Columns).cells
    lists = {
        name
        for (_, name), cells in columns.items()
        if any(isinstance(each.written, ListNode) for each in cells)
    }
    for (_, name), each in c.attributes.items():
        if each.what == "a column":
            meant = closest(name, {*read, *_KEYS_BESIDE_COLUMNS} - {name})
            # A spreadsheet has columns for its keeper's own purposes, but lists and steps are for the rules.
            is_aside = (
                not meant and name not in lists and each.span.source.name.lower().endswith((".csv", ".tsv"))
            )
            yield _name(name, each.what, each.span, each.used or is_aside, meant)
        elif each.what == "a variable":
            yield _name(name, each.what, each.span, each.used)
    yield from _pieces(c)


def _pieces(c: Compilation) -> Iterator[_Entry]:
    """A type that has kinds or tags may be brought in by those."""
    owned = {name for (_, name), each in c.attributes.items() if each.what == "a type of piece" and each.used}
    for name, node in c.document.mapping("pieces").pairs():
        is_out_anyway = isinstance(node, MapNode) and any(
            key in node for key in ("starts_in", "kinds", "tags")
        )
        is_used = is_out_anyway or c.names[name.text].used or name.text in owned
        help = "give it a `starts_in`, bring it in with `place`, or delete it"
        yield _Entry(name.span, name.text, is_used, f"no `{name.text}` ever comes into play", help)


def _name(name: str, what: str, span: Span, is_used: bool, meant: str | None = None) -> _Entry:
    help = f"did you mean `{meant}`?" if meant else "use it in a rule, or delete it"
    return _Entry(span, name, is_used, f"no rule uses the {what.partition(' ')[2]} `{name}`", help)
