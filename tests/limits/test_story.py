"""A story that grows past its limit is cut, and the game is played all the same."""

import pytest

import bgk
from bgk import limits
from limits.capped import capped, only_on_linux

CUT = "More happened than the story can hold."


def loaded(steps, more=""):
    return bgk.load_text(f"bgk: 1\nplayers: {{seats: [red, blue]}}\nactions: {{go: {{do: {steps}}}}}\n{more}")


def counted_far():
    state = loaded("[{repeat: 900000, do: [set: n += 1]}]", "variables: {n: 0}").start()
    state.apply("go")
    story = state.story(None, 0)
    return (
        state.eval("n"),
        sum(told["kind"] == "set" for told in story),
        [told["text"] for told in story[-2:]],
    )


@only_on_linux
def test_one_long_move():
    assert capped(counted_far) == (900_000, limits.LIKE_EVENTS_IN_A_MOVE, ["Blue's turn.", CUT])


def test_many_long_moves(monkeypatch):
    monkeypatch.setattr(limits, "STORY_NUMBERS", 1000)
    state, told = loaded("[{repeat: 100, do: [say: Tick.]}]").start(), []
    for count in range(9):
        state.apply("go")
        told.append(sum(each["text"] == "Tick." for each in state.story(None, count)))
    assert (told[0], told[-1], len(set(told))) == (100, limits.LIKE_EVENTS_IN_A_LONG_STORY, 2)


@pytest.mark.parametrize("most", range(1, 8))
def test_events_that_hold_lists_are_kept_or_dropped_whole(monkeypatch, most):
    monkeypatch.setattr(limits, "LIKE_EVENTS_IN_A_MOVE", most)
    pieces = "zones: {box: {}}\npieces: {coin: {count: 3, starts_in: box}}"
    state = loaded("[{repeat: 7, do: [say: '{coin} and {1..2}.']}]", pieces).start()
    state.apply("go")
    assert state.log(None)[2:] == [state.log(None)[2]] * most + ["Blue's turn."] + [CUT] * (most < 7)
    assert "3 coins" in state.log(None)[2]


def test_a_cut_tells_nobody_of_what_they_could_not_see(monkeypatch):
    monkeypatch.setattr(limits, "LIKE_EVENTS_IN_A_MOVE", 5)
    state = loaded("[{repeat: 50, do: [{say: Psst., to: me}]}, say: Done.]").start()
    state.apply("go")
    assert (state.log("red").count("Psst."), state.log("red")[-1]) == (5, CUT)
    assert state.log("blue")[-2:] == ["Done.", "Blue's turn."]
