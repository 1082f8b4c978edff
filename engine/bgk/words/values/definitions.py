"""The author's own words: definitions for expressions, procedures for steps, and modifiers."""

from __future__ import annotations

import re
from collections import ChainMap
from contextlib import ExitStack
from dataclasses import dataclass, field, replace

from bgk import limits
from bgk.diagnostics import Span, did_you_mean, error
from bgk.document.nodes import MapNode, Node, Scalar, as_mapping
from bgk.language import schema
from bgk.language.lowering import expressions, operators, steps
from bgk.language.lowering.context import Compilation, clash, scalars, too_many_instructions
from bgk.language.lowering.expressions import Definition
from bgk.language.lowering.local_names import accept, widened
from bgk.language.lowering.meanings import Meaning, Value
from bgk.language.syntax.parser import IDENTIFIER, parse_assignment
from bgk.language.vocabulary import section

_BARE_NAME = re.compile(r"(?<![\w.])\w+")
_IS = schema.expression("What the name stands for.", "players where not it.out")
_DO = schema.steps("The steps.", [{"roll": "die", "as": "pips"}])

section(
    "define",
    schema.named(
        schema.or_short(_IS, schema.record({"is": _IS, "text": schema.TITLED["text"]}, "is")),
        "Names for expressions, worked out afresh at each use. A name may take values: `beats(a, b)`.",
        {"leaders": "highest(players, it.score)"},
    ),
)
section(
    "procedures",
    schema.named(
        schema.or_short(_DO, schema.record({"do": _DO, "text": schema.TITLED["text"]}, "do")),
        "Names for lists of steps. A name may take values: `strike(victim, damage)`.",
        {"heal(patient)": [{"set": "patient.hp += 1"}]},
    ),
)
section(
    "modifiers",
    schema.named(
        schema.described(
            schema.record(
                {
                    "set": schema.word(
                        "The change to a name under `define`, whose values it may use.", "toll -= 1"
                    ),
                    "when": schema.expression("While this holds.", "me.job is mason"),
                    "for": schema.expression("Applies once for each of these, as `it`.", "me.buildings"),
                    **schema.TITLED,
                },
                "set",
            ),
            "One standing change.",
            {"when": "me.job is mason", "set": "wall_cost -= 1"},
        ),
        "Standing changes to what a definition gives, applied in the order written.",
        {"mason": {"when": "me.job is mason", "set": "wall_cost -= 1"}},
    ),
)


@dataclass(eq=False)
class _Defined:
    name: Scalar
    parameters: tuple[str, ...]
    expression: Node
    modifiers: list[MapNode] = field(default_factory=list)
    expansions: int | None = None


class _Definitions:
    def __init__(self, c: Compilation) -> None:
        self.by_name: dict[str, _Defined] = {}
        self.expanding: list[_Defined] = []


def declare(c: Compilation) -> None:
    for key, node in c.document.mapping("define").pairs():
        with c.recovering(key.text.partition("(")[0]):
            _define(c, _Defined(*steps.signature(key), node["is"] if isinstance(node, MapNode) else node))
    procedures = c.part(steps.Procedures).by_name
    for key, node in c.document.mapping("procedures").pairs():
        with c.recovering():
            name, parameters = steps.signature(key)
            if name.text in procedures:
                raise clash(name, "a procedure", procedures[name.text].name.span)
            procedures[name.text] = steps.Procedure(
                name, parameters, node["do"] if isinstance(node, MapNode) else node
            )
    for node in c.document.mapping("modifiers").entries.values():
        with c.recovering():
            _add_modifier(c, as_mapping(node))


def _define(c: Compilation, defined: _Defined) -> None:
    c.part(_Definitions).by_name[defined.name.text] = defined
    if defined.parameters:
        meaning = Definition(defined.parameters, lambda arguments, span: _expand(c, defined, arguments, span))
        c.declare(defined.name, "a definition", meaning)
    else:
        c.declare(defined.name, "a definition", lambda span: _expand(c, defined, [], span))


def _add_modifier(c: Compilation, modifier: MapNode) -> None:
    target, known = parse_assignment(modifier.scalar("set")).target, c.part(_Definitions).by_name
    if target.text not in known:
        message = f"a modifier changes a name under `define`, and `{target.text}` is not one"
        raise error("unknown-name", message, target.span, did_you_mean(target.text, known))
    known[target.text].modifiers.append(modifier)


def _expand(c: Compilation, defined: _Defined, arguments: list[Meaning], span: Span) -> Meaning:
    expanding = c.part(_Definitions).expanding
    if defined in expanding:
        raise error("recursion", f"`{defined.name.text}` is defined in terms of itself", span)
    if len(expanding) >= limits.EXPRESSION_DEPTH:
        message = f"definitions are nested more than {limits.EXPRESSION_DEPTH} deep here, which is the limit"
        raise error("limit-expression-depth", message, span)
    if not expanding and _expansions(c, defined, 0) > limits.INSTRUCTIONS:
        raise too_many_instructions(span)  # at once: writing them out first would take a long while
    names = {name: c.scope[name] for name in ("me",) if name in c.scope}
    for name, given in zip(defined.parameters, arguments, strict=True):
        names[name] = replace(given, code=c.code.simple(given.code)) if isinstance(given, Value) else given
    expanding.append(defined)
    try:
        with c.scoped(names, ChainMap()):
            meaning = expressions.evaluate(c, defined.expression)
            return _modified(c, defined, meaning) if defined.modifiers else meaning
    finally:
        expanding.pop()


def _expansions(c: Compilation, defined: _Defined, depth: int) -> int:
    """How many definitions get written out for one use of this one, itself included."""
    known = c.part(_Definitions).by_name
    if defined.expansions is None and depth < limits.EXPRESSION_DEPTH:
        defined.expansions = 0  # so that a circle, which has an error of its own, adds nothing
        words = (word for each in scalars(defined.expression) for word in _BARE_NAME.findall(each.text))
        inner = (known[word] for word in words if word in known and word not in defined.parameters)
        defined.expansions = 1 + sum(_expansions(c, each, depth + 1) for each in inner)
    return defined.expansions or 0


def _modified(c: Compilation, defined: _Defined, base: Meaning) -> Value:
    if not isinstance(base, Value):
        raise error(
            "wrong-type", f"a modifier cannot change {base.describe()}", defined.modifiers[0]["set"].span
        )
    result = c.code.local(base.code, defined.name.text)
    current = Value(widened(c, base.type), result, base.category.is_thing)
    for modifier in defined.modifiers:
        change = parse_assignment(modifier.scalar("set"))
        with c.scoped({defined.name.text: current}), ExitStack() as within:
            if "for" in modifier:
                c.scope["it"] = within.enter_context(expressions.items(c, modifier["for"]).each(c))
            if "when" in modifier:
                within.enter_context(c.code.when(expressions.truth(c, modifier["when"])))
            new = expressions.evaluate(c, change.value)
            if change.operator != "=":
                new = operators.infix(c, change.operator[0], current, new, change.span)
            c.code.assign(result, accept(defined.name.text, current.type, new, change.value.span).code)
    return current


def depends_on_me(c: Compilation, written: Node) -> bool:
    """False only if the expression is sure to be the same for every player."""
    known, pending, seen = c.part(_Definitions).by_name, [written], set[str]()
    while pending:
        words = {word for scalar in scalars(pending.pop()) for word in IDENTIFIER.findall(scalar.text)} - seen
        seen |= words
        for defined in (known[word] for word in words if word in known):
            pending += [defined.expression, *defined.modifiers]
    return not seen.isdisjoint({"me", "opponent", "other_players", "toward", "ray"})
