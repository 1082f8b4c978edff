"""Plays, undoes, edits, kills, restarts and resumes in a seeded order, with real processes.

`accepted` is every move that a front end has answered, and that nobody has asked to give up.
"""

import json
import os
import random
import subprocess
import sys

import pytest

import bgk
from web.serving import Client, Server

RULES = """bgk: 1
name: Count {edition}
players: {{seats: [{seats}]}}
dice: {{die: 1..6}}
variables: {{total: 0}}
actions:
  {verb}: {{choose: {{number: 1..{most}}}, do: [{{roll: die, as: pips}}, set: total += number * pips]}}
"""
FIRST = {"seats": "red, blue", "verb": "add", "most": 3}
EDITS = [FIRST, FIRST, FIRST | {"verb": "put"}, FIRST | {"most": 2}, FIRST | {"seats": "sun, moon"}]


def numbers_in(path):
    return [move.args[0] for move in bgk.load_game(path).match.moves if move.seat]


def write_rules(path, edition, rules):
    path.with_suffix(".new").write_text(RULES.format(edition=edition, **rules))
    path.with_suffix(".new").replace(path)


class Terminal:
    def __init__(self, folder, *arguments):
        command = [sys.executable, "-m", "bgk", "run", *map(str, arguments)]
        homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "APPDATA"), str(folder))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(command, bufsize=0, cwd=folder, env=os.environ | homes, **pipes)
        self.type()

    def type(self, line=None):
        if line:
            self.process.stdin.write(line.encode() + b"\n")
        shown = b""
        while not shown.endswith((b"Red> ", b"Blue> ", b"Sun> ", b"Moon> ")):
            shown += self.process.stdout.read(4096) or pytest.fail(shown.decode())
        return shown.decode()

    def leave(self, is_killed):
        if is_killed:
            self.process.kill()
        said = self.process.communicate(timeout=30)[0].decode()
        assert "Traceback" not in said
        return said


@pytest.mark.parametrize("seed", range(2))
def test_at_the_terminal(tmp_path, seed):
    """With no `--save`, and with old windows that are left open on the same save and closed later."""
    rng, rules = random.Random(seed), tmp_path / "count.yaml"
    write_rules(rules, 0, FIRST)
    terminal, forgotten, accepted, undone = Terminal(tmp_path, rules, "--seat", "all=human"), [], [1], []
    terminal.type("add 1")
    (save,) = tmp_path.rglob("saves/*.json")
    acts = ["play"] * 14 + ["undo", "redo", "edit"] * 3 + ["kill", "quit", "second window", "close old"] * 2
    for act in rng.sample(acts, len(acts)):
        if act == "play":
            accepted, undone = [*accepted, rng.randint(1, 3)], []
            terminal.type(f"add {accepted[-1]}")
        elif act == "undo" and accepted:
            undone.append(accepted.pop())
            terminal.type("undo")
        elif act == "redo" and undone:
            accepted.append(undone.pop())
            terminal.type("redo")
        elif act == "edit":
            write_rules(rules, 1, rng.choice(EDITS))
        elif act == "close old" and forgotten:
            forgotten.pop().leave(is_killed=False)
        elif act in ("kill", "quit", "second window"):
            forgotten.append(terminal) if act == "second window" else terminal.leave(act == "kill")
            terminal, undone = Terminal(tmp_path, "--resume", save), []
        assert numbers_in(save) == accepted, act
    for each in (terminal, *forgotten):
        each.leave(is_killed=False)
    assert numbers_in(save) == accepted


@pytest.mark.parametrize("seed", range(2))
def test_on_a_server(tmp_path, seed):
    rng, path, rules = random.Random(seed), tmp_path / "count.yaml", FIRST
    write_rules(path, 0, rules)
    accepted, undone, verb = [], [], "add"  # the verb with which they were last stored
    acts = ["play"] * 16 + ["undo", "redo", "kill"] * 3 + ["edit"] * 5 + ["edit while down", "resume"] * 2

    def fitting():
        refused = (n for n, each in enumerate(accepted) if each > rules["most"] or verb != rules["verb"])
        return next(refused, len(accepted))

    with Server(tmp_path, path) as server:
        key = server.open("count")
        screen, file = Client(server, key), tmp_path / "tables" / f"{key[:12]}.table"
        for edition, act in enumerate(rng.sample(acts, len(acts)), 1):
            is_held, at = fitting() < len(accepted), {"version": screen.table["version"]}
            if act == "play" and is_held and rng.random() < 0.7:
                screen.click()
                assert "set moves aside" in screen.wait("refused")["reason"]
            elif act == "play":
                if is_held:
                    screen.send("discard", **at)
                accepted, undone = [*accepted[: fitting()], rng.randint(1, rules["most"])], []
                verb = rules["verb"]
                screen.play(f"{verb} {accepted[-1]}")
            elif act == "undo" and accepted and not is_held:
                undone.append(accepted.pop())
                screen.send("undo", **at)
            elif act == "redo" and undone:
                accepted.append(undone.pop())
                screen.send("redo", **at)
            elif act == "edit":
                write_rules(path, edition, rules := rng.choice(EDITS))
                screen.wait("table", lambda table, name=f"Count {edition}": name in json.dumps(table))
                undone = []
            elif act in ("kill", "edit while down"):
                server.kill()
                screen.__exit__()
                if act != "kill":
                    write_rules(path, edition, rules := rng.choice(EDITS))
                server.start()
                screen, undone = Client(server, key), []
            elif act == "resume":
                terminal = Terminal(tmp_path, "--resume", file)
                terminal.type("1")
                elsewhere = terminal.leave(is_killed=False).split()[-1].strip('"')
                assert numbers_in(elsewhere) == [*accepted, 1]
            assert screen.catch_up()["moves"] == 2 * fitting(), act
            assert (screen.status["held"] or {"count": 0})["count"] == 2 * (len(accepted) - fitting()), act
            assert numbers_in(file) == accepted, act
        screen.__exit__()
