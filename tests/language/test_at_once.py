"""Players who fall at once, who are out, or who are a team: the order of the seats never decides."""

import pytest

import bgk
from small_games import legal, play

KEG = """
players: {count: 3, variables: {hp: 1, wits: 1}}
actions:
  blast: {do: [set: [red.hp = 0, blue.hp = 0]]}
  fright: {do: [set: [red.hp = 0, blue.wits = 0]]}
  doom: {do: [set: [red.hp = 0, blue.hp = 0, green.hp = 0]]}
"""
FALLS = [
    "end: [{when: me.hp == 0, lose: me}]",
    "end: [{when: me.hp == 0, win: other_players}]",
    "end: [{when: me.hp == 0, win: other_players, lose: me}]",
    "end:" + "".join(f"\n  - {{when: {seat}.hp == 0, lose: {seat}}}" for seat in ("red", "blue", "green")),
    "triggers: {fall: {when: me.hp == 0, do: [lose: me]}}",
    "triggers: {fall: {for: players, when: it.hp == 0, do: [die: it]}}\nprocedures: {die(who): [lose: who]}",
]


@pytest.mark.parametrize("ending", FALLS)
def test_all_who_fall_at_one_check_lose_together(ending):
    result = play(KEG + ending, "blast").result
    assert (result.winners, result.ranks) == (("green",), {"red": 2, "blue": 2, "green": 1})
    result = play(KEG + ending, "doom").result
    assert (result.winners, result.losers) == ((), ("red", "blue", "green"))


def test_they_may_fall_by_different_endings():
    endings = "end: [{when: me.hp == 0, lose: me}, {when: me.wits == 0, lose: me},"
    endings += " {when: red.hp == 0, lose: players}]"
    assert play(KEG + endings, "fright").result.losers == ("red", "blue")


def test_a_later_ending_may_count_on_an_earlier_one():
    rules = """
grids: {board: {columns: 2, rows: 2}}
pieces: {king: {per: player, starts_in: [a1]}}
actions: {resign: {do: [remove: me.king]}}
end: [{when: me.king.at == none, lose: me}, {when: opponent.king.at.y == 2, lose: me}]
"""
    assert play(rules, "resign").result.winners == ("blue",)


def test_of_two_who_reach_a_goal_at_once_the_mover_wins():
    assert play(KEG + "end: [{when: me.hp == 0, win: me, lose: other_players}]", "blast").result.winners == (
        "red",
    )


def test_a_team_is_ranked_as_one():
    rules = """
players: {count: 4, teams: {us: [red, green], them: [blue, yellow]}}
play: [end_game]
score: 9 if me == green else 5 if me in them else 0
"""
    result = play(rules).result
    assert (result.winners, result.losers) == (("red", "green"), ("blue", "yellow"))
    assert result.teams == {"us": ("red", "green"), "them": ("blue", "yellow")}


def test_a_draw_has_no_losers_but_those_below_it():
    result = play("players: 3\nplay: [tie: [red, blue]]").result
    assert (result.winners, result.losers) == ((), ("green",))


def test_whoever_is_defeated_in_every_adventure_cannot_win_the_match(tmp_path):
    (tmp_path / "duel.yaml").write_text("bgk: 1\nplayers: 2\nplay: [lose: red]\nscore: 5 if me == red else 1")
    (tmp_path / "match.yaml").write_text("bgk: 1\ncampaign: {adventures: [duel, duel]}")
    assert bgk.load(tmp_path / "match.yaml").start().result.winners == ("blue",)


OUT = """
players: {count: 3, variables: {bid: 0}}
dice: {die: 1..6}
setup: [set: green.out = true]
actions:
  go:
    do:
"""


@pytest.mark.parametrize(
    ("steps", "asked"),
    [
        ("{choose: {n: 1..2}, by: players}", ["red", "blue"]),
        ("{for: me, in: players, do: [choose: {n: 1..2}]}", ["red", "blue"]),
        ("{choose: {n: 1..2}, by: green, count: 2}", []),
        ("{roll: die, count: 2, throws: 2, by: green}", []),
        ("{for: me, in: green, do: [{for: n, in: 1..2, order: chosen, do: [set: me.bid += n]}]}", []),
    ],
)
def test_a_player_who_is_out_is_not_asked(steps, asked):
    state, seats = play(OUT + f"      - {steps}", "go"), []
    while legal(state) != ["go"]:
        seats += state.to_move
        state.apply(state.legal_moves()[0])
    assert seats == asked


def test_a_player_who_is_out_has_chosen_nothing():
    steps = "      - {choose: {n: 1..2}, by: players}\n"
    steps += "      - set: me.bid = sum(players, n[it]) + 10 * count(players, it in n)"
    assert play(OUT + steps, "go", "choose 1", "choose 2").eval("red.bid") == 23


def test_one_finishing_lets_another_finish_at_the_same_check():
    rules = "variables: {gone: 0}\nactions: {go: {do: [set: gone = 1]}}\n"
    rules += "objective: {when: (gone == 1 and me == blue) or blue.finished}"
    assert play(rules, "go").result.ranks == {"red": 2, "blue": 1}


ARENA = """
players: {count: 4, variables: {hp: 1}}
triggers: {fall: {when: me.hp == 0, do: [eliminate: me]}}
actions:
  hit: {choose: {victim: players}, do: [set: victim.hp = 0]}
  sweep: {do: [{for: victim, in: other_players, do: [set: victim.hp = 0]}]}
  revive: {do: [{for: each, in: players, do: [set: each.out = false]}]}
  quake: {do: [eliminate: players]}
  stop_now: {do: [end_game]}
  crown: {choose: {heir: players}, do: [win: heir]}
end: [{when: "count(players, not it.out) == 1"}]
score: me.number
"""


def test_the_eliminated_are_ranked_by_when_they_fell():
    assert play(ARENA, "hit yellow", "sweep").result.ranks == {"blue": 1, "red": 2, "green": 2, "yellow": 4}


def test_the_eliminated_never_come_back():
    state = play(ARENA, "hit green", "revive")
    assert (state.to_move, state.view(None)["players"]["green"]["eliminated"]) == (("yellow",), True)


@pytest.mark.parametrize("last", ["stop_now", "crown yellow"])
def test_the_eliminated_cannot_win(last):
    assert play(ARENA, "hit yellow", last).result.winners == ("green",)


def test_a_game_is_lost_once_all_are_eliminated():
    result = play(ARENA, "hit blue", "quake").result
    assert (result.winners, result.ranks["blue"], len(result.losers)) == ((), 4, 4)
