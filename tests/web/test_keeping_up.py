"""Undo, requests, a server that hangs, the replay, open hands and the keyboard's place."""

import random
import time

import pytest

import bgk
from bgk.play import saves
from bgk.play.match import Match
from web.browsing import PHONE, click_something, until
from web.relaying import proxy
from web.test_browser import settle, spot, table

TOKENS = "(count) => document.querySelectorAll('.token').length === count"
ON_TOP = """(element) => {
  const box = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}"""
TEAM = """bgk: 1
players: {seats: [ann, bob], teams: {crew: players}}
zones:
  deck: {seen_by: nobody}
  hand: {per: player, seen_by: team}
  sleeve: {per: player, seen_by: owner}
pieces: {card: {starts_in: deck, kinds: {ace: {count: 4}, king: {count: 4}}}}
setup: [shuffle: deck]
actions:
  share: {do: [{draw: 1, from: deck, to: me.hand}]}
  peek: {do: [{draw: 1, from: deck, to: me.sleeve}]}
end: [{when: round > 3, win: crew}]
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def mark(page, square, then):
    settle(page)
    page.mouse.click(*spot(page, square))
    until(page, TOKENS, then)
    settle(page)


def ask_to_save(page):
    press(page, "More")
    press(page, "Save the game to a file")


@pytest.fixture(scope="module")
def finished():
    match, rng = Match(bgk.load("love_letter", 2, {"target": 2}), 1), random.Random(1)
    match.resolve_chance()
    while not match.state.is_over:
        match.apply(rng.choice(match.state.legal_moves()))
        match.resolve_chance()
    return saves.to_text(match)


def test_a_double_click_undoes_once_and_says_what_went(server, visit):
    page = visit(table(server, "tic_tac_toe"))
    mark(page, "a1", 1)
    mark(page, "b2", 2)
    page.get_by_role("button", name="Undo").dblclick(delay=120)
    page.get_by_text("Taken back: Nought").wait_for()
    page.reload()
    settle(page)
    assert page.locator(".token").count() == 1
    press(page, "Redo")
    until(page, TOKENS, 2)


def test_an_undo_of_several_turns_lists_them_and_asks_first(server, visit):
    page = visit(table(server, "tic_tac_toe", seats={"nought": "random"}), size=PHONE)
    mark(page, "a1", 2)
    press(page, "Undo")
    assert page.inner_text("dialog h2") == "Take back 2 turns?"
    lines = page.locator("dialog li").all_inner_texts()
    assert len(lines) == 3 and "a1" in lines[0] and "\n".join(lines) in page.inner_text(".story")
    press(page, "Keep playing")
    assert page.locator(".token").count() == 2
    press(page, "Undo")
    press(page, "Take back")
    until(page, TOKENS, 0)
    page.get_by_text("2 turns were taken back").wait_for()


def test_a_request_stays_in_view_and_never_ends_in_silence(server, visit, sit):
    cross = sit(server, server.open("tic_tac_toe", apart=True))
    page = visit(f"{server.url}/table/{cross.link('nought')}", size=PHONE | {"height": 500})
    cross.play("mark a1")
    until(page, TOKENS, 1)
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    cross.send("undo", version=cross.table["version"])
    assert page.get_by_role("button", name="Agree").evaluate(ON_TOP) and page.evaluate("scrollY") > 100
    ask_to_save(page)
    page.get_by_text("Another request is waiting").wait_for()
    cross.send("withdraw")
    page.get_by_text("The request to undo was withdrawn.").wait_for()

    cross.send("undo", version=cross.table["version"])
    page.get_by_text("Cross would like to take back a move.").wait_for()
    page.locator('.spot[data-place="b2"]').press("Enter")
    page.get_by_text("The request to undo has lapsed").wait_for()

    ask_to_save(page)
    page.get_by_text("You have asked to save").wait_for()
    cross.send("withdraw")
    cross.catch_up()
    cross.play("mark c3")
    assert cross.status["proposal"]["kind"] == "save"
    until(page, TOKENS, 3)
    settle(page)
    press(page, "Withdraw")
    assert cross.wait("outcome")["text"] == "The request to save was withdrawn."


def test_what_will_go_is_told_to_each_seat_from_its_own_story(server, sit):
    ann = sit(server, server.open("", save=saves.to_text(Match(bgk.load_text(TEAM))), apart=True))
    bob = sit(server, ann.link("bob"))
    card = ann.play("peek")["view"]["places"]["ann.sleeve"]["pieces"][0]["face"]
    ann.send("undo", version=ann.table["version"])
    own, other = (each.wait("status", lambda status: status["proposal"])["loss"] for each in (ann, bob))
    assert card in str(own["lines"]).lower() and card not in str(other["lines"]).lower()
    assert own["turns"] == other["turns"] == 1


def test_a_hung_server_shows_soon_and_saving_says_so(server, visit):
    with proxy(server.port) as relay:
        page = visit(f"http://127.0.0.1:{relay.port}/table/{server.open('tic_tac_toe')}")
        settle(page)
        relay.flowing.clear()
        start = time.monotonic()
        page.mouse.click(*spot(page, "a1"))
        page.get_by_text("The server is not answering").wait_for()
        assert time.monotonic() - start < 10
        ask_to_save(page)
        assert "not saved" in page.inner_text("#toast")
        relay.flowing.set()
        until(page, TOKENS, 1)
        assert not page.locator(".alerts *").count()
        page.close()


def test_a_running_replay_can_be_paused_or_left_and_seen_by_any_seat(server, visit, finished):
    page = visit(table(server, "", save=finished), pace="steady", size=PHONE)
    press(page, "Watch the replay")
    press(page, "Run")
    page.wait_for_selector("#app[aria-busy=true] .caption")
    for name in ("Pause", "Back to the game"):
        assert page.get_by_role("button", name=name).evaluate(ON_TOP)
    press(page, "Pause")
    settle(page)
    page.get_by_label("Move", exact=True).fill("7")
    page.get_by_text("Move 7 of").wait_for()
    for seat, other in [("blue", "red"), ("red", "blue")]:
        page.get_by_label("Seen by").select_option(seat)
        page.wait_for_selector(f'.hand [data-zone="{seat}.hand"] .card:not(.back)')
        assert not page.locator(f'[data-zone="{other}.hand"] .card:not(.back)').count()
    press(page, "Run")
    press(page, "Back to the game")
    page.wait_for_selector(".result")


def test_nobody_borrows_eyes_before_the_end(server, sit):
    red = sit(server, server.open("love_letter", players=2, apart=True))
    red.send("review", at=99, eyes="blue")
    assert red.wait("refused")["reason"] == "That is not your seat."
    red.send("review", at=99)
    assert red.wait("review")["eyes"] == []


def test_open_hands_need_no_curtain(server, visit):
    page, rng = visit(table(server, "beacons")), random.Random(1)
    while page.locator(".told-turn").count() < 3:
        assert click_something(page, rng)
        settle(page)
        assert not page.locator(".curtain").count() and not page.get_by_text("Hide and pass").count()
    assert page.locator('[data-zone$=".hand"] .card').count()
    assert not page.locator('[data-zone$=".hand"] .card.back').count()


def test_the_curtain_returns_once_a_team_mate_has_a_secret(server, sit):
    screen = sit(server, server.open("", save=saves.to_text(Match(bgk.load_text(TEAM)))))

    def faces(place):
        return [each["face"] for each in screen.table["view"]["places"][place]["pieces"]]

    screen.play("share")
    assert screen.asked()["kind"] == "decide" and all(faces("ann.hand"))
    screen.heard.clear()
    screen.play("peek")
    assert screen.asked() == {"kind": "look", "seat": "ann"} and faces("bob.sleeve") == [None]
    assert not any('"is_open":true' in each for each in screen.heard)


def test_the_keyboard_keeps_its_place_after_a_move(server, visit):
    page = visit(table(server, "connect_four"), pace="steady")
    settle(page)
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    column = page.evaluate("document.activeElement.dataset.place[0]")
    for count in (1, 2):
        page.keyboard.press("Enter")
        until(page, TOKENS, count)
        settle(page)
    assert column != "a" and page.locator(f'.token[data-place^="{column}"]').count() == 2
