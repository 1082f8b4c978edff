"""A cell is what it shows."""

import pytest

import bgk


def sheet(cells):
    quoted = ('"' + cell.replace('"', '""') + '"' for cell in cells)
    return "Name,Mark⏎" + "⏎".join(f"Card {n},{cell}" for n, cell in enumerate(quoted))


@pytest.mark.parametrize(
    "cells",
    [
        ["1-3", "2-6"],
        ["3/2", "4/4"],
        ["2024-01-02", "2024-03-04"],
        ["art/wolf.png", "bear.png"],
        ["https://example.org/a.png", "C:\\art\\b.png"],
        ["2d6+1", "1d4", "1..3"],
        ["base + 1", "player_count"],
        ["A", "+2", "3.0", "J", "Q", "K"],
        ["0.5", "1,5", "2"],
        ["007", "010", "11", "12", "13"],
        ["TRUE", "Only at night", "Never"],
        ["[Action] Draw a card.", "[b]Hew[/b]", "[fire][fire]", "[Tap]"],
        ["- Draw a card\n- Flying: it cannot be blocked", "Nothing"],
        ["{2}{R}", "{fire}: deal 2"],
        ['"Halt!" he cries', "'tis so", "'quoted'"],
        ["(2)", "Free", "Any two"],
        ["round", "instant", "me"],
        ["head", "hand", "feet"],
        ["Card", "Card"],
        ["red", "blue", "mauve"],
        ["in", "out", "not"],
        ["-", "?", "Some"],
    ],
    ids=lambda cells: cells[0],
)
def test_text_stays_as_typed(deck, cells):
    assert deck(sheet(cells)).column("mark") == [" ".join(cell.split()) for cell in cells]


def test_text_is_told_as_typed(deck):
    rules = 'actions: {read: {choose: {it: deck}, do: [{say: "Damage {it.damage}, stats {it.stats}."}]}}'
    state = deck("Name,Damage,Stats⏎Wolf,1-3,3/2⏎Bear,2-6,4/4", rules=rules).state
    state.apply("read wolf")
    assert "Damage 1-3, stats 3/2." in state.log(None)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["+1", "-2", "0"], [1, -2, 0]),
        (["\u22121", "\u20132", "3,0", "1\u202f200"], [-1, -2, 3, 1200]),
        (["2", "-", "\u2014"], [2, None, None]),
        (["=1-3", "= player_count * base", "4"], [-2, 6, 4]),
        (["base", "1", "2"], [3, 1, 2]),
        (["=1+1", "Many"], ["2", "Many"]),
        (['="12"', "3"], ["12", "3"]),
        (["[1, =base + 1]", "5"], [[1, 4], [5]]),
        (["[1-3, 2-6]", "[3/2]"], [["1-3", "2-6"], ["3/2"]]),
        (["crag", "West Cave", "-", "none"], ["crag", "west_cave", None, None]),
        (["=red.hand", "Crag", "=blue.hand"], ["red.hand", "crag", "blue.hand"]),
        (["fire", "Fire", "none", "water"], ["fire", "fire", None, "water"]),
    ],
    ids=lambda cells: str(cells[0]),
)
def test_numbers_names_and_marked_calculations(deck, cells, values):
    assert deck(sheet(cells)).column("mark") == values


def test_a_column_may_add_symbols_to_those_of_another(deck):
    cards = deck("Name,Element,Weakness⏎Imp,fire,water⏎Eel,water,earth")
    assert cards.state.eval("count(card, it.weakness == earth or it.weakness == eel.element)") == 2


def test_the_ruleset_can_mark_a_whole_column(deck):
    said = "text_columns: Cost, calculated_columns: [Count, power]"
    cards = deck("Name,Count,Cost,Power⏎A,player_count + 1,1,1-3⏎B,1,2,base⏎C,1,X,0", said)
    assert (cards.counts["a"], cards.column("cost"), cards.column("power")) == (
        3,
        ["1", "2", "X"],
        [-2, 3, 0],
    )


@pytest.mark.parametrize("stray", ["n/a", "N/A", "NaN", "3 or 4?", "X", "1-3", "varies"])
def test_a_stray_among_numbers_is_named(refused, stray):
    fault = refused(sheet(["2", stray, "1"]))
    assert (fault.code, str(fault.span)) == ("wrong-type", "cards.csv:3:8")
    assert f"`{stray}` is not a" in fault.message and "text_columns: [mark]" in fault.help.lower()


def test_missing_values_are_strays_however_many(deck):
    with pytest.raises(bgk.RulesetError, match="row 2, column B: `n/a` is not a number"):
        deck(sheet(["n/a", "n/a", "n/a", "1"]))


@pytest.mark.parametrize("cells", [["1", "2", "2.5"], ["3 gold", "5 gold"]])
def test_numbers_that_are_read_as_text_get_a_note(deck, cells):
    (remark,) = deck(sheet(cells)).remarks
    assert remark.startswith("note[text-column]") and f"`{cells[-1 if cells[2:] else 0]}`" in remark


def test_a_fault_in_a_calculation_is_marked_in_its_cell(refused):
    fault = refused("Name,Cost⏎Axe,= 1 + bsae")
    assert (str(fault.span), fault.help) == ("cards.csv:2:11", "did you mean `base`?")


def test_tags_may_be_written_with_commas(deck):
    cards = deck('Name,Tags⏎Wolf,"Beast, Night Hunter"⏎Elk,Beast⏎Inn,[house]⏎Fog,-')
    assert cards.state.eval("[count(card, it is beast), count(card, it is night_hunter)]") == [2, 1]


def test_rules_text_is_never_a_list_or_a_calculation(deck):
    cards = deck("Name,Text⏎Axe,[Tap]⏎Bow,= two coins⏎Cap,- draw: a card")
    assert [face["text"] for face in cards.faces.values()] == ["[Tap]", "= two coins", "- draw: a card"]
