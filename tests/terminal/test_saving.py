import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from bgk.play import saves
from bgk.terminal.console import Screen

OLD = Path(__file__).parents[1] / "release" / "format_1"
PIG = "run pig --seed 3 --seat red=human --seat blue=random"


def saved_moves(path="game.json"):
    return json.loads(Path(path).read_text())["moves"]


@pytest.mark.parametrize("leaving", [[], ["quit"]])
def test_leaving_offers_a_way_back_into_the_same_game(bgk_says, leaving):
    left = bgk_says(PIG, "1", "1", *leaving)
    assert left.code == 0
    path = re.search(r"bgk run --resume [\"']?([^\"'\n]+)", left.err)[1]
    Path(path).rename("game.json")
    resumed = bgk_says("run --resume game.json --json", "1", "1")
    assert resumed.out == bgk_says(f"{PIG} --json", "1", "1", "1", "1").out
    assert len(saved_moves()) == len(json.loads(resumed.out)["moves"])


def test_the_first_flags_may_be_repeated_but_not_changed(bgk_says):
    bgk_says(f"{PIG} --save game.json")
    assert bgk_says(f"{PIG} --players 2 --resume game.json").code == 0
    for flag in ("--seed 4", "--players 3", "--set target=5"):
        assert bgk_says(f"run --resume game.json {flag}").code == 2


def test_two_games_left_in_one_minute_have_a_save_each(bgk_says):
    assert bgk_says(PIG).err != bgk_says(PIG).err


def test_undo_reaches_back_before_the_save(bgk_says):
    bgk_says("run tic_tac_toe --seat cross=human --save game.json", "b2")
    bgk_says("run --resume game.json", "undo")
    assert saved_moves() == []


def test_replay_tells_the_same_story(bgk_says):
    played = bgk_says("run kuhn_poker --seed 1 --save game.json").out
    assert bgk_says("replay game.json").out.partition("──")[0] == played.partition("──")[0]
    assert bgk_says("replay game.json --json").out == bgk_says("run kuhn_poker --seed 1 --json").out
    assert "Blue draws a card" not in bgk_says("replay game.json --as blue").out


def test_replay_can_go_turn_by_turn(bgk_says):
    bgk_says("run tic_tac_toe --seed 1 --save game.json")
    assert bgk_says("replay game.json --step", "", "q").out.count("── Tic") == 2


@pytest.mark.parametrize("content", ["bgk: 1\nname: My rules\n", '{"bgk_save": 1, "mov', "[]", "\udcff"])
@pytest.mark.parametrize("command", [f"{PIG} --save", "run --resume", "replay"])
def test_another_file_is_never_overwritten(bgk_says, command, content):
    data = content.encode(errors="surrogateescape")
    Path("mine").write_bytes(data)
    ran = bgk_says(f"{command} mine", "1")
    assert ran.code == 1
    assert ran.err.startswith("error[")
    assert Path("mine").read_bytes() == data


def test_an_earlier_game_is_not_overwritten_by_a_new_one(bgk_says):
    bgk_says(f"{PIG} --save game.json", "1", "1")
    before = saved_moves()
    ran = bgk_says(f"{PIG} --save game.json")
    assert ran.code == 1
    assert "bgk run --resume game.json" in ran.err
    assert "file-exists" in bgk_says(PIG, "save game.json").out
    assert saved_moves() == before


def test_what_loses_nothing_may_be_overwritten(bgk_says):
    Path("game.json").touch()
    assert [bgk_says("run kuhn_poker --seed 1 --save game.json").code for _ in range(2)] == [0, 0]


def test_a_place_that_cannot_hold_a_save_is_refused_before_play(bgk_says):
    ran = bgk_says(f"{PIG} --save nowhere/game.json")
    assert ran.code == 1
    assert "cannot-save" in ran.err
    assert "Red>" not in ran.out


@pytest.mark.parametrize("table", [{}, {"seats": 3}, {"seats": {"red": [], "blue": "gone"}, "dice": {}}])
def test_a_save_with_no_usable_seating_gets_the_default(bgk_says, table):
    bgk_says("run kuhn_poker --seat red=human --save game.json")
    Path("game.json").write_text(json.dumps({**json.loads(Path("game.json").read_text()), "table": table}))
    assert json.loads(bgk_says("run --resume game.json --json").out)["finished"]


