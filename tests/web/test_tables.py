"""Playing together: clicks, sealed choices, undo, saves, replays and bots."""

import json

import pytest

import bgk
from bgk.play import saves
from bgk.play.match import Match

SEALED = """
bgk: 1
players: {seats: [red, blue]}
play:
  - repeat: 3
    do:
      - {choose: {number: 1..3}, verb: show, by: players, sealed: true}
  - tie: players
"""


@pytest.fixture
def apart(server, sit):
    def open_table(ruleset, **request):
        host = sit(server, server.open(ruleset, apart=True, **request))
        other = host.status["links"][0]["seats"][0]
        return host, sit(server, host.link(other)), sit(server, host.link(None))

    return open_table


def test_a_doubled_click_makes_one_move(server, sit):
    screen = sit(server, server.open("tic_tac_toe"))
    for move in ("mark a1", "mark a1", "mark b2"):
        screen.click(move)
    assert screen.catch_up()["moves"] == 1
    assert sum('"stale"' in each for each in screen.heard) == 2


def test_a_click_from_an_earlier_turn_does_nothing(server, sit):
    screen = sit(server, server.open("tic_tac_toe"))
    version = screen.table["version"]
    screen.play("mark a1")
    screen.play("mark b2")
    screen.send("move", seat="cross", move="mark c3", version=version)
    assert screen.catch_up()["moves"] == 2


def test_a_refusal_gives_the_rules_reason(server, sit):
    screen = sit(server, server.open("tic_tac_toe"))
    screen.play("mark a1")
    screen.click("mark a1")
    assert screen.wait("refused")["reason"] == "That square is taken."


def test_only_a_seats_link_moves_it(apart):
    cross, nought, spectator = apart("tic_tac_toe")
    for other in (nought, spectator):
        other.send("move", seat="cross", move="mark a1", version=cross.table["version"])
        assert other.wait("refused")["reason"] == "That is not your seat."
        other.send("look", seat="cross")
        assert other.wait("refused")["reason"] == "That is not your seat."
        assert other.status["links"] is None
    assert cross.catch_up()["moves"] == 0


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_sealed_choices_arrive_in_either_order(apart, order):
    people = apart("", save=saves.to_text(Match(bgk.load_text(SEALED))))
    clicks = [("red", "show 1"), ("blue", "show 3")]
    for index in (order[0], *order, *order):  # all at the first version, and doubled
        seat, move = clicks[index]
        people[index].send("move", seat=seat, move=move, version=0)
        people[index].catch_up()
    table = people[2].catch_up()
    assert table["moves"] == 2
    assert [each["text"] for each in table["events"] if each["text"]] == ["Red shows 1.", "Blue shows 3."]


def test_the_dice_wait_for_their_thrower(server, sit):
    screen = sit(server, server.open("ur"))
    assert (screen.asked(), screen.table["moves"]) == (
        {"kind": "throw", "seat": "white", "is_card": False},
        0,
    )
    screen.send("move", seat="white", move="roll 1", version=screen.table["version"])
    screen.wait("refused")
    assert screen.play()["moves"] == 4


def test_undo_goes_back_past_the_bots_and_rerolls_nothing(server, sit):
    screen = sit(server, server.open("pig", seats={"blue": "random"}))
    first = screen.play("throw")["events"]
    screen.asked()
    screen.play("hold")
    screen.asked()
    version = screen.table["version"]
    screen.send("undo", version=version)
    screen.send("undo", version=version)
    assert screen.catch_up()["can_undo"]
    screen.send("undo", version=screen.table["version"])
    assert screen.catch_up()["moves"] == 0
    assert screen.play("throw")["events"] == first


@pytest.mark.parametrize("agrees", [True, False])
def test_undo_redo_and_save_need_everyones_consent(apart, agrees):
    cross, nought, spectator = apart("tic_tac_toe")
    cross.play("mark a1")
    for kind in ("save", "undo", "redo")[: 2 + agrees]:
        cross.send(kind, version=cross.table["version"])
        cross.send("answer", agree=True)
        spectator.send("answer", agree=True)
        assert spectator.catch_up()["moves"] == cross.catch_up()["moves"] == (kind != "redo")
        assert cross.status["proposal"] == {"kind": kind, "by": ["cross"], "waiting": ["nought"]}
        nought.send("answer", agree=agrees)
        nought.catch_up()
        assert cross.catch_up()["moves"] == (0 if agrees and kind == "undo" else 1)
    assert any("bgk_save" in each for each in cross.heard) == agrees
    assert not any("bgk_save" in each for each in nought.heard + spectator.heard)


def test_a_spectator_gets_the_save_only_at_the_end(server, sit):
    screen = sit(server, server.open("tic_tac_toe"))
    spectator = sit(server, screen.link(None))
    spectator.send("save")
    assert "every secret" in spectator.wait("refused")["reason"]
    while screen.asked():
        screen.play()
    spectator.send("save")
    assert saves.from_text(spectator.wait("save")["text"]).match.state.is_over


def test_a_save_opens_a_table_where_it_left_off(server, sit):
    screen = sit(server, server.open("connect_four"))
    screen.play("drop d")
    screen.play("drop c")
    screen.send("save")
    save = screen.wait("save")["text"]
    about = server.call("save", save=save)
    assert about["players"] == list(about["table"]["seats"]) and about["moves"] == screen.table["moves"]
    again = sit(server, server.open("", save=save))
    assert again.table["view"] == screen.table["view"]
    assert all("damaged" in server.call(each, save='{"bgk_save": 1')["reason"] for each in ("open", "save"))


def test_a_replay_steps_both_ways_and_changes_nothing(server, sit):
    screen = sit(server, server.open("tic_tac_toe"))
    views = [screen.table["view"], screen.play("mark a1")["view"], screen.play("mark b2")["view"]]
    for at, step, expected in [(0, 0, 0), (0, 1, 1), (2, -1, 1), (-7, -1, 0), (99, 1, 2)]:
        screen.send("review", at=at, step=step)
        assert screen.wait("review")["view"] == views[expected]
    assert screen.play("mark c3")["moves"] == 3


def test_bots_stay_close_to_what_has_been_watched(server, sit):
    screen = sit(server, server.open("connect_four", seats={"red": "random", "yellow": "random"}))
    screen.wait("table", lambda table: table["version"] == 6)
    assert screen.catch_up()["version"] == 6
    screen.asked()
    assert screen.table["view"]["result"]


def test_a_thinking_bot_holds_up_no_other_table(server, sit):
    quick = sit(server, server.open("tic_tac_toe"))
    slow = sit(server, server.open("breakthrough", seats={"white": "mcts-hard"}))
    assert quick.play("mark a1")["moves"] == 1
    assert slow.catch_up()["moves"] == 0


def test_a_campaign_sends_each_adventures_board(server, sit):
    key = server.open("krosmaster", options={"adventures": [1, 3], "round_limit": 1})
    screen = sit(server, key)
    while screen.asked():
        screen.play()
    titles = [each["layout"]["title"] for each in map(json.loads, screen.heard) if "layout" in each]
    assert titles == [each["title"] for each in screen.table["view"]["campaign"]["adventures"]]


def test_only_the_host_closes_a_table(server, apart):
    host, other, _ = apart("tic_tac_toe")
    key = host.link("nought")
    other.send("close")
    other.wait("refused")
    host.send("close")
    other.wait("gone")
    with server.socket(key) as socket:
        assert json.loads(socket.recv())["type"] == "gone"
