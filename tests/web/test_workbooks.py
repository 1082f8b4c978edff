"""A served game follows its workbook."""

from sheets.workbook_edits import edited
from web.serving import Server

RULES = """bgk: 1
variables: {total: 0}
symbols: {beasts: {file: beasts.xlsx, sheet: Beasts, skip_rows: Total}}
actions: {add: {do: [{set: total += ours.price}]}}
"""


def test_saving_the_workbook_replays_the_game(tmp_path, sit):
    (tmp_path / "zoo.yaml").write_text(RULES)
    (tmp_path / "beasts.xlsx").write_bytes(edited("beasts.xlsx"))
    with Server(tmp_path, tmp_path / "zoo.yaml") as server:
        screen = sit(server, server.open("zoo"))
        assert screen.play("add")["view"]["variables"]["total"] == 30
        (tmp_path / "draft").write_bytes(edited("beasts.xlsx", (b"<v>30</v>", b"<v>45</v>")))
        (tmp_path / "draft").replace(tmp_path / "beasts.xlsx")  # as spreadsheets save
        screen.wait("notice")
        assert screen.catch_up()["view"]["variables"]["total"] == 45
