"""`bgk test`: above all, that each check fails when it should, and says where and why."""

import json
import os
import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

import jsonschema
import pytest
import referencing
import yaml

import bgk
from bgk import bundled
from bgk.bots.random_bot import RandomBot
from bgk.compiler.schemas import RULESET_SCHEMA, as_text
from bgk.workbench.testing import arranging, checks, schema

DEALT = "draw king, draw jack"
OVER = f"{DEALT}, check, check"

# The ruleset, the rest of the test with @ where the report must point, and words that it must contain.
FAILURES = [
    ("pig", "play: [throw, roll 3, expect: @pot + red.score == 4]", "pot + red.score is 3; pot is 3"),
    ("pig", "play: [expect: [pot == 0, @pot == 1]]", "this is not true"),
    ("pig", "play: [expect: pot == @pott]", "did you mean `pot`"),
    ("pig", "play: [expect: @pot]", "true or false"),
    ("pig", "play: [expect: pot == 0 and @me.score == 0]", "me"),
    ("pig", "play: [blue: @hold]", "not blue's move"),
    ("pig", "play: [throw, @roll 7]", "cannot come up"),
    ("pig", "play: [@bleu: hold]", "did you mean `blue`"),
    ("pig", "play: [@expcet: pot == 0]", "did you mean `expect`"),
    ("pig", "play: [@{red: hold, blue: hold}]", "one seat and one move"),
    ("pig", "play: [chance: @any]", "waiting for red"),
    ("pig", "play: [refuse: @hold]", "it is legal"),
    ("pig", "play: [refuse: @hlod]", "proves nothing"),
    ("pig", "play: [{refuse: @'bleu: hold'}]", "did you mean `blue`"),
    ("pig", "given: [set: pot = 100], play: [{refuse: @throw, because: tired}]", "enough to win"),
    ("pig", "given: [set: pot = 100], play: [allow: @throw]", "pig.yaml:"),
    ("pig", "play: [legal: @[hold]]", "also `throw`"),
    ("pig", "play: [legal: [hold, throw, @pass]]", "is refused"),
    ("pig", "play: [legal: @3]", "legal moves is 2"),
    ("pig", "play: [throw, chances: {roll 6: @1/5}]", "is 1/6"),
    ("pig", "play: [@chances: {roll 6: 1/6}]", "nothing to decide"),
    ("pig", "play: [to_move: @blue]", "waiting for red"),
    ("pig", "play: [to_move: @nobody]", "waiting for red"),
    ("pig", "play: [@result: {}]", "not over"),
    ("pig", "play: [told: @banana]", "red has not been told"),
    ("pig", "players: @9, play: [hold]", "players"),
    ("pig", "options: {target: @3}, play: [hold]", "from 10 to 1000"),
    ("pig", "options: {@targte: 30}, play: [hold]", "did you mean `target`"),
    ("pig", "given: [@sett: pot = 1], play: [hold]", "did you mean `set`"),
    ("pig", "given: [{roll: die, @az: pips}], play: [hold]", "`az`"),
    ("pig", "rules: {@zoens: {}}, play: [hold]", "did you mean `zones`"),
    ("pig", "adventures: {@2: {setup: []}}, play: [hold]", "no adventure"),
    ("pig", "play: [adventure: @cave]", "for the adventures of a campaign"),
    ("krosmaster", "play: [adventure: @2_hold_on]", "the adventure in play is `1_catch`"),
    ("pig", "play: [cannot_see: @red.score]", "red sees 1 of the 1"),
    ("pig", "play: [sees: @1 + 1]", "only a place"),
    ("pig", "play: [{expect: pot == 0, @because: so}]", "`because`"),
    ("pig", "play: [@expect: []]", "at least 1"),
    ("pig", "play: [told: @'']", "some words"),
    ("kuhn_poker", f"play: [{OVER}, result: {{winners: @blue}}]", "the winners are [red]"),
    ("kuhn_poker", f"play: [{OVER}, result: {{winners: @[]}}]", "the winners are [red]"),
    ("kuhn_poker", f"play: [{OVER}, result: {{scores: {{blue: @1}}}}]", "{red: 1, blue: -1}"),
    ("kuhn_poker", f"play: [{OVER}, result: {{ranks: {{red: @2}}}}]", "{red: 1, blue: 2}"),
    ("kuhn_poker", f"play: [{OVER}, result: {{ending: @flood}}]", "the ending is"),
    ("kuhn_poker", f"play: [{DEALT}, not_told: @king]", "red has been told"),
    ("kuhn_poker", f"play: [{DEALT}, told: @king]", "blue has not been told"),
    ("kuhn_poker", f"play: [{DEALT}, sees: @red.hand]", "blue sees 0 of the 1"),
    ("kuhn_poker", f"play: [{DEALT}, cannot_see: @first(red.hand)]", "red sees 1 of the 1"),
    ("kuhn_poker", "play: [cannot_see: @red.hand]", "nothing here"),
]


