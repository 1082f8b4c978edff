"""Format 1 made one move of some pieces that the rules tell apart, and two of some that are alike."""

from __future__ import annotations

from bgk.play import notation
from bgk.play.reasons import Asked
from bgk.play.state import State, position_of


def first_that_fits(state: State, seat: str | None, words: str) -> str | None:
    """Words that fit several moves meant the first. A place in a pile meant any such piece in that pile."""
    if seat not in state.to_move or not words.split():
        return None
    stage, cells = position_of(state)
    number = stage.seat_numbers[seat]
    by_face = {
        notation.piece_word(stage, cells, number, piece, 2): notation.piece_word(
            stage, cells, number, piece, 1
        )
        for piece in range(1, len(stage.catalog.first_faces))
    }
    asked = Asked(stage, cells, number, state.legal_moves(seat))
    fitting = asked.fitting(words.split()) or asked.fitting(
        [by_face.get(each, each) for each in words.split()]
    )
    return fitting[0].notation if fitting else None
