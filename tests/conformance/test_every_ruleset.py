"""Every shipped ruleset, at every player count, passes the conformance suite."""

import os
import subprocess
import sys
from functools import cache

import pytest

import bgk
from bgk import conformance
from bgk.conformance.twins import twins_look_alike
from bgk.document import Shelf
from bgk.language.lowering import secrets
from bgk.play.views import Viewer
from small_games import only_count

load = cache(bgk.load)
RULESETS = Shelf().installed()
VARIED = ["princess", "love_letter", "beacons", "krosmaster/4_rescue"]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_conforms_at_every_player_count(ruleset):
    only = only_count(ruleset, 4)
    for count in [only] if only else load(ruleset).setup()["player_counts"]:
        game = bgk.load(ruleset, players=count)
        for check in conformance.CHECKS:
            check(game)


def test_the_rulesets_are_found():
    assert {"princess", "pig", "kuhn_poker"} <= set(RULESETS)


@pytest.mark.parametrize(
    ("ruleset", "least"),
    [("kuhn_poker", 10), ("princess", 3), ("love_letter", 100), ("krosmaster/4_rescue", 100)],
)
def test_twins_really_differ(ruleset, least):
    assert twins_look_alike(load(ruleset), range(4)) >= least


def test_a_view_that_leaks_is_caught(monkeypatch):
    monkeypatch.setattr(Viewer, "_face", lambda self, piece: self.stage.face_seen(self.cells, piece, None))
    with pytest.raises(AssertionError, match="a secret leaks"):
        twins_look_alike(load("kuhn_poker"), range(3))


def test_a_story_that_leaks_is_caught(monkeypatch):
    monkeypatch.setattr(secrets, "tracked", lambda c, evaluate, *_, **__: evaluate())
    game = bgk.load_text("""
bgk: 1
extends: kuhn_poker
actions:
  check: {say: "{me} checks with a {first(me.hand).value}."}
""")
    with pytest.raises(AssertionError, match="a secret leaks"):
        twins_look_alike(game, range(6))


def test_a_seed_gives_one_game_under_any_hash_seed():
    script = (
        "import bgk; from bgk.conformance.walks import played;"
        f"print([played(bgk.Match(bgk.load(name), 1), 60).state.log(None) for name in {VARIED}])"
    )
    stories = {
        subprocess.run(
            [sys.executable, "-X", "utf8", "-c", script],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            capture_output=True,
            check=True,
        ).stdout
        for hash_seed in ("1", "2")
    }
    assert len(stories) == 1
