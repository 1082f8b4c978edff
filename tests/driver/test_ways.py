"""Walks of several steps: which ways are found, and when a walk stops."""

from pathlib import Path

import pytest

import bgk
from bgk.driver.driver import Driver
from bgk.driver.pace import Pace
from bgk.driver.seats import Seats
from bgk.driver.walks import Walks, needs_asking

TRAP = Path(__file__).parents[1] / "cases/adventures/autowalk.yaml"
FIELD = """bgk: 1
players: {seats: [ann, bob], variables: {moves: 0, health: 9}}
grids:
  field:
    map: |
      . . .
      A x .
    legend: {A: {place: ann.scout}, x: {tags: [odd]}}
pieces: {scout: {per: player}}
actions:
  go:
    choose: {to: me.scout.at.neighbours}
    do: [{move: me.scout, to: to}, EFFECT]
turn:
  - set: me.moves = 4
  - while: me.moves > 0
    do: [offer: go, set: me.moves -= 1]
  - choose: {mood: 1..2}
play: [{take_turns: turn, rounds: 1}]
"""
MINES = """bgk: 1
players: {seats: [ann, bob], variables: {health: 9}}
grids: {lane: {columns: 6, rows: 2}}
pieces:
  scout: {per: player, points: {steps: 4}}
  mine: {position_seen_by: bob}
setup:
  - {place: ann.scout, to: a1}
  - {choose: {spot: lane where it.empty}, by: bob, verb: lay}
  - {place: mine, to: spot, quietly: true}
actions:
  go:
    for: scout
    choose: {to: unit.at.neighbours}
    cost: {unit.steps: 1}
    do: [{move: unit, to: to}, {if: mine.at == to, then: [set: me.health -= 1]}]
turn: [activate: me.scout]
play: [{take_turns: turn, rounds: 1}]
"""


def walks(match, action):
    return Walks(match.state, match.state.to_move[0], action, match.game.wording())


def test_the_safe_way_is_taken_and_a_trap_is_asked_about():
    match = bgk.Match(bgk.load(TRAP), 1)
    match.resolve_chance()
    found = walks(match, "walk")
    assert [way.places for way in found.reach["b2"]] == [["a2", "b2"]]
    assert {place for place, ways in found.reach.items() if needs_asking(ways)} == {"c1", "d1"}
    assert found.told(found.reach["c1"][0]) == ["At b1: Ouch! Jayma Gourd loses 1 HP, and has 5 left."]
    assert not needs_asking(found.through(["b1", "c1"]))


@pytest.mark.parametrize(
    ("effect", "asks"),
    [
        ("{if: to is odd, then: [set: me.health -= 1]}", True),
        ("{set: me.health -= 1 if to is odd else 0}", True),
        ("{if: to is odd, then: [say: Nice flowers.]}", False),
        ("{set: me.health += 1}", False),
    ],
)
def test_what_every_step_does_is_no_incident(effect, asks):
    ways = walks(bgk.Match(bgk.load_text(FIELD.replace("EFFECT", effect)), 1), "go").reach["c1"]
    assert needs_asking(ways) is asks
    assert [way.places for way in ways] == [["b1", "c1"], ["a2", "b2", "c2", "c1"]][: 1 + asks]


def mined(spot):
    match = bgk.Match(bgk.load_text(MINES), 1)
    match.apply(f"lay {spot}")
    return match


def test_the_ways_are_the_same_wherever_a_hidden_mine_lies():
    def shown(spot):
        found = walks(mined(spot), "go")
        return [(way.places, found.told(way)) for ways in found.reach.values() for way in ways]

    assert shown("b1") == shown("c1") == shown("f2") and len(shown("b1")) == 8


@pytest.mark.parametrize(("spot", "steps"), [("c1", 2), ("f2", 4)])
def test_a_walk_stops_at_a_surprise(spot, steps):
    match = mined(spot)
    driver = Driver(match, Seats({"ann": "human", "bob": "human"}), Pace())
    driver.begin(walks(match, "go").reach["e1"][0].intents)
    while driver.next_step().kind == "planned":
        driver.go_on()
    assert len(match.moves) == 1 + steps
    assert driver.undo(["ann"]).after == 1
