"""Games of paths, of hexes and of secret grids: on both back ends, previewed, drawn and encoded."""

from pathlib import Path

import pytest

import bgk
from bgk.conformance import CHECKS
from bgk.driver.previews import add_previews
from bgk.lab.adapters.observations import Observations
from bgk.scene.staging import scene
from bgk.terminal.drawing.whole_view import view_as_text
from small_games import go

HERE = Path(__file__).parent


def previewed(state, seat):
    decision = state.decision(seat)
    add_previews(state, seat, decision)
    return {each["move"]: each.get("lays") or each.get("stands") for each in decision["moves"]}


def trails(*blues):
    return go(bgk.load(HERE / "trails.yaml").start(), "draw straight knot", "start b1 south_1", *blues)


@pytest.fixture(scope="module")
def brookside():
    return bgk.load("brookside")


@pytest.mark.parametrize(
    "check", [each for each in CHECKS if "twins" in each.__name__ or "sample" in each.__name__]
)
def test_tiles_in_a_hand_stay_secret(check):
    check(bgk.load(HERE / "trails.yaml"))


def test_a_piece_follows_a_trail_from_tile_to_tile():
    state = go(trails("draw hook hook", "start c1 south_2"), "lay straight 0")
    assert [state.eval("red.snail.at"), state.eval("red.snail.side")] == ["b2", "south_1"]


def test_each_builds_on_hexes_of_their_own():
    state = go(bgk.load(HERE / "honeycomb.yaml").start(), "draw cell_1_2 cell_3_3", "build cell_3_3 m13 0")
    go(state, "draw cell_1_1", "build cell_1_1 m13 0", "draw cell_3_1", "build cell_3_1 n13 3")
    assert state.eval("players.points") == [3, 0]


def test_a_move_says_which_tile_it_lays_and_where_a_piece_would_stand(brookside):
    state = go(brookside.start(), "draw shady_stream")
    assert previewed(state, "red")["lay m14 2"] == {"face": "shady_stream", "at": "m14", "turned": 2}
    assert previewed(go(state, "lay m14 2"), "red") == {
        "settle east": {"face": "red.otter", "at": "m14", "side": "east", "edge": "brook"},
        "settle south": {"face": "red.otter", "at": "m14", "side": "south", "edge": "wood"},
        "done": None,
    }


def test_a_preview_shows_nothing_that_the_move_would_turn_up():
    rules = (HERE / "trails.yaml").read_text().replace("{move: held,", "{move: first(opponent.hand),")
    games = [
        go(bgk.load_text(rules).start(), "draw straight knot", "start b1 south_1", drawn, "start c1 south_2")
        for drawn in ("draw hook hook", "draw loops loops")
    ]
    assert previewed(games[0], "red") == previewed(games[1], "red")


def test_the_terminal_draws_edges_and_the_pieces_on_them(brookside):
    state = go(
        brookside.start(), "draw bend", "lay n13 2", "settle south", "draw berry_grove", "lay m14 1", "done"
    )
    assert [line[:13].rstrip() for line in view_as_text(state, "red").splitlines()[1:8]] == [
        "   .....",
        "14 ..*^^",
        "   .^^^^",
        "   .^^^......",
        "13 -------+..",
        "   .~~~...R..",
        "     m    n",
    ]


def test_a_path_reaches_the_sides_that_its_turning_says(brookside):
    bend = scene(brookside.stage(0).catalog, brookside.wording())["faces"]["bend"]
    ends = [
        next(each[1]["d"] for each in way["art"] if each[0] == "path").replace("-0.0", "0.0")
        for way in bend["turnings"]
    ]
    assert [(each[1:].partition("C")[0], each.split()[-1]) for each in ends[:2]] == [
        ("0.0,-50.0", "50.0,0.0"),
        ("50.0,0.0", "0.0,50.0"),
    ]


def test_an_observation_tells_turnings_sides_and_positions_apart(brookside):
    observations = Observations(brookside)

    def seen(*moves):
        vector = [0] * len(observations.names)
        observations.fill(vector, go(brookside.start(), "draw shady_stream", *moves).view("red"))
        return {name: each for name, each in zip(observations.names, vector, strict=True) if each}

    assert seen("lay m14 2", "settle east").items() >= {
        ("pieces at m14 turned", 2),
        ("pieces at m14 side is east", 1),
        ("cell m15 open", 1),
        ("cell m15 north", 2),
    }
