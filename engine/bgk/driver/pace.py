"""When the game waits for a person who has nothing to choose."""

from __future__ import annotations

from typing import Literal, NamedTuple

from bgk.play.state import State, latest_kinds, position_of

_LONGEST_TRIAL = 64  # moves
_TRIAL_EVENTS = {"attempt", "pass", "fail"}


class Pace(NamedTuple):
    waits: bool = True  # people throw their own dice, and their turn never goes by without them
    skips_forced: bool = False  # a move with no alternative is made for them
    has_real_dice: bool = False  # people say what every die shows


class Momentum:
    """A decision sets off the dice for the rest of its turn, and a throw sets them off for one roll.

    A trial is the player's own to roll, so its beginning and its end stop them.
    """

    def __init__(self) -> None:
        self.cause: Literal["decision", "throw"] | None = None
        self.have_acted: set[str] = set()  # in this turn

    def set_off(self, cause: Literal["decision", "throw"], seat: str) -> None:
        self.cause = cause
        self.have_acted.add(seat)

    def follow(self, state: State, count: int) -> None:
        """Takes in what has happened since there were so many moves."""
        if not self.have_acted:
            return
        kinds = set(latest_kinds(state, count))
        if kinds & {"turn", "adventure"}:
            self.cause, self.have_acted = None, set()
        elif kinds & _TRIAL_EVENTS or (kinds and self.cause == "throw"):
            self.cause = None


def is_in_a_trial(state: State, count: int) -> bool:
    """It is read from the story, so that it holds after an undo or a reload. `count` moves have been made."""
    if "trials" not in position_of(state).stage.document:
        return False
    kinds = latest_kinds(state, count - _LONGEST_TRIAL if count > _LONGEST_TRIAL else None)
    marks = (kind for kind in kinds if kind in {*_TRIAL_EVENTS, "turn"})
    return next(marks, None) == "attempt"
