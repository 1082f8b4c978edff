"""Expressions and steps that arrive after a game is compiled: from a referee, a rule test or a plugin."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable

from bgk.diagnostics import RulesetError, Source, Span, error
from bgk.document import Scalar
from bgk.language.lowering import expressions, routines, story
from bgk.language.lowering.context import Compilation, Mode
from bgk.language.lowering.items import Items
from bgk.language.lowering.local_names import widened
from bgk.language.lowering.meanings import NONE, Value
from bgk.machine import InvalidProgram, ProgramTooLarge, compile_function
from bgk.machine.nodes import Function, Local
from bgk.model.catalog import STORY
from bgk.model.faults import explain
from bgk.model.types import NOTHING, Category, type_of

Runner = Callable[..., int]  # takes the state, the record, and a value for each name


class _Turnstile:
    """A compilation can write one function at a time."""

    def __init__(self, c: Compilation) -> None:
        self.lock = threading.RLock()


def as_written(text: str) -> Scalar:
    line = " ".join(str(text).split("\n"))
    return Scalar(line, line, Span(Source("<expression>", line), length=max(1, len(line))))


def record_answer(c: Compilation, written: expressions.Written) -> None:
    """Records one event, whose only field is the expression's value."""
    with c.at(written.span):
        answer = expressions.evaluate(c, written)
        if not isinstance(answer, Value | Items):
            raise expressions.mismatch(written, answer, "a value or a list")
        story.record(c, "answer", fields={"answer": answer})


def compile_inquiry(c: Compilation, written: expressions.Written) -> Runner:
    return compile_later(
        c, (written.span, expressions.quoted(written)), {}, lambda: record_answer(c, written)
    )


def compile_later(
    c: Compilation, key: Hashable, names: dict[str, Category], write: Callable[[], None]
) -> Runner:
    with c.part(_Turnstile).lock:
        return c.once(("later", key, tuple(names.items())), lambda: _compile(c, names, write))


def _compile(c: Compilation, names: dict[str, Category], write: Callable[[], None]) -> Runner:
    function = Function("inquiry", tuple(Local(name) for name in names), [])
    known, c.diagnostics, c.work, c.code.emitted = c.diagnostics, {}, 0, 0
    try:
        with routines.writing(c, function), c.in_mode(Mode("plugin")):
            for (name, category), local in zip(names.items(), function.parameters, strict=True):
                c.scope[name] = (
                    NONE if category is NOTHING else Value(widened(c, type_of(category, [])), local)
                )
            write()
        if c.has_errors:
            raise RulesetError(c.diagnostics)
        return compile_function(function, frozenset({STORY}))
    except ProgramTooLarge as fault:
        raise RulesetError([explain(c.catalog, fault)]) from None
    except InvalidProgram:
        raise error("misplaced-step", "nothing can be asked of a player or of chance here", c.span) from None
    except RecursionError:
        raise error("limit-nesting", "this is nested too deeply", c.span) from None
    finally:
        c.diagnostics = known
