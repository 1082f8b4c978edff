"""What the rules export for bots: measures of how a seat is doing, and guesses at what is hidden."""

from __future__ import annotations

from bgk.language import schema
from bgk.language.binding.binder import Binder
from bgk.language.lowering import asking, expressions, routines, world
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.meanings import Value
from bgk.language.shapes import one
from bgk.language.vocabulary import section
from bgk.machine import expressions as x
from bgk.machine.nodes import Expr
from bgk.model.types import PIECE, PLAYER
from bgk.words.decisions import progress
from bgk.words.flow import ranking
from bgk.words.secrets import knowledge, sampling

section(
    "standing",
    schema.expression(
        "How well `me` stands, higher being better. Bots need none, but start from it if it is there.",
        "me.score * 10 + me.coins",
    ),
)


def bind(b: Binder) -> None:
    if standing := b.document.get("standing"):
        with b.rule("section", b.document.keys["standing"], standing, me=one(PLAYER)):
            b.expression(standing)


def export(c: Compilation) -> None:
    """`utility`, and where they apply `forfeit`, `standing`, `score`, `progress`, `sample` and `likeness`.

    Each takes a seat first.
    """
    c.exports["utility"] = routines.helper(c, "utility", 1, lambda seat: _utility(c, seat))
    if "objective" in c.document:
        c.exports["forfeit"] = routines.helper(c, "forfeit", 1, lambda seat: _forfeit(c, seat))
    if "standing" in c.document:
        with c.recovering():
            c.exports["standing"] = routines.helper(c, "standing", 1, lambda seat: _standing(c, seat))
    if "score" in c.document and not c.diagnostics:
        c.exports["score"] = routines.helper(c, "score so far", 1, lambda seat: _score(c, seat))
    if "standing" not in c.document and not c.diagnostics and progress.goals(c):
        c.exports["progress"] = routines.helper(c, "progress", 1, lambda seat: progress.progress(c, seat))
    sample = routines.helper(c, "sample", 1, lambda seat: sampling.sample(c, seat))
    if sample.body:
        c.exports["sample"] = sample
    if world.hideable_pieces(c):
        c.exports["likeness"] = routines.helper(c, "likeness", 2, lambda seat, move: _likeness(c, seat, move))


def _standing(c: Compilation, seat: Expr) -> Expr:
    c.scope["me"] = Value(c.every(PLAYER), seat)
    return expressions.number(c, c.document["standing"]).code


def _score(c: Compilation, seat: Expr) -> Expr:
    """It is written for the end of the game, and counts as 0 while it makes no sense."""
    c.scope["me"] = Value(c.every(PLAYER), seat)
    score = c.code.local(0)
    with routines.handling(c, "fault"):
        c.code.assign(score, expressions.number(c, c.document["score"]).code)
    return score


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
    is_known = x.both(is_in_zone, knowledge.sees_in_place(c, seat, piece))
    first = x.load(first_with, x.load(c.region("face"), piece.code))
    if any(each.may_be for each in catalog.faces):  # no piece may have started with that face
        is_known = x.both(is_known, x.unequal(first, 0))
    return x.select(is_known, first, piece.code)
