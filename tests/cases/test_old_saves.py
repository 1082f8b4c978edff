"""The saves in `format_1/` were made under rules that have since been corrected."""

import json
from pathlib import Path

import pytest

import bgk
from bgk.play import saves

OLD = Path(__file__).with_name("format_1")


def opened(name):
    return bgk.load_game(OLD / f"{name}.json").match


@pytest.mark.parametrize("path", sorted(OLD.iterdir()), ids=lambda path: path.stem)
def test_no_move_is_lost_on_opening_or_on_saving_again(path):
    written = json.loads(path.read_bytes())["moves"]
    match = bgk.load_game(path).match
    for each in (match, saves.from_text(saves.to_text(match)).match):
        aside = list(each.set_aside.moves) if each.set_aside else []
        assert aside == written[len(each.moves) :]


@pytest.mark.parametrize(
    ("name", "winners"),
    [
        ("marked_goat", ("blue",)),
        ("like_coins", ("red",)),
        ("unowned", ("red",)),
        ("double_knock_out", ()),
        ("team_campaign", ("red", "green")),
        ("chosen_kind", ()),
        ("half_moved", ()),
    ],
)
def test_a_game_whose_moves_can_be_made_to_fit_opens_whole(name, winners):
    match = opened(name)
    assert (match.set_aside, match.state.result.winners) == (None, winners)


@pytest.mark.parametrize(
    ("name", "fitting", "named"),
    [("two_costs", 0, "one purse"), ("out_player", 2, "who is out"), ("objective_out", 2, "who is out")],
)
def test_moves_that_no_longer_fit_are_set_aside_with_their_correction(name, fitting, named):
    match = opened(name)
    assert len(match.moves) == fitting
    assert named in str(match.set_aside)
