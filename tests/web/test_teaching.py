"""The table says how to play and how to win, and shows a choice while it is being made."""

import pytest

import bgk
from bgk.play.state import position_of
from bgk.web.teaching.gauges import gauges
from web.browsing import DESKTOP, PHONE, until
from web.serving import Server
from web.test_browser import marked, play_to_the_end, settle, spot, table

STALL = """bgk: 1
players: {seats: [ann, bob]}
dice: {die: 1..6}
zones:
  hand: {per: player, seen_by: owner}
  bin: {}
grids:
  yard: {columns: 2, rows: 1}
pieces:
  card: {starts_in: ann.hand, kinds: {herring: {count: 3}, cask: {}}}
  hero: {per: player}
  coin: {look: {icon: 🪙}}
setup: [{place: coin, to: a1}]
turn:
  - {choose: {unwanted: me.hand}, count: 0..3, verb: discard}
  - {move: unwanted, to: bin}
  - {place: me.hero, to: a1}
  - {roll: die, count: 4, throws: 3}
play: [{take_turns: turn, rounds: 2}]
"""
HOARD = """bgk: 1
players:
  seats: [ann, bob]
  variables: {gold: {start: 4, at_least: 0, at_most: 12, seen_by: owner}}
zones:
  deck: {seen_by: nobody}
  hand: {per: player, seen_by: owner}
pieces:
  card: {starts_in: deck, count: 2, kinds: {ace: {}, two: {}}}
setup: [shuffle: deck, {draw: 2, from: deck, to: ann.hand}]
actions:
  dig: {do: [{set: me.gold += 1}]}
end:
  - {when: me.gold > 9, win: me}
  - {when: 3 <= count(me.hand.all(ace)), lose: me}
"""
# Whether the middle of the element is its own, and not that of something that lies over it.
ON_TOP = """(element) => {
  const box = element.getBoundingClientRect();
  const topmost = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return element.closest(".token").contains(topmost);
}"""


def goals_of(state, seat=None):
    return gauges(position_of(state), seat, state.game.wording())


@pytest.mark.parametrize(
    ("ruleset", "options", "expected"),
    [
        ("pig", {"target": 40}, [("Score", 40, "win")]),
        ("harbour", {}, [("Fame", 20, "end"), ("Round", 25, "rounds")]),
        ("love_letter", {"target": 2}, [("Tokens", 2, "win")]),
        ("standing_stones", {}, [("Glory", 10, "win"), ("Round", 30, "rounds")]),
        ("hearts", {}, [("Points", 100, "end")]),
        ("night_fox", {}, [("The stolen hens", 3, "win"), ("Round", 14, "rounds")]),
        ("beacons", {}, [("Burning beacons", 4, "win"), ("Breaches", 6, "lose"), ("The omens", 0, "lose")]),
        ("cant_stop", {}, [("Columns won", 3, "win")]),
        ("connect_four", {}, []),
    ],
)
def test_targets_are_found_in_the_rules(ruleset, options, expected):
    found = goals_of(bgk.load(ruleset, options=options).start())
    assert [(each["label"], each["target"], each["stake"]) for each in found] == expected


@pytest.mark.parametrize("deal", ["ace ace", "ace two", "two two"])
def test_a_gauge_tells_no_secret(deal):
    state = bgk.load_text(HOARD).start()
    state.apply(f"draw {deal}")
    assert [(each["target"], each["stake"]) for each in goals_of(state)] == [(10, "win"), (3, "lose")]
    of_ann = {
        seat: [gauge["readings"][0]["value"] for gauge in goals_of(state, seat)]
        for seat in ("ann", "bob", None)
    }
    assert of_ann == {"ann": [4, deal.count("ace")], "bob": ["?", "?"], None: ["?", "?"]}


def test_help_is_the_aid_for_these_options_in_the_readers_language(server, visit):
    options = {"adventures": [6, 7], "fireball_farthest": 9}
    page = visit(table(server, "krosmaster", options=options), size=PHONE, locale="fr-FR")
    settle(page)
    assert "égalité" in page.inner_text(".scores caption")
    page.get_by_role("button", name="Aide").click()
    assert "boule de feu" in page.inner_text("dialog").lower() and "Ici\u00a0: 9" not in page.inner_text(
        "dialog"
    )
    page.locator("dialog summary").last.click()
    assert "Ici\u00a0: 9" in page.inner_text("dialog")
    assert page.eval_on_selector("dialog", "box => box.scrollWidth <= box.clientWidth")


def test_the_goals_and_the_turn_stay_in_view(server, visit):
    page = visit(table(server, "beacons", seats={"captain": "random"}), pace="steady")
    page.get_by_text("3 actions left").wait_for()
    assert [" ".join(each.split()) for each in page.locator(".gauge").all_inner_texts()] == [
        "Burning beacons 0 of 4 to win",
        "Breaches 0 of 6 to lose",
        "The omens 15 left (run out, and you lose)",
    ]
    assert "Take up to three actions." in page.inner_text(".turn-shape")
    page.locator(".spot.target").first.click()
    page.get_by_text("2 actions left").wait_for()


