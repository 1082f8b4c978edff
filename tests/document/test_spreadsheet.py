import csv
import io
import random

import pytest

from bgk.diagnostics import Source
from bgk.document import Shelf, plain
from bgk.document.sheets.table import parse_table
from document.marked import as_fixture, complaints, fixtures, marked_text, refusal, unmarked

CARDS = {"axe": {"max_hp": 3, "text": "Hew, then déjà vu"}, "bow": {"max_hp": -1}}
CLEAN = 'id,max_hp,text⏎axe,3,"Hew, then déjà vu"⏎bow,-1,⏎'


def parse(text, *remarks):
    warnings = []
    node = parse_table(Source("cards.csv", unmarked(text)), warnings)
    assert {each.code for each in warnings} <= set(remarks)
    return node


@pytest.mark.parametrize(("code", "text", "message", "help"), fixtures("table_faults.txt"))
def test_fault(code, text, message, help):
    found = complaints(parse_table, Source("cards.csv", unmarked(text)))
    assert list(map(as_fixture, found)) == [(code, text, message, help)]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "id;max_hp;text⏎axe;3,0;Hew, then déjà vu⏎bow;-1;",
        "id→max_hp→text⏎axe→3.0→Hew, then déjà vu⏎bow→\u22121",
        "sep=|⏎id|max_hp|text⏎axe|3|Hew, then déjà vu⏎bow|-1|",
        ' ID , Max HP ,"Text",,⏎ axe , 3 , "Hew, then déjà vu" ,,⏎"bow","-1","",,',
        '⏎,,⏎id,max-hp,text⏎⏎axe,3,"Hew, then déjà vu"⏎,,⏎bow,-1,⏎,,⏎',
        "Cards, second draft;;⏎;;⏎id;max_hp;text⏎axe;3;Hew, then déjà vu⏎bow;-1;",
        "Cards,v2⏎" + CLEAN,
        f"```csv⏎{CLEAN}```",
        ";Weapons⏎;Card;Max HP;Text⏎;axe;3;Hew, then déjà vu⏎;bow;-1",
        'Notes,Max HP,Kind,text,# art⏎too strong?,3,axe,"Hew, then déjà vu",#REF!⏎to do⏎,-1,bow',
        CLEAN + "id,max_hp,text⏎# ranged weapons, to come⏎Total,2,",
    ],
)
def test_as_spreadsheets_lay_it_out(text):
    assert plain(parse(text, "left-out", "total-row")) == CARDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_as_spreadsheets_encode_it(write, encoding):
    write("game/Cards.CSV", CLEAN.replace("⏎", "\r\n").encode(encoding))
    kinds = "Cards.CSV" if encoding.startswith("utf-8") else f"{{file: Cards.CSV, encoding: {encoding}}}"
    shelf = Shelf()
    assert plain(shelf.table(shelf.open(write("game/g.yaml", f"bgk: 1⏎kinds: {kinds}"))["kinds"])) == CARDS


@pytest.mark.parametrize(
    ("text", "data"),
    [
        (
            "Name,cost⏎Iron Sword,2⏎axe,1",
            {"iron_sword": {"name": "Iron Sword", "cost": 2}, "axe": {"name": "axe", "cost": 1}},
        ),
        ("card,cost⏎King's Épée!,2", {"kings_épée": {"name": "King's Épée!", "cost": 2}}),
        ("cost,Name⏎1,7 of Hearts", {"number_7_of_hearts": {"cost": 1, "name": "7 of Hearts"}}),
        ("card,name⏎Big Axe,Chopper", {"chopper": {"card": "Big Axe", "name": "Chopper"}}),
        ("name,id,kind⏎Axe,a1,tool", {"a1": {"name": "Axe", "kind": "tool"}}),
        ("card,trait⏎nun,kind", {"nun": {"trait": "kind"}}),
        ("id⏎axe⏎bow", {"axe": {}, "bow": {}}),
        (
            "id,Look.Icon,look.colour⏎axe,A,#ff0000⏎bow,,",
            {"axe": {"look": {"icon": "A", "colour": "#ff0000"}}, "bow": {}},
        ),
    ],
)
def test_ids_and_headers(text, data):
    assert plain(parse(text)) == data


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("TRUE", True),
        ("FAUX", False),
        ("3.00", 3),
        ("1\u202f200", 1200),
        ("1.2E+03", 1200),
        ("\uff15", 5),
        ("3.5", "3.5"),
        ("007", "007"),
        ("null", "null"),
        ("me.hp + 1", "me.hp + 1"),
        ("[a, 2]", ["a", 2]),
        ('"- draw: 2⏎  to: hand⏎- stop"', [{"draw": 2, "to": "hand"}, "stop"]),
        ('"""[Rare] sword"""', "[Rare] sword"),
    ],
)
def test_cells(cell, value):
    assert repr(plain(parse(f"id;x⏎a;{cell}")["a"]["x"])) == repr(value)


def test_a_word_is_found_inside_yaml_inside_a_cell():
    steps = parse('id,do⏎axe,"- say: ""x""⏎- say: ""a \\"" {helth}"""')["axe"]["do"]
    scalar = steps.items[1]["say"]
    span = scalar.span_of(scalar.text.index("helth"), len(scalar.text) - 1)
    assert (span.source.name, span.line, marked_text(span)) == ("cards.csv", 3, "helth")


def test_every_bad_cell_is_reported():
    found = refusal(parse, "id,a,b⏎x,#REF!,(1)⏎x,1,1⏎y,1,1,1")
    assert [f.code for f in found] == [
        "failed-formula",
        "ambiguous-number",
        "duplicate-row",
        "missing-header",
    ]


def test_it_reads_what_the_standard_library_writes():
    rng = random.Random(1)
    for _ in range(200):
        texts = [f"a{''.join(rng.choices(',;' + chr(9) + chr(10) + chr(34) + ' é', k=5))}z" for _ in range(3)]
        file = io.StringIO()
        writer = csv.writer(file, delimiter=rng.choice(",;\t"), quoting=rng.choice([csv.QUOTE_ALL, 0]))
        writer.writerows([("id", "text"), *zip("abc", texts, strict=True)])
        assert plain(parse(file.getvalue())) == {k: {"text": t} for k, t in zip("abc", texts, strict=True)}