@pytest.mark.parametrize(("ruleset", "rest", "words"), FAILURES, ids=[each[1] for each in FAILURES])
def test_a_failure_is_located_and_explained(desk, ruleset, rest, words):
    line = f"  - {{name: it, {rest}}}"
    desk.write("a.test.yaml", f"ruleset: {ruleset}\ntests:\n{line.replace('@', '')}\n")
    done = desk.bgk("test", "--json")
    report = json.loads(done.stdout)
    assert (done.exit_code, report["passed"], report["failed"]) == (1, 0, 1)
    (found,) = report["failures"][0]["diagnostics"]
    assert (found["file"], found["line"], found["column"]) == ("a.test.yaml", 3, line.index("@") + 1)
    assert words in f"{found['message']} {found['help']}".replace("\n", "; ")


def test_every_check_in_the_schema_exists_and_is_seen_to_fail():
    assert checks.BY_NAME.keys() == schema.CHECKS.keys()
    assert all(any(f"{name}: " in rest for _, rest, _ in FAILURES) for name in schema.CHECKS)


def test_a_failure_shows_the_board_and_the_story(desk):
    desk.write(
        "a.test.yaml",
        "ruleset: tic_tac_toe\ntests:\n- {name: a, play: [mark b2, expect: b2.empty]}\n",
    )
    output = desk.bgk("test").output
    assert " X " in output and "Cross" in output.partition("The story ends")[2]


def test_a_fault_in_the_rules_is_shown_once_with_the_line_of_the_test(desk):
    desk.write("a.yaml", "bgk: 1\nextends: pig\nactions:\n  hold: {do: [set: pot = 1 / pot]}\n")
    desk.write(
        "a.test.yaml", "ruleset: a.yaml\ntests:\n- {name: one, play: [hold]}\n- {name: two, play: [hold]}\n"
    )
    output = desk.bgk("test").output
    assert output.count("a.yaml:4:") == 1 and "a.test.yaml:3:22" in output and "0 passed, 2 failed" in output


def test_a_test_adds_to_the_files_arrangement_and_equal_ones_share_a_game(desk, monkeypatch):
    built, build = [], arranging.Arranger._build
    monkeypatch.setattr(arranging.Arranger, "_build", lambda *given: built.append(1) or build(*given))
    desk.write(
        "a.test.yaml",
        """
        ruleset: pig
        players: 3
        options: {target: 50}
        setup: [set: red.score = 1]
        given: [set: pot = 5]
        tests:
          - {name: a, play: [expect: [player_count == 3, target == 50, red.score == 1, pot == 5], hold]}
          - name: b
            players: 2
            setup: {set: blue.score = 2}
            given: {set: pot *= 2}
            play: [expect: [player_count == 2, target == 50, red.score == 0, blue.score == 2, pot == 10]]
          - {name: c, play: [expect: pot == 5, "red: throw", chance: any, expect: pot != 5]}
        """,
    )
    assert desk.output("test") == "3 passed, 0 failed\n"
    assert len(built) == 2
    assert desk.output("test", "-k", "B") == "1 passed, 0 failed\n"
    assert desk.bgk("test", "-k", "z").exit_code == 2


def test_secret_variables_are_seen_by_their_owners_alone(desk):
    desk.write(
        "a.test.yaml",
        """
        ruleset: pig
        rules: {players: {variables: {gold: {start: 0, at_least: 0, at_most: 9, seen_by: owner}}}}
        tests:
          - {name: a, play: [{sees: red.gold, seat: red}, {cannot_see: red.gold, seat: blue}, sees: pot]}
        """,
    )
    assert desk.output("test") == "1 passed, 0 failed\n"


def test_each_adventure_of_a_campaign_can_be_arranged(desk):
    desk.write("tour.yaml", "bgk: 1\nname: Tour\ncampaign: {adventures: [pig, kuhn_poker, pig]}\n")
    desk.write(
        "tour.test.yaml",
        """
        ruleset: tour.yaml
        tests:
          - name: scores add up
            options: {adventures: [1, 2]}
            adventures:
              1: {given: [set: pot = 100]}
              kuhn_poker: {setup: [], given: [win: blue]}
            play: [hold, result: {winners: red, scores: {red: 99, blue: 1}}]
          - name: the same one twice
            options: {adventures: [1, 3]}
            adventures: {1: {given: [win: red]}, 3: {given: [set: pot = 7]}}
            play: [expect: pot == 7]
        """,
    )
    assert desk.output("test", "tour.yaml", "--coverage").endswith("2 passed, 0 failed\n")


def test_coverage_names_each_kind_of_rule_that_no_test_reaches(desk):
    desk.write(
        "a.yaml",
        """
        bgk: 1
        players: {count: 2}
        variables: {n: 0}
        setup: [set: n = 1]
        actions:
          up:
            when: n < 5
            do:
              - set: n += 1
              - if: n == 3
                then: [set: n = 4]
          rest: {}
        end: [{when: n == 4, win: me}]
        """,
    )
    desk.write("a.test.yaml", "ruleset: a.yaml\ntests: [{name: a, setup: [], play: [up]}]\n")
    desk.write("b.yaml", "bgk: 1\nextends: pig\n")
    desk.write("b.test.yaml", "ruleset: b.yaml\ntests: [{name: b, play: [hold]}]\n")
    (file,) = json.loads(desk.output("test", "--coverage", "--json"))["coverage"]
    missed = [(each["line"], each["kind"]) for each in file["missed"]]
    assert missed == [(4, "step"), (7, "refusal"), (11, "step"), (12, "action"), (13, "ending")]
    assert (file["file"], file["rules"]) == ("a.yaml", 8)


