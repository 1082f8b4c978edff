"""Follows docs/adventures.md in an empty folder, as its reader would."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "adventures.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"Save this (?:beside it )?as `(.+?)`.*?```yaml\n(.*?)```", PAGE, re.DOTALL))


@pytest.fixture
def run(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")

    def command(line):
        arguments = [sys.executable, "-m", *shlex.split(line), "--json"]
        done = subprocess.run(arguments, cwd=tmp_path, capture_output=True, encoding="utf-8", input="")
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    return command


def test_the_adventure_is_short():
    assert len(FILES["ferry.yaml"].splitlines()) <= 40


def test_it_has_no_faults_and_passes_its_test(run):
    assert run("bgk check ferry.yaml")["diagnostics"] == []
    outcome = run("bgk test ferry.yaml")
    assert (outcome["passed"], outcome["failed"]) == (1, 0)


def test_bots_reach_the_ferry_in_a_match(run):
    played = run("bgk run my_match.yaml --set adventures=2 --seat jayma=greedy --seat erik=greedy --seed 1")
    assert len(played["winners"]) == 1
    assert played["moves"].count("pick_up") >= 3


def test_the_campaign_has_no_faults_and_passes_its_tests(run):
    assert run("bgk check saga.yaml --games 20")["diagnostics"] == []
    outcome = run("bgk test saga.yaml")
    assert (outcome["passed"], outcome["failed"]) == (2, 0)
