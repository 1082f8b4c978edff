"""A limit on the size of files stands in for a full disk."""

import os
import subprocess
import sys

import pytest

resource = pytest.importorskip("resource", reason="needs a limit on the size of files")


def on_a_full_disk(folder, command, typed="", stdout=subprocess.PIPE):
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "TMPDIR", "BGK_CACHE_DIR"), str(folder))
    done = subprocess.run(
        [sys.executable, "-B", "-m", "bgk", *command.split()],
        input=typed,
        cwd=folder,
        env=os.environ | homes,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    assert done.returncode == 1 and "error" in done.stderr.lower()
    assert "Traceback" not in done.stderr and "Exception" not in done.stderr
    return done


@pytest.mark.parametrize(
    "command",
    [
        "run pig --seat all=random --save game.json",
        "simulate pig --bots random --games 2 --jobs 1 --csv games.csv",
    ],
)
def test_a_file_that_cannot_be_written_is_an_error_and_no_litter(tmp_path, command):
    on_a_full_disk(tmp_path, command)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["run pig --seat all=random", "list --json", "--help"])
def test_so_is_the_output(tmp_path, command):
    with open(tmp_path / "out.txt", "w") as file:
        assert "too large" in on_a_full_disk(tmp_path, command, stdout=file).stderr


def test_a_player_who_cannot_save_stays_in_the_game(tmp_path):
    done = on_a_full_disk(tmp_path, "run tic_tac_toe --seat all=human", "a1\nquit\nb2\n")
    assert "cannot-save" in done.stdout and "marks b2" in done.stdout
    assert not [each for each in tmp_path.rglob("*") if each.is_file()]