@pytest.mark.parametrize(
    ("name", "options"),
    [("princess", {"leg_length": 1}), ("pig", {"target": 10}), ("krosmaster", {"adventures": "1"})],
)
def test_a_saved_game_becomes_a_test_that_passes(desk, name, options):
    match = bgk.Match(bgk.load(name, 3, options), seed=4)
    for _ in range(60):
        match.resolve_chance()
        for seat in match.state.to_move[:1]:
            match.apply(RandomBot().choose(match.decision(seat)))
    bgk.save_game(match, "game: #1.json")
    text = desk.output("test", "--from-save", "game: #1.json")
    desk.write("a.test.yaml", text)
    assert "- expect: " in text and desk.output("test") == "1 passed, 0 failed\n"


def test_a_recorded_game_notices_a_change_in_the_rules(desk):
    desk.write("a.yaml", "bgk: 1\nextends: pig\n")
    match = bgk.Match(bgk.load("a.yaml"))
    for move in ("throw", "roll 4", "hold"):
        match.apply(move)
    bgk.save_game(match, "game.json")
    desk.write("a.test.yaml", desk.output("test", "--from-save", "game.json"))
    desk.write("a.yaml", "bgk: 1\nextends: pig\nactions: {hold: {do: [end_turn]}}\n")
    assert "pot is 4" in desk.bgk("test").output


@pytest.mark.parametrize(
    ("path", "words"),
    [
        (".", "no rule tests in"),
        ("b.test.yaml", "no file"),
        ("a.yaml", "write them in `a.test.yaml`"),
        ("pigg", "`pig`"),
    ],
)
def test_finding_no_tests_is_a_failure(desk, path, words):
    desk.write("a.yaml", "bgk: 1\nextends: pig\n")
    desk.write(".venv/x.test.yaml", "ruleset: pig\ntests: [{name: a, play: [hold]}]\n")
    done = desk.bgk("test", path, "--json")
    assert done.exit_code == 1 and words in done.stderr


def test_a_broken_file_does_not_stop_the_others(desk):
    desk.write("a.test.yaml", "ruleset: pig\ntests: [{name: a, play: [hold}]\n")
    desk.write("b.test.yaml", "ruleset: nowhere.yaml\ntests: [{name: a, play: [hold]}]\n")
    desk.write("empty.test.yaml", "")
    desk.write("sub/c.test.yaml", "ruleset: pig\ntests: [{name: a, play: [hold]}]\n")
    output = desk.bgk("test").output
    assert "a.test.yaml:2:" in output and "b.test.yaml:1:10" in output and "1 passed, 3 failed" in output
    assert "rule tests start with" in output


def test_pytest_collects_rule_tests_and_leaves_other_tools_files_alone(desk):
    assert "bgk" in entry_points(group="pytest11").names
    desk.write(
        "a.test.yaml", "ruleset: pig\ntests: [{name: a, play: [hold]}, {name: b, play: [to_move: blue]}]\n"
    )
    desk.write("chart.test.yaml", "suite: deployment\n")
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "bgk"]
    output = subprocess.run(command, env=environment, capture_output=True, text=True).stdout
    assert "1 failed, 1 passed" in output and "waiting for red" in output and "Traceback" not in output


def test_the_stored_schema_is_fresh():
    fresh = as_text(schema.assemble())
    assert schema.TEST_SCHEMA.read_text(encoding="utf-8") == fresh, f"run python -m {schema.__name__}"


def test_an_editor_can_follow_the_schema_into_the_rulesets():
    stored = referencing.Resource.from_contents(json.loads(RULESET_SCHEMA.read_text(encoding="utf-8")))
    registry = referencing.Registry().with_resource(RULESET_SCHEMA.name, stored)
    editor = jsonschema.Draft202012Validator(schema.assemble(), registry=registry)
    tests = yaml.safe_load(Path(bundled.RULESETS, "pig.test.yaml").read_text(encoding="utf-8"))
    editor.validate(tests)
    assert not editor.is_valid({**tests, "given": [{"roll": "die", "az": "pips"}]})


def test_a_secret_variable_with_keys_can_be_checked_whole_or_by_key(desk):
    variable = "berth: {per: 1..2, start: 1, at_least: 0, at_most: 3, seen_by: owner}"
    desk.write("fleet.yaml", f"bgk: 1\nplayers: {{variables: {{{variable}}}}}\nactions: {{wait: {{}}}}\n")
    checks = '{cannot_see: [red.berth, "red.berth[2]"], seat: blue}, {sees: "red.berth[2]", seat: red}'
    desk.write("fleet.test.yaml", f"ruleset: fleet.yaml\ntests: [{{name: hidden, play: [{checks}]}}]\n")
    assert desk.output("test", "fleet.yaml") == "1 passed, 0 failed\n"
