"""Which art a board gets."""

from __future__ import annotations

from bgk.scene.boards import diagram, grid, land, numbered
from bgk.scene.boards.drawing import Drawing, Setting
from bgk.scene.marks import Data, capital, letters


def drawings(board: Data, setting: Setting) -> Data:
    """Open country is laid out a second time, as a `tall_drawing`, for a phone."""
    tall = None
    if board["grows"]:
        return grid.growing(board, capital(board["title"]) if setting.is_named else "")
    if board["shape"] in ("square", "hex"):
        wide = grid.draw(board, setting)
    elif diagram.suits(board):
        wide = diagram.draw(board)
    elif numbered.suits_lanes(board):
        wide = numbered.draw_lanes(board, setting)
    elif numbered.suits_rows(board):
        wide = numbered.draw_rows(board, setting)
    else:
        wide, tall = land.draw(board, is_tall=False), land.draw(board, is_tall=True)
    if setting.is_named:
        for each in filter(None, (wide, tall)):
            _name(each, capital(board["title"]))
    return {"drawing": wide.data(), "tall_drawing": tall and tall.data()}


def _name(drawing: Drawing, title: str) -> None:
    size = max(drawing.size.real, drawing.size.imag) / 22
    middle = drawing.corner + complex(drawing.size.real / 2, -0.8 * size)
    drawing.art.append(letters(title, size, "currentColor", middle))
    drawing.corner -= 1.6j * size
    drawing.size += 1.6j * size
