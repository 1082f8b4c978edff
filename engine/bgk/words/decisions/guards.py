"""Lists the moves of an action or a choice.

Each clause is compiled once: where it holds the listing goes on, and where it fails an aside records why.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from bgk.diagnostics import Span, error
from bgk.document.nodes import MapNode, Node, Scalar, as_mapping
from bgk.language import schema
from bgk.language.binding.binder import Binder
from bgk.language.lowering import asking, expressions, narrowing, story, world
from bgk.language.lowering.context import Compilation, check_name
from bgk.language.lowering.meanings import Meaning, Value
from bgk.language.shapes import Shape
from bgk.language.syntax.nodes import scalars
from bgk.machine import expressions as x
from bgk.machine.nodes import Const, Expr
from bgk.model.catalog import WHY, Form
from bgk.model.types import NOTHING, PIECE, TRUTH
from bgk.words.decisions import costs, like_pieces
from bgk.words.decisions.costs import Cost
from bgk.words.pieces import hiding
from bgk.words.values.describing import one_line

_THAT = schema.expression("What must hold.", "to.empty")
CLAUSE = schema.or_short(
    _THAT,
    schema.record(
        {"that": _THAT, "else": schema.text("What a player is told otherwise.", "{to} is taken.")}, "that"
    ),
)
CLAUSES = {"if": {"type": "array"}, "then": {"items": CLAUSE}, "else": CLAUSE}
REQUIRE = schema.described(
    CLAUSES, "What must hold of the things chosen.", [{"that": "to.empty", "else": "It is taken."}]
)
CHOOSE = schema.described(
    {
        "type": "object",
        "minProperties": 1,
        "additionalProperties": schema.expression("What may be chosen.", "me.hand"),
    },
    "A name for each thing to choose, and the list to choose it from. Later lists may use earlier names.",
    {"rival": "other_players"},
)


@dataclass
class Guard:
    """Everything entered stays open until the listing ends, so each clause lies within the last."""

    c: Compilation
    form: Form
    within: ExitStack
    chooser: Expr | None  # None for chance
    bound: dict[str, Value] = field(default_factory=dict)
    domains: dict[str, str] = field(default_factory=dict)
    has_repeats: bool = False
    remembered: list[Meaning] = field(default_factory=list)  # names from before, which later steps read
    costs: list[Cost] = field(default_factory=list)

    def demand(self, test: Expr, span: Span, reason: Callable[[], story.Line]) -> None:
        self.within.enter_context(self._clause(test, span, reason))

    @contextmanager
    def _clause(self, test: Expr, span: Span, reason: Callable[[], story.Line]) -> Iterator[None]:
        c = self.c
        with c.code.into([]) as otherwise, c.at(span), c.code.aside(WHY):
            event = story.record(c, "refusal", reason(), fields=dict(self.bound))
            event.form, event.bound = self.form, len(self.bound)
        with c.code.into([]) as then:
            yield
        c.code.branch(test, then, otherwise)

    def require(self, clauses: list[Node]) -> None:
        c = self.c
        for clause in clauses:
            written = clause["that"] if isinstance(clause, MapNode) else clause
            with c.recovering():
                test = expressions.value(c, written, TRUTH)
                self.demand(test.code, written.span, partial(_reason, c, clause))
                c.scope.update(narrowing.names(c, test))

    def choose(self, choices: MapNode) -> None:
        c = self.c
        for name, written in choices.pairs():
            check_name(name)
            domain = expressions.items(c, written)
            if domain.type.category is NOTHING:
                raise error("unknown-type", "there is never anything to choose here", written.span)
            self.has_repeats |= not domain.distinct
            with c.at(written.span):
                item = self.within.enter_context(domain.each(c))
            self.bind(name.text, item, ", ".join(each.text for each in scalars(written)))

    def bind(self, name: str, item: Value, domain: str) -> None:
        self.c.scope[name] = self.bound[name] = item
        self.domains[name] = domain

    def afford(self, written: list[tuple[Scalar, Node]]) -> None:
        for key, price in written:
            with self.c.recovering():
                cost = costs.cost_of(self.c, key, price)
                total = costs.with_earlier(self.c, cost, self.costs)
                self.costs.append(cost)
                if isinstance(total.code, Const):
                    self.form.cost[cost.variable] = total.code.value
                reason = partial(
                    story.line, "refusal-cost", cost=total, left=cost.purse, variable=cost.named(self.c)
                )
                self.demand(x.binary(">=", cost.available, total.code), key.span, reason)

    def offer(self) -> None:
        """Equal choices are one move, and so are pieces that the chooser cannot tell apart."""
        c, form = self.c, self.form
        form.parameters = asking.parameters(
            [(name, each.type, self.domains[name]) for name, each in self.bound.items()]
        )
        c.part(_Allowed).by_form[form] = {
            name: each for name, each in c.scope.items() if isinstance(each, Value)
        }
        asking.register(c, form)
        codes = [each.code for each in self.bound.values()]
        move = c.code.simple(asking.encode(c, form, codes))
        alike = like_pieces.representatives(c, self.chooser, list(self.bound.values()), self.remembered)
        asking.offer(
            c,
            move,
            key=asking.encode(c, form, alike) if alike != codes else move if self.has_repeats else None,
        )


class _Allowed:
    """The names as each form's guard leaves them, and so as its steps may take them to be."""

    def __init__(self, c: Compilation) -> None:
        self.by_form: dict[Form, dict[str, Value]] = {}


def as_allowed(c: Compilation, form: Form, name: str, value: Value) -> Value:
    allowed = c.part(_Allowed).by_form[form][name].type
    if not value.category.is_thing:
        return value
    return Value(replace(allowed, blind=value.type.blind), value.code)


def bind_clauses(b: Binder, clauses: list[Node]) -> None:
    for clause in clauses:
        b.expression(clause.get("that") if isinstance(clause, MapNode) else clause)
        b.wording(as_mapping(clause).get("else"))


def bind_choices(b: Binder, node: MapNode) -> dict[str, Shape]:
    """Brings the names that an action or a step chooses into scope."""
    names = {}
    for name, written in node.mapping("choose").entries.items():
        names[name] = b.expression(written).item
        b.name(node, name, names[name])
    bind_clauses(b, node.items("require"))
    return names


@contextmanager
def guarding(c: Compilation, form: Form, chooser: Expr | None) -> Iterator[Guard]:
    with c.scoped(), ExitStack() as within:
        guard = Guard(c, form, within, chooser)
        yield guard
        guard.offer()


def _reason(c: Compilation, clause: Node) -> story.Line:
    if isinstance(clause, MapNode) and "else" in clause:
        return expressions.wording(c, clause.scalar("else"))
    written = clause["that"] if isinstance(clause, MapNode) else clause
    return story.line("refusal-rule", rule=one_line(" ".join(each.text for each in scalars(written))))


def chosen(c: Compilation, form: Form, move: Expr, chooser: Expr | None) -> dict[str, Meaning]:
    """What a move chose. A piece picked blind from a shuffled pile gets its face now."""
    values: dict[str, Meaning] = {}
    for name, value in asking.decode(c, form, move).items():
        if value.category is PIECE:
            hiding.leave_layer(c, value)
            if chooser is not None:
                hiding.note_choice(c, chooser, value)
        values[name] = Value(world.handled(c, as_allowed(c, form, name, value).type), value.code)
    return values
