"""The table does what a hand expects: it walks, it keeps an early click, and it recalls the rules."""

from pathlib import Path

import pytest

import bgk
from bgk.play import saves
from bgk.play.match import Match
from bgk.web.teaching.guide import guide
from web.browsing import PHONE, until, wait_for_a_question
from web.test_browser import marked, settle, spot, table
from web.test_teaching import goals_of

CASES = Path(__file__).parents[1] / "cases"
PACES = pytest.mark.parametrize("pace", ["instant", "steady"])
THEFT = """bgk: 1
players: {seats: [ann, bob]}
zones: {deck: {seen_by: nobody}, bin: {}, hand: {per: player, seen_by: owner}}
pieces: {card: {starts_in: deck, kinds: [ace, two, three, four, five]}}
setup: [shuffle: deck, {draw: 5, from: deck, to: bob.hand}]
turn:
  - {choose: {loot: opponent.hand}, count: 1..4, verb: steal}
  - {move: loot, to: bin}
  - choose: {mood: 1..2}
"""
TWO_QUESTIONS = """bgk: 1
players: {seats: [ann, bob]}
grids: {yard: {columns: 4, rows: 1}}
pieces: {stone: {per: player, count: 9}}
actions:
  sow:
    choose: {cell: yard}
    do: [{place: me.stone, to: cell}, say: The seed sinks slowly into the dark earth and waits for rain.]
  burn: {choose: {cell: yard}, do: [say: Fire!]}
turn: [{offer: sow, times: 2}, offer: burn]
"""


def opened(server, match, **request):
    match.resolve_chance()
    return table(server, "", save=saves.to_text(match), **request)


def stands_at(page, place, piece):
    page.wait_for_selector(f'.token[data-place="{place}"][data-handles*="{piece}"]')


def trails(page):
    return page.eval_on_selector_all(".trail", "all => all.map(each => each.dataset.way)")


@pytest.fixture(scope="module")
def trap():
    return bgk.load(CASES / "adventures/autowalk.yaml")


@PACES
def test_one_click_walks_the_safe_way_and_a_trap_is_asked_about(server, visit, trap, pace):
    page = visit(opened(server, Match(trap, 1)), pace=pace)
    settle(page)
    assert len(marked(page)) == 9
    page.mouse.move(*spot(page, "b2"))
    assert trails(page) == ["a2 b2"]
    page.mouse.click(*spot(page, "c1"))
    assert "At b1: Ouch!" in page.inner_text(".which-way") and trails(page) == ["b1 c1"]
    page.get_by_role("button", name="Back").click()
    page.mouse.click(*spot(page, "b2"))
    stands_at(page, "b2", "jayma.hero")
    settle(page)
    assert "Ouch" not in page.inner_text(".story")
    page.get_by_role("button", name="Undo").click()
    stands_at(page, "a1", "jayma.hero")
    settle(page)
    page.mouse.click(*spot(page, "d1"))
    page.click(".which-way")
    stands_at(page, "d1", "jayma.hero")
    assert "Ouch" in page.inner_text(".story")


def test_a_finger_sees_the_way_before_it_is_walked(server, browser, trap):
    with browser.new_context(viewport=PHONE, has_touch=True, locale="en-GB") as context:
        page = context.new_page()
        page.goto(opened(server, Match(trap, 1)))
        settle(page)
        page.touchscreen.tap(*spot(page, "b2"))
        page.get_by_text("Tap it again").wait_for()
        assert trails(page) == ["a2 b2"]
        page.touchscreen.tap(*spot(page, "b2"))
        stands_at(page, "b2", "jayma.hero")


@PACES
def test_an_early_click_counts_only_for_the_same_question(server, visit, pace):
    page = visit(opened(server, Match(bgk.load_text(TWO_QUESTIONS), 1)), pace=pace)
    settle(page)
    # In one task, so that no answer can come between them.
    page.evaluate(
        """() => ["a1", "b1", "c1"].forEach((name) => document.querySelector(`.spot[data-place=${name}]`)
          .dispatchEvent(new MouseEvent("click", {bubbles: true})))"""
    )
    page.get_by_text("That click was not played").wait_for()
    settle(page)
    places = page.eval_on_selector_all(".token", "all => all.map(each => each.dataset.place)")
    assert sorted(places) == ["a1", "b1"] and "Fire" not in page.inner_text(".story")


def test_a_click_during_the_animation_is_played(server, visit):
    page = visit(opened(server, Match(bgk.load_text(TWO_QUESTIONS), 1)), pace="slow")
    settle(page)
    page.mouse.click(*spot(page, "a1"))
    page.wait_for_selector(".caption")
    page.mouse.click(*spot(page, "d1"))
    stands_at(page, "d1", "ann.stone")


