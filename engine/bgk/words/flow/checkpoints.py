"""The moments at which standing triggers, the objective and the endings are checked, in that order."""

from __future__ import annotations

from bgk.document.nodes import MapNode
from bgk.language import schema, syntax
from bgk.language.lowering import expressions, routines, steps, story
from bgk.language.lowering.context import Compilation, Mode
from bgk.language.lowering.meanings import Meaning, Value, condition
from bgk.language.vocabulary import member, section
from bgk.machine import expressions as x
from bgk.machine.nodes import Expr
from bgk.model.types import PLAYER, numbers
from bgk.words.flow import endings, players, triggers
from bgk.words.values.describing import one_line

section(
    "objective",
    schema.described(
        schema.record(
            {
                "text": schema.text("The objective in words.", "Be the first to bring home three coins."),
                "when": schema.expression("`me` meets it once this holds.", "count(me.chest) >= 3"),
                "do": schema.steps("What happens when they do.", [{"remove": "me.hero"}]),
            }
        ),
        "A goal that players meet one after another. The game ends when all have, or sooner by `end`.",
        {"text": "Bring home three coins.", "when": "count(me.chest) >= 3"},
    ),
)


def declare(c: Compilation) -> None:
    if "objective" in c.document:
        c.region("finished", len(c.catalog.seats))  # each seat's order of finishing; at 0, how many have
        c.catalog.objective = one_line(c.document.mapping("objective").text("text"))


def check(c: Compilation) -> None:
    """After setup, each action, each turn and each step of `play`, but never within a trigger."""
    if c.mode.trigger is None:
        function = routines.helper(c, "check", 0, lambda: _check(c))
        if function.body:
            c.code.run(function)
            if c.part(triggers.Triggers).standing or "objective" in c.document:
                triggers.catch_up(c)


def _check(c: Compilation) -> None:
    objective = c.document.mapping("objective")
    with c.in_mode(Mode("after")):
        triggers.fire_standing(c)
        if "when" in objective:
            _check_objective(c, objective)
            triggers.fire_standing(c)
        endings.check(c)
        if "when" in objective:
            with c.code.when(x.equal(x.load(c.region("finished")), c.catalog.player_count)):
                endings.finish(c, MapNode({}, objective.span))
        routines.refuse_stray_signals(c)


def _check_objective(c: Compilation, objective: MapNode) -> None:
    finished = c.region("finished")
    with (
        c.recovering(),
        c.at(objective.span),
        players.each_from_current(c) as player,
        c.scoped({"me": player}),
        c.code.when(x.equal(x.load(finished, player.code), 0)),
        c.code.when(expressions.truth(c, objective["when"])),
    ):
        c.code.store(finished, 0, x.add(x.load(finished), 1))
        c.code.store(finished, player.code, x.load(finished))
        story.tally(c, "objective", "objective", objective.span, player.code)
        story.tell(c, "objective", "{player} has met the objective.", player=player)
        with routines.handling(c, "end_turn"), routines.handling(c, "stop"):
            steps.run(c, objective.get("do"))
        c.code.run(c.part(triggers.Triggers).drain)


def _order(c: Compilation, player: Value) -> Expr:
    return x.load(c.region("finished"), player.code) if "objective" in c.document else x.expr(0)


@member(PLAYER, "finished")
def finished(c: Compilation, player: Value, tree: syntax.Member) -> Meaning:
    """Whether the player has met the objective."""
    return condition(x.unequal(_order(c, player), 0))


@member(PLAYER, "finish_order")
def finish_order(c: Compilation, player: Value, tree: syntax.Member) -> Meaning:
    """1 for the first to meet the objective, 2 for the second, and so on; 0 until then."""
    return Value(numbers(0, c.catalog.player_count), _order(c, player))