def test_the_end_marks_its_cause(server, visit, sit):
    key = server.open("connect_four")
    client = sit(server, key)
    for column in "abbccdcddgd":
        client.play(f"drop {column}")
    page = visit(f"{server.url}/table/{key}")
    page.wait_for_selector(".result")
    places = page.eval_on_selector_all(".deciding", "all => all.map(each => each.dataset.place)")
    assert sorted(places) == ["a1", "b2", "c3", "d4"]

    page.goto(table(server, "pig", options={"target": 10}))
    settle(page)
    assert page.locator(".gauge").count() == 1 and not page.locator(".gauge.met").count()
    play_to_the_end(page)
    assert page.locator(".gauge.met").count() == 1


@pytest.fixture(scope="module")
def stall(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stall")
    (folder / "stall.yaml").write_text(STALL, encoding="utf-8")
    with Server(folder, folder / "stall.yaml", "--seed", 5) as running:
        yield running


def in_hand(page):
    return sorted(page.locator(".hand .card").all_inner_texts())


@pytest.mark.parametrize(("pace", "size"), [("instant", DESKTOP), ("steady", PHONE)])
def test_picks_show_can_be_taken_back_and_are_confirmed_once(stall, visit, pace, size):
    page = visit(table(stall, "stall", seats={"bob": "random"}), pace=pace, size=size)
    settle(page)
    herrings, cask = (page.locator(".hand .heap", has_text=name) for name in ("Herring", "Cask"))
    for count in (1, 0, 1):
        herrings.nth(1).click()
        assert page.locator(".gathered").count() == count
    assert herrings.nth(1).get_attribute("aria-pressed") == "true" and len(in_hand(page)) == 4
    for card in (herrings.nth(0), cask, herrings.nth(2)):
        card.click()
    assert "cannot pick more" in page.inner_text("#toast")
    page.get_by_role("button", name="Take back").last.click()
    page.get_by_role("button", name="Discard (2)").click()
    page.get_by_text("2 throws left").wait_for()
    assert in_hand(page) == ["Cask", "Herring"]
    assert page.locator('.token[data-handles*="coin"] .outline').evaluate(ON_TOP)
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Discard: nothing").wait_for()
    assert len(in_hand(page)) == 4


def test_kept_dice_stay_kept(stall, visit):
    page = visit(table(stall, "stall", seats={"bob": "random"}))
    page.get_by_role("button", name="Discard: nothing").click()
    page.get_by_text("2 throws left").wait_for()
    for index in (1, 3):
        page.locator("button.die").nth(index).click()
    kept = "() => [...document.querySelectorAll('.die[aria-pressed=true]')].map((each) => each.ariaLabel)"
    before = page.evaluate(kept)
    page.get_by_role("button", name="Throw the other 2").click()
    page.get_by_text("1 throw left").wait_for()
    assert page.evaluate(kept) == before and len(before) == 2
    page.reload()
    page.get_by_text("1 throw left").wait_for()
    assert page.evaluate(kept) == before


def test_sealed_picks_outlast_the_moves_of_others(server, visit, sit):
    key = server.open("hearts", apart=True, seats={"green": "random", "yellow": "random"})
    blue = sit(server, sit(server, key).link("blue"))
    page = visit(f"{server.url}/table/{key}")
    page.get_by_text("Pick 3, then press “Give”.").wait_for()
    until(page, "() => document.querySelectorAll('.mat.up').length === 2")
    for index in (0, 5):
        page.locator(".hand .heap").nth(index).click()
    assert page.get_by_role("button", name="Give (2)").is_disabled()
    for _ in range(3):
        blue.play()
    until(page, "() => document.querySelectorAll('.mat.up').length === 1")
    page.locator(".hand .heap").nth(7).click()
    given = {each.get_attribute("data-about") for each in page.locator(".gathered").all()}
    page.get_by_role("button", name="Give (3)").click()
    until(page, "() => document.querySelector('.told-turn')")
    settle(page)
    held = {each.get_attribute("data-about") for each in page.locator(".hand .heap").all()}
    assert len(given) == 3 and len(held) == 13 and not given & held


def test_a_stone_that_waits_beside_the_board_marks_its_landing(server, visit):
    page = visit(table(server, "ur"), size=PHONE)
    page.get_by_role("button", name="Roll").click()
    page.get_by_text("Which stone moves").wait_for()
    throw = int(page.inner_text(".asking h2").rstrip("?")[-1])
    landing = "dcba"[throw - 1] + "1"
    assert marked(page) == [landing]
    page.mouse.click(*spot(page, landing))
    page.wait_for_selector(f'.token[data-place="{landing}"]')
