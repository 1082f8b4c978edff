import json
import re
from pathlib import Path

import pytest

import bgk
from bgk.workbench.templates import KINDS


@pytest.mark.parametrize("kind", KINDS)
def test_a_new_game_is_clean_and_its_tests_reach_every_rule(desk, kind):
    desk.output("new", kind, "games/first_try")
    assert bgk.load("games/first_try.yaml").name == "First try"
    report = json.loads(desk.output("test", "--coverage", "--json"))
    assert report["passed"] >= 4 and report["coverage"]
    assert [missed for each in report["coverage"] for missed in each["missed"]] == []
    assert json.loads(desk.output("check", "games/first_try.yaml", "--json"))["diagnostics"] == []
    for path in Path("games").glob("*.yaml"):
        schema = re.match(r"# yaml-language-server: \$schema=(\S+)", path.read_text(encoding="utf-8"))[1]
        keys = json.loads((path.parent / schema).read_text(encoding="utf-8"))["properties"]
        assert ("tests" in keys) == path.name.endswith(".test.yaml")


def test_an_adventure_starts_as_a_copy_of_an_installed_one(desk):
    like = "2_hold_on"
    desk.output("new", "adventure", "quest", "--campaign", "krosmaster", "--like", like)
    assert desk.output("test") == "2 passed, 0 failed\n"
    model = bgk.load("krosmaster", options={"adventures": like}).start()
    assert bgk.load("quest.yaml").start().layout["boards"] == model.layout["boards"]
    assert "map: |" in Path("quest.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["true", "1984", "échecs", "pig", "TITLE"])
def test_any_name_stays_a_name(desk, name):
    desk.output("new", "race", name)
    assert bgk.load(f"{name}.yaml").name.lower() == name.lower()
    assert desk.output("test", "-k", "short cut") == "1 passed, 0 failed\n"


@pytest.mark.parametrize("existing", ["dash.yaml", "dash.test.yaml"])
def test_nothing_is_overwritten(desk, existing):
    desk.write(existing, "mine")
    done = desk.bgk("new", "race", "dash")
    assert done.exit_code == 2 and "there already" in done.stderr
    assert [(each.name, each.read_text()) for each in Path().iterdir()] == [(existing, "mine")]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "say what to start"),
        (["--plugin", "x", "--like", "2"], "go with"),
        (["race", "a.test"], "a game's name"),
        (["race", ""], "a game's name"),
        (["race", "file/dash"], "cannot be written"),
        (["race", "--like", "2"], "go with"),
        (["adventure", "--campaign", "krosmastr"], "did you mean `krosmaster`"),
        (["adventure", "--campaign", "krosmaster", "--like", "9"], "from 1 to 7"),
        (["--plugin", "No Good"], "a plugin's name"),
    ],
)
def test_a_refusal_writes_nothing(desk, arguments, words):
    desk.write("file", "")
    done = desk.bgk("new", *arguments)
    assert done.exit_code == 2 and words in done.stderr
    assert [each.name for each in Path().iterdir()] == ["file"]


def test_a_plugin_gets_a_folder(desk):
    assert "pip install -e ./bgk_weather" in desk.output("new", "--plugin", "weather")
    assert Path("bgk_weather/pyproject.toml").is_file()
