"""Laying a tile on a phone."""

from web.browsing import PHONE, until, wait_for_a_question
from web.serving import Server

RULES = """
bgk: 1
grids: {land: {grows_with: tile}}
zones: {held: }
pieces:
  tile:
    edges_of: [grass, wood]
    kinds:
      first: {starts_in: land.centre, edges: [wood, wood, grass, grass]}
      corner: {count: 2, starts_in: held, edges: [wood, wood, grass, grass]}
  owl: {per: player}
turn:
  - {choose: {at: land where it.empty, turns: first(held).turnings}, require: "fits(first(held), at, turns)"}
  - {move: first(held), to: at, turned: turns}
  - choose: {way: at.features}
  - {place: me.owl, to: at, side: way}
play: [{take_turns: turn, until: held.empty}]
"""


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_tile_is_seen_moved_and_turned_before_it_is_laid(tmp_path, visit):
    (tmp_path / "woods.yaml").write_text(RULES, encoding="utf-8")
    with Server(tmp_path, tmp_path / "woods.yaml") as server:
        page = visit(f"{server.url}/table/{server.open('woods')}", size=PHONE)
        wait_for_a_question(page)
        assert page.locator(".spot:visible").count() == 5
        for cell, shown in (("m14", "m14 1"), ("n13", "n13 2"), ("n13", "n13 3")):
            page.locator(f".spot[data-place={cell}]").click()
            assert page.locator(".turning[aria-pressed=true]").get_attribute("data-key") == f"choose {shown}"
            assert (page.locator(".preview").count(), page.locator(".tile").count()) == (1, 1)
        page.locator(".dock .confirm").click()
        page.locator(".seat-on-tile[data-handles='symbol:north']").click()
        until(page, "() => document.querySelector('.token') && document.querySelector('.in-hand')")
        page.locator(".token").hover()  # once it is still
        assert "turned 270°" in page.locator(".story").text_content()
        assert page.locator(".spot:visible").count() == 8
        (x, y), (cell_x, cell_y) = (
            middle(page, ".token .outline"),
            middle(page, ".spot[data-place=n13] .outline"),
        )
        assert abs(x - cell_x) < 3 and y < cell_y - 10
        board = page.locator(".board").bounding_box()
        assert board["x"] < middle(page, ".spot[data-place=o13]")[0] < board["x"] + board["width"]
