"""Games, states and matches can be pickled and deep-copied, and the copy plays on alone."""

import copy
import os
import pickle
import random
import subprocess
import sys

import pytest

import bgk
from bgk.conformance.walks import played

GAMES = {
    "love_letter": {"target": 1},
    "princess": {},
    "krosmaster": {"adventures": [1, 6], "round_limit": 1},
}
WAYS = pytest.mark.parametrize(
    "twin_of", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))], ids=["deepcopy", "pickle"]
)


def all_of(state):
    seats = (None, *state.game.seats)
    return (
        state.history,
        state.legal_moves(),
        state.result,
        [(state.view(each), state.story(each)) for each in seats],
    )


@WAYS
@pytest.mark.parametrize("name", GAMES)
def test_a_copy_is_the_same_and_apart(name, twin_of):
    game = bgk.load(name, options=GAMES[name])
    whole = played(bgk.Match(game, 1))
    assert played(bgk.Match(twin_of(game), 1)).moves == whole.moves
    for count in (0, len(whole.moves) - 2, len(whole.moves)):
        state, match = twin_of(whole.state_at(count)), twin_of(whole)
        match.rewind(count)
        assert all_of(state) == all_of(match.state) == all_of(whole.state_at(count))
        for move in whole.moves[count:]:
            state.apply(move)
        assert all_of(state) == all_of(played(match).state) == all_of(whole.state)


@WAYS
def test_a_sample_keeps_what_it_was_dealt(twin_of):
    sample = played(bgk.Match(bgk.load("love_letter"), 1), 12).state.sample("red", random.Random(1))
    assert all_of(twin_of(sample)) == all_of(sample)


@WAYS
def test_a_long_history_is_no_obstacle(twin_of):
    match = played(bgk.Match(bgk.load_text("bgk: 1\nactions: {wait: {}, rest: {}}")), 3000)
    assert twin_of(match).moves == twin_of(match.state).history == match.moves
    assert len(match.moves) == 3000


def test_another_process_needs_no_file_and_compiles_a_game_once(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("bgk: 1\nextends: love_letter\n")
    state = played(bgk.Match(bgk.load(path), 1), 12).state
    path.unlink()
    script = (
        "import pickle, sys; data = sys.stdin.buffer.read()\n"
        "one, two = pickle.loads(data), pickle.loads(data)\n"
        "assert one.game is two.game; one.apply(one.legal_moves()[0]); pickle.dump(one, sys.stdout.buffer)"
    )
    env = os.environ | {"PYTHONHASHSEED": "1"}
    sent_back = subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(state), env=env)
    state.apply(state.legal_moves()[0])
    assert all_of(pickle.loads(sent_back)) == all_of(state)
