"""Turns out of order. They wait in a queue, and the order of play goes on as if they had not been."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from bgk import limits
from bgk.document.nodes import MapNode
from bgk.language import schema
from bgk.language.lowering import expressions, secrets
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import snapshot
from bgk.language.vocabulary import step
from bgk.machine import expressions as x
from bgk.machine.nodes import Clear, Expr, Region
from bgk.model.types import PLAYER
from bgk.words.flow import players


def _queue(c: Compilation) -> Region:
    """Seats, and then zeros."""
    return c.region("extra_turns", limits.EXTRA_TURNS + 1)


@step("extra_turn", {"extra_turn": schema.expression("A player, or a list of them.", "rival")})
def extra_turn(c: Compilation, node: MapNode) -> None:
    """Gives a turn out of order, once this turn and any earlier extra ones are over.

    Play then goes on from where it was, in the same round. A player who is out by then misses it.
    """
    queue, given = _queue(c), snapshot(c, expressions.items(c, node["extra_turn"], PLAYER))
    secrets.give_away(c, node["extra_turn"])
    with given.each(c) as player:
        message = f"more than {limits.EXTRA_TURNS} extra turns are waiting, which is the limit"
        c.fault(x.load(queue, limits.EXTRA_TURNS - 1), "list-too-long", message, node.span)
        end = c.code.local(0, "end")
        with c.code.loop(x.load(queue, end), queue.size):
            c.code.assign(end, x.add(end, 1))
        c.code.store(queue, end, player.code)


@contextmanager
def round_the_turn_of(c: Compilation, seat: Expr) -> Iterator[tuple[Expr, Expr]]:
    """What is written meanwhile is one turn: the seat's, or an extra one. Gives who takes it, and which."""
    if not c.bound.runs("extra_turn"):
        yield seat, x.FALSE
        return
    queue, is_due = _queue(c), c.code.local(1, "is_due")
    with c.code.block() as over, c.code.loop():
        waiting = c.code.keep(x.load(queue))
        c.code.leave(over, x.both(x.equal(waiting, 0), x.equal(is_due, 0)))
        with c.code.when(waiting), c.code.count(0, limits.EXTRA_TURNS) as index:
            c.code.store(queue, index, x.load(queue, x.add(index, 1)))
        c.code.assign(is_due, x.select(waiting, is_due, 0))
        c.code.store(c.region("in order"), 0, x.select(is_due, x.subtract(0, seat), seat))
        player = c.code.keep(x.select(waiting, waiting, seat))
        with c.code.when(x.negate(players.is_out(c, player))):
            yield player, waiting


def upcoming(c: Compilation, named: Expr) -> Expr:
    """Who takes the next turn. `named` is whoever was set as `next_player`, or 0."""
    if not c.bound.runs("extra_turn"):
        return x.select(named, named, players.following(c, x.load(c.region("turn"))))
    # The seat whose turn in order this is, or last was; below 0 if that turn is still to come.
    in_order, waiting = x.load(c.region("in order")), x.load(_queue(c))
    last = c.code.keep(x.select(x.less(0, in_order), in_order, x.load(c.region("turn"))))
    usual = x.select(named, named, players.following(c, last))
    return x.select(waiting, waiting, x.select(x.less(in_order, 0), x.subtract(0, in_order), usual))


def drop_all(c: Compilation) -> None:
    if c.bound.runs("extra_turn"):
        c.code.emit(Clear(_queue(c)))
        c.code.store(c.region("in order"), 0, 0)
