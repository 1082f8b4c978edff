"""The page draws hexes as they lie."""

import math
import random

import pytest

from grids.model import random_grid
from web.browsing import until
from web.serving import Server

CENTRES = """() => {
  const places = [...document.querySelectorAll("[data-place]")];
  const centre = (each) => each.getAttribute("transform").match(/-?[\\d.]+/g).map(Number);
  return places.length && Object.fromEntries(places.map((each) => [each.dataset.place, centre(each)]));
}"""


def test_hexes_touch_on_the_page_if_they_are_neighbours(tmp_path, visit):
    outlines = {"sea": "hexagon", "land": "rhombus", "moor": "top row right"}
    grids = {
        name: random_grid(random.Random(name), each, prefix=f"{name}.") for name, each in outlines.items()
    }
    written = ", ".join(f"{name}: {grid.written()}" for name, grid in grids.items())
    rules = f"bgk: 1\nactions: {{wait: }}\ngrids: {{{written}}}"
    (tmp_path / "isles.yaml").write_text(rules, encoding="utf-8")
    with Server(tmp_path, tmp_path / "isles.yaml") as server:
        at = until(visit(f"{server.url}/table/{server.open('isles')}"), CENTRES)
    for grid in grids.values():
        for cell in grid.centres:
            touching = {each for each in grid.centres if math.dist(at[cell], at[each]) == pytest.approx(100)}
            assert touching == grid.neighbours(cell)
