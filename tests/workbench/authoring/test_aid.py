import re

import pytest
from markdown_it import MarkdownIt

import bgk
from bgk.compiler.inquiries import as_written
from bgk.document import Shelf
from bgk.language.vocabulary import BUILT_IN
from bgk.workbench.aid import directions
from bgk.workbench.aid.english import English


def flat(text):
    return " ".join(text.split())


@pytest.mark.parametrize("name", [each for each in Shelf().installed() if "/" not in each])
def test_every_installed_game_has_an_aid_that_fits_the_window(desk, name):
    text = desk.output("rules", name)
    assert "Components" in text and "The end" in text
    assert max(map(len, text.splitlines())) <= 80
    assert not re.search(r"==|!=|>=|\bme\.", text.split("\n", 2)[2])


def test_the_aid_has_the_numbers_of_the_game_as_it_is_set(desk):
    text = flat(desk.output("rules", "princess", "--players", "green,red", "--set", "dragons_asleep=9"))
    for words in (
        "this aid is for Green and Red",
        "Sleeping dragon (9)",
        "Waking dragon (3)",
        "At the armoury.",
    ):
        assert words in text
    assert "Route for Blue" not in text


def test_an_action_shows_its_cost_limit_and_notation_and_a_grid_is_drawn(desk):
    desk.output("new", "arena", "a")
    desk.write("b.yaml", "bgk: 1\nextends: a.yaml\nactions: {walk: {limit: 2 per turn}}\n")
    text = desk.output("rules", "b.yaml")
    assert "costs 1 energy; at most 2 per turn. Type: walk TO" in flat(text)
    assert "1  R . . . . g\n" in text and "- #: Rock." in text


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("me.score >= target", "your score is at least 100"),
        ("not pot < 3", "the pot is at least 3"),
        ("me not in players", "you are not in the players"),
        ("(pot + 1) * 2", "(the pot plus 1) times 2"),
        ("not (a and b) or c", "not (a and b) or c"),
        ("not not a", "a"),
        ("me.pawn.at == none", "your pawn is out of play"),
        ("me.pawn.at != gate", "your pawn is not at gate"),
        ("not opponent.hand.empty", "your opponent's hand is not empty"),
        ("first(deck).value", "the value of the first of deck"),
    ],
)
def test_an_expression_keeps_its_meaning_in_words(expression, words):
    game = bgk.load("pig")
    assert English(game.document, game.stage(0).catalog).of(as_written(expression)) == words


def test_every_step_of_the_language_has_a_wording():
    worded_by_the_aid = {"say", "set", "let", "choose", *directions.OUTCOMES}
    assert {name for name, word in BUILT_IN.steps.items() if not word.reads} == worded_by_the_aid


def test_an_authors_text_stays_text(desk):
    words = "<script>x</script> *a* [b](c) `d` &amp; ![e](f)"
    desk.write("a.yaml", f'bgk: 1\nextends: pig\nname: "1. Pig"\ntext: "# {words}"\n')
    html = MarkdownIt().render(desk.output("rules", "a.yaml", "--markdown"))
    assert set(re.findall(r"<(\w+)", html)) == {"h1", "h2", "p", "ul", "li", "strong"}
    assert "&lt;script&gt;x&lt;/script&gt; *a* [b](c) `d` &amp;amp;" in html


def test_a_campaign_says_once_what_its_adventures_share(desk):
    desk.write("short.yaml", "bgk: 1\nextends: pig\nname: Short\nactions: {sulk: {text: Do nothing.}}\n")
    desk.write("tour.yaml", "bgk: 1\nname: Tour\ncampaign: {adventures: [pig, short.yaml]}\n")
    shared, _, own = desk.output("rules", "tour.yaml").partition("2. Short")
    assert shared.count("Bank the pot") == 1 and "Bank the pot" not in own
    assert "Sulk" in own and "Sulk" not in shared


def test_assumed_lists_every_note_with_its_line(desk):
    lines = bgk.load("princess").document.span.source.lines
    notes = {
        number: line.partition("assumed: ")[2] for number, line in enumerate(lines, 1) if "assumed: " in line
    }
    text = flat(desk.output("rules", "princess", "--assumed"))
    assert len(notes) >= 10 and all(f"(line {number}): {note}" in text for number, note in notes.items())
    assert "Nothing in this ruleset" in desk.output("rules", "pig", "--assumed")


def test_a_procedures_text_is_given_once_even_if_an_actions_text_hides_its_use(desk):
    desk.write(
        "a.yaml",
        """
        bgk: 1
        extends: kuhn_poker
        objective: {text: Win chips.}
        actions: {fold: {do: [sigh, win: opponent]}}
        procedures: {sigh: {text: Whoever folds sighs., do: [say: Alas.]}}
        """,
    )
    text = flat(desk.output("rules", "a.yaml"))
    assert (
        text.count("Whoever folds sighs.") == text.count("show both cards") == text.count("Win chips.") == 1
    )
    assert "met the objective" not in text
