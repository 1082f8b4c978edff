"""The driver by itself, with no front end."""

import sys

import pytest

import bgk
from bgk.driver.driver import Driver, Step
from bgk.driver.pace import Pace
from bgk.driver.seats import Seats

COUNTING = """bgk: 1
players: {seats: [red, blue]}
variables: {total: 0}
actions:
  add: {choose: {number: 1..3}, do: [set: total += number]}
"""
TWO_ROLLS = """bgk: 1
players: {seats: [red, blue]}
dice: {die: 1..6}
turn: [{roll: die, count: 2}, roll: die, choose: {number: 1..2}, roll: die, choose: {only: [1]}]
"""


def driven(rules=COUNTING, blue="human", **pace):
    return Driver(bgk.Match(bgk.load_text(rules), 1), Seats({"red": "human", "blue": blue}), Pace(**pace))


def add(driver, *numbers):
    for number in numbers:
        driver.command(f"add {number}", driver.next_step().seat)


def made(match):
    return [move.args[0] for move in match.moves]


def first_turn(driver):
    kinds = []
    while driver.match.state.view(None)["turn"] == "red":
        kind, seat = driver.next_step()
        kinds.append(kind)
        if kind == "throw":
            driver.throw()
        else:
            move = driver.match.state.legal_moves()[0]
            (driver.command if kind in ("person", "real dice") else driver.play)(move, seat or None)
    return ", ".join(kinds)


@pytest.mark.parametrize(
    ("pace", "steps"),
    [
        ({}, "throw, chance, chance, throw, chance, person, chance, person"),
        ({"skips_forced": True}, "throw, chance, chance, throw, chance, person, chance, forced"),
        ({"waits": False}, "chance, chance, chance, person, chance, person"),
        ({"has_real_dice": True}, "real dice, real dice, real dice, person, real dice, person"),
    ],
)
def test_the_pace_says_when_a_person_is_awaited(pace, steps):
    assert first_turn(driven(TWO_ROLLS, **pace)) == steps


def test_undo_and_redo_pass_over_a_bots_replies():
    driver = driven(blue="random")
    for number in (1, 2):
        add(driver, number)
        assert driver.next_step() == Step("bot", "blue")
        driver.play(driver.thinking("blue")(), "blue")
    whole = list(driver.match.moves)
    for act, count in [("undo", 2), ("undo", 0), ("redo", 2), ("redo", 4), ("undo", 2), ("redo", 4)]:
        assert getattr(driver, act)(["red"])
        assert driver.match.moves == whole[:count]
    assert not driver.redo(["red"])


def test_only_whoever_undid_can_redo_and_only_until_the_next_command():
    driver = driven()
    add(driver, 1, 2, 3)
    assert driver.undo(["blue"]).after == 1
    assert not driver.redoable(["red"]) and driver.redoable(["blue"])
    add(driver, 1)
    assert not driver.redo(["blue"])


def test_an_edit_holds_the_game_and_writes_nothing_until_it_is_settled():
    driver, written = driven(), []

    def keep():
        driver.keep(lambda match, stored: written.append((made(match), stored)))

    add(driver, 1, 3, 2)
    keep()
    for narrower in ("1..2", "2..3", "1..2"):
        driver.adopt(bgk.load_text(COUNTING.replace("1..3", narrower)))
        keep()
    assert (driver.next_step().kind, made(driver.match), made(driver.whole)) == ("held", [1], [1, 3, 2])
    assert not driver.undo(["red"])
    with pytest.raises(bgk.IllegalMove, match="set moves aside"):
        driver.command("add 1", "blue")
    driver.discard()
    keep()
    add(driver, 2)
    keep()
    driver.undo(["red"])
    keep()
    assert written == [([1, 3, 2], None), ([1], None), ([1, 2], 1), ([], 0)]


def test_after_a_failed_write_all_of_it_is_written():
    def full_disk(match, stored):
        raise OSError(28, "No space left on device")

    driver, asked = driven(), []
    add(driver, 1)
    driver.keep(lambda match, stored: None)
    add(driver, 2)
    with pytest.raises(OSError, match="No space"):
        driver.keep(full_disk)
    driver.keep(lambda match, stored: asked.append((made(match), stored)))
    assert asked == [([1, 2], None)]


def test_undo_and_stepping_back_take_as_many_steps_late_as_early(tmp_path):
    """On a server, with its writing and its pictures. Lines of Python are counted, since time would vary."""
    from functools import partial

    from bgk.web.screen import Screen
    from bgk.web.seating import Seating
    from bgk.web.store import Store
    from bgk.web.table import Table

    def lines_run(moves):
        match = bgk.Match(bgk.load_text(COUNTING), 1)
        for _ in range(moves):
            match.apply("add 1")
        table = Table(match, Seating.from_request(match.game.seats, {}), "", "")
        screen, write = Screen(table, table.seating.host_key), partial(Store(tmp_path).write, table)
        table.play("red", "add 2")
        table.driver.keep(write)
        lines, tracer = [], sys.gettrace()
        sys.settrace(count := lambda *_: lines.append(1) or count)
        try:
            table.driver.undo(["red"])
            table.driver.keep(write)
            screen.show(afresh=True)
            screen.review(moves, -1)
        finally:
            sys.settrace(tracer)
        assert len(match.moves) == moves
        return len(lines)

    lines_run(2)  # what is imported or remembered on first use must not count
    assert lines_run(64 * 80) < 1.05 * lines_run(64 * 8)


@pytest.mark.parametrize("options", [{}, {"chain_trials": True}])
def test_a_person_sets_off_each_card_and_each_roll_of_a_trial(options):
    game = bgk.load("princess", players=2, options=options)
    driver = Driver(bgk.Match(game, 3), Seats(dict.fromkeys(game.seats, "human")), Pace())
    trial, last, counted = "", "", set()
    while (step := driver.next_step()).kind != "over":
        state, count = driver.match.state, len(driver.match.moves)
        if step.kind == "throw":
            driver.throw()
        elif step.kind == "person":
            driver.command(state.legal_moves(step.seat)[0], step.seat)
        else:
            if trial in ("dragons", "bridge"):
                assert last == "throw"
                counted.add(trial)
            driver.play(driver.match.chance_move())
        for told in state.story(None, count):
            trial = {"attempt": told["subject"], "pass": "", "fail": ""}.get(told["kind"], trial)
        last = step.kind
    assert counted == {"dragons", "bridge"}
