"""How a game ends, and how its players are ranked."""

from __future__ import annotations

from bgk.document.nodes import MapNode, Node, as_mapping
from bgk.language import schema, syntax
from bgk.language.lowering import expressions, routines, steps, story
from bgk.language.lowering.context import Compilation, Mode, scalars
from bgk.language.lowering.items import Derived, Listed
from bgk.language.lowering.meanings import Meaning, Value, condition
from bgk.language.vocabulary import member, section, step
from bgk.machine import expressions as x
from bgk.machine.nodes import Expr, Halt, Region
from bgk.model.catalog import Ending
from bgk.model.types import NUMBER, PLAYER, TRUTH, numbers
from bgk.words.flow import players, triggers
from bgk.words.values.describing import one_line

_OUTCOMES = {
    "win": schema.expression("Who wins: a player, a list, or a team.", "me"),
    "lose": schema.expression("Who loses. The rest win, if there are any.", "players"),
    "tie": schema.expression("Who shares the first place, with no winner.", "players"),
    "rank_by": schema.expression(
        "What ranks the players, as `me`, highest first; later entries break ties.", ["me.score"]
    ),
    "text": schema.text("The rule in words. The story ends with it.", "The first to 100 wins."),
}
section(
    "end",
    schema.listed(
        schema.described(
            schema.record(
                {"when": schema.expression("The game ends once this holds.", "me.score >= 100"), **_OUTCOMES},
                "when",
            ),
            "One way to end. With no outcome, it ranks by the objective, or else by `score`.",
            {"when": "me.score >= 100", "win": "me"},
        ),
        "The ways in which the game ends, checked in the order written.",
        [{"when": "me.score >= 100", "win": "me"}],
    ),
)
section(
    "score",
    schema.expression(
        "Each player's score at the end, as `me`; higher is better. By default a winner has 1.", "me.coins"
    ),
)

# How the winners follow from the ranks.
_NAMED, _NOBODY, _BEST = range(3)


def ranks(c: Compilation) -> Region:
    return c.region("rank", len(c.catalog.seats))


def declare(c: Compilation) -> None:
    ranks(c)
    c.region("score", len(c.catalog.seats))
    for name in ("winners", "losers", "ending"):
        c.region(name)


def check(c: Compilation) -> None:
    for ending in map(as_mapping, c.document.items("end")):
        with (
            c.recovering(),
            c.at(ending.span),
            triggers.as_each_player(c, [ending["when"]]),
            c.code.when(expressions.truth(c, ending["when"])),
        ):
            finish(c, ending)


def finish(c: Compilation, node: MapNode) -> None:
    masks = {
        key: players.mask_of(c, expressions.items(c, node[key], PLAYER)) if key in node else x.expr(0)
        for key in ("win", "lose", "tie")
    }
    masks = {key: _with_teams(c, mask) for key, mask in masks.items()}
    is_ranked = "lose" not in node and "tie" not in node
    if "rank_by" in node:
        _rank_by(c, node.items("rank_by"))
    elif is_ranked and "objective" in c.document:
        with c.code.count(1, len(c.catalog.seats)) as seat:
            order = x.load(c.region("finished"), seat)
            c.code.store(ranks(c), seat, x.select(order, order, len(c.catalog.seats)))
    elif is_ranked and "score" in c.document:
        _rank_by(c, [c.document["score"]])
    rule = _NAMED if "win" in node else _NOBODY if "tie" in node else _BEST
    number = c.once(("ending", node), lambda: _add_ending(c, node))
    story.tally(c, "ending", str(number), node.span)
    if "text" in node:
        steps.say(c, node.scalar("text"))
    conclude = routines.helper(c, "conclude", 4, lambda *arguments: _conclude(c, *arguments))
    c.code.run(conclude, number, x.binary("|", masks["win"], masks["tie"]), masks["lose"], rule)


def _with_teams(c: Compilation, mask: Expr) -> Expr:
    for team in c.catalog.teams.values():
        mask, members = c.code.simple(mask), sum(1 << seat for seat in set(team))
        mask = x.binary("|", mask, x.select(x.binary("&", mask, members), members, 0))
    return mask


def _add_ending(c: Compilation, node: MapNode) -> int:
    written = [
        f"{key}: {', '.join(each.text for each in scalars(node[key]))}"
        for key in ("when", *_OUTCOMES)
        if key in node
    ]
    title = one_line(
        node.text("text") or (written[0].removeprefix("when: ") if written else "the play is over")
    )
    c.catalog.endings.append(
        Ending(
            f"ending_{len(c.catalog.endings)}",
            title,
            node.span,
            names_outcome=any(key in node for key in ("win", "lose", "tie")),
        )
    )
    return len(c.catalog.endings) - 1


