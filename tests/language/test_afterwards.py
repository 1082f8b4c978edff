"""A guard that tries its move, and `can_play`."""

import random

import pytest

from bgk import conformance
from small_games import faults, go, legal, load, play, refusal

# Costs, limits, procedures, loops, lists, triggers of both sorts, piles, changes and an ending.
BRAWL = """
players: {variables: {coins: {start: 6, at_most: 9}}}
grids: {board: {columns: 3, rows: 2}}
variables: {trail: {list_of: board, at_most: 3}, noise: 0}
pieces:
  man:
    per: player
    kinds: {cub: {count: 2, starts_in: "[a1, b1] if me == red else [b2, c2]"}, wolf: {count: 0}}
    can_become: {cub: wolf}
    can_change_owner: true
    variables: {hp: 3}
define:
  measure: >-
    sum(board as cell, sum(cell, it.hp * (cell.x + 3 * cell.y) * position(it, cell) * it.owner.number))
    + 7 * count(man, it is wolf) + 11 * me.coins + 13 * noise + sum(trail, it.x)
procedures:
  bite(victim):
    - set: victim.hp -= 1
    - {if: victim.hp > 0, then: [stop]}
    - {change: victim, owner: me}
triggers:
  mud: {before: move, when: to == c1 and piece is cub, do: [set: noise += 1, cancel]}
  crowd:
    after: move
    when: count(to) > 2
    limit: 1 per turn
    do: [{change: to, into: wolf}, {move: last(to), to: a2}]
  fee: {after: go, do: [set: me.coins += 1]}
actions:
  go:
    choose: {one: man, to: one.at.neighbours, guess: [0]}
    cost: {me.coins: to.y - 1}
    require: {that: %s, else: "{afterwards(measure)}"}
    do:
      - {for: other, in: to, do: [bite: other]}
      - {if: noise > 5, then: [win: me]}
      - {move: one, to: to}
      - {if: to.x == 2, then: [end_turn]}
      - set: trail = take(3, [to] + trail)
"""
TOWER = """
players: {variables: {height: 0, code: {start: 1, at_least: 0, at_most: 3, seen_by: owner}}}
dice: {die: 1..6}
zones: {deck: {seen_by: nobody}, hand: {per: player, seen_by: owner}, table: {}}
pieces: {card: {starts_in: deck, kinds: {low: {count: 8, worth: 1}, high: {count: 8, worth: 3}}}}
setup: [shuffle: deck, {for: me, in: players, do: [{draw: 2, from: deck, to: me.hand}]}]
end: [{when: round > 3, tie: players}]
actions:
  wait:
  climb:
    choose: {one: me.hand}
    require: %s
    do: [{move: one, to: table}, set: me.height += one.worth, %s]
"""
DEAL = ["draw low", "draw high"] * 2


def test_trying_a_move_gives_what_making_it_gives():
    """One game refuses each move with what it foresees, and its twin makes the move."""
    rng, compared = random.Random(1), set()
    free = load(BRAWL % "'true'")
    asking = load(BRAWL.replace("guess: [0]", "guess: [0, 1]") % "guess == 0")
    for _ in range(6):
        real, twin = free.start(), asking.start()
        for _ in range(25):
            if not legal(real):
                break
            move, seat = rng.choice(legal(real)), real.to_move[0]
            foreseen = int(refusal(twin, move[:-1] + "1").strip(". "))
            go(real, move), go(twin, move)
            assert real.eval(f"sum([{seat}] as me, measure)") == foreseen
            compared.add(foreseen)
    assert len(compared) > 50


def test_it_may_be_compared_with_the_present_and_stand_in_a_definition():
    rules = TOWER % ("gain(me) > 1", "") + "define: {gain(who): afterwards(who.height) - who.height}"
    state = play(rules, *DEAL)
    assert legal(state) == ["wait", "climb high"]
    assert state.eval("red.height + count(table)") == 0


