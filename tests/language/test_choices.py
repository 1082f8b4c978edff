"""Actions, their guards, choices and dice."""

from fractions import Fraction

import pytest

from small_games import go, legal, play, refusal

SHOP = """
    players: {variables: {coins: 3}}
    symbols: {ware: {bread: {price: 1}, sword: {price: 5}, bomb: {price: 2}}}
    actions:
      buy:
        limit: 2 per turn
        choose: {item: ware}
        require: {that: item != bomb, else: "{me} may not have a {item}."}
        cost: {me.coins: item.price}
      beg:
        when: me.coins == 0
    turn: [{offer: actions, times: any, or: pass}]
"""


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], "buy bomb", "Red may not have a bomb."),
        ([], "buy sword", "That costs 5 coins, with 3 left."),
        ([], "beg", "That is allowed only if your number of coins is 0."),
        (["buy bread bread"], "buy bread", "The limit is 2 per turn."),
        ([], "buy cake", "`cake` is not a choice for `item`. Try `buy bread`."),
        ([], "buy", "That move is written `buy ITEM`. Try `buy bread`."),
        ([], "bye bread", "There is no move `bye`. Did you mean `buy`?"),
        ([], "blue: pass", "It is not blue's move; the game is waiting for red."),
        ([], "buy bread bomb", "At `bomb`: Red may not have a bomb."),
    ],
)
def test_a_refusal_gives_the_first_clause_that_fails(before, move, reason):
    state = play(SHOP, *before)
    coins = state.eval("red.coins")
    assert refusal(state, move) == reason
    assert state.eval("red.coins") == coins


def test_a_limit_starts_afresh_each_turn():
    assert legal(play(SHOP, "BUY Bread", "buy bread", "pass", "pass")) == ["buy bread", "pass"]


def test_later_choices_see_earlier_ones_and_equal_ones_merge():
    state = play("turn: [choose: {a: [2, 1, 2], b: a..2}]")
    assert legal(state) == ["choose 2 2", "choose 1 1", "choose 1 2"]
    assert state.legal_moves()[2].args == (1, 2)


def test_a_number_with_no_bounds_can_be_chosen():
    assert legal(play("variables: {n: 2}\nturn: [choose: {bid: -n..0}]")) == [
        "choose -2",
        "choose -1",
        "choose 0",
    ]


def test_if_none_skips_the_steps_that_need_the_choice():
    state = play("""
        variables: {n: 0}
        procedures:
          try:
            - {choose: {k: 1..n}, if_none: [set: n = 5]}
            - set: n = 100 + k
        setup: [{for: me, in: [red], do: [try]}]
    """)
    assert state.eval("n") == 5


def test_a_counted_choice_is_made_one_by_one():
    rules = """
        variables: {total: 0}
        turn: [{choose: {picks: 1..4}, count: 1..2, verb: take}, set: total += sum(picks)]
    """
    assert "done" not in legal(play(rules))
    assert legal(play(rules, "take 3")) == ["take 1", "take 2", "take 4", "done"]
    assert play(rules, "take 3 4", "blue: take 1", "done").eval("total") == 8


def test_chance_chooses_by_weight():
    state = play("turn: [{choose: {n: [1, 2, 2]}, by: chance}]")
    assert {str(move): move.probability for move in state.legal_moves()} == {
        "pick 1": Fraction(1, 3),
        "pick 2": Fraction(2, 3),
    }


def test_a_sealed_choice_is_hidden_until_all_have_chosen():
    state = play(
        """
        variables: {gap: 0}
        turn:
          - {choose: {bid: 1..3}, by: players, sealed: true}
          - set: gap = bid[red] - bid[blue]
    """,
        "blue: choose 3",
    )
    assert (state.to_move, state.view("blue")["sealed"], state.view("red")["sealed"]) == (
        ("red",),
        "choose 3",
        None,
    )
    assert "Blue chooses 3." not in state.log("red")
    assert "Blue chooses 3." in go(state, "choose 1").log("red")
    assert state.eval("gap") == -2


