"""Expressions and steps that arrive after a game is compiled: from a referee, a rule test or a plugin.

They are lowered in a compilation of their own, with the game's declarations, so the game's never changes.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable, Mapping
from functools import cached_property

from bgk.diagnostics import RulesetError, Source, Span, error
from bgk.document import MapNode, Node, Scalar
from bgk.language.lowering import expressions, routines, steps, story
from bgk.language.lowering.context import Compilation, Mode
from bgk.language.lowering.items import Items
from bgk.language.lowering.local_names import widened
from bgk.language.lowering.meanings import NONE, Value
from bgk.machine import InvalidProgram, ProgramTooLarge, compile_function
from bgk.machine.nodes import Function, Local, Region
from bgk.model.catalog import STORY, Catalog
from bgk.model.faults import explain
from bgk.model.rules import BoundRules
from bgk.model.state_layout import RegionName
from bgk.model.types import NOTHING, Category, type_of

Runner = Callable[..., int]  # takes the state, the record, and a value for each name


class Inquiries:
    """`declare` gives a new compilation of the game's components. It is called on the first inquiry."""

    catalog: Catalog

    def __init__(self, declare: Callable[[Inquiries], Compilation]) -> None:
        self._declare, self._lock = declare, threading.RLock()
        self._runners: dict[Hashable, Runner] = {}

    def open(self, catalog: Catalog, bound: BoundRules, regions: Mapping[RegionName, Region]) -> None:
        """Once the game is compiled."""
        self.catalog, self._bound, self._regions = catalog, bound, dict(regions)

    def answer(self, expression: str, names: dict[str, Category] | None = None) -> Runner:
        """It records one event, whose only field is the expression's value."""
        return self._runner(expression, names or {}, lambda c: _record_answer(c, as_written(expression)))

    def step(self, written: dict[str, str], names: dict[str, Category]) -> Runner:
        entries: dict[str, Node] = {key: as_written(text) for key, text in written.items()}
        node = MapNode(entries, next(iter(entries.values())).span, {key: as_written(key) for key in written})
        return self._runner(tuple(written.items()), names, lambda c: steps.run(c, node))

    def _runner(
        self, key: Hashable, names: dict[str, Category], write: Callable[[Compilation], None]
    ) -> Runner:
        key = key, tuple(names.items())
        with self._lock:
            if key not in self._runners:
                self._runners[key] = _compile(self._compilation, names, write)
            return self._runners[key]

    @cached_property
    def _compilation(self) -> Compilation:
        c, game = self._declare(self), self.catalog
        c.bound, c.regions = self._bound, self._regions
        for each in game.texts[1:]:
            expressions.text_number(c, each.name)
        c.catalog.events, c.catalog.sites = list(game.events), list(game.sites)
        game.addenda.catalog = c.catalog
        return c


def as_written(text: str) -> Scalar:
    line = " ".join(str(text).split("\n"))
    return Scalar(line, line, Span(Source("<expression>", line), length=max(1, len(line))))


def _record_answer(c: Compilation, written: expressions.Written) -> None:
    with c.at(written.span):
        answer = expressions.evaluate(c, written)
        if not isinstance(answer, Value | Items):
            raise expressions.mismatch(written, answer, "a value or a list")
        story.record(c, "answer", fields={"answer": answer})


def _compile(c: Compilation, names: dict[str, Category], write: Callable[[Compilation], None]) -> Runner:
    function = Function("inquiry", tuple(Local(name) for name in names), [])
    c.diagnostics, c.cause, c.work, c.code.emitted = {}, None, 0, 0
    try:
        with routines.writing(c, function), c.in_mode(Mode("plugin")):
            for (name, category), local in zip(names.items(), function.parameters, strict=True):
                c.scope[name] = (
                    NONE if category is NOTHING else Value(widened(c, type_of(category, [])), local)
                )
            write(c)
        if c.has_errors:
            raise RulesetError(c.diagnostics)
        return compile_function(function, frozenset({STORY}))
    except ProgramTooLarge as fault:
        raise RulesetError([explain(c.catalog, fault)]) from None
    except InvalidProgram:
        raise error("misplaced-step", "nothing can be asked of a player or of chance here", c.span) from None
    except RecursionError:
        raise error("limit-nesting", "this is nested too deeply", c.span) from None
