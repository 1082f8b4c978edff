"""A grid for each player, which all may see or only its owner."""

import json
from pathlib import Path
from random import Random

import pytest

import bgk
from bgk.conformance import CHECKS
from small_games import faults, go, legal, play

HARBOURS = Path(__file__).with_name("harbours.yaml")
TABLEAU = """
bgk: 1
grids: {plot: {per: player, columns: 2, rows: 1, seen_by: owner, variables: {wet: false}}}
zones: {deck: {seen_by: nobody}, hand: {per: player, seen_by: owner}}
pieces: {seed: {starts_in: deck, kinds: {bean: {count: 3, worth: 1}, pea: {count: 3, worth: 2}}}}
setup: [shuffle: deck, {for: me, in: players, do: [{draw: 2, from: deck, to: me.hand}]}]
actions:
  sow:
    choose: {chosen: me.hand, to: me.plot where it.empty}
    do: [{move: chosen, to: to}, set: to.wet = true]
play: [{take_turns: turn, rounds: 2}]
score: sum(me.plot.all(seed), it.worth)
"""


def moored(*blue):
    return go(bgk.load(HARBOURS).start(), "moor a1", "moor a2", "moor a3", *(f"moor {each}" for each in blue))


def test_each_has_its_cells_lines_and_pieces():
    rules = """
    grids: {yard: {per: player, map: ". h\\n. .", legend: {h: {place: me.hen}}}}
    pieces: {hen: {per: player}, cat: {per: player, starts_in: me.yard.a1}}
    actions: {pick: {choose: {line: me.yard.rows, cell: line}}}
    """
    state = play(rules, "pick 1 a1")
    assert legal(state)[0] == "pick blue.yard.1 blue.yard.a1"
    assert state.eval("players.hen.at") == ["red.yard.b2", "blue.yard.b2"]
    assert state.eval("[red.cat.at, blue.yard[red.cat.at]]") == ["red.yard.a1", "blue.yard.a1"]
    assert state.eval("blue.cat.at.owner") == "blue"
    assert state.eval("[count(yard), count(red.yard), distance(red.cat.at, blue.cat.at)]") == [8, 4, 9999]


def test_nothing_tells_where_a_rival_has_moored():
    def told(state):
        return json.dumps([state.view("red"), state.story("red"), state.decision("red")])

    assert told(moored("b1", "c2", "d4")) == told(moored("a4", "b4", "c1"))


def test_a_guess_keeps_a_rivals_boats_on_their_own_untried_cells():
    state = go(moored("b1", "c2", "d4"), "fire a1", "fire b1", "fire b1", "fire b2")
    guessed = {cell for seed in range(60) for cell in state.sample("red", Random(seed)).eval("blue.boat.at")}
    assert guessed == set(state.eval("blue.sea where not it.tried"))


def test_a_card_and_a_variable_on_a_secret_grid_are_secret():
    def seen(*moves):
        state = go(bgk.load_text(TABLEAU).start(), "draw bean", "draw pea", "draw bean", "draw pea", *moves)
        return [json.dumps([state.view(seat), state.story(seat)]) for seat in ("red", "blue")]

    one, other = seen("sow bean a1"), seen("sow pea b1")
    assert one[0] != other[0]
    assert one[1] == other[1]


@pytest.mark.parametrize("check", CHECKS)
def test_conformance(check):
    check(bgk.load(HARBOURS))
    check(bgk.load_text(TABLEAU))


def test_a_secret_grid_needs_an_owner():
    assert faults("grids: {sea: {columns: 2, rows: 2, seen_by: owner}}") == ["wrong-type"]
