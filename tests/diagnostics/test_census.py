"""Every code that the engine can give is really given here: by a case, a one-line fixture or a scene."""

import inspect

import pytest

import bgk
from diagnostics import scenes
from diagnostics.casebook import CASES, codes_in, said
from diagnostics.engine_codes import engine_codes
from document import test_spreadsheet, test_validation, test_yaml
from document.marked import fixtures
from plugins.conftest import install  # noqa: F401

# No ruleset is known to cause it: the fuzz trials fail if one does.
UNREACHABLE = {"internal"}
# Each test fails unless the reader gives just the code on that line.
READERS = {
    "yaml_faults.txt": test_yaml.test_fault,
    "table_faults.txt": test_spreadsheet.test_fault,
    "schema_faults.txt": test_validation.test_fault,
}
LINES = {line.values[0]: (test, line.values) for name, test in READERS.items() for line in fixtures(name)}
# Of a code's cases, that with the least to say is likely to be the quickest.
BY_CODE = {
    code: case for case in sorted(CASES, key=lambda each: -len(each.expected)) for code, *_ in case.marks
}
SCENES = {
    name.replace("_", "-"): scene
    for name, scene in inspect.getmembers(scenes, inspect.isfunction)
    if scene.__module__ == scenes.__name__ and not name.startswith("_")
}


def given_by(scene, request):
    try:
        diagnostics = scene(*map(request.getfixturevalue, inspect.signature(scene).parameters))
    except bgk.RulesetError as refusal:
        diagnostics = refusal.diagnostics
    return [each.code for each in diagnostics or ()]


@pytest.mark.parametrize("code", sorted(engine_codes() - UNREACHABLE))
def test_the_code_is_really_given(code, request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if code in SCENES:
        assert code in given_by(SCENES[code], request)
    elif code in LINES:
        test, line = LINES[code]
        test(*line)
    else:
        assert code in BY_CODE, "add a case in cases/ or, if a tiny ruleset cannot show it, one to scenes.py"
        assert code in [found for found, *_ in codes_in(said(BY_CODE[code].run(tmp_path)))]


def test_the_search_of_the_source_misses_no_code_that_is_known():
    assert {*SCENES, *LINES, *BY_CODE, *UNREACHABLE} - engine_codes() == set()
