"""Who has seen which piece, and the moment at which a shuffled piece gets its face."""

from __future__ import annotations

from dataclasses import replace

from bgk.document.nodes import MapNode
from bgk.language import schema, syntax
from bgk.language.lowering import asking, expressions, routines, story, world
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import look_up, snapshot
from bgk.language.lowering.meanings import Meaning, Value, condition
from bgk.language.shapes import one
from bgk.language.vocabulary import member, step
from bgk.machine import expressions as x
from bgk.machine.nodes import Expr, LocalArray, Region
from bgk.machine.reader import inline
from bgk.model.catalog import EVERYONE, Form
from bgk.model.types import FACE, PIECE, PLACE, PLAYER, TRUTH, things
from bgk.words.flow import players
from bgk.words.pieces import layers
from bgk.words.values import variables

_PIECES = schema.expression("A piece, a list of them, or a place for all it holds.", "rival.hand")


def reveal(c: Compilation, piece: Value, audience: Expr) -> None:
    seen = c.region("seen")
    c.code.store(seen, piece.code, x.binary("|", x.load(seen, piece.code), audience))


def audience_at(c: Compilation, piece: Value, place: Value, on_board: int = EVERYONE) -> Expr:
    """Who sees a hideable piece there. `on_board` is for a type that does not say who sees it."""
    catalog = c.catalog
    audiences = c.table(
        on_board if face.type.seen_by == "everyone" else players.audience(c, face.type.seen_by, face.owner)
        for face in catalog.faces
    )
    is_zone = look_up(c, place, lambda n: catalog.places[n].board.shape == "zone")
    in_zone = look_up(c, place, lambda n: catalog.places[n].audience)
    return x.select(is_zone, in_zone, x.load(audiences, x.load(c.region("face"), piece.code)))


def sees(c: Compilation, seat: Expr, piece: Value) -> Expr:
    return x.has_bit(x.load(c.region("seen"), piece.code), seat) if world.is_hideable(c, piece) else x.TRUE


def leave_layer(c: Compilation, piece: Value, keep_if: Expr = x.FALSE) -> None:
    """A piece taken blind gets its face by chance. One that was found by its face has it already."""
    if world.is_hideable(c, piece) and c.bound.runs("shuffle"):
        if piece.type.blind:
            with c.code.when(x.negate(keep_if)):
                settle(c, piece)
        else:
            with c.code.when(x.load(c.region("layer"), piece.code)):
                c.code.store(c.region("layer"), piece.code, 0)
                restart_variables(c, piece)


def settle(c: Compilation, piece: Value) -> None:
    if world.is_hideable(c, piece) and c.mode.trigger == "plugin":
        c.fault(
            x.load(c.region("layer"), piece.code),
            "not-drawn",
            "only a ruleset's steps can draw from a shuffled pile",
            c.span,
        )
    elif world.is_hideable(c, piece):
        with c.code.when(x.load(c.region("layer"), piece.code)):
            c.code.run(routines.helper(c, "settle", 1, lambda blank: _ask_face(c, blank)), piece.code)


def settle_strays(c: Compilation, chosen: Region | LocalArray) -> None:
    """A layer lies in one place, so the pieces that leave only a part of it behind get their faces."""
    blanks = things(PIECE, world.hideable_pieces(c))
    inline(
        c.code, layers.settle_strays, c.region("layer"), chosen, lambda piece: settle(c, Value(blanks, piece))
    )


def _ask_face(c: Compilation, piece: Expr) -> None:
    faces = things(FACE, (n for each in c.catalog.piece_types if each.hideable for n in each.faces))
    form = asking.register(
        c, Form("draw", "draw", c.span, parameters=asking.parameters([("face", faces, "")]), role="draw")
    )
    cells = c.region("face"), c.region("layer")
    with asking.asking(c, c.span, 0) as asked:
        asked.question.forms.append(form)

        def offer(face: Expr, copies: Expr) -> None:
            asking.offer(c, asking.encode(c, form, [face]), copies)

        inline(c.code, layers.list_faces, *cells, piece, faces.high + 1, offer)
    inline(c.code, layers.settle, *cells, piece, asking.decode(c, form, asked.move)["face"].code)
    restart_variables(c, Value(things(PIECE, world.hideable_pieces(c)), piece))


def restart_variables(c: Compilation, piece: Value) -> None:
    for kept in variables.of_pieces(c, piece):
        variables.restart(c, kept, Value(replace(piece.type, blind=False), piece.code))


