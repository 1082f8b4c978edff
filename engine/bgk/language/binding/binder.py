"""Binds lists of steps. Each word says which names it brings into scope, unless its keys alone tell."""

from __future__ import annotations

from dataclasses import replace

from bgk import limits
from bgk.document.nodes import ListNode, MapNode, Node, Scalar, as_list
from bgk.language import schema
from bgk.language.binding.expressions import ExpressionBinder
from bgk.language.binding.names import Declarations, Routine
from bgk.language.shapes import ANYTHING, Shape, one
from bgk.language.syntax import steps as written_steps
from bgk.model.rules import EVERYTHING, Reference
from bgk.model.types import PLAYER


class Binder(ExpressionBinder):
    def __init__(self, declared: Declarations) -> None:
        super().__init__(declared)
        self._called: set[tuple[Routine, tuple[Shape, ...]]] = set()
        self._calls = 0

    def steps(self, steps: Node | None, owner: Node | None = None, /, **given: Shape) -> None:
        """The names that the steps bind end with them."""
        with self.scoped(owner, **given):
            self.steps_here(steps)

    def steps_here(self, steps: Node | None) -> None:
        for each in as_list(steps):
            if not isinstance(each, ListNode):
                self._step(written_steps.as_step(each))

    def keys(self, step: MapNode, word: str, *but: str) -> None:
        """Binds the step's expressions and lists of steps."""
        for key, declared in self.declared.words.steps[word].keys.items():
            if key in step and key not in but:
                if schema.is_steps(declared):
                    self.steps(step[key])
                elif schema.is_expression(declared):
                    self.expression(step[key])

    def bind_the_uncalled(self) -> None:
        """Their parameters may be anything."""
        declared = self.declared
        called = {routine for routine, _ in (*self._called, *self._expanded)}
        for procedure in declared.procedures.values():
            if procedure not in called:
                self._enter(procedure, (ANYTHING,) * len(procedure.parameters))
        for definition in declared.definitions.values():
            if definition not in called:
                self._bind_definition(definition, (ANYTHING,) * len(definition.parameters))

    def _step(self, step: MapNode) -> None:
        procedures, words = self.declared.procedures, self.declared.words.steps
        name = written_steps.word_of(step, procedures, words)
        if name is None:
            if step.keys:
                self.note_unresolved(written_steps.strangest_key(step))
        elif name in procedures:
            self._call_procedure(procedures[name], step)
        else:
            self.read(Reference("step", name))
            if bind := words[name].bind:
                bind(self, step)
            else:
                self.keys(step, name)
        self.wording(step.get("say"))

    def _call_procedure(self, procedure: Routine, step: MapNode) -> None:
        self.read(Reference("procedure", procedure.name.text))
        written = written_steps.arguments(step[procedure.name.text], procedure.parameters)
        given = {
            name: replace(self.expression(each), symbols=None)
            for name, each in written.items()
            if name not in procedure.calls
        }
        for name, shapes in procedure.calls.items():
            named = written.get(name)
            called = self.declared.procedures.get(named.text) if isinstance(named, Scalar) else None
            if called and len(called.parameters) == len(shapes):
                self.read(Reference("procedure", called.name.text))
                self._enter(called, shapes)
        if procedure.body is None:
            self.read(EVERYTHING)
            self.write(EVERYTHING)
        self._enter(procedure, tuple(given.get(name, ANYTHING) for name in procedure.parameters))

    def _enter(self, procedure: Routine, arguments: tuple[Shape, ...]) -> None:
        """Once for each set of argument types. Calls nested too deep are left for lowering to refuse."""
        if (
            procedure.body
            and (procedure, arguments) not in self._called
            and self._calls <= limits.NESTED_CALLS
        ):
            self._called.add((procedure, arguments))
            given = {"me": one(PLAYER), **dict(zip(procedure.parameters, arguments, strict=True))}
            self._calls += 1
            with (
                self.rule("procedure", procedure.name, procedure.body, **given),
                self.reading(procedure.body),
            ):
                self.steps(procedure.body)
            self._calls -= 1
        if procedure.body:
            self.lend_me(procedure.body)
