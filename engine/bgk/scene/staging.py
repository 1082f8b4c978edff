"""A game's scene: its layout, with the look of each thing and a drawing of each board."""

from __future__ import annotations

import json
from functools import lru_cache

from bgk.driver.labels import labelled_layout
from bgk.messages import Wording
from bgk.model.catalog import Catalog
from bgk.scene.boards.choosing import drawings
from bgk.scene.boards.drawing import Setting
from bgk.scene.dressing import dress
from bgk.scene.marks import Data, has_picture
from bgk.scene.tiles import dress_tiles


def scene(catalog: Catalog, wording: Wording) -> Data:
    """The same rules always give the same scene. Its drawings are shared, and must not be changed."""
    layout = labelled_layout(catalog, wording)
    dress(layout)
    dress_tiles(layout)
    boards = [board for board in layout["boards"] if board["shape"] != "zone" and board["places"]]
    routes = [route for board in layout["boards"] for route in board["routes"]]
    setting = Setting(
        routes=routes,
        lanes={route["name"]: layout["words"].get(route["name"], "") for route in routes},
        start=wording.say("driver-start"),
        has_plain_pieces=not any(
            has_picture(each["look"]) or each["tags"] for each in layout["faces"].values()
        ),
        is_named=len(boards) > 1,
    )
    for board in boards:
        board.update(_drawn(json.dumps([board, setting])))
    return layout


@lru_cache(maxsize=64)
def _drawn(written: str) -> Data:
    """Kept by all that it depends on, so that a board is drawn once for every table and every edit."""
    board, setting = json.loads(written)
    return drawings(board, Setting(*setting))
