"""Whose piece is placed, which pieces are alike, and which costs share a purse."""

import pytest

from small_games import faults, go, legal, play, refusal


def test_costs_on_one_purse_add_up_however_it_is_named():
    rules = """
players: {count: 2, variables: {gems: {start: 3, per: 1..2}}}
define: {purse: "me.gems[1]"}
actions:
  buy: {choose: {n: 1..2}, cost: {purse: 2, "me.gems[n]": 2}}
"""
    state = play(rules)
    assert (legal(state), refusal(state, "buy 1")) == (["buy 2"], "That costs 4 gems, with 3 left.")


def test_what_is_free_can_be_had_in_debt():
    assert play("variables: {coins: -1}\nactions: {buy: {cost: {coins: coins}}}", "buy").eval("coins") == -1


TROOPS = """
zones: {camp: }
pieces:
  troop: {per: player, tags: [armed], kinds: {archer: {count: 2}, king: }}
  relic: {kinds: [horn]}
play: [{take_turns: turn, starting_with: blue}]
"""


@pytest.mark.parametrize(
    "what", ["archer", "troop", "armed", "[king, horn]", "me.archer", "me.king", "me.all(sort)", "sort"]
)
def test_what_is_placed_is_ones_own(what):
    action = f"actions: {{go: {{choose: {{sort: '[archer, king]'}}, do: [{{place: '{what}', to: camp}}]}}}}"
    assert play(TROOPS + action, "go king").eval("first(camp).owner") == "blue"


def test_a_kind_is_spare_for_whoever_still_has_one():
    state = play(
        TROOPS + "actions: {go: {when: spare(king) > 0, do: [{place: king, to: camp}]}, wait: }", "go", "wait"
    )
    assert legal(state) == ["wait"]
    assert [state.eval(each) for each in ("blue.king.at", "count(blue.king)", "count(red.king)")] == [
        "camp",
        1,
        0,
    ]


def test_a_kind_needs_an_owner_where_nobody_acts():
    assert faults(TROOPS + "setup: [{place: king, to: camp}]") == ["whose-piece"]
    assert play(TROOPS + "setup: [{place: horn, to: camp}]").eval("camp.all(relic)") == ["horn"]


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        ("turn: [choose: {a: yard}]", 1),
        ("variables: {sold: {list_of: goat}}\nturn: [set: sold += last(yard), choose: {a: yard}]", 2),
        (
            "players: {variables: {p: {one_of: goat}}}\nturn: [set: blue.p = last(yard), choose: {a: yard}]",
            2,
        ),
        ("turn: [let: pet = last(yard), choose: {a: yard}, {if: a == pet, then: [win: me]}]", 2),
        ("turn: [let: pet = last(yard), say: '{pet}', choose: {a: yard}]", 1),
        ("turn: [choose: {a: yard, b: yard}]", 2),
        ("turn: [{choose: {a: yard, b: yard}, require: a != b}]", 1),
    ],
)
def test_pieces_are_one_move_only_if_nothing_tells_them_apart(rules, moves):
    state = play("zones: {yard: }\npieces: {goat: {count: 3, starts_in: yard}}\n" + rules)
    assert len(set(legal(state))) == moves
    for each in legal(state):
        go(state.copy(), each)
