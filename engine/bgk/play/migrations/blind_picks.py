"""In format 1 a pick from another's hand took the piece at that position, or a known one by its face."""

from __future__ import annotations

from bgk.model.types import PIECE
from bgk.play.moves import Move
from bgk.play.state import State, position_of


def as_picked(state: State, seat: str | None, words: str) -> list[Move]:
    """The move that points at the same pieces, and then chance's finding each of them."""
    if seat not in state.to_move:
        return []
    for move in state.legal_moves(seat):
        if faces := _faces_if_meant(state, move, words.split()):
            after = state.copy()
            after.apply(move)
            for face in faces:
                stage, cells = position_of(after)
                if stage.is_settling_a_pick(cells):  # not if there was only one piece to find
                    after.apply(f"draw {face}")
            return after.moves_since(len(state.history))
    return []


def _faces_if_meant(state: State, move: Move, words: list[str]) -> list[str]:
    stage, cells = position_of(state)
    form, seat, faces = stage.form_of(move.number), stage.seat_numbers[move.seat or ""], []
    if words[:1] != [move.action] or len(words) != len(move.args) + 1 or form.subsets is not None:
        return []
    for parameter, value, now, then in zip(
        form.parameters, form.arguments(move.number), move.args, words[1:], strict=True
    ):
        at = stage.layout.at.read(cells, value) if parameter.type.category is PIECE else 0
        hand = stage.catalog.places[at]
        if hand.is_hand and not stage.face_seen(cells, value, seat):
            face = stage.catalog.faces[stage.face_seen(cells, value, None)].name
            if then not in (
                f"{hand.name}.{stage.pieces_in(cells, at).index(value) + 1}",
                face,
                f"{hand.name}.{face}",
            ):
                return []
            faces.append(face)
        elif then != str(now):
            return []
    return faces
