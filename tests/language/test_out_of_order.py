"""Extra turns, and effects that run their own column."""

import pytest

from bgk.lab.adapters.observations import Observations
from small_games import faults, go, legal, play

LENDING = """
players: {count: 3}
actions:
  wait:
  lend: {choose: {friend: players}, do: [extra_turn: friend]}
  party: {do: [extra_turn: players]}
  ban: {choose: {foe: other_players}, do: [set: foe.out = true]}
  skip: {do: [set: next_player = next_player.next]}
"""


def turns(rules, *moves):
    state, found = play(rules, players=3), []
    for move in (*moves, None):
        found.append(f"{state.to_move[0][0]}{state.eval('round')}")
        if move:
            foretold = state.eval("next_player")
            go(state, move)
            assert move != "wait" or state.is_over or state.to_move[0] == foretold
            if state.is_over:
                break
    return " ".join(found)


@pytest.mark.parametrize(
    ("moves", "order"),
    [
        (["wait", "lend red", "wait", "wait"], "r1 b1 r1 g1 r2"),
        (["wait", "wait", "lend blue", "wait"], "r1 b1 g1 b1 r2"),
        (["lend red", "wait"], "r1 r1 b1"),
        (["party", "lend green", "wait", "wait", "wait"], "r1 r1 b1 g1 g1 b1"),
        (["party", "ban blue", "wait", "wait"], "r1 r1 g1 g1 r2"),
        (["lend green", "skip"], "r1 g1 g1"),
    ],
)
def test_play_goes_on_from_where_it_was(moves, order):
    assert turns(LENDING, *moves) == order


def test_an_extra_turn_from_setup_comes_first_and_one_in_the_last_round_is_taken():
    rules = LENDING + "setup: [extra_turn: green]\nplay: [{take_turns: turn, rounds: 1}]\nscore: 0"
    assert turns(rules, "wait", "wait", "wait", "lend red", "wait") == "g1 r1 b1 g1 r1"


def test_extra_turns_are_told_shown_and_limited():
    state = play(LENDING, "party", players=3)
    assert state.log(None)[-1] == "Red takes an extra turn."
    assert state.view("red")["extra_turns"] == ["blue", "green"]
    assert faults(LENDING, *["party"] * 17, players=3) == ["list-too-long"]


ECHOES = """
variables: {total: 0}
zones: {table: {}}
pieces:
  card:
    starts_in: table
    kinds:
      gem: {effect: [set: total += 100]}
      echo: {effect: [set: total += 1, copy]}
procedures:
  copy:
    - {choose: {model: table}}
    - {run: model.effect%s}
actions:
  play: {choose: {one: table}, do: [run: one.effect]}
"""


def test_an_effect_copies_another_to_the_stated_depth_through_a_procedure():
    rules = ECHOES % ", depth: 2"
    assert play(rules, "play echo", "choose echo", "choose gem").eval("total") == 102
    state = play(rules, "play echo", "choose echo", "choose echo", "choose gem")
    assert state.eval("total") == 3 and "does nothing" in state.log(None)[-2]
    assert legal(state, "blue") == ["play gem", "play echo"]


@pytest.mark.parametrize(("depth", "code"), [("", "recursion"), (", depth: 9", "out-of-range")])
def test_faults_of_depth(depth, code):
    assert faults(ECHOES % depth) == [code]


def test_a_learning_agent_observes_who_waits_for_a_turn():
    state = play(LENDING, "party", players=3)
    observations = Observations(state.game)
    observations.fill(vector := [0] * len(observations.names), state.view("red"))
    waiting = [
        name for name, each in zip(observations.names, vector, strict=True) if each and "extra" in name
    ]
    assert waiting == ["extra turns blue", "extra turns green", "next extra turn blue"]