def test_a_fault_in_play_is_reported_and_the_game_is_kept(bgk_says):
    Path("faulty.yaml").write_text(
        "bgk: 1\nplayers: {seats: [red]}\nvariables: {heap: 0}\n"
        "actions: {wait: {}, share: {do: [{set: heap = 6 / heap}]}}\n"
    )
    ran = bgk_says("run faulty.yaml --seat red=human --save game.json", "wait", "share")
    assert ran.code == 1
    assert "faulty.yaml:4" in ran.err
    assert saved_moves() == ["red: wait"]
    save = json.loads(Path("game.json").read_text())
    Path("game.json").write_text(json.dumps({**save, "table": {"next_move": "red: share"}}))
    assert [bgk_says(f"replay game.json {flag}").code for flag in ("", "--json")] == [1, 1]


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_signal_at_the_prompt_loses_nothing(name):
    command = [
        sys.executable,
        "-m",
        "bgk",
        "run",
        "tic_tac_toe",
        "--seat",
        "all=human",
        "--save",
        "game.json",
    ]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        command, bufsize=0, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **pipes
    ) as child:
        child.stdin.write(b"b2\n")
        shown = b""
        while not shown.endswith(b"Nought> "):
            shown += child.stdout.read(4096) or pytest.fail(shown.decode())
        child.send_signal(getattr(signal, name))
        child.wait(30)
        if name != "SIGKILL":
            assert (child.returncode, child.stderr.read().split()[-2:]) == (0, [b"--resume", b"game.json"])
    assert saved_moves() == ["cross: mark b2"]


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_hang_up_after_the_end_of_input_does_not_cut_the_save_short(bgk_says, monkeypatch):
    write_text, during = saves.write_text, []
    monkeypatch.setattr(
        saves,
        "write_text",
        lambda *given: during.append(signal.getsignal(signal.SIGHUP)) or write_text(*given),
    )
    before = signal.getsignal(signal.SIGHUP)
    bgk_says(PIG)
    assert during == [signal.SIG_IGN]
    assert signal.getsignal(signal.SIGHUP) == before


def while_waiting(monkeypatch, elsewhere):
    """Has something happen at the first prompt, before its answer is read."""
    ask, pending = Screen.ask, [elsewhere]
    monkeypatch.setattr(
        Screen, "ask", lambda *given, **named: (pending and pending.pop()(), ask(*given, **named))[1]
    )


@pytest.mark.parametrize("typed", [[], ["quit"], ["save"], ["c3"], ["undo"]])
def test_a_window_left_open_does_not_write_over_newer_work(bgk_says, monkeypatch, typed):
    bgk_says("run tic_tac_toe --seat all=human --save game.json", "a1")
    while_waiting(monkeypatch, lambda: bgk_says("run --resume game.json", "b2", "a2"))
    ran = bgk_says("run --resume game.json", *typed)
    assert saved_moves() == ["cross: mark a1", "nought: mark b2", "cross: mark a2"]
    assert "is left as it is" in ran.out + ran.err
    own = {"c3": ["cross: mark a1", "nought: mark c3"], "undo": []}.get("".join(typed))
    assert [saved_moves(each) for each in Path("app").rglob("*.json")] == ([] if own is None else [own])


def test_bots_do_not_replace_a_persons_game_that_bots_finished(bgk_says):
    bgk_says("run tic_tac_toe --seed 1 --seat cross=human --save game.json", "b1")
    bgk_says("run --resume game.json --seat cross=greedy")
    before = Path("game.json").read_bytes()
    ran = bgk_says("run tic_tac_toe --seed 1 --save game.json")
    assert (ran.code, "file-exists" in ran.err, Path("game.json").read_bytes()) == (1, True, before)


@pytest.mark.parametrize(("typed", "kept"), [("a1 b1", 1), ("a1 b1 a2 b2 a3", 0), ("a1 save b1 a2 b2 a3", 1)])
def test_a_file_that_nobody_asked_for_lasts_as_long_as_its_game(bgk_says, typed, kept):
    bgk_says("run tic_tac_toe --seat all=human", *typed.split())
    assert len(list(Path("app").rglob("*.json"))) == kept


def test_naming_a_file_moves_the_game_there(bgk_says):
    bgk_says("run tic_tac_toe --seat all=human", "a1", "save game.json", "b2")
    assert (len(saved_moves()), list(Path("app").rglob("*.json"))) == (2, [])


def test_a_servers_table_can_be_replayed_and_resumed_and_is_never_written(bgk_says):
    Path("t.table").write_bytes(before := (OLD / "tables" / "5e6f7a8b9c0d.table").read_bytes())
    assert json.loads(bgk_says("replay t.table --json").out)["moves"] == ["mark b2", "mark a1", "mark c3"]
    assert "t.table is left as it is" in bgk_says("run --resume t.table", "a2").out
    assert "file-exists" in bgk_says("run --resume t.table --save t.table").err
    assert [len(saved_moves(each)) for each in Path("app").rglob("*.json")] == [4]
    assert Path("t.table").read_bytes() == before


@pytest.mark.parametrize(("name", "is_listed"), [("connect_four", True), ("love_letter", False)])
def test_an_old_game_that_no_longer_fits_opens_and_shows_the_rest(bgk_says, name, is_listed):
    old = json.loads((OLD / "saves" / f"{name}.json").read_text())
    old["moves"][2], old["table"] = "red: fly", {"seats": {"red": "human"}}
    Path("old.json").write_text(before := json.dumps(old))
    for command in ("replay old.json", "run --resume old.json"):
        ran = bgk_says(command, "1")
        assert (ran.code, "move 3 of its" in ran.out, "red: fly" in ran.out) == (0, True, is_listed)
    assert "red: fly" in bgk_says("replay old.json --trace").out
    (later,) = Path("app").rglob("*.json")
    assert json.loads(later.read_text())["set_aside"]["moves"] == old["moves"][2:]
    assert Path("old.json").read_text() == before
