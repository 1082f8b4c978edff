import json
from textwrap import dedent

import pytest
from click.testing import CliRunner

from bgk.cli import main


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def ruleset(tmp_path):
    """Writes one, and gives its name."""

    def write(rules, name="game.yaml"):
        (tmp_path / name).write_text("bgk: 1\n" + dedent(rules), encoding="utf-8")
        return name

    return write


@pytest.fixture
def run():
    def invoke(*arguments, code=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return invoke


@pytest.fixture
def odds(run):
    return lambda *arguments: json.loads(run("odds", *arguments, "--json").stdout)


@pytest.fixture
def simulate(run):
    def figures(*arguments, code=0):
        usual = "--bots", "random", "--seed", 1, "--jobs", 1, "--json"  # a later flag has the last word
        return json.loads(run("simulate", *usual, *arguments, code=code).stdout)

    return figures
