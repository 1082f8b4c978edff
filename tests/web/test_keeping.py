"""A game outlives a killed server, and edits to its rules."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import bgk
from web.serving import Server

RULES = """bgk: 1
name: Count up
players: {seats: [red, blue]}
variables: {total: 0}
actions:
  add:
    choose: {number: 1..3}
    do:
      - set: total += number
end:
  - {when: total >= 20, win: me}
"""


@pytest.fixture(scope="module")
def authors_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("author")
    (folder / "count.yaml").write_text(RULES)
    with Server(folder, folder / "count.yaml") as server:
        yield server


@pytest.fixture
def desk(authors_server, sit):
    """A table at which 1, 3 and 2 have been added, and a way to edit its rules."""
    path = authors_server.folder / "count.yaml"
    screen = sit(authors_server, authors_server.open("count"))
    for number in (1, 3, 2):
        screen.play(f"add {number}")
    yield screen, lambda old, new: path.write_text(RULES.replace(old, new).replace("Count up", "Edited"))
    path.write_text(RULES)
    screen.send("close")
    screen.wait("gone")
    while authors_server.call("setup", ruleset="count").get("title") != "Count up":
        pass


def total(screen):
    return screen.catch_up()["view"]["variables"]["total"]


def test_an_edit_replays_the_game(desk):
    screen, edit = desk
    edit("total += number", "total += 2 * number")
    screen.wait("notice")
    assert total(screen) == 12


def test_moves_that_an_edit_refuses_come_back_when_it_is_undone(desk):
    screen, edit = desk
    edit("1..3", "1..2")
    screen.wait("notice")
    assert (
        "before move 2 of 3" in screen.status["held"]["text"] and "`add 3`" in screen.status["held"]["text"]
    )
    assert total(screen) == 1
    edit("1..3", "1..4")
    screen.wait("notice")
    assert total(screen) == 6


def test_a_fault_is_shown_and_the_game_goes_on(desk):
    screen, edit = desk
    edit("total += number", "totl += number")
    (fault,) = screen.wait("status", lambda status: any("totl" in each for each in status["faults"]))[
        "faults"
    ]
    assert "count.yaml:9:14" in fault
    assert screen.play("add 1")["view"]["variables"]["total"] == 7
    edit("totl", "total")
    screen.wait("status", lambda status: not status["faults"])
    assert total(screen) == 7


def test_a_fault_in_play_changes_nothing(desk):
    screen, edit = desk
    edit("total += number", "total += number + 0 / (7 - total - number)")
    screen.wait("notice")
    screen.play("add 1")
    assert "count.yaml:9" in screen.status["faults"][0]
    assert total(screen) == 6
    screen.play("add 2")
    assert (total(screen), screen.status["faults"]) == (8, [])


def test_renamed_seats_keep_their_people(desk):
    screen, edit = desk
    edit("[red, blue]", "[sun, moon]")
    screen.wait("notice")
    assert (total(screen), screen.table["ask"]["seat"]) == (6, "moon")
    assert screen.play()["ask"]["seat"] == "sun"


@pytest.mark.parametrize("numbers", [[1] * 19, [3] * 7], ids=["in play", "finished"])
def test_moves_that_an_edit_sets_aside_outlive_the_server(tmp_path, sit, numbers):
    (path := tmp_path / "count.yaml").write_text(RULES)
    with Server(tmp_path, path) as server:
        screen = sit(server, key := server.open("count"))
        for number in numbers:
            screen.play(f"add {number}")
        for rules, moves in [(RULES.replace("add:", "put:"), 0)] * 2 + [(RULES, len(numbers))]:
            server.kill()
            path.write_text(rules)
            server.start()
            screen = sit(server, key)
            assert (screen.table["moves"], bool(screen.status["held"])) == (moves, not moves)
            screen.send("save")
            assert len(json.loads(screen.wait("save")["text"])["moves"]) == len(numbers)


def test_only_the_host_discards_moves_and_only_those_that_were_shown(desk, authors_server, sit):
    screen, edit = desk
    guest, before = sit(authors_server, screen.link(None)), screen.table["version"]
    edit("1..3", "1..2")
    screen.wait("notice")
    guest.send("discard", version=screen.table["version"])
    assert "Only the host" in guest.wait("refused")["reason"]
    screen.send("discard", version=before)
    screen.click("add 1")
    assert "set moves aside" in screen.wait("refused")["reason"]
    screen.send("discard", version=screen.table["version"])
    assert (screen.play("add 1")["moves"], screen.status["held"]) == (2, None)


def test_a_table_can_keep_the_old_rules_for_good(tmp_path, sit):
    (path := tmp_path / "count.yaml").write_text(RULES)
    with Server(tmp_path, path) as server:
        screen = sit(server, key := server.open("count"))
        screen.play("add 3")
        path.write_text(RULES.replace("1..3", "1..2").replace("red", "sun"))
        screen.wait("notice")
        screen.send("restore", version=screen.table["version"])
        assert (total(screen), screen.status["you"]) == (3, ["red", "blue"])
        server.kill()
        server.start()
        screen = sit(server, key)
        screen.play("add 3")
        assert total(screen) == 6


def test_a_table_of_format_1_opens_whole_though_its_ruleset_has_changed(tmp_path, sit):
    old = Path(__file__).parents[1] / "release" / "format_1" / "tables" / "5e6f7a8b9c0d.table"
    (path := tmp_path / "tic_tac_toe.yaml").write_text(RULES.replace("red, blue", "cross, nought"))
    (tmp_path / "tables").mkdir()
    follows = f'"follows":{json.dumps(str(path.resolve()))}'
    (tmp_path / "tables" / old.name).write_text(old.read_text().replace('"follows":true', follows))
    with Server(tmp_path, path) as server:
        assert sit(server, "5e6f7a8b9c0dlink-for-nought").play("mark a2")["moves"] == 4


def test_a_refused_move_that_may_be_secret_is_not_named(tmp_path, sit):
    rules = "bgk: 1\nturn: [{choose: {number: 1..3}, verb: bid, by: players, sealed: true}]\n"
    (path := tmp_path / "bids.yaml").write_text(rules)
    with Server(tmp_path, path) as server:
        red = sit(server, server.open("bids", apart=True))
        blue = sit(server, red.link("blue"))
        blue.play("bid 3")
        path.write_text(rules.replace("1..3", "1..2"))
        held = [each.wait("status", lambda status: status["held"])["held"]["text"] for each in (red, blue)]
        assert ["bid 3" in each for each in held] == [False, True]


def test_a_second_server_on_the_same_folder_is_refused(authors_server):
    command = [
        sys.executable,
        "-m",
        "bgk",
        "serve",
        "--port",
        "0",
        "--tables",
        authors_server.folder / "tables",
    ]
    second = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (second.returncode, second.stdout) == (2, "")
    assert "another server keeps its games in" in second.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="limits the size of another process's files")
def test_a_full_disk_is_shown_and_the_game_is_kept_when_there_is_room(tmp_path, sit):
    import resource

    with Server(tmp_path, "tic_tac_toe") as server:
        screen = sit(server, key := server.open("tic_tac_toe"))
        screen.play("mark a1")
        path, most = tmp_path / "tables" / f"{key[:12]}.table", resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (path.stat().st_size + 9, most[1]))
        screen.play("mark b2")
        assert any("cannot be kept on disk" in each for each in screen.heard)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, most)
        while screen.status["faults"]:
            screen.wait("status")
        assert len(bgk.load_game(path).match.moves) == 2


def test_a_killed_server_loses_no_accepted_move(tmp_path, sit):
    with Server(tmp_path, "pig") as server:
        key, damaged = server.open("pig"), server.open("pig")
        screen = sit(server, key)
        for move in ("throw", "throw", "hold"):
            screen.play(move)
        screen.send("undo", version=screen.table["version"])
        screen.catch_up()
        for _ in range(2):
            before = screen.play("throw")
            server.kill()
            with open(tmp_path / "tables" / f"{key[:12]}.table", "a") as file:
                file.write('{"version":99,"mo')
            (tmp_path / "tables" / f"{damaged[:12]}.table").write_text("[]\n")
            server.start()
            screen = sit(server, key)
            for part in ("view", "moves", "version", "ask"):
                assert screen.table[part] == before[part]
        with server.socket(damaged) as socket:
            assert "damaged" in json.loads(socket.recv())["reason"]
