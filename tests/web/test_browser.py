"""The page in Chromium, played by clicking."""

import json
import random

import pytest

import bgk
from bgk.play import saves
from bgk.play.match import Match
from web.browsing import PHONE, click_something, until, wait_for_a_question
from web.serving import Server

WHOSE_MOVE = """() => {
  const still = document.querySelector("#app[aria-busy=false]");
  return still?.querySelector(".result") ? "red" : still?.querySelector(".mat.up")?.dataset.seat;
}"""
HOSTILE = "<img src=x onerror=alert(1)>"
ODD_SHAPES = f"""bgk: 1
name: {HOSTILE}
text: {HOSTILE}
players: {{seats: {{red: {{name: {HOSTILE}}}, constructor: {{look: {{colour: nonsense}}}}}}}}
dice: {{die: 7..9}}
tracks:
  loop: {{spaces: 12, overshoot: wrap}}
  lane: {{spaces: 20, jumps: {{2: 9, 12: 3}}}}
maps:
  land:
    places: {{mill: {{links: [ford, inn]}}, ford: {{links: [inn]}}, inn: {{}}, isle: {{name: {HOSTILE}}}}}
pieces:
  pawn: {{per: player, starts_in: "loop[1]", look: {{icon: "<b>", image: art.svg}}}}
actions:
  go:
    text: {HOSTILE}
    do: [{{roll: die, as: pips}}, {{advance: me.pawn, spaces: pips}}]
end: [{{when: round > 50, tie: players}}]
"""
YARD = """bgk: 1
players: {seats: [red, blue]}
grids:
  yard:
    legend: {".": {}}
    map: |
      . . .
      . . .
pieces: {stone: {per: player, count: 3}}
actions:
  mark: {choose: {square: yard where it.empty}, do: [{place: me.stone, to: square}]}
"""
NO_LOOK = """bgk: 1
players: {seats: [ann, bob]}
symbols: {hues: [red, blue]}
maps:
  board: {places: {a: {links: [b]}, b: {links: [c]}, c: {}}}
zones:
  deck: {seen_by: nobody}
  hand: {per: player, seen_by: others}
pieces:
  card:
    starts_in: deck
    variables: {hint: 7}
    kinds: {"{hue}_{rank}": {per: {hue: hues, rank: 1..7}}}
setup: [shuffle: deck, {draw: 14, from: deck, to: ann.hand}]
actions:
  lay: {choose: {laid: me.hand}, do: [{move: laid, to: opponent.hand}]}
end: [{when: round > 5, tie: players}]
"""


def table(server, ruleset, **request):
    return f"{server.url}/table/{server.open(ruleset, **request)}"


def settle(page):
    until(page, "() => document.getElementById('app').ariaBusy === 'false'")


