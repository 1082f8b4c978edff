"""What bots need from the rules: guesses at what is hidden, and measures of how a seat is doing."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from bgk.language import schema
from bgk.language.binding.binder import Binder
from bgk.language.lowering import asking, expressions, routines, world
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import Listed
from bgk.language.lowering.meanings import Value
from bgk.language.shapes import one
from bgk.language.vocabulary import section
from bgk.machine import expressions as x
from bgk.machine.nodes import Expr, Local, RandomBelow, RandomMove
from bgk.machine.reader import inline
from bgk.model.catalog import PieceType
from bgk.model.types import NUMBER, PIECE, PLAYER
from bgk.words.flow import players, ranking
from bgk.words.pieces import layers
from bgk.words.values import variables

section(
    "standing",
    schema.expression(
        "How well `me` stands, higher being better. Bots plan their turns against it.",
        "me.score * 10 + me.coins",
    ),
)


def bind(b: Binder) -> None:
    if standing := b.document.get("standing"):
        with b.rule("section", b.document.keys["standing"], standing, me=one(PLAYER)):
            b.expression(standing)


def export(c: Compilation) -> None:
    """`utility`, and where they apply `forfeit`, `standing`, `sample` and `likeness`.

    Each takes a seat first.
    """
    c.exports["utility"] = routines.helper(c, "utility", 1, lambda seat: _utility(c, seat))
    if "objective" in c.document:
        c.exports["forfeit"] = routines.helper(c, "forfeit", 1, lambda seat: _forfeit(c, seat))
    if "standing" in c.document:
        with c.recovering():
            c.exports["standing"] = routines.helper(c, "standing", 1, lambda seat: _standing(c, seat))
    sample = routines.helper(c, "sample", 1, lambda seat: _sample(c, seat))
    if sample.body:
        c.exports["sample"] = sample
    if world.hideable_pieces(c):
        c.exports["likeness"] = routines.helper(c, "likeness", 2, lambda seat, move: _likeness(c, seat, move))


def _standing(c: Compilation, seat: Expr) -> Expr:
    c.scope["me"] = Value(c.every(PLAYER), seat)
    return expressions.number(c, c.document["standing"]).code


def _utility(c: Compilation, seat: Expr) -> Expr:
    """1000 for a win and 0 for a loss. Otherwise up to 500, by how many others the seat is ahead of."""
    rank = ranking.ranks(c)
    ahead_of = c.code.local(0)
    with c.code.count(1, len(c.catalog.seats)) as other:
        c.code.assign(ahead_of, x.add(ahead_of, x.less(x.load(rank, seat), x.load(rank, other))))
    placed = x.select(x.equal(x.load(rank, seat), 1), 500, _for_a_place(c, ahead_of))
    has_won, has_lost = (x.has_bit(x.load(c.region(name)), seat) for name in ("winners", "losers"))
    return x.select(has_won, 1000, x.select(has_lost, 0, placed))


def _for_a_place(c: Compilation, ahead_of: Expr) -> Expr:
    return x.binary("//", x.multiply(ahead_of, 500), max(1, c.catalog.player_count - 1))


def _forfeit(c: Compilation, seat: Expr) -> Expr:
    """The utility that is out of reach, once others have met the objective first."""
    finished, count = c.region("finished"), c.catalog.player_count
    own = x.load(finished, seat)
    place = c.code.keep(x.select(own, own, x.add(x.load(finished), 1)))
    best = _for_a_place(c, x.subtract(count, place))
    return x.select(x.equal(place, 1), 0, x.subtract(1000, best))


def _below(c: Compilation, bound: x.Operand) -> Expr:
    drawn = Local("drawn")
    c.code.emit(RandomBelow(drawn, x.expr(bound)))
    return drawn


def _sample(c: Compilation, seat: Expr) -> None:
    for piece_type in c.catalog.piece_types:
        if piece_type.hideable:
            _redeal(c, seat, piece_type)
    for kept in c.part(variables.Variables).kept:
        if kept.variable.seen_by != "everyone" or kept.variable.from_face:
            _guess(c, seat, kept)
    if sealed := c.regions.get("sealed"):
        with (
            c.code.count(1, sealed.size) as other,
            c.code.when(x.both(x.unequal(other, seat), x.unequal(x.load(sealed, other), 0))),
        ):
            guess = Local("guess")
            c.code.emit(RandomMove(guess, other))
            with c.code.when(guess):
                c.code.store(sealed, other, guess)


def _redeal(c: Compilation, seat: Expr, piece_type: PieceType) -> None:
    cells, pieces = (c.region("top"), c.region("under"), c.region("face")), piece_type.pieces
    owners = c.table(face.owner if piece_type.shows_owner else 0 for face in c.catalog.faces)
    sets = Listed(NUMBER, players.seats(c) if piece_type.shows_owner else [0])
    with _each_pool(c) as is_in_pool, sets.each(c) as owner:

        def is_unseen(piece: Expr) -> Expr:
            is_hidden = x.negate(x.has_bit(x.load(c.region("seen"), piece), seat))
            is_theirs = x.equal(x.load(owners, x.load(c.region("face"), piece)), owner.code)
            is_of_type = x.within(piece, pieces.start, pieces.stop - 1)
            return x.both(x.both(is_of_type, is_hidden), x.both(is_theirs, is_in_pool(piece)))

        inline(
            c.code, layers.redeal, *cells, piece_type.faces.stop, is_unseen, lambda bound: _below(c, bound)
        )


@contextmanager
def _each_pool(c: Compilation) -> Iterator[Callable[[Expr], Expr]]:
    """Faces change places only within a pool. `Stage.pool_of` numbers the pools in the same way."""
    places, seats, layer = c.catalog.places, c.catalog.player_count, c.region("layer")
    if not any(each.board.counted for each in places):
        yield lambda _: x.TRUE
        return
    owners = c.table(each.owner if each.board.counted else 0 for each in places)
    is_layered = c.table(each.board.counted and not each.owner for each in places)
    layers = c.code.local(0, "layers")
    with c.code.count(1, layer.size) as piece:
        c.code.assign(layers, x.binary("max", layers, x.load(layer, piece)))

    def pool_of(piece: Expr) -> Expr:
        at, own_layer = x.load(c.region("at"), piece), x.load(layer, piece)
        return x.select(
            x.both(x.load(is_layered, at), x.unequal(own_layer, 0)),
            x.add(own_layer, seats),
            x.load(owners, at),
        )

    with c.code.count(0, x.add(layers, seats + 1)) as pool:
        yield lambda piece: x.equal(pool_of(piece), pool)


def _guess(c: Compilation, seat: Expr, kept: variables.Kept) -> None:
    """Any value that the variable could hold. Whether it is none, and how long a list is, are public."""
    variable, subjects = kept.variable, kept.variable.subjects
    with ExitStack() as within:
        subject = (
            within.enter_context(Listed(subjects.category, sorted(subjects.members)).each(c))
            if subjects
            else None
        )
        within.enter_context(c.code.when(x.negate(x.has_bit(variables.seen_by(c, variable, subject), seat))))
        if variable.from_face:
            return variables.restart(c, kept, subject)
        at = variables.address(
            variable, subject, within.enter_context(kept.keys.each(c)) if kept.keys else None
        )
        if variable.capacity is not None:
            at = within.enter_context(
                c.code.count(x.add(at, 1), x.add(x.add(at, 1), x.load(variable.region, at)))
            )
        held = variable.type
        if not held.category.is_thing and not variable.choices:
            return c.code.store(variable.region, at, x.add(_below(c, held.high - held.low + 1), held.low))
        with c.code.when(x.TRUE if variable.choices else x.load(variable.region, at)):
            possible = c.table(variable.choices or sorted(held.members))
            return c.code.store(variable.region, at, x.load(possible, _below(c, possible.size)))


def _likeness(c: Compilation, seat: Expr, move: Expr) -> Expr:
    """The same number for the same move in any deal: a piece that the seat sees counts by its face."""
    result, hideable = c.code.local(move), world.hideable_pieces(c)
    for form in c.catalog.forms:
        if any(each.type.category is PIECE and each.type.members & hideable for each in form.parameters):
            with c.code.when(asking.is_of(form, move)):
                digits = []
                for value in asking.decode(c, form, move).values():
                    is_secret = value.category is PIECE and value.type.members & hideable
                    digits.append(_by_face(c, seat, value) if is_secret else value.code)
                c.code.assign(result, asking.encode(c, form, digits))
    return result


def _by_face(c: Compilation, seat: Expr, piece: Value) -> Expr:
    """On a board, a piece is known by its place, and so by its own number."""
    catalog = c.catalog
    first_with = c.table(
        catalog.first_faces.index(n) if n in catalog.first_faces else 0 for n in range(len(catalog.faces))
    )
    is_in_zone = x.load(
        c.table(each.board.shape == "zone" for each in catalog.places), x.load(c.region("at"), piece.code)
    )
    is_known = x.both(is_in_zone, x.has_bit(x.load(c.region("seen"), piece.code), seat))
    return x.select(is_known, x.load(first_with, x.load(c.region("face"), piece.code)), piece.code)
