import json
import shutil
from pathlib import Path

import pytest


@pytest.fixture
def walked(bgk_says):
    shutil.copy(Path(__file__).with_name("yard.yaml"), "yard.yaml")

    def run(*typed):
        ran = bgk_says("run yard.yaml --seat all=human --dice ask --json", *typed)
        return json.loads(ran.out)["moves"], ran.err

    return run


@pytest.mark.parametrize("typed", ["walk a2 a3 b3", "walk b3", "walk a3 b3", "b3", "w a2,b3"])
def test_a_walk_is_one_command(walked, typed):
    assert walked(typed)[0][:3] == ["walk a2", "walk a3", "walk b3"]


def test_a_walk_goes_on_after_dice(walked):
    assert walked("walk d1", "1", "firm")[0][:4] == ["walk b1", "walk c1", "roll firm", "walk d1"]


def test_a_face_that_is_a_word_can_be_typed_by_its_number(walked):
    assert walked("walk c1", "1", "2")[0][-1] == "roll slip"


def test_a_walk_stops_when_the_dice_hold_it_back(walked):
    moves, shown = walked("walk c2", "1", "slip")
    assert moves == ["walk b1", "walk c1", "roll slip"]
    assert "stops short of c2" in shown


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("walk e1", "e1 is out of reach."),
        ("walk a3 c3", "c3 is out of reach after a3."),
        ("walk b2", "Something is in the way."),
        ("why walk e1", "cost: {unit.steps: 1}"),
    ],
)
def test_a_walk_that_cannot_be_finished_is_not_begun(walked, typed, reason):
    moves, shown = walked(typed)
    assert moves == []
    assert reason in shown


def test_undo_takes_back_a_whole_walk(walked):
    assert walked("walk a3", "undo")[0] == []


def test_each_character_shows_its_points(walked):
    shown = walked("walk a2")[1]
    assert "R a2 steps 2/3" in shown
    assert "B e3 steps 3" in shown


def test_places_within_reach_are_marked(walked):
    assert "3 │ •  •  ·  ·  B │" in walked()[1]


def test_of_two_short_ways_the_one_without_dice_is_taken(bgk_says):
    rules = Path(__file__).with_name("yard.yaml").read_text().replace(". X . . .", ". . . . .")
    Path("open.yaml").write_text(rules)
    ran = bgk_says("run open.yaml --seat all=human --json", "walk b2")
    assert json.loads(ran.out)["moves"] == ["walk a2", "walk b2"]


def test_placing_pieces_is_no_walk(bgk_says):
    ran = bgk_says("run tic_tac_toe --seat all=human --json", "mark a1 b2")
    assert json.loads(ran.out)["moves"] == []
    assert "within reach" not in ran.err


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        (["walk b2"], ["walk a2", "walk b2"]),
        (["walk c1", ""], []),
        (["walk c1", "7", "1"], ["walk b1", "walk c1"]),
        (["walk b1 c1"], ["walk b1", "walk c1"]),
    ],
)
def test_a_trap_is_walked_round_or_asked_about(bgk_says, typed, moves):
    shutil.copy(Path(__file__).parents[1] / "cases/adventures/autowalk.yaml", "trap.yaml")
    ran = bgk_says("run trap.yaml --seat all=human --json", *typed)
    assert json.loads(ran.out)["moves"] == moves
    assert ("At b1: Ouch!" in ran.err) is (typed[0] == "walk c1")
