"""The page draws a piece that changes, and makes its new kind easy to choose."""

from web.browsing import until, wait_for_a_question
from web.serving import Server

RULES = 'bgk: 1\nextends: chess\ngrids: {board: {map: "r..k\\n.P..\\n...p\\n.K.."}}'
ABOUT = """([place, words]) =>
  document.querySelector(`.token[data-place="${place}"]`)?.dataset.about.includes(words)"""


def test_a_promotion_takes_three_clicks_and_shows(tmp_path, visit):
    (tmp_path / "ending.yaml").write_text(RULES, encoding="utf-8")
    with Server(tmp_path, tmp_path / "ending.yaml") as server:
        page = visit(f"{server.url}/table/{server.open('ending')}", pace="fast")
        wait_for_a_question(page)
        assert "Move one of your pieces" in (shown := page.inner_text("body")) and "Checkmate" not in shown
        for place in ("b3", "a4"):
            box = page.locator(f'.spot[data-place="{place}"]').bounding_box()
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.locator(".dock .choice", has_text="Knight").click()
        assert until(page, ABOUT, ["a4", "White's knight"])
