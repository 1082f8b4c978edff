"""Pieces that change their kind or their owner."""

from textwrap import dedent

import pytest

import bgk
from bgk import conformance
from small_games import faults, go, legal, load, play

ARMY = """
grids: {board: {columns: 4, rows: 1}}
pieces:
  man:
    per: player
    kinds:
      chief: {worth: 9}
      cub: {count: 2, worth: 1, tags: [young], starts_in: "[a1, b1] if me == red else [c1, d1]"}
      wolf: {count: 0, worth: 3}
      elder: {count: 0, worth: 5}
    can_become: {cub: wolf, wolf: elder}
    can_change_owner: true
    variables: {scars: 0}
actions:
  grow:
    choose: {one: man, sort: [cub, wolf, elder]}
    do: [set: one.scars += 1, {change: one, into: sort}]
  charm:
    do: [{change: board, owner: me}]
  rest:
    choose: {one: man}
    do: [remove: one]
  call:
    do: [{place: wolf, to: a1}]
"""
CARDS = """
zones: {deck: {seen_by: nobody}, hand: {per: player, seen_by: owner}, table: {}}
pieces:
  card:
    starts_in: deck
    kinds: {lead: {count: 6}, tin: {count: 5}, gold: {count: 0}}
    can_become: any
setup: [shuffle: deck, {for: me, in: players, do: [{draw: 3, from: deck, to: me.hand}]}]
end: [{when: round > 3, tie: players}]
actions:
  gild:
    choose: {one: me.hand}
    do: [%s, {change: one, into: gold}, hide: one]
  swap:
    choose: {one: me.hand}
    do: [{move: one, to: opponent.hand}, {draw: 1, from: deck, to: me.hand, if_none: []}]
"""


def test_a_piece_is_its_new_kind_in_every_way_and_keeps_its_variables():
    state = play(ARMY, "grow a1 wolf")
    asked = "[count(red.wolf), count(red.cub), count(young), sum(red.man.worth), first(a1).scars]"
    assert state.eval(asked) == [1, 1, 3, 4, 1]
    assert state.eval("a1.has(wolf) and first(a1) is not cub and first(a1).kind == wolf")
    assert state.view("blue")["places"]["a1"]["pieces"][0]["face"] == "red.wolf"
    assert "Red's cub becomes a wolf." in state.log("blue")


def test_pieces_go_over_together_and_only_those_that_change_are_told():
    state = play(ARMY, "grow c1 elder", "charm")
    assert state.eval("[count(blue.man), count(red.man), count(blue.cub), count(blue.elder)]") == [4, 0, 3, 1]
    assert "2 of Red's cubs go over to Blue." in state.log(None)
    changes = [each["data"] for each in state.story(None) if each["kind"] == "change"]
    assert [(each["piece"]["face"], each["face"]) for each in changes[1:]] == [("red.cub", "blue.cub")] * 2


def test_a_piece_stays_changed_out_of_play():
    state = play(ARMY, "grow c1 wolf", "rest c1")
    assert state.eval("[spare(blue.wolf), spare(blue.cub), spare(red.wolf)]") == [1, 0, 0]
    assert go(state, "rest a1", "call").eval("first(a1) is blue.wolf")


def test_triggers_see_a_change_and_may_cancel_it():
    rules = ARMY + "triggers:\n  loyal: {before: change, when: piece.at == d1, do: [cancel]}\n"
    state = play(rules + "  scarred: {after: change, do: [set: piece.scars += 10]}", "charm")
    assert state.eval("board.all(man).scars") == [0, 0, 10, 0]
    assert state.eval("board.all(man).owner") == ["red", "red", "red", "blue"]


def test_pieces_that_have_become_alike_are_one_move():
    rules = """
        zones: {pen: {}}
        pieces: {beast: {starts_in: pen, kinds: [cub, wolf], can_become: {cub: wolf}}}
        actions: {grow: {choose: {one: pen}, do: [{change: one, into: wolf}]}}
    """
    assert legal(play(rules, "grow cub")) == ["grow wolf"]


@pytest.mark.parametrize("check", conformance.CHECKS)
def test_a_card_that_is_shown_changed_and_hidden_again_leaks_nothing(check):
    check(load(CARDS % "show: one"))


def test_a_hidden_piece_cannot_change():
    deal = ["draw lead", "draw tin"] * 3
    assert faults(CARDS % "say: Hush", *deal, "gild lead") == ["cannot-change"]


@pytest.mark.parametrize(
    ("old", "new", "moves", "code"),
    [
        ("", "", ["grow a1 wolf", "grow a1 cub"], "cannot-change"),
        ("into: sort", "into: chief", [], "cannot-change"),
        ("can_change_owner: true", "", [], "cannot-change"),
        (", into: sort", "", [], "missing-key"),
        ("cub: wolf,", "cub: wolff,", [], "unknown-name"),
        ("scars: 0", "scars: {start: 0, at_least: 0, at_most: 3, seen_by: owner}", [], "cannot-change"),
    ],
)
def test_faults(old, new, moves, code):
    assert faults(ARMY.replace(old, new), *moves) == [code]


@pytest.mark.parametrize("seen_by", ["everyone", "owner"])
def test_a_campaign_keeps_a_piece_as_it_has_become(tmp_path, seen_by):
    adventure = f"""
        bgk: 1
        zones: {{kennel: {{per: player, holds: dog, seen_by: {seen_by}}}}}
        pieces:
          dog:
            per: player
            starts_in: me.kennel
            kinds: {{cub: {{count: 2}}, wolf: {{count: 0}}}}
            can_become: {{cub: wolf}}
        actions:
          grow: {{choose: {{one: me.kennel}}, do: [show: one, {{change: one, into: wolf}}, win: me]}}
    """
    for name in ("spring", "autumn"):
        (tmp_path / f"{name}.yaml").write_text(dedent(adventure), encoding="utf-8")
    campaign = "bgk: 1\ncampaign: {keeps: {zones: [kennel]}, adventures: {spring: , autumn: }}"
    (tmp_path / "year.yaml").write_text(campaign, encoding="utf-8")
    state = go(bgk.load(tmp_path / "year.yaml").start(), "grow red.cub")
    assert state.view(None)["campaign"]["current"] == 1
    assert state.eval("[count(red.wolf), count(red.cub), count(blue.cub)]") == [1, 1, 2]
