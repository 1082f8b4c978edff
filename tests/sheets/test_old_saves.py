"""These saves were made by bgk 1.0, which also gave the outcomes beside them."""

import json
from pathlib import Path

import pytest

import bgk

SAVES = Path(__file__).with_name("format_1")
OUTCOMES = json.loads((SAVES / "outcomes.json").read_text(encoding="utf-8"))


def outcome(match):
    faces = match.state.layout["faces"]
    return {
        "moves": len(match.moves),
        "scores": dict(match.state.result.scores),
        "faces": {
            name: {key: face[key] for key in ("title", "columns", "tags")} for name, face in faces.items()
        },
    }


@pytest.mark.parametrize("name", OUTCOMES)
def test_it_plays_as_it_did_and_again_once_saved_anew(name, tmp_path):
    match = bgk.load_game(SAVES / f"{name}.json").match
    assert outcome(match) == OUTCOMES[name]
    bgk.save_game(match, tmp_path / "again.json")
    assert outcome(bgk.load_game(tmp_path / "again.json").match) == OUTCOMES[name]
