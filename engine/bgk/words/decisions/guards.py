"""Lists the moves of an action or a choice.

Each clause is compiled once: where it holds the listing goes on, and where it fails an aside records why.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial

from bgk.diagnostics import Span, error
from bgk.document.nodes import MapNode, Node, Scalar, as_mapping
from bgk.language import schema, syntax
from bgk.language.lowering import asking, expressions, routines, story, world
from bgk.language.lowering.context import Compilation, check_name, scalars
from bgk.language.lowering.meanings import Meaning, Value
from bgk.language.lowering.story import Wording
from bgk.language.syntax.parser import parse
from bgk.machine import expressions as x
from bgk.machine.nodes import Const, Expr
from bgk.model.catalog import WHY, Form
from bgk.model.types import NOTHING, NUMBER, PIECE, PLACE
from bgk.words.pieces import hiding
from bgk.words.values import variables
from bgk.words.values.describing import title_of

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

    def demand(self, test: Expr, span: Span, reason: Callable[[], Wording]) -> None:
        self.within.enter_context(self._clause(test, span, reason))

    @contextmanager
    def _clause(self, test: Expr, span: Span, reason: Callable[[], Wording]) -> Iterator[None]:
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
                self.demand(expressions.truth(c, written), written.span, partial(_reason, c, clause))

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

    def afford(self, costs: list[tuple[Scalar, Node]]) -> None:
        for key, written in costs:
            with self.c.recovering():
                purse, price = cost_of(self.c, key, written)
                unit = title_of(variable := key.text.rpartition(".")[2])
                if isinstance(price.code, Const):
                    self.form.cost[variable] = price.code.value
                reason: Wording = [
                    "That costs ",
                    ("cost", price),
                    f" {unit}, with ",
                    ("left", purse),
                    " left.",
                ]
                self.demand(
                    x.binary(">=", x.subtract(purse.code, max(0, purse.type.low)), price.code),
                    key.span,
                    partial(list, reason),
                )

    def offer(self) -> None:
        """Equal choices are one move, and so are pieces that the chooser cannot tell apart."""
        c, form = self.c, self.form
        form.parameters = asking.parameters(
            [(name, each.type, self.domains[name]) for name, each in self.bound.items()]
        )
        asking.register(c, form)
        codes = [each.code for each in self.bound.values()]
        move = c.code.simple(asking.encode(c, form, codes))
        alike = [_first_alike(c, self.chooser, each) for each in self.bound.values()]
        asking.offer(
            c,
            move,
            key=asking.encode(c, form, alike) if alike != codes else move if self.has_repeats else None,
        )


@contextmanager
def guarding(c: Compilation, form: Form, chooser: Expr | None) -> Iterator[Guard]:
    with c.scoped(), ExitStack() as within:
        guard = Guard(c, form, within, chooser)
        yield guard
        guard.offer()


def _reason(c: Compilation, clause: Node) -> Wording:
    if isinstance(clause, MapNode) and "else" in clause:
        return expressions.wording(c, clause.scalar("else"))
    written = clause["that"] if isinstance(clause, MapNode) else clause
    return [f"The rules require `{' '.join(' '.join(each.text for each in scalars(written)).split())}`."]


def cost_of(c: Compilation, key: Scalar, written: Node) -> tuple[Value, Value]:
    purse = expressions.value(c, key, NUMBER)
    if purse.assign is None:
        raise error("cannot-set", f"a cost is paid from a variable, and `{key.text}` is not one", key.span)
    return purse, expressions.number(c, written)


def uses_any(names: set[str], *written: Node) -> bool:
    texts = (each for node in written for each in scalars(node) if each.value is not None)
    return any(name.name in names for each in texts for name in syntax.names_in(parse(each)))


def _first_alike(c: Compilation, chooser: Expr | None, piece: Value) -> Expr:
    """The topmost piece in the same place that shows the chooser the same face."""
    if piece.category is not PIECE or chooser is None or not _may_be_alike(c, piece):
        return piece.code

    def find(seat: Expr, wanted: Expr) -> Expr:
        this, found = Value(piece.type, wanted), c.code.local(wanted)
        place = Value(c.every(PLACE), x.load(c.region("at"), wanted))
        faces = c.region("face") if world.hideable_pieces(c) else c.table(c.catalog.first_faces)
        with (
            c.code.when(hiding.sees(c, seat, this)),
            c.code.block() as search,
            world.Contents(c, place).each(c) as other,
        ):
            is_same = x.equal(x.load(faces, other.code), x.load(faces, wanted))
            for kept in variables.of_pieces(c, this):
                is_same = x.both(is_same, _same_value(c, kept, this, other))
            with c.code.when(x.both(hiding.sees(c, seat, other), is_same)):
                c.code.assign(found, other.code)
                c.code.leave(search)
        return found

    return c.code.call(routines.helper(c, ("alike", piece.type), 2, find), chooser, piece.code)


def _same_value(c: Compilation, kept: variables.Kept, first: Value, second: Value) -> Expr:
    variable = kept.variable
    assert variable.subjects
    if variable.keys or variable.capacity or variable.seen_by != "everyone":
        return x.equal(first.code, second.code)
    values = (x.load(variable.region, variables.address(variable, each, None)) for each in (first, second))
    return x.either(
        x.negate(x.within(first.code, variable.subjects.low, variable.subjects.high)), x.equal(*values)
    )


def _may_be_alike(c: Compilation, piece: Value) -> bool:
    """Pieces on a grid are told apart by their cells, and a piece with a zone of its own is always itself."""
    catalog = c.catalog
    if any(
        "for" in each and "limit" in each
        for each in map(as_mapping, c.document.mapping("actions").entries.values())
    ):
        return False  # each piece counts its own uses
    faces = [catalog.first_faces[n] for n in piece.type.members]
    piles = [each for each in catalog.places[1:] if each.board.shape not in ("square", "hex")]
    if any(
        each.holder and each.holder[0] is PIECE and each.holder[1] in piece.type.members for each in piles
    ):
        return False
    return len(set(faces)) < len(faces) and any(
        each.holds is None or each.holds & piece.type.members for each in piles
    )


def chosen(c: Compilation, form: Form, move: Expr, chooser: Expr | None) -> dict[str, Meaning]:
    """What a move chose. A piece picked blind from a shuffled pile gets its face now."""
    values: dict[str, Meaning] = {}
    for name, value in asking.decode(c, form, move).items():
        if value.category is PIECE:
            hiding.leave_layer(c, value)
            if chooser is not None:
                hiding.note_choice(c, chooser, value)
        values[name] = Value(world.handled(c, value.type), value.code)
    return values
