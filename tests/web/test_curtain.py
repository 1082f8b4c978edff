"""People who share a screen, in Chromium: no repeated input passes the curtain, and nothing outlasts it."""

import pytest

import bgk
from bgk.play import saves
from web.browsing import DESKTOP, PHONE, until

KING = "Swap cards"
SIDEWAYS = {"width": 844, "height": 390}


@pytest.fixture
def red_looks(server, visit):
    """Red holds the Countess and the King, and so must play the Countess."""

    def open_page(**options):
        match = bgk.Match(bgk.load("love_letter", 2), 1)
        for card in ["guard"] * 4 + ["countess", "baron", "king"]:
            match.apply(f"draw {card}")
        page = visit(f"{server.url}/table/{server.open('', save=saves.to_text(match))}", **options)
        page.get_by_role("button", name="I am Red").click()
        card_in(page, "King").wait_for()
        return page

    return open_page


def card_in(page, title):
    return page.locator(".hand .card", has=page.get_by_text(title, exact=True))


def play_the_countess(page):
    card_in(page, "Countess").click()
    page.get_by_role("button", name="Hide and pass").wait_for()
    return page.get_by_role("button", name="Hide and pass")


def is_drawn(page):
    """Once the server has answered all that was sent: a save is asked for, and comes last."""
    page.get_by_role("button", name="More").click()
    with page.expect_download():
        page.get_by_text("Save the game").click()
    return (
        page.get_by_role("button", name="I am Blue").is_visible() and not page.locator(".hand .card").count()
    )


@pytest.mark.parametrize("size", [DESKTOP, PHONE, SIDEWAYS], ids=["desktop", "phone", "sideways"])
def test_tapping_again_does_not_lift_it(red_looks, size):
    page = red_looks(size=size)
    hide = play_the_countess(page)
    hide.scroll_into_view_if_needed()
    box = hide.bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.dblclick(*point)
    lift = page.get_by_role("button", name="I am Blue").bounding_box()
    for _ in range(3):
        page.mouse.click(*point)
    assert is_drawn(page)
    assert not lift["y"] - 40 < point[1] < lift["y"] + lift["height"] + 40
    page.get_by_role("button", name="I am Blue").click()
    card_in(page, "Baron").first.wait_for()


@pytest.mark.parametrize(("key", "is_held"), [("Enter", False), ("Enter", True), ("Space", False)])
def test_a_key_pressed_again_or_held_does_not_lift_it(red_looks, key, is_held):
    page = red_looks()
    play_the_countess(page).focus()
    press = page.keyboard.down if is_held else page.keyboard.press
    press(key)
    page.get_by_role("button", name="I am Blue").wait_for()
    for _ in range(10):
        press(key)
    page.keyboard.up(key)
    assert is_drawn(page)


def test_the_keyboard_lifts_it_with_tab_and_a_held_key_then_plays_nothing(red_looks):
    page = red_looks()
    play_the_countess(page).press("Enter")
    page.get_by_role("button", name="I am Blue").wait_for()
    page.keyboard.press("Tab")
    page.keyboard.down("Enter")
    card_in(page, "Baron").first.wait_for()
    story = page.inner_text(".story")
    for _ in range(10):
        page.keyboard.down("Enter")
    until(page, "() => document.getElementById('app').ariaBusy === 'false'")
    assert page.inner_text(".story") == story


@pytest.mark.parametrize("pace", ["instant", "fast"])
def test_nothing_private_outlasts_it(red_looks, pace):
    page = red_looks(pace=pace)
    card_in(page, "King").click()
    assert "Countess" in page.inner_text("#toast")
    hide = play_the_countess(page)
    card_in(page, "King").click()
    assert KING in page.inner_text("#toast")
    # In the same instant as the tap, before the server can answer.
    assert KING not in hide.evaluate("button => (button.click(), document.body.innerText)")
    page.get_by_role("button", name="I am Blue").wait_for()
    assert KING not in page.content()


def test_a_lost_connection_draws_it_and_closes_what_was_open(server, red_looks):
    page = red_looks()
    page.get_by_role("button", name="More").click()
    page.get_by_text("List every legal move").click()
    assert "countess" in page.inner_text("dialog").lower()
    server.kill()
    server.start()
    page.get_by_role("button", name="I am Red").wait_for()
    assert "countess" not in page.inner_html("body").lower()
    page.complaints[:] = [each for each in page.complaints if "WebSocket connection" not in each]
