"""Cards, as measured and counted in the PDF."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

import bgk
from bgk.paper import Settings, print_kit
from paper.reading import deck, flat, pages_of, printed, run

TWO_DECKS = """
bgk: 1
zones: {deck: {seen_by: nobody}, omens: {seen_by: nobody}}
pieces:
  good: {starts_in: deck, kinds: {wool: {count: 6, price: 2}, silk: {count: 1, price: 5, text: Rare.}}}
  omen: {starts_in: omens, kinds: {storm: {count: 3}, calm: {count: 1}}}
actions: {wait: {}}
"""
CARDS = Settings(parts=("cards",))


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def only_card(kinds):
    kit = print_kit([bgk.load_text(deck(kinds))], CARDS)
    [text] = pages_of(kit.pdf)[0].cards().values()
    return text, [each.code for each in kit.warnings]


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_cards_have_their_size_and_number_and_each_has_its_own_back_behind_it(paper, size):
    pages = printed(bgk.load_text(TWO_DECKS), "cards", paper=paper)
    assert [(each.width, each.height) for each in pages] == [pytest.approx(size, abs=0.01)] * 4
    pairs = Counter()
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        backs = {(round(size[0] - x - 63, 1), y): text for (x, y), text in back.cards().items()}
        assert len(backs) == len(front.cards())
        for (x, y), text in front.cards().items():
            assert min(x, y, size[0] - x - 63, size[1] - y - 88) >= 7.5
            behind = next(each for (bx, by), each in backs.items() if abs(bx - x) + abs(by - y) < 0.15)
            pairs[text.split()[0], behind.split()[-1]] += 1
    assert pairs == {("Wool", "Good"): 6, ("Silk", "Good"): 1, ("Storm", "Omen"): 3, ("Calm", "Omen"): 1}
    assert len(pages[0].boxes(0, 4)) == len(pages[0].boxes(4, 0)) == 8  # the cut marks


def test_a_card_says_its_columns_and_tags_and_else_its_steps():
    rules = deck("mine: {cost: 3, tags: [works], effect: [set: gold += 2]}").replace(
        "actions: {wait: {}}",
        "variables: {gold: 0}\nactions: {dig: {do: [{for: it, in: deck, do: [run: it.effect]}]}}",
    )
    [text] = (
        printed(bgk.load_text(rules.replace("for: it", "for: one").replace("it.", "one.")), "cards")[0]
        .cards()
        .values()
    )
    assert re.search(r"cost ?3 Works Effect: add 2 to the gold\.$", text)


@pytest.mark.parametrize(("words", "warnings"), [(5, []), (120, []), (700, ["crowded-card"])])
def test_text_shrinks_to_fit_and_is_never_cut_off(words, warnings):
    text = " ".join(f"w{n}" for n in range(words))
    found, given = only_card(f"tome: {{text: {text}}}")
    assert (found.endswith(text), given) == (True, warnings)


def test_a_long_word_or_name_stays_on_its_card():
    name, word = "Keeper of the Seventh Gate of the Everlasting Winter Palace", "Donaudampfschiff" * 6
    found, _ = only_card(f"tome: {{name: {name}, text: {word}}}")
    assert found.startswith(name) and found.replace(" ", "").endswith(word)


def test_a_rulesets_text_stays_text():
    text = '#panic("x") *bold* $x$ <b>&amp;</b> @label ] \\ // rest'
    game = bgk.load_text(deck(f"odd: {{name: {json.dumps(text[:11])}, text: {json.dumps(text)}}}"))
    pages = printed(game, "rules", "cards")
    assert sum(flat(text) in each.text for each in pages) == 2


def test_pictures_are_printed_and_one_that_cannot_be_is_named_in_its_place():
    Path("game").mkdir()
    for name in ("game/good.png", "outside.png"):
        Image.new("RGB", (40, 40), "#00ff00").save(name)
    Path("game/torn.png").write_bytes(Path("outside.png").read_bytes()[:60])
    names = ("good.png", "torn.png", "absent.png", "../outside.png")
    Path("game/game.yaml").write_text(
        deck(", ".join(f"k{n}: {{look: {{image: {each}}}}}" for n, each in enumerate(names)))
    )
    kit = print_kit([bgk.load("game/game.yaml")], CARDS)
    assert [(each.code, each.message.split("`")[1], each.span.line) for each in kit.warnings] == [
        ("missing-picture", each, 5) for each in names[1:]
    ]
    page = pages_of(kit.pdf)[0]
    is_green = [page.pixels(1).getpixel((x + 31, y + 50)) == (0, 255, 0) for x, y in page.cards()]
    assert is_green == [True, False, False, False]
    assert [name in text for name, text in zip(names, page.cards().values(), strict=True)] == [
        False,
        True,
        True,
        True,
    ]


def test_with_no_font_for_an_icon_letters_stand_in_for_it(monkeypatch):
    import typst

    bare = typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(typst, "Fonts", lambda font_paths: bare)
    assert only_card("wolf: {text: Été à 5 €., look: {icon: 🐺}}") == ("Wolf Wo Été à 5 €.", ["missing-font"])


def test_only_the_cards_that_changed_are_printed_again():
    Path("old.yaml").write_text(
        deck("ant: {count: 2}, bee: {count: 2, cost: 1}, cat: {count: 3}, dog: {}, elk: {}")
    )
    Path("new.yaml").write_text(
        deck("fox: {}, ant: {count: 3}, bee: {count: 2, cost: 2}, cat: {count: 2}, elk: {}")
    )
    run("old.yaml", "--only", "cards")
    for earlier in ("old.pdf", "old.yaml"):
        output = run("new.yaml", "--changed-since", earlier).output
        assert "Take out: Bee (2), Cat (1), Dog (1).\nPut in: Fox (1), Ant (1), Bee (2)." in output
        front, _ = pages_of("new.pdf")
        assert [each.split()[0] for each in front.cards().values()] == ["Fox", "Ant", "Bee", "Bee"]
    assert run("new.yaml", "--changed-since", "new.pdf").output == "No card needs printing.\n"


def test_cards_as_pictures():
    Path("game.yaml").write_text(TWO_DECKS)
    assert run("game.yaml", "--png", "cards").exit_code == 0
    sizes = {each.stem: Image.open(each).size for each in Path("cards").glob("*.png")}
    assert sizes == dict.fromkeys(["wool", "silk", "storm", "calm", "back-good", "back-omen"], (744, 1039))
    assert Path("cards/cards.csv").read_text().split() == [
        "file,count",
        "wool.png,6",
        "silk.png,1",
        "storm.png,3",
        "calm.png,1",
    ]
    assert not Path("game.pdf").exists()


def test_a_kit_replaces_only_a_kit_that_nobody_has_changed():
    Path("game.yaml").write_text(deck("ant: {}, bee: {}"))
    flags = ("game.yaml", "--only", "cards", "--out")
    assert run(*flags, "kit.pdf").exit_code == run(*flags, "kit.pdf", "--save-ink").exit_code == 0
    Path("notes.pdf").write_bytes(Path("kit.pdf").read_bytes() + b"% a reader's notes\n")
    for name in ("notes.pdf", "game.yaml"):
        before, result = Path(name).read_bytes(), run(*flags, name)
        assert (result.exit_code, "file-exists" in result.output, Path(name).read_bytes()) == (
            1,
            True,
            before,
        )


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("pig --only cards", "this game has no cards to print"),
        ("pig --png pictures", "this game has no cards to write"),
        ("pig --only lid", "'lid' is not one of"),
        ("pig --changed-since other.pdf", "other.pdf is not a kit"),
        ("pig --lang de", "`de`"),
    ],
)
def test_what_cannot_be_printed_is_refused(arguments, reason):
    Path("other.pdf").write_bytes(b"%PDF-1.7\n")
    result = run(*arguments.split())
    assert (result.exit_code > 0, reason in result.output) == (True, True), result.output
    assert [each.name for each in Path().iterdir()] == ["other.pdf"]
