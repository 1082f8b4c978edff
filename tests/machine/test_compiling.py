"""Native compiling ends soon, or when it is told to, and the games are the same however it went."""

import signal
import subprocess
import sys
import threading

import pytest

import bgk
from bgk.machine.backends import machine_for
from bgk.machine.native import compiling, library, object_code
from bgk.machine.native.module import Module
from bgk.machine.native.object_code import Effort
from bgk.machine.walk import deep_recursion
from machine.test_rulesets import ends


def doubling(depth):
    """Written out, the last definition holds the first `2 ** depth` times."""
    lines = "".join(
        f"  d{n}(x): (d{n - 1}(x + 1) + d{n - 1}(x + {n + 1})) % 11\n" for n in range(1, depth + 1)
    )
    rules = f"""bgk: 1
players: {{count: 2, variables: {{total: 0}}}}
dice: {{die: 1..6}}
variables: {{last: 0}}
define:
  d0(x): (x * 3 + last) % 7
{lines}
turn: [{{roll: die, as: pips}}, set: last = d{depth}(pips), set: me.total += last]
play: [{{take_turns: turn, rounds: 1}}]
score: me.total
"""
    return bgk.load_text(rules).stage(0).prepared


@pytest.fixture(autouse=True)
def nothing_compiled_yet(tmp_path, monkeypatch):
    monkeypatch.setenv("BGK_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(library, "_loaded", {})


@pytest.fixture
def processes(monkeypatch):
    """Those that are started. Even a small program gets one."""
    started, start = [], subprocess.Popen
    monkeypatch.setattr(compiling, "_LARGEST_IN_THIS_PROCESS", 0)
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[-1])
    return started


@pytest.fixture
def endless_optimiser(tmp_path, monkeypatch):
    """The real script, but for an optimiser that keeps the processor busy for ever."""
    script = tmp_path / "endless.py"
    script.write_text(f"""
import runpy
serve = runpy.run_path({object_code.__file__!r})["_serve"]
real = serve.__globals__["object_code"]
def endless(text, effort):
    while effort:
        pass
    return real(text, effort)
serve.__globals__["object_code"] = endless
serve()
""")
    monkeypatch.setattr(object_code, "__file__", str(script))
    return script


def plays_as_python_does(prepared):
    return ends(machine_for(prepared, "native"), 5) == ends(machine_for(prepared, "python"), 5)


def test_an_enormous_rule_alone_is_kept_from_the_optimiser(processes):
    prepared = doubling(10)
    with deep_recursion():
        assert Module(prepared, frozenset(), ["play_games"], lambda _: None).text.count("optnone") == 1
    assert plays_as_python_does(prepared)
    assert [each.returncode for each in processes] == [0]


def test_an_optimiser_that_takes_too_long_is_done_without(processes, endless_optimiser, monkeypatch):
    monkeypatch.setattr(compiling, "_LEAST_SECONDS", 0.01)
    monkeypatch.setattr(compiling, "_LINES_OF_PATIENCE", 0)
    assert plays_as_python_does(doubling(2))
    assert [each.returncode for each in processes] == [object_code.OUT_OF_TIME, 0]


@pytest.mark.skipif(sys.platform == "win32", reason="there, only a console can send Ctrl-C")
def test_ctrl_c_ends_the_compiler_and_leaves_bgk_usable(processes, endless_optimiser, monkeypatch):
    prepared = doubling(2)
    press = threading.Timer(0.3, signal.pthread_kill, (threading.main_thread().ident, signal.SIGINT))
    run = compiling._Compiler.run
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(
            compiling._Compiler, "run", lambda self, *a: (self.start(), press.start(), run(self, *a))
        )
        plays_as_python_does(prepared)
    assert [each.returncode for each in processes] == [-signal.SIGKILL]
    monkeypatch.setattr(compiling, "_LARGEST_IN_THIS_PROCESS", 10_000)
    assert plays_as_python_does(prepared)


def test_the_compiler_does_not_outlive_its_parent(endless_optimiser):
    request = f"{Effort.FULL:d} inf 0\n".encode()
    assert subprocess.run([sys.executable, endless_optimiser], input=request, timeout=60).returncode == 1


def test_with_no_process_to_be_had_it_compiles_here(processes, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert plays_as_python_does(doubling(2))
    assert processes == []