def spot(page, name):
    box = page.locator(f'.spot[data-place="{name}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def marked(page):
    return page.eval_on_selector_all(".spot.target", "all => all.map(each => each.dataset.place)")


def play_to_the_end(page, seed=1):
    rng = random.Random(seed)
    assert not all(click_something(page, rng) for _ in range(1000))
    return page.inner_text(".result")


def test_princess_from_the_shelf_to_the_castle(server, visit):
    page = visit(server.url)
    page.get_by_text("Rescue the Princess").click()
    page.get_by_label("Red's name").fill("Ada")
    page.get_by_label("Who plays Blue").select_option("random")
    page.get_by_role("button", name="Play").click()
    page.wait_for_url("**/table/*")
    rng = random.Random(1)
    wait_for_a_question(page)
    while not page.locator("button.die").count():
        assert click_something(page, rng)
        wait_for_a_question(page)
    page.locator("button.die").first.click()
    page.get_by_role("button", name="Throw the other 2").click()
    assert "wins!" in play_to_the_end(page)
    assert "Ada" in page.inner_text(".mats")


def test_two_krosmaster_adventures_to_the_end(server, visit):
    options = {"adventures": [1, 3], "round_limit": 4}
    page = visit(table(server, "krosmaster", seats={"erik": "greedy"}, options=options), size=PHONE)
    play_to_the_end(page)
    scores = page.locator(".scores tbody td").all_inner_texts()
    assert len(scores) == 4 and all(each.isdigit() for each in scores)


def test_love_letter_from_two_browsers(server, visit):
    red = visit(table(server, "love_letter", players=2, apart=True, options={"target": 2}))
    blue = visit(red.get_by_label("Link for Blue").input_value(), size=PHONE)
    red.keyboard.press("Escape")
    blue.wait_for_selector(".hand .card")
    assert blue.locator('[data-zone="red.hand"] .card:not(.back)').count() == 0
    rng = random.Random(1)
    for _ in range(200):
        page = red if until(red, WHOSE_MOVE) == "red" else blue
        if not click_something(page, rng):
            break
        until(red, f"(mover) => mover === ({WHOSE_MOVE})()", until(page, WHOSE_MOVE))
    assert red.inner_text(".result") == blue.inner_text(".result")


def test_bots_are_animated(server, visit):
    page, seats = visit(server.url, pace="fast"), {"red": "random", "blue": "random"}
    for ruleset, moving in [("princess", ".die.rolling"), ("love_letter", ".ghost .card")]:
        page.goto(table(server, ruleset, players=2, seats=seats))
        until(page, "(selector) => Boolean(document.querySelector(selector))", moving)
        until(page, "() => document.querySelectorAll('.told-turn').length > 1")


def test_a_piece_shows_where_it_can_go_and_a_refusal_says_why(server, visit):
    page = visit(table(server, "breakthrough"))
    settle(page)
    page.mouse.click(*spot(page, "a1"))
    assert "diagonally" in page.inner_text("#toast")
    page.mouse.click(*spot(page, "d2"))
    assert marked(page) == ["c3", "d3", "e3"]
    page.mouse.click(*spot(page, "a2"))
    assert marked(page) == ["a3", "b3"]
    page.mouse.click(*spot(page, "b3"))
    page.get_by_text("from a2 to b3").wait_for()


def test_a_double_click_is_one_move(server, visit):
    page = visit(table(server, "connect_four"))
    settle(page)
    page.mouse.dblclick(*spot(page, "d2"), delay=40)
    page.reload()
    settle(page)
    assert page.locator(".token").count() == 1


def test_keyboard_undo_save_load_and_replay(server, visit):
    page = visit(table(server, "tic_tac_toe"))
    settle(page)
    for key in ("ArrowRight", "ArrowUp", "Enter", "Enter", "Enter"):
        page.keyboard.press(key)
        settle(page)
    assert page.locator('.token[data-place="a2"]').count() == 1
    page.get_by_role("button", name="Undo").click()
    until(page, "() => document.querySelectorAll('.token').length === 2")
    page.get_by_role("button", name="More").click()
    with page.expect_download() as download:
        page.get_by_text("Save the game").click()
    page.goto(server.url)
    page.set_input_files("input[type=file]", download.value.path())
    page.get_by_role("button", name="Play").click()
    page.get_by_role("button", name="More").click()
    page.get_by_text("Step through the replay").click()
    for step, count in [("Step back", 1), ("Step back", 0), ("Step forward", 1), ("Back to the game", 2)]:
        page.get_by_role("button", name=step).click()
        until(page, "(count) => document.querySelectorAll('.token').length === count", count)


def test_a_big_hand_with_no_look_can_be_read_on_a_phone(server, visit):
    save = saves.to_text(Match(bgk.load_text(NO_LOOK)))
    ann = visit(table(server, "", save=save, apart=True), size=PHONE)
    ann.wait_for_selector(".hand .card")
    assert ann.locator(".hand .card.back .notes b").all_inner_texts() == ["7"] * 14
    boxes = ann.eval_on_selector_all(
        ".hand .card", "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )
    assert all(0 <= box["x"] <= PHONE["width"] - box["width"] for box in boxes)
    bob = visit(ann.get_by_label("Link for Bob").input_value())
    bob.wait_for_selector(".mat .card")
    colours = (
        "all => all.map(each => each.style.getPropertyValue('--tint') + each.innerText.match(/Red|Blue/))"
    )
    assert len(set(bob.eval_on_selector_all(".mat .card", colours))) == 2


@pytest.fixture
def own_server(tmp_path):
    (tmp_path / "odd.yaml").write_text(ODD_SHAPES)
    (tmp_path / "art.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    with Server(tmp_path, tmp_path / "odd.yaml") as server:
        yield server


def test_an_authors_table_keeps_text_as_text_and_outlives_edits_and_the_server(own_server, visit):
    page = visit(table(own_server, "odd", names={"red": "<img src=y>"}), pace="fast")
    page.get_by_role("button", name="Go", exact=True).click()
    page.get_by_text("Constructor to play").wait_for()
    page.get_by_role("button", name="Help").click()
    assert page.inner_text("h1") == HOSTILE and page.locator("img").count() == 0
    page.keyboard.press("Escape")
    story = page.inner_text(".story")

    (own_server.folder / "odd.yaml").write_text(ODD_SHAPES.replace("spaces: pips", "spaces: pipz"))
    page.get_by_text("did you mean `pips`").wait_for()
    assert not page.complaints
    own_server.kill()
    page.get_by_text("out of reach").wait_for()
    (own_server.folder / "odd.yaml").write_text(ODD_SHAPES)
    own_server.start()
    until(page, "() => !document.querySelector('.alerts *')")
    assert page.inner_text(".story") == story
    page.get_by_role("button", name="Go", exact=True).click()
    page.get_by_text("Constructor rolls").first.wait_for()
    page.complaints[:] = [each for each in page.complaints if "WebSocket connection" not in each]


def test_a_slip_in_a_map_is_shown_and_play_asks_before_it_discards_moves(tmp_path, visit):
    (path := tmp_path / "yard.yaml").write_text(YARD)
    with Server(tmp_path, path) as server:
        page = visit(table(server, "yard"))

        def mark(square, then):
            settle(page)
            page.mouse.click(*spot(page, square))
            until(page, "(count) => document.querySelectorAll('.token').length === count", then)

        for count, square in enumerate(("a1", "c2", "b1"), 1):
            mark(square, count)
        path.write_text(YARD.replace(". . .\n      . . .\n", ". .\n      . . .\n", 1))
        page.get_by_text("before move 2 of 3").wait_for()
        page.reload()
        assert "yard.yaml:7" in page.inner_text(".alerts .warning")
        asked = []
        page.on(
            "dialog", lambda box: (asked.append(box.message), box.accept() if asked[1:] else box.dismiss())
        )
        mark("b2", 1)
        assert page.get_by_role("button", name="Play on from here").is_visible()
        mark("b2", 2)
        assert len(asked) == 2 and "2 moves set aside" in asked[0]
        assert not page.get_by_text("before move").count()
        for button, count in [("Undo", 1), ("Redo", 2)]:
            page.get_by_role("button", name=button).click()
            until(page, "(count) => document.querySelectorAll('.token').length === count", count)
        page.close()


def test_the_moves_that_an_upgrade_sets_aside_can_be_read(server, visit):
    save = json.loads(saves.to_text(Match(bgk.load("tic_tac_toe"))))
    save |= {"bgk_save": 1, "moves": ["cross: mark a1", f"nought: {HOSTILE}", "cross: mark b2"]}
    page = visit(table(server, "", save=json.dumps(save)))
    page.get_by_role("button", name="Show them").click()
    assert page.locator("dialog li").all_inner_texts() == save["moves"][1:]