def note_choice(c: Compilation, chooser: Expr, piece: Value) -> None:
    """After a player picks a piece that they see from a secret zone, onlookers no longer know which is
    which.
    """
    if not world.is_hideable(c, piece):
        return

    def blur(seat: Expr, chosen: Expr) -> None:
        seen, place = c.region("seen"), Value(c.every(PLACE), c.code.keep(x.load(c.region("at"), chosen)))
        audience = c.code.keep(look_up(c, place, lambda n: c.catalog.places[n].audience))
        is_alone = x.equal(x.load(c.region("under"), x.load(c.region("top"), place.code)), 0)
        is_secret = x.both(
            x.unequal(place.code, 0), x.both(x.unequal(audience, EVERYONE), x.negate(is_alone))
        )
        with (
            c.code.when(x.both(is_secret, x.has_bit(x.load(seen, chosen), seat))),
            world.Contents(c, place).each(c) as other,
            c.code.when(x.has_bit(x.load(seen, other.code), seat)),
        ):
            still_seeing = x.binary("|", audience, x.bit(seat))
            c.code.store(seen, other.code, x.binary("&", x.load(seen, other.code), still_seeing))

    c.code.run(routines.helper(c, "blur", 2, blur), chooser, piece.code)


def note_secret_lot(c: Compilation, piece: Value) -> None:
    """After chance picks a piece in secret, only those who see into its zone know which is which."""
    if not world.is_hideable(c, piece):
        return
    seen, known = c.region("seen"), c.catalog.places
    place = Value(c.every(PLACE), c.code.keep(x.load(c.region("at"), piece.code)))
    audience = c.code.keep(look_up(c, place, lambda n: known[n].audience))
    has_others = x.load(c.region("under"), x.load(c.region("top"), place.code))
    with c.code.when(place.code), c.code.when(has_others), world.Contents(c, place).each(c) as other:
        c.code.store(seen, other.code, x.binary("&", x.load(seen, other.code), audience))


@step(
    "show",
    {"show": _PIECES, "to": schema.expression("The players who see; by default, everyone.", "me")},
    reads=["show {show}", " to {to}"],
)
def show(c: Compilation, node: MapNode) -> None:
    """Lets players see pieces. They go on knowing each one until it is shuffled or mixed up with others.

    To show a secret variable, `say` it, or `set` a public one to it.
    """
    shown = snapshot(c, expressions.items(c, node["show"], PIECE))
    viewers = snapshot(c, expressions.items(c, node["to"], PLAYER)) if "to" in node else None
    audience = players.mask_of(c, viewers) if viewers else x.expr(EVERYONE)
    with shown.each(c) as piece:
        leave_layer(c, piece)
        if world.is_hideable(c, piece):
            reveal(c, piece, audience)
    with c.code.when(shown.length):
        if viewers:
            story.tell(c, "show", "story-show", pieces=shown, players=viewers)
        else:
            story.tell(c, "show", "story-show-all", pieces=shown)


@step("hide", {"hide": _PIECES}, reads=["turn {hide} face down"])
def hide(c: Compilation, node: MapNode) -> None:
    """Turns pieces face down where they are. Only those whom `seen_by` names still know them."""
    with snapshot(c, expressions.items(c, node["hide"], PIECE)).each(c) as piece:
        if not piece.type.members <= world.hideable_pieces(c):
            is_plain = x.negate(look_up(c, piece, world.hideable_pieces(c).__contains__))
            c.fault(
                is_plain,
                "cannot-hide",
                "\0 cannot be hidden",
                c.span,
                "give its type `kinds`, and a `seen_by`",
                piece,
            )
        if world.is_hideable(c, piece):
            place = world.place_of(c, piece)
            with c.code.when(place.code):
                audience = audience_at(c, piece, place, on_board=0)
                c.code.store(c.region("seen"), piece.code, audience)


@member(PLAYER, "knows", "piece", gives=one(TRUTH))
def knows(c: Compilation, player: Value, tree: syntax.Member) -> Meaning:
    """Whether the player has seen the piece, and has not lost track of it since. Of none, it is false."""
    assert tree.arguments
    piece = expressions.value(c, tree.arguments[0], PIECE)
    piece = replace(piece, code=c.code.simple(piece.code))
    return condition(
        x.both(x.unequal(piece.code, 0) if piece.optional else x.TRUE, sees(c, player.code, piece))
    )
