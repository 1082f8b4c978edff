"""What each seat gets at the end."""

from __future__ import annotations

from typing import Literal, get_args

from bgk.play.state import State

Reward = Literal["win", "score"]


def check_reward(reward: str) -> None:
    if reward not in get_args(Reward):
        raise ValueError(f'`reward` is "win" or "score", not {reward!r}')


def rewards(state: State, reward: str) -> list[float]:
    """Its score; or else 1 for a win, 0 for a share of a draw, and -1 for the rest. Until the end, 0."""
    result, seats = state.result, state.game.seats
    if result is None:
        return [0.0] * len(seats)
    if reward == "score":
        return [float(result.scores[seat]) for seat in seats]
    return [1.0 if seat in result.winners else -1.0 if seat in result.losers else 0.0 for seat in seats]
