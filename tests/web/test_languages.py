"""The page and the server in each player's language, with the players' names."""

import json
import random
import re
from pathlib import Path

import pytest

import bgk
from bgk.messages import BUILT_IN, ENGLISH
from web.browsing import click_something, until, wait_for_a_question
from web.serving import Server

PAGE = Path(bgk.__file__).parent / "web" / "page"
STILL = "() => document.querySelector('#app[aria-busy=false]') !== null"
# All that can be read or heard, but for the names of the kernel and of languages.
EVERY_TEXT = """() => {
  const copy = document.body.cloneNode(true);
  for (const each of copy.querySelectorAll("noscript, option[lang]")) each.remove();
  for (const each of copy.querySelectorAll(".brand")) each.textContent = "";
  const names = ["title", "aria-label", "aria-description", "placeholder", "alt", "data-about", "data-empty"];
  const elements = [...copy.querySelectorAll("*")];
  const texts = elements.flatMap((each) => [...each.childNodes]).filter((each) => each.nodeType === 3);
  const labels = elements.flatMap((each) => names.map((name) => each.getAttribute(name) ?? ""));
  return [...texts.map((each) => each.data), ...labels].join("\\n");
}"""


def plain_words(page):
    return set(re.findall(r"\S*[A-Za-z]{2}\S*", page.evaluate(EVERY_TEXT)))


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("marked"), "--seed", 5, "--lang", "pseudo") as running:
        yield running


@pytest.mark.parametrize("game", ["princess", "love_letter", "krosmaster/3_treasure", "cant_stop"])
def test_no_text_comes_from_outside_the_catalogues(marked, visit, game):
    page, rng = visit(f"{marked.url}/?game={game}"), random.Random(1)
    page.wait_for_selector("form .start")
    found = plain_words(page)
    page.click("form .start")
    page.wait_for_selector("main.table")
    for _ in range(5):
        until(page, STILL)
        found |= plain_words(page)
        if not click_something(page, rng):
            break
    for label in ("Ĥéĺṕ", "Ḿóŕé"):
        until(page, STILL)
        page.click(f"nav >> text={label}")
        found |= plain_words(page)
        page.keyboard.press("Escape")
    page.goto(marked.url)
    page.wait_for_selector(".shelf")
    assert found | plain_words(page) == set()


def test_the_page_asks_for_every_message_and_for_no_other():
    scripts = "".join(path.read_text(encoding="utf-8") for path in PAGE.rglob("*.js"))
    catalogue = ENGLISH.area("page")
    asked = set(re.findall(r'"(page-[a-z-]+)"', scripts + json.dumps(list(catalogue.values()))))
    assert asked == set(catalogue)
    assert all('"call"' not in json.dumps(each.area("page")) for each in BUILT_IN.values())


def test_two_people_at_one_table_each_have_their_own_language(server, visit, sit):
    key = server.open("tic_tac_toe", names={"cross": "Élise", "nought": "Tom"}, apart=True)
    french = visit(f"{server.url}/table/{key}", locale="fr-CA")
    french.wait_for_selector("dialog >> text=Envoie à chacun son propre lien")
    english = visit(f"{server.url}/table/{sit(server, key).link('nought')}")
    english.wait_for_selector(".dock >> text=Waiting for Élise")
    assert "Au tour d'Élise." in french.inner_text(".story") and "Élise's turn." in english.inner_text(
        ".story"
    )
    assert french.get_attribute("html", "lang") == "fr"
    english.click("text=More")
    english.select_option(".language select", "fr")
    english.wait_for_selector(".dock >> text=On attend Élise")


def test_the_server_refuses_in_the_reader_s_language(server):
    asking = json.dumps({"ruleset": "none"}).encode()
    reasons = [
        json.loads(server.fetch(path, asking, {"Accept-Language": "de, fr;q=0.8"})[2])["reason"]
        for path in ("/api/setup", "/api/setup?lang=en", "/api/setup?lang=xx")
    ]
    french = "Ce jeu n'est pas sur ce serveur."
    assert reasons == [french, "This server has no such game.", french]


def test_a_game_without_the_browser_s_language_keeps_its_own_and_shows_its_pits(tmp_path, visit):
    with Server(tmp_path, Path(__file__).parents[1] / "cases" / "words" / "pits.yaml") as running:
        page = visit(running.url, locale="fr-FR")
        page.click("form >> text='Play'")
        page.click(".target[data-place$='2']")
        page.wait_for_selector(".result >> text=Red wins!")
        assert page.locator(".board .figure").all_text_contents() == ["4", "0", "4", "4"]
        page.close()


def test_an_unseen_piece_stands_beside_the_board_and_lights_up_its_hideouts(server, visit):
    page = visit(f"{server.url}/table/{server.open('night_fox', seats={'thief': 'random'})}", locale="fr")
    page.hover(".hiding:has-text('36 cachettes possibles')")
    assert page.locator(".spot.hideout.suspected").count() == 36
    assert page.locator(".token[data-about^='Renard']").count() == 0


def test_what_is_known_of_a_hand_is_shown_with_its_cards(server, visit):
    bots = dict.fromkeys(["blue", "green", "yellow"], "random")
    page, rng = visit(f"{server.url}/table/{server.open('hearts', seats=bots)}"), random.Random(1)
    clues, passed = set(), 0
    for _ in range(12):
        click_something(page, rng)
        wait_for_a_question(page)
        clues |= set(page.locator(".mat .clue").all_inner_texts())
        passed = max(passed, page.locator(".mat .card.somewhere").count())
    assert passed == 3 and re.search("clubs|diamonds|hearts|spades", " ".join(clues))
