"""The saves in `format_1/` were made when a hex map's spaces meant nothing, and sight knew only squares."""

import json
from pathlib import Path

import pytest

import bgk
from bgk.play import saves

OLD = Path(__file__).with_name("format_1")
CORPUS = Path(__file__).parents[1] / "release" / "format_1" / "saves"


def test_hexes_keep_the_neighbours_that_they_had_however_they_were_drawn():
    opened = bgk.load_game(OLD / "voyage.json").match
    for match in (opened, saves.from_text(saves.to_text(opened)).match):
        places = (each for board in match.state.layout["boards"] for each in board["places"])
        neighbours = {each["name"]: " ".join(each["neighbours"]) for each in places}
        assert neighbours == json.loads((OLD / "voyage_neighbours.json").read_bytes())
        assert (match.state.is_over, match.set_aside, list(match.game.warnings)) == (True, None, [])


@pytest.mark.parametrize("name", ["lookout.json", "towers.json"])
def test_a_move_that_needed_wrong_sight_is_set_aside_with_the_reason(name):
    opened = bgk.load_game(OLD / name).match
    for match in (opened, saves.from_text(saves.to_text(opened)).match):
        assert (len(match.moves), len(match.set_aside.moves)) == (1, 2)
        assert "Line of sight was corrected" in str(match.set_aside)


def test_a_map_that_was_drawn_as_it_was_read_is_left_alone():
    path = CORPUS / "standing_stones.json"
    kept = json.loads(saves.to_text(bgk.load_game(path).match))["rules"]["files"]["standing_stones.yaml"]
    drawing = json.loads(path.read_bytes())["rules"]["files"]["standing_stones.yaml"].partition("map:")[2]
    assert drawing.partition("legend:")[0] in kept
