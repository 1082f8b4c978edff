"""Triggers: rules that fire before or after an event, or when a condition holds.

Triggers never nest. An event caused by one waits in a queue until that trigger has finished.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from bgk.diagnostics import did_you_mean, error
from bgk.document.nodes import MapNode, Node, Scalar, as_mapping
from bgk.language import schema
from bgk.language.lowering import expressions, routines, steps, story
from bgk.language.lowering.context import Compilation, Mode, scalars
from bgk.language.lowering.items import Items, snapshot
from bgk.language.lowering.meanings import Meaning, Value
from bgk.language.vocabulary import section, step
from bgk.machine import expressions as x
from bgk.machine.nodes import Function, Local
from bgk.model.types import PIECE, PLAYER
from bgk.words.decisions import allowances
from bgk.words.flow import players
from bgk.words.pieces.pieces import sort_of
from bgk.words.values import definitions

EVENTS = ("move", "place", "remove", "activate", "turn", "round")
_QUEUE_ROOM = 256
_EVENT_HELP = (
    "An action's name, or: move, place, remove (with `piece`, `from`, `to`), activate (`unit`), turn, round."
)

_TRIGGER = {
    **schema.TITLED,
    "before": schema.words(f"Fires before this, and may `cancel` it. {_EVENT_HELP}", "move"),
    "after": schema.words(f"Fires after this. {_EVENT_HELP}", "turn"),
    "when": schema.expression(
        "Only if this holds. With no event, it fires at each check for as long as it does.", "it.hp == 0"
    ),
    "for": schema.expression("Fires for each of these, as `it`.", "soldier"),
    "limit": schema.word("How often it may fire in all: per turn, round or game.", "1 per game"),
    "do": schema.steps("What happens.", [{"remove": "it"}]),
}
section(
    "triggers",
    schema.named(
        schema.described(
            schema.record(_TRIGGER, "do"), "One trigger.", {"after": "turn", "do": [{"set": "danger += 1"}]}
        ),
        "Rules that fire by themselves, in the order written.",
        {"fallen": {"for": "soldier", "when": "it.hp == 0", "do": [{"remove": "it"}]}},
    ),
)


@dataclass
class Triggers:
    c: Compilation
    on: dict[tuple[str, str], list[tuple[Scalar, MapNode]]] = field(default_factory=dict)
    standing: list[tuple[Scalar, MapNode]] = field(default_factory=list)
    queued: list[tuple[str, dict[str, Value]]] = field(default_factory=list)  # one for each site
    drain: Function = field(default_factory=lambda: Function("drain", (), []))
    limits: dict[str, allowances.Allowance] = field(default_factory=dict)
    compiled: set[str] = field(default_factory=set)


def declare(c: Compilation) -> None:
    known, events = c.part(Triggers), [*c.document.mapping("actions").entries, *EVENTS]
    for name, written in c.document.mapping("triggers").pairs():
        with c.recovering():
            node = as_mapping(written)
            watched = [
                (timing, each)
                for timing in ("before", "after")
                if timing in node
                for each in scalars(node[timing])
            ]
            for timing, each in watched:
                if each.text not in events:
                    raise error(
                        "unknown-name",
                        f"there is no event called `{each.text}`",
                        each.span,
                        did_you_mean(each.text, events) or _EVENT_HELP,
                    )
                known.on.setdefault((timing, each.text), []).append((name, node))
            if not watched and "when" not in node:
                raise error(
                    "missing-key", f"`{name.text}` needs a `before`, an `after` or a `when`", name.span
                )
            if "limit" in node:
                known.limits[name.text] = allowances.declare(c, name.text, node.scalar("limit"))
            if not watched:
                known.standing.append((name, node))


def pieces_meant(c: Compilation, written: Node) -> Meaning:
    with c.code.into([]) as needed:
        found = expressions.evaluate(c, written)
    meant = sort_of(c, found) or found
    is_fixed = isinstance(meant, Value) or (isinstance(meant, Items) and meant.identity() is not None)
    if needed or not is_fixed or not isinstance(meant, Value | Items) or meant.type.category is not PIECE:
        raise expressions.mismatch(written, found, "a type, kind or tag of pieces")
    return meant


@contextmanager
def event(c: Compilation, name: str, names: dict[str, Meaning], is_action: bool = False) -> Iterator[None]:
    """Fires the triggers round what is written meanwhile. An action's name hides a built-in event's."""
    known = c.part(Triggers)
    is_hidden = not is_action and name in c.document.mapping("actions")
    has_before = ("before", name) in known.on and c.mode.trigger != "before" and not is_hidden
    has_after = ("after", name) in known.on and not is_hidden
    if (not has_before and not has_after) or c.mode.trigger == "plugin":
        yield
        return
    player = players.me_or_nobody(c)
    given = {"me": Value(c.every(PLAYER), player.code, player.optional)}
    given |= {key: each for key, each in names.items() if isinstance(each, Value)}
    # A `before` trigger that ends the turn must not be noticed by the events within this one.
    is_ending = c.code.local(0, "is_ending") if has_before and _may_end_turn(c) else None
    with routines.handling(c, "cancel") if has_before else ExitStack():
        if has_before:
            _fire(c, "before", name, given)
            if c.mode.trigger is None:
                c.code.run(known.drain)
        if is_ending:
            c.code.assign(is_ending, x.load(c.region("turn ended")))
            c.code.store(c.region("turn ended"), 0, 0)
        with routines.always_after(c, lambda: _after(c, name, given)) if has_after else ExitStack():
            yield
    if is_ending:
        c.code.store(c.region("turn ended"), 0, x.binary("|", x.load(c.region("turn ended")), is_ending))
    catch_up(c)


def _may_end_turn(c: Compilation) -> bool:
    """Whether a trigger or the objective may have asked, outside any trigger, for the turn to end."""
    has_rules = bool(c.document.mapping("triggers").entries) or "objective" in c.document
    return "end_turn" in c.mentioned and c.mode.in_turn and c.mode.trigger is None and has_rules


def _after(c: Compilation, name: str, given: dict[str, Value]) -> None:
    if c.mode.trigger is None:
        return _fire(c, "after", name, given)
    known, queue = c.part(Triggers), c.region("queue", _QUEUE_ROOM * 4)
    known.queued.append((name, given))
    end = c.code.keep(x.load(c.region("queued")))
    message = "triggers keep setting each other off"
    c.fault(x.less(queue.size, x.add(end, len(given) + 1)), "limit-triggers", message, c.span)
    for offset, word in enumerate([x.expr(len(known.queued)), *(each.code for each in given.values())]):
        c.code.store(queue, x.add(end, offset), word)
    return c.code.store(c.region("queued"), 0, x.add(end, len(given) + 1))


def catch_up(c: Compilation) -> None:
    """Outside any trigger: fires what waits in the queue, and ends the turn if a trigger asked for that."""
    if c.mode.trigger is None:
        c.code.run(c.part(Triggers).drain)
        if _may_end_turn(c):
            with c.code.when(x.load(c.region("turn ended"))):
                routines.signal(c, "end_turn", c.span)


def _fire(c: Compilation, timing: str, name: str, given: dict[str, Value]) -> None:
    with c.in_mode(Mode("before" if timing == "before" else "after")):
        for key, node in c.part(Triggers).on[timing, name]:
            with c.recovering(), c.at(key.span):
                routines.call(c, (node, name), key.text, key.span, dict(given), partial(_run, c, key, node))


def _run(c: Compilation, name: Scalar, node: MapNode, *flags: Local) -> None:
    """The flags are set if it fires."""
    c.part(Triggers).compiled.add(name.text)
    with c.scoped(), ExitStack() as within:
        if "for" in node:
            c.scope["it"] = within.enter_context(snapshot(c, expressions.items(c, node["for"])).each(c))
        if limit := c.part(Triggers).limits.get(name.text):
            within.enter_context(c.code.when(limit.remains()))
        if "when" in node:
            within.enter_context(c.code.when(expressions.truth(c, node["when"])))
        if limit:
            limit.spend(c)
        story.tally(c, "trigger", name.text, name.span, players.me_or_nobody(c).code)
        for flag in flags:
            c.code.assign(flag, 1)
        with routines.handling(c, "end_turn"), routines.handling(c, "stop"):
            steps.run(c, node["do"])


def fire_standing(c: Compilation) -> None:
    """Within a check: fires the triggers that have no event, until none has cause to."""
    standing = c.part(Triggers).standing
    if not standing:
        return
    fired = c.code.local(1, "fired")
    with c.at(standing[0][0].span), c.code.loop(fired):
        c.code.assign(fired, 0)
        for name, node in standing:
            with c.recovering(), c.at(name.span), c.code.block() as settled, c.code.loop():
                again = c.code.local(0, "again")
                with as_each_player(c, [node[key] for key in ("for", "when") if key in node]):
                    _run(c, name, node, fired, again)
                c.code.run(c.part(Triggers).drain)
                c.code.leave(settled, x.negate(again))


@contextmanager
def as_each_player(c: Compilation, conditions: list[Node]) -> Iterator[None]:
    """`me` is each player, from the one whose turn it is; only that one, if the conditions are the same
    for all.
    """
    with c.scoped(), ExitStack() as loop:
        if any(definitions.depends_on_me(c, each) for each in conditions):
            c.scope["me"] = loop.enter_context(players.each_from_current(c))
        else:
            c.scope["me"] = Value(c.every(PLAYER), c.code.keep(x.binary("max", x.load(c.region("turn")), 1)))
        yield


def write_drain(c: Compilation) -> None:
    """Last of all, when every place that queues an event is known."""
    known = c.part(Triggers)
    if not known.queued:
        return
    queue, queued = c.region("queue"), c.region("queued")
    with (
        routines.writing(c, known.drain),
        c.at(known.on["after", known.queued[0][0]][0][0].span),
        c.code.loop(x.load(queued)),
    ):
        site = c.code.local(x.load(queue, 0), "site")
        for number, (name, given) in enumerate(known.queued, 1):  # grows as the triggers are compiled
            with c.code.when(x.equal(site, number)):
                values = {
                    key: replace(each, code=c.code.keep(x.load(queue, n)))
                    for n, (key, each) in enumerate(given.items(), 1)
                }
                _drop_first(c, len(given) + 1)
                _fire(c, "after", name, values)
        routines.refuse_stray_signals(c)


def _drop_first(c: Compilation, width: int) -> None:
    queue, end = c.region("queue"), c.code.keep(x.load(c.region("queued")))
    with c.code.count(0, end, queue.size) as index:
        later = x.add(index, width)
        c.code.store(queue, index, x.select(x.less(later, end), x.load(queue, later), 0))
    c.code.store(c.region("queued"), 0, x.subtract(end, width))


@step("cancel", reads=["it does not happen"])
def cancel(c: Compilation, node: MapNode) -> None:
    """In a `before` trigger: the event does not happen. An action's cost stays paid."""
    if c.mode.trigger != "before":
        raise error("misplaced-step", "`cancel` belongs in a `before` trigger", node.span)
    routines.signal(c, "cancel", node.span)
