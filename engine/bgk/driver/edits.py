"""Replays a game under edited rules."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from bgk.diagnostics import RulesetError
from bgk.model.phrases import Phrase, Words
from bgk.play.game import Game
from bgk.play.match import Match
from bgk.play.moves import IllegalMove, Move


class Hold(NamedTuple):
    """An edit has refused a move. That move, and the reason, may name a hidden card."""

    whole: Match  # the game as it was, under the last rules that allowed all of it
    refused: Move
    reason: Words | str


def replayed(whole: Match, game: Game) -> tuple[Match, Hold | None]:
    """As far as the new rules allow. Seats are matched by their order, so they may have been renamed."""
    match, renamed = Match(game, whole.seed), dict(zip(whole.game.seats, game.seats, strict=True))
    match.set_aside = whole.set_aside
    for old in whole.moves:
        move = replace(old, seat=old.seat and renamed[old.seat])
        try:
            match.apply(move)
        except IllegalMove as refusal:
            return match, Hold(whole, move, refusal.message)
        except RulesetError as fault:
            return match, Hold(whole, move, Phrase("driver-fault", fault=fault.diagnostics[0].message))
    return match, None
