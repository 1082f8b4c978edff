"""A player may ask what a good move would be."""

from web.browsing import wait_for_a_question
from web.test_browser import table

PEOPLE = {"cross": "human", "nought": "human"}


def cross_can_win(client):
    for square in ("a1", "b1", "a2", "b2"):
        client.play(f"mark {square}")


def test_only_the_seat_that_is_asked_gets_a_hint_and_nobody_else_hears_of_it(server, sit):
    host = sit(server, server.open("tic_tac_toe", seats=PEOPLE))
    watcher = sit(server, host.link(None))
    cross_can_win(host)
    version = host.table["version"]
    watcher.send("hint", seat="cross", version=version)
    assert "seat" in watcher.wait("refused")["reason"]
    host.send("hint", seat="nought", version=version)
    host.send("hint", seat="cross", version=version - 2)
    host.send("hint", seat="cross", version=version)
    assert host.wait("hint") == {"type": "hint", "seat": "cross", "move": "mark a3"}
    assert host.catch_up()["version"] == watcher.catch_up()["version"] == version
    assert not any('"type":"hint"' in each for each in watcher.heard)


def test_a_hint_is_marked_on_the_board_and_played_with_one_click(server, sit, visit):
    address = table(server, "tic_tac_toe", seats=PEOPLE)
    cross_can_win(sit(server, address.rpartition("/")[2]))
    page = visit(address)
    wait_for_a_question(page)
    page.get_by_role("button", name="Hint").click()
    page.wait_for_selector('.spot.advised[data-place="a3"]')
    assert page.locator(".advised").count() == 1
    page.get_by_role("button", name="Play it").click()
    assert "Cross wins" in page.inner_text(".result")
    assert page.locator(".advice, .advised").count() == 0


def test_the_lobby_offers_the_levels_and_still_seats_an_older_bot(server, sit):
    setup = server.call("setup", ruleset="tic_tac_toe")
    assert [name for name, each in setup["bots"].items() if each["is_offered"]][:3] == [
        "easy",
        "normal",
        "hard",
    ]
    assert not setup["bots"]["mcts"]["is_offered"]
    client = sit(server, server.open("tic_tac_toe", seats={"cross": "mcts-easy"}))
    assert client.asked()["seat"] == "nought"
