"""`bgk run` keeps the expressions that it has parsed."""

import os
import subprocess
import sys

import pytest

import bgk
from bgk.language.syntax.grammar import remembering

RUN = """
import atexit, sys
from bgk.cli import main
atexit.register(lambda: print("lark" in sys.modules))
main("run princess --seed 1 --seat all=greedy".split())
"""
SUM = "bgk: 1\nplayers: 2\nvariables: {{n: 0}}\nactions: {{go: {{do: [set: n = {}]}}}}"


def test_a_second_start_plays_the_same_game_without_the_parser(tmp_path):
    settings = os.environ | {"BGK_CACHE_DIR": str(tmp_path)}
    first, second = (
        subprocess.run([sys.executable, "-c", RUN], env=settings, capture_output=True, check=True).stdout
        for _ in range(2)
    )
    assert b"Winner" in first and first.split()[-1] == b"True"
    assert second == first.replace(b"True", b"False")


def test_an_edit_is_parsed_afresh_and_a_fault_is_still_located():
    for expression, value in (("1 + 2", 3), ("1 + 2", 3), ("(1 + 2) * 4", 12)):
        with remembering("sum"):
            state = bgk.load_text(SUM.format(expression)).start()
        state.apply("go")
        assert state.eval("n") == value
    with remembering("sum"), pytest.raises(bgk.RulesetError) as refusal:
        bgk.load_text(SUM.format("1 + nn"))
    assert refusal.value.diagnostics[0].span.column == SUM.format("@").splitlines()[3].index("@") + 5
