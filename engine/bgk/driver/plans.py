"""The rest of a command that takes several moves, such as a walk."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bgk.driver import strides
from bgk.play.moves import Move
from bgk.play.state import State


class Intent(NamedTuple):
    """For a step of a walk, `foreseen` has the deeds that the player expects of it; None if anything goes."""

    move: Move
    is_step: bool = False
    foreseen: frozenset[strides.Sign] | None = None


class Plan(NamedTuple):
    """Its first intent has been carried out, when there were `made_at` moves."""

    intents: Sequence[Intent]
    made_at: int
    activity: object

    def next_move(self, state: State) -> Move | None:
        """None if the player must think again: the walker is held back, or has met a surprise."""
        last, coming = self.intents[:2]
        if strides.activity(state) != self.activity:
            return None
        if last.is_step:
            story = state.story(last.move.seat, self.made_at)
            deeds = {strides.sign(told) for told in story if strides.is_deed(told, last.move)}
            is_surprise = last.foreseen is not None and not deeds <= last.foreseen
            if is_surprise or strides.arrival(story, last.move) is None:
                return None
        return next((each for each in state.legal_moves(last.move.seat) if each == coming.move), None)