def _rank_by(c: Compilation, keys: list[Node]) -> None:
    """Leaves in `rank` how many are ahead of each player."""
    seats, columns = len(c.catalog.seats), []
    for written in keys:
        columns.append(c.code.array(seats, "keys"))
        with (
            Listed(PLAYER, players.seats(c)).each(c) as player,
            c.scoped({"me": Value(c.every(PLAYER), player.code)}),
        ):
            key = expressions.evaluate(c, written)
            if not isinstance(key, Value) or key.category is not TRUTH:
                key = expressions.expect(written, key, NUMBER)
            c.code.store(columns[-1], player.code, key.code)
    with c.code.count(1, seats) as seat, c.code.count(1, seats) as other:
        is_ahead: Expr = x.FALSE
        for column in reversed(columns):
            mine, theirs = x.load(column, seat), x.load(column, other)
            is_ahead = x.either(x.less(mine, theirs), x.both(x.equal(mine, theirs), is_ahead))
        c.code.store(ranks(c), seat, x.add(x.load(ranks(c), seat), is_ahead))


def _conclude(c: Compilation, ending: Expr, first: Expr, last: Expr, rule: Expr) -> None:
    seats, rank = len(c.catalog.seats), ranks(c)
    order, best = c.code.array(seats), c.code.local(0, "best")
    with c.code.count(1, seats) as seat:
        group = x.select(x.has_bit(last, seat), 64, 32)
        c.code.store(order, seat, x.select(x.has_bit(first, seat), 0, x.add(group, x.load(rank, seat))))
    with c.code.count(1, seats) as seat:
        place = c.code.local(1, "place")
        with c.code.count(1, seats) as other:
            c.code.assign(place, x.add(place, x.less(x.load(order, other), x.load(order, seat))))
        c.code.store(rank, seat, place)
        with c.code.when(x.both(x.equal(place, 1), x.negate(x.has_bit(last, seat)))):
            c.code.assign(best, x.binary("|", best, x.bit(seat)))
    is_level = x.equal(best, (1 << seats) - 2) if seats > 2 else x.FALSE
    winners = c.code.keep(
        x.select(x.equal(rule, _NAMED), first, x.select(x.either(x.equal(rule, _NOBODY), is_level), 0, best))
    )
    for name, value in (("winners", winners), ("losers", last), ("ending", ending)):
        c.code.store(c.region(name), 0, value)
    with c.recovering(), c.code.count(1, seats) as seat, c.scoped({"me": Value(c.every(PLAYER), seat)}):
        score = (
            expressions.number(c, c.document["score"]).code
            if "score" in c.document
            else x.has_bit(winners, seat)
        )
        c.code.store(c.region("score"), seat, score)
    story.tally(c, "end", "", c.span)
    _tell_result(c, winners, last)
    c.code.emit(Halt())


def _tell_result(c: Compilation, winners: Expr, losers: Expr) -> None:
    everyone = Listed(PLAYER, players.seats(c))
    winning = Derived(c, everyone, lambda player: condition(x.has_bit(winners, player.code)), is_filter=True)
    has_several = x.unequal(x.binary("&", winners, x.subtract(winners, 1)), 0)
    all_lose = x.equal(losers, players.mask_of(c, everyone))
    with c.in_mode(Mode()), c.code.block() as told:
        for applies, wording in (
            (has_several, "{winners} win."),
            (x.unequal(winners, 0), "{winners} wins."),
            (all_lose, "The game is lost."),
            (x.TRUE, "The game is a draw."),
        ):
            with c.code.when(applies):
                story.tell(c, "end", wording, winners=winning)
                c.code.leave(told)


def _outcome_step(word: str, documentation: str) -> None:
    def lower(c: Compilation, node: MapNode) -> None:
        finish(c, node)

    lower.__doc__ = documentation
    step(word, {key: _OUTCOMES[key] for key in (word, "rank_by", "text")})(lower)


_outcome_step("win", "Ends the game at once, with these winners.")
_outcome_step("lose", "Ends the game at once, with these losers.")
_outcome_step("tie", "Ends the game at once, with no winner.")


@step("end_game", reads=["the game ends"])
def end_game(c: Compilation, node: MapNode) -> None:
    """Ends the game at once, ranking by the objective, or else by `score`."""
    finish(c, MapNode({}, node.span))


@member(PLAYER, "rank")
def rank(c: Compilation, player: Value, tree: syntax.Member) -> Meaning:
    """The player's final place, from 1, for `score` to use. It is 0 until the game ends."""
    return Value(numbers(0, c.catalog.player_count), x.load(ranks(c), player.code))
