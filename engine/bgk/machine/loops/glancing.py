"""Short looks ahead, which learning and planning share."""

from __future__ import annotations

from bgk.machine.loops import mind as m
from bgk.machine.loops.game import Game
from bgk.machine.loops.playout import first_seat
from bgk.machine.nodes import ASKED, SEATS

HERE = 0  # the number of the kept state from which moves are tried
MOST_SETTLED = 32


def glance(game: Game, mind: list[int], seat: int, move: int) -> int:
    """Makes the move, lets chance and the rest of a sealed choice fall at random, and judges the position.

    Says whether anything fell at random.
    """
    sealed, settled = game.state[SEATS] & ~(1 << seat), 0
    game.advance(seat, move)
    while game.state[ASKED] and settled < MOST_SETTLED:
        seats = game.state[SEATS]
        if seats and seats != sealed:
            break
        sealed &= seats - 1 if seats else -1
        other = first_seat(game)
        game.advance(other, game.any_move(other))
        settled += 1
    mind[m.WORK] += mind[m.ADVANCE_COST] + settled * mind[m.DRAW_COST]
    game.judge()
    return int(settled > 0)


def drift(game: Game, mind: list[int]) -> None:
    """Plays on at random, as far as the horizon, and judges the position."""
    made = 0
    while game.state[ASKED] and made < mind[m.HORIZON]:
        seat = first_seat(game)
        game.advance(seat, game.any_move(seat))
        made += 1
    mind[m.WORK] += made * mind[m.DRAW_COST]
    game.judge()