def test_an_early_click_never_plays_for_the_next_person(server, visit):
    page = visit(table(server, "tic_tac_toe"), pace="steady")
    settle(page)
    page.evaluate(
        """() => ["a1", "b1"].forEach((name) => document.querySelector(`.spot[data-place=${name}]`)
          .dispatchEvent(new MouseEvent("click", {bubbles: true})))"""
    )
    page.get_by_text("That click was not played").wait_for()
    assert page.locator(".token").count() == 1


@PACES
def test_blind_picks_are_gathered(server, visit, pace):
    page = visit(opened(server, Match(bgk.load_text(THEFT), 1), seats={"bob": "random"}), pace=pace)
    settle(page)
    for index in (0, 1, 2):
        page.locator('[data-zone="bob.hand"] .heap').nth(index).click()
    assert page.locator(".gathered").count() == 3
    page.get_by_role("button", name="Steal (3)").click()
    until(page, """() => document.querySelectorAll('[data-zone="bin"] .heap').length === 3""")


@PACES
def test_the_player_turns_each_dragon_card(server, visit, pace):
    match = Match(bgk.load("princess", players=2, options={"leg_length": 1}), 3)
    while match.state.legal_moves()[0].action != "draw":
        match.apply(match.chance_move() if match.state.is_chance else match.state.legal_moves()[0])
    page = visit(table(server, "", save=saves.to_text(match)), pace=pace)
    for count in (1, 2):
        page.get_by_role("button", name="Turn over a card").click()
        settle(page)
        assert page.locator('[data-zone="turned_over"] .card').count() == count


def test_the_rules_of_an_action_stand_by_it(server, visit):
    match = Match(bgk.load("krosmaster", options={"adventures": [7], "familiar_price": 5}), 1)
    match.resolve_chance()
    match.apply(match.state.legal_moves()[0])
    page = visit(opened(server, match))
    settle(page)
    shown = page.inner_text(".reminders")
    assert "flies 2 to 4 steps" in shown and "at least 5" in shown
    assert "lock" not in shown and "critical" not in shown


def test_locking_and_criticals_are_recalled_next_to_an_enemy(server, visit):
    rules = (CASES / "adventures/autowalk.yaml").read_text().replace("to: d4", "to: a2")
    rules = rules.replace("skills/punch", "skills/punch, krosmaster/skills/lock, krosmaster/skills/critical")
    page = visit(opened(server, Match(bgk.load_text(rules), 1)))
    settle(page)
    shown = page.inner_text(".reminders")
    assert "rolls to lock you" in shown and "critical adds a wound" in shown
    assert page.locator(".token.hit").count() == 1


def test_pieces_that_are_nobodys_are_not_ringed_as_victims(server, visit):
    page = visit(table(server, "night_fox", seats={"thief": "random"}))
    wait_for_a_question(page)
    assert page.locator(".token.target").count() == 2 and not page.locator(".hit").count()


@pytest.mark.parametrize(
    ("ruleset", "options", "expected"),
    [
        ("princess", {"leg_length": 1}, [("Spaces to the castle", 0, "win", [14, 14])]),
        (
            "krosmaster",
            {"adventures": [3]},
            [("Kamas", None, "most", [0, 0]), ("Loose kamas", 0, "end", [16]), ("Round", 30, "rounds", [1])],
        ),
        (CASES / "newcomer/guilds.yaml", {}, [("Points", None, "most", [0, 0]), ("Day", 6, "rounds", [0])]),
    ],
)
def test_races_supplies_scores_and_repeats_have_gauges(ruleset, options, expected):
    found = goals_of(bgk.load(ruleset, players=2, options=options).start())
    values = [[reading["value"] for reading in each["readings"]] for each in found]
    assert [(a["label"], a["target"], a["stake"], b) for a, b in zip(found, values, strict=True)] == expected


def test_the_table_says_what_actions_and_places_do_and_how_each_side_wins(server, visit):
    page = visit(opened(server, Match(bgk.load(CASES / "newcomer/guilds.yaml"), 1), apart=True))
    settle(page)
    assert "Build: Pay for a card from your hand" in page.inner_text(".turn-shape")
    assert "Forest: Take 3 wood." in page.inner_text(".reminders")
    page.goto(table(server, "night_fox", seats={"farmer": "random"}))
    settle(page)
    assert "The farmer wins at dawn." in page.inner_text(".goal")
    assert goals_of(bgk.load("hearts").start())[0]["ranks"] == "least"


def test_the_referees_work_is_no_part_of_a_turn_and_no_goal():
    game = bgk.load("chess")
    told = guide(game, game.stage(0), game.wording())
    assert told["turn"] == ["Move one of your pieces."]
    assert goals_of(game.start()) == []
