"""A step finishes, and is told as it really went, before its `after` triggers."""

import pytest

from small_games import play

PEN = """
zones: {yard: , garden: }
variables: {seen: {list_of: 0..9}}
pieces: {goat: {count: 3, starts_in: yard}}
"""


@pytest.mark.parametrize(
    ("event", "step"),
    [
        ("move", "{move: yard, to: garden}"),
        ("move", "{draw: 3, from: yard, to: garden}"),
        ("remove", "{remove: yard}"),
    ],
)
def test_a_step_is_finished_and_told_before_its_triggers(event, step):
    trigger = f"triggers: {{look: {{after: {event}, do: [{{set: seen += count(yard), say: Seen.}}]}}}}\n"
    state = play(PEN + trigger + f"actions: {{go: {{do: [{step[:-1]}, say: Gone.}}]}}}}", "go")
    assert state.eval("seen") == [0, 0, 0]
    assert state.log(None)[-5:-1] == ["Gone.", "Seen.", "Seen.", "Seen."]


def test_a_trigger_that_ends_the_turn_waits_for_the_whole_step():
    rules = "triggers: {halt: {after: move, do: [end_turn]}}\n"
    rules += "actions: {go: {do: [{move: yard, to: garden}, remove: garden]}}"
    assert play(PEN + rules, "go").eval("count(garden)") == 3


def test_triggers_fire_for_what_was_drawn_before_the_step_was_cut_short():
    trigger = "triggers: {look: {after: move, do: [set: seen += 1]}}\n"
    rules = trigger + "actions: {go: {do: [{draw: 5, from: yard, to: garden, if_none: [stop]}]}}"
    assert play(PEN + rules, "go").eval("seen") == [1, 1, 1]


@pytest.mark.parametrize(
    ("event", "step"),
    [
        ("move", "{move: first(yard), to: garden, say: Done.}"),
        ("move", "{draw: 1, from: yard, to: garden, say: Done.}"),
        ("remove", "{remove: yard, say: Done.}"),
        ("go", "{say: Done.}"),
    ],
)
def test_what_is_cancelled_is_told_as_such(event, step):
    state = play(
        PEN + f"triggers: {{gate: {{before: {event}, do: [cancel]}}}}\nactions: {{go: {{do: [{step}]}}}}",
        "go",
    )
    assert [each["subject"] for each in state.story(None) if each["kind"] == "cancelled"] == [event]
    assert "Done." not in state.log(None)


def test_a_group_that_is_partly_stopped_is_told_as_it_went():
    gate = "triggers: {gate: {before: move, when: count(to) == 2, do: [cancel]}}\n"
    log = play(PEN + gate + "actions: {go: {do: [{move: yard, to: garden}]}}", "go").log(None)
    assert log[-3:-1] == ["2 goats go to the garden.", "A goat stays put."]