def test_items_in_a_chosen_order():
    state = play(
        """
        variables: {digits: 0}
        turn: [{for: n, in: 1..3, order: chosen, do: [set: digits = digits * 10 + n]}]
    """,
        "next 3",
        "next 1",
    )
    assert legal(state) == ["next 2"]
    assert go(state, "next 2").eval("digits") == 312


KEEPING = """
    dice: {die: [1, 2, 2, 5]}
    variables: {total: 0}
    turn: [{roll: die, count: 3, throws: 3, as: faces}, set: total = sum(faces), offer: wait]
"""


def test_equal_faces_are_one_outcome():
    assert [move.probability * 4 for move in play(KEEPING).legal_moves()] == [1, 2, 1]


def test_dice_are_kept_by_their_faces():
    state = play(KEEPING, "roll 2 5 2")
    assert legal(state) == ["keep nothing", "keep 2", "keep 2 2", "keep 5", "keep 2 5", "keep 2 2 5"]
    assert state.view(None)["dice"] == {"die": "die", "faces": [2, 2, 5]}
    assert refusal(state, "keep 5 5").startswith("Those dice are not there to keep.")
    assert go(state, "keep 5 2", "roll 1", "keep 1", "roll 5 5").eval("total") == 11


def test_a_roll_can_be_kept_for_the_actions():
    rules = """
        dice: {die: 1..6}
        variables: {pips: 0}
        actions: {go: {choose: {far: 1..pips}}}
        turn: [{roll: die, into: pips}, offer: go]
    """
    assert legal(play(rules, "roll 2")) == ["go 1", "go 2"]


def test_keeping_every_die_stops_the_throwing():
    assert legal(play(KEEPING, "roll 1 1 1", "keep 1 1 1")) == ["wait"]


def test_a_shorthand_roll_is_all_or_nothing():
    state = play(KEEPING)
    assert refusal(state, "roll 1 2 3").startswith("At `3`: That cannot come up.")
    assert refusal(state, "roll 1 2 2 2") == "At `2`: There is nothing more for chance to decide."
    assert state.history == []


ARENA = """
    grids: {field: {columns: 3, rows: 1}}
    pieces: {scout: {per: player, starts_in: a1 if me == red else c1, points: {mp: 2}}}
    actions:
      walk: {for: scout, choose: {to: unit.at.neighbours}, cost: {unit.mp: 1}, do: [{move: unit, to: to}]}
      flee: {for: scout, do: [remove: unit]}
      faint: {for: scout, do: [end_turn]}
    turn: [activate: me.scout]
"""


def test_a_piece_spends_its_points_and_loses_the_rest():
    state = play(ARENA, "walk b1")
    assert (state.eval("red.scout.mp"), state.view(None)["acting"]["at"]) == (1, "b1")
    assert go(state, "done").eval("scout.mp") == [0, 2]
    assert legal(go(state, "walk b1 a1")) == ["flee", "faint", "done"]


@pytest.mark.parametrize("move", ["flee", "faint"])
def test_an_activation_that_is_cut_short_is_tidied_up(move):
    state = play(ARENA, move)
    assert (state.to_move, state.eval("red.scout.mp"), state.view(None)["acting"]["id"]) == (
        ("blue",),
        0,
        "blue.scout",
    )


@pytest.mark.parametrize(
    ("ending", "told"),
    [
        ("{when: me.coins >= 1, win: me}", "the number of coins of a player is at least 1"),
        ("{when: me.coins >= 1, win: me, text: '{me} is rich.'}", "a player is rich."),
    ],
)
def test_a_result_is_never_code(ending, told):
    rules = "players: {count: 2, variables: {coins: 0}}\nactions: {earn: {do: [set: me.coins += 1]}}\n"
    assert play(f"{rules}end: [{ending}]", "earn").view(None)["result"]["ending"] == told