@pytest.mark.parametrize(
    "later",
    [
        "{roll: die, as: pips}, set: opponent.height += pips",
        "{roll: die, as: pips}, {if: pips == 1, then: [end_turn]}",
        "{choose: {n: 1..2}}, set: me.code = n",
        "{draw: 1, from: deck, to: me.hand}",
    ],
)
def test_what_makes_no_difference_may_roll_ask_and_draw(later):
    rules = TOWER % ("afterwards(count(table) < 2)", later)
    state = play(rules, *DEAL)
    assert legal(state) == ["wait", "climb high", "climb low"]


@pytest.mark.parametrize("check", conformance.CHECKS)
def test_a_try_on_your_own_secrets_leaks_nothing(check):
    check(load(TOWER % ("afterwards(sum(table.worth) + me.code < 7 or any(me.hand, it is high))", "")))


@pytest.mark.parametrize(
    ("guard", "later"),
    [
        ("afterwards(me.height < 5)", "{roll: die, as: pips}, set: me.height += pips"),
        ("afterwards(me.height < 5)", "{choose: {n: 1..2}}, {if: n == 1, then: [stop]}, set: me.height = 9"),
        ("afterwards(me.hand.has(high))", "{draw: 1, from: deck, to: me.hand}"),
        ("afterwards(me.hand.has(high))", "{move: opponent.hand, to: me.hand}"),
        ("afterwards(me.height < 5)", "set: me.height += opponent.code"),
        ("afterwards(me.height < 5)", "{if: opponent.hand.has(high), then: [set: me.height = 9]}"),
        ("afterwards(opponent.code == 1)", "show: opponent.code"),
        ("afterwards(afterwards(true))", ""),
        ("'true'", "{if: afterwards(true), then: [stop]}"),
    ],
)
def test_what_cannot_be_known_beforehand_is_an_error(guard, later):
    assert faults(TOWER % (guard, later), *DEAL, "climb low") == ["cannot-try"]


def test_a_piece_that_acts_may_try_its_move():
    rules = """
        grids: {board: {columns: 3, rows: 1}}
        pieces: {scout: {per: player, starts_in: a1, points: {pep: 3}}}
        actions:
          run:
            for: scout
            choose: {to: board}
            cost: {unit.pep: to.x}
            require: afterwards(unit.pep > 0 and unit.at != a1)
            do: [{move: unit, to: to}]
        turn: [activate: me.scout]
    """
    assert legal(play(rules)) == ["run b1", "done"]


def test_a_hidden_position_is_not_given_away():
    rules = """
        grids: {board: {columns: 3, rows: 1}}
        pieces: {spy: {per: player, position_seen_by: owner, starts_in: "a1 if me == red else c1"}}
        actions:
          hide: {choose: {to: board}, do: [{move: me.spy, to: to}]}
          walk: {choose: {to: board}, require: %s, do: [{move: me.spy, to: to}]}
    """
    assert faults(rules % "afterwards(count(to) == 1)", "hide b1", "walk b1") == ["cannot-try"]
    assert "walk b1" not in legal(play(rules % "afterwards(me.spy.at != b1)", "hide b1"))


PURSE = """
players: {variables: {coins: 2}}
actions:
  buy: {choose: {n: 2..3}, cost: {me.coins: n}}
  beg: {limit: 1 per game, do: [set: me.coins += 1]}
  rob:
    require: {that: "afterwards(opponent.can_play([buy, beg]))", else: Leave them something to do.}
    do: [set: opponent.coins = 0]
"""


def test_can_play_counts_costs_and_limits_even_within_a_try():
    state = play(PURSE, "beg")
    assert state.eval("[red.can_play(beg), blue.can_play(beg), red.can_play(buy)]") == [False, True, True]
    assert refusal(state, "rob") == "Leave them something to do."
    assert not go(state, "buy 2").eval("blue.can_play(buy)")
    assert "rob" in legal(state) and state.eval("red.can_play(rob)")


@pytest.mark.parametrize(
    ("test", "code"), [("actions", "recursion"), ("bye", "unknown-name"), ("1 + 1", "unknown-name")]
)
def test_faults_of_can_play(test, code):
    assert faults(PURSE.replace("[buy, beg]", test)) == [code]
