"""Beacons is the same game however a spreadsheet saves its omens."""

import csv
import io
from pathlib import Path

import pytest

import bgk

RULESETS = Path(__file__).parents[2] / "rulesets"
HEADER, *ROWS = csv.reader(io.StringIO((RULESETS / "beacons.csv").read_text(encoding="utf-8")))
BLANK = [""] * len(HEADER)


def saved(rows=(HEADER, *ROWS), delimiter=",", encoding="utf-8", **style):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **style).writerows(rows)
    return text.getvalue().encode(encoding)


def with_column(heading, change):
    at = HEADER.index(heading)
    return [HEADER, *([*row[:at], change(row[at]), *row[at + 1 :]] for row in ROWS)]


FORMS = {
    "semicolons": saved(delimiter=";"),
    "tabs": saved(delimiter="\t"),
    "every cell quoted": saved(quoting=csv.QUOTE_ALL),
    "a byte-order mark": saved(encoding="utf-8-sig"),
    "headings in capitals, with spaces": saved([[f" {each.upper()} " for each in HEADER], *ROWS]),
    "empty rows": saved([BLANK, HEADER, *ROWS[:5], BLANK, [], *ROWS[5:], BLANK]),
    "a title": saved([["Omens, third draft", *BLANK[1:]], BLANK, HEADER, *ROWS]),
    "a notes column": saved([[*HEADER, "Notes"], *([*row, "too harsh? try 2, or 3"] for row in ROWS)]),
    "the columns in another order": saved([row[::-1] for row in (HEADER, *ROWS)]),
    "places with capitals": saved(with_column("Landing", str.capitalize)),
    "French": saved(with_column("March", lambda cell: cell and "VRAI"), delimiter=";"),
}


def load(folder, sheet, kinds="beacons.csv"):
    rules = (RULESETS / "beacons.yaml").read_text(encoding="utf-8")
    (folder / "beacons.yaml").write_text(
        rules.replace("kinds: beacons.csv", f"kinds: {kinds}"), encoding="utf-8"
    )
    (folder / "beacons.csv").write_bytes(sheet)
    return bgk.load(folder / "beacons.yaml", options={"keep_strength": 20})


def all_about(game):
    """What is printed on the cards, and the story of a game in which the wardens only watch."""
    state = game.start()
    while not state.is_over:
        state.apply(state.legal_moves()[0] if state.is_chance else "rest")
    return state.layout, state.log(None)


@pytest.fixture(scope="module")
def clean():
    return all_about(bgk.load("beacons", options={"keep_strength": 20}))


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_game(form, clean, tmp_path):
    assert all_about(load(tmp_path, FORMS[form])) == clean


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_stated_encoding_gives_the_same_game_as_utf_8(encoding, tmp_path):
    rows = with_column("look.icon", lambda cell: "†")  # it has no emoji
    kinds = f"{{file: beacons.csv, encoding: {encoding}}}"
    game = all_about(load(tmp_path, saved(rows, delimiter=";", encoding=encoding), kinds))
    assert "†" in str(game)
    assert game == all_about(load(tmp_path, saved(rows)))


def test_a_changed_cell_changes_the_game(clean, tmp_path):
    _, story = all_about(
        load(tmp_path, saved(with_column("Raiders", lambda cell: "1" if cell == "2" else cell)))
    )
    assert story != clean[1]


@pytest.mark.parametrize("cell", ["1,000", "#REF!"])
def test_an_unclear_cell_is_refused_with_its_row_and_column(cell, tmp_path):
    with pytest.raises(bgk.RulesetError) as refusal:
        load(tmp_path, saved(with_column("Raiders", lambda old: cell if old == "4" else old), delimiter=";"))
    assert "beacons.csv:13:" in str(refusal.value)
    assert "row 13, column E" in str(refusal.value)
