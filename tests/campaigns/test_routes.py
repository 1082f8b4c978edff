"""Which adventure comes next, and how a campaign ends."""

import pickle
from pathlib import Path

import pytest

import bgk
from bgk import conformance
from bgk.play import saves
from small_games import go, legal

SAGA = Path(__file__).parent / "lanterns" / "saga.yaml"
LOSE = ["stumble"] * 5
TO_THE_FORK = ["strike", "leave", "leave"]


def route(state):
    return [each["name"] for each in state.view(None)["campaign"]["adventures"]]


def test_the_players_choose_a_way_and_the_past_decides_the_ending(saga):
    state = go(saga.start(), "strike", "buy", "bargain")
    assert (legal(state), state.decision("red")["prompt"]) == (
        ["choose forest", "choose mine"],
        "Which way now?",
    )
    assert go(state.copy(), "choose mine").eval("ogre") == 1
    go(state, "choose forest", "strike", "strike")
    assert route(state) == ["cave", "shop", "forest", "lair"]
    assert (state.result.winners, state.result.ending) == (("red", "blue"), "A new dawn")
    assert state.log(None)[-3:] == ["A new dawn", "The lanterns shine again.", "You have won the campaign."]


def test_what_was_done_earlier_changes_how_a_later_adventure_starts(saga):
    assert go(saga.start(), *TO_THE_FORK, "choose forest", "strike").eval("ogre") == 1
    assert go(saga.start(), *TO_THE_FORK, "choose mine", "strike").eval("ogre") == 2


def test_the_story_frames_each_adventure(saga):
    story = go(saga.start(), "strike").story(None)
    tales = [(each["subject"], each["text"]) for each in story if each["kind"] == "tale"]
    assert tales == [
        ("before", "The cave is dark."),
        ("before", "This is try 1."),
        ("after", "The ogre runs away."),
        ("before", "A pedlar waits by the road."),
    ]


def test_a_retry_starts_from_what_was_kept_before_and_all_lose_together_at_last(saga):
    state = go(saga.start(), *LOSE)
    assert (state.eval("players.hero.hp"), state.log(None).count("This is try 2.")) == ([3, 3], 1)
    go(state, *LOSE, *LOSE)
    assert [each["retried"] for each in state.view(None)["campaign"]["adventures"]] == [True, True, False]
    assert (state.result.winners, state.result.losers, state.result.ending) == ((), ("red", "blue"), "night")


def test_going_back_by_name_keeps_what_a_retry_takes_back(written):
    path = written(
        """
  keeps: {variables: [gold]}
  score: fame
  adventures:
    cave: {next: retry or cave or home}
  endings: {home: }""",
        cave="variables: {gold: 0}\nsetup: [set: gold += 1]\nscore: 5",
    )
    state = go(bgk.load(path).start(), "triumph", "choose cave", "triumph", "choose retry")
    assert (state.eval("gold"), state.view(None)["campaign"]["totals"]) == (2, {"red": 5, "blue": 5})


def test_rivals_get_rewards_and_endings_of_their_own(written):
    path = written(
        """
  keeps: {players: {variables: {gold: 0}}}
  adventures:
    duel:
      reward: [set: me.gold += 1]
      next: crown or duel
      by: first(winners)
  endings: {crown: {win: "highest(players, it.gold)"}}""",
        duel="actions: {yield: {do: [win: opponent]}}",
    )
    state = go(bgk.load(path).start(), "yield")
    assert (state.to_move, state.eval("players.gold")) == (("blue",), [0, 1])
    assert go(state, "choose crown").result.ranks == {"red": 2, "blue": 1}


def test_players_who_are_all_out_still_choose(written):
    path = written(
        "  adventures: {cave: {next: retry or home}}\n  endings: {home: {lose: players}}",
        cave="actions: {fall: {do: [eliminate: players]}}",
    )
    assert legal(go(bgk.load(path).start(), "fall")) == ["choose retry", "choose home"]


def test_a_circle_in_which_nobody_is_asked_anything_is_stopped(written):
    path = written("  adventures: {cave: , nap: {do: [say: Zzz], next: nap}}", cave="")
    state = bgk.load(path).start()
    with pytest.raises(bgk.RulesetError, match="1,000 adventures"):
        state.apply("triumph")
    assert "triumph" in legal(state)


def test_saves_undo_and_pickles_cross_the_gaps(saga):
    match = bgk.Match(saga, seed=1)
    for move in (*LOSE, "stumble", "strike", "buy", "bargain", "choose mine"):
        match.apply(move)
    for twin in (saves.from_text(saves.to_text(match)).match.state, pickle.loads(pickle.dumps(match.state))):
        assert (twin.view("red"), twin.log("red")) == (match.state.view("red"), match.state.log("red"))
    match.rewind(4)
    assert (route(match.state), match.state.eval("players.gold")) == (["cave"], [0, 0])


@pytest.mark.parametrize("check", conformance.CHECKS)
def test_conformance(saga, check):
    check(saga)


@pytest.mark.parametrize(
    "past",
    [
        "blue.amulet = true, red.hero.hp = 1, {place: potion, to: red.pack}",
        ["blue.amulet = true", {"set": "red.hero.hp = 1"}, {"place": "potion", "to": "red.pack"}],
    ],
)
def test_an_adventure_starts_from_a_given_past_which_its_save_keeps(past):
    match = bgk.Match(bgk.load(SAGA, options={"from": "lair", "past": past}), seed=1)
    state = saves.from_text(saves.to_text(match)).match.state
    assert (state.eval("players.hero.hp"), "drink" in legal(state)) == ([1, 3], True)
    assert go(state, "strike", "strike").result.ending == "A new dawn"


def test_an_adventure_played_alone_leads_nowhere():
    state = bgk.load(SAGA, options={"adventures": "cave"}).start()
    assert go(state, "strike").result.winners == ("red", "blue")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"past": "ogre = 3"}, "`ogre` is not kept"),
        ({"past": "red.glod = 3"}, "did you mean `gold`"),
        ({"past": "{place: potion"}, "<past>"),
        ({"past": 3}, "<past>"),
        ({"from": "lari"}, "did you mean `lair`"),
        ({"from": "1,3"}, "takes one adventure"),
        ({"from": "lair", "adventures": "1"}, "but not both"),
    ],
)
def test_bad_pasts(options, words):
    with pytest.raises(bgk.RulesetError, match=words):
        bgk.load(SAGA, options=options)


def test_an_adventure_s_own_option_hides_the_campaign_s(written):
    path = written("  adventures: [cave]", cave="options: {past: 1}\nvariables: {age: past}")
    assert bgk.load(path, options={"past": 4}).start().eval("age") == 4
