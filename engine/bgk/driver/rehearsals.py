"""Tries the steps of a walk on samples of the game.

Samples hold nothing that the player cannot see, and roll dice of their own, so a trial tells no secret.
"""

from __future__ import annotations

import random
from functools import cached_property
from typing import Any, NamedTuple

from bgk.diagnostics import RulesetError
from bgk.driver import strides
from bgk.driver.strides import Sign
from bgk.messages import Wording
from bgk.play.moves import IllegalMove, Move
from bgk.play.narration import Told
from bgk.play.state import State, position_of

_TRIES_AT_DICE, _TRIES_AT_SECRETS, _LONGEST_INTERRUPTION = 12, 4, 64


class Trial(NamedTuple):
    """One step, tried. `end` is a sample in which the walker may go on, or None if the walk must end."""

    end: State | None
    walker: object
    origin: str
    leaving: list[Told]  # what came before the walker arrived
    entering: list[Told]
    changes: dict[Sign, int]  # by how much it changed each variable
    values: dict[Sign, object]  # all that the way has set so far
    signs: frozenset[Sign]
    has_dice: bool
    is_sure: bool = True

    @property
    def texts(self) -> list[str]:
        return [told["text"] for told in (*self.leaving, *self.entering)]


class Rehearsal:
    def __init__(self, state: State, seat: str, wording: Wording) -> None:
        self._state, self._seat, self._wording, self._rng = state, seat, wording, random.Random(0)
        self._activity = strides.activity(state)
        self._has_secrets = "sample" in position_of(state).stage.exports
        self.start, self.tries = state.sample(seat, self._rng), 0

    def trial(self, earlier: Trial | None, step: Move, chores: int) -> Trial | None:
        """Supposes that the dice are kind, and so is whatever the player cannot see.

        `chores` is how many events a step has when nothing happens.
        """
        start, trials = earlier.end if earlier else self.start, list[Trial]()
        assert start
        for tries in range(1, _TRIES_AT_DICE + 1):
            state = start.sample(self._seat, self._rng) if tries > 1 else start.copy()
            trial, has_dice = self._make(earlier, step, state)
            self.tries += 1
            trials += [trial] if trial else []
            is_plain = trial and not has_dice and len(trial.leaving) + len(trial.entering) <= chores
            has_seen_enough = not self._has_secrets or tries >= _TRIES_AT_SECRETS
            if is_plain or (has_seen_enough and (trial or not has_dice)):
                break
        if not trials:
            return None
        kindest = min(trials, key=lambda each: (not each.end, len(each.leaving) + len(each.entering)))
        return kindest._replace(is_sure=all(each.texts == kindest.texts for each in trials))

    def _make(self, earlier: Trial | None, step: Move, state: State) -> tuple[Trial | None, bool]:
        """With whether chance had a say."""
        made, rolls = len(state.history), 0
        try:
            state.apply(step)
            while state.is_chance and rolls < _LONGEST_INTERRUPTION and self._goes_on(state):
                state.apply(self._rng.choice(state.legal_moves()))
                rolls += 1
        except (RulesetError, IllegalMove):  # a fault is reported if the game itself comes to it
            return None, False
        story = state.story(self._seat, made, self._wording)
        arrived = strides.arrival(story, step)
        if arrived is None or (earlier and earlier.walker != story[arrived]["data"]["piece"]):
            return None, bool(rolls)
        signs, has_dice = frozenset(map(strides.sign, story)), bool(rolls)
        surprise = next((n for n, told in enumerate(story) if told["kind"] == "surprise"), None)
        if surprise is not None:  # the walk ends here, and what lies behind is not the player's to know yet
            story = [*story[: max(surprise, arrived + 1)], story[surprise]]
        values, changes = dict(earlier.values if earlier else {}), dict[Sign, int]()
        for told in (each for each in story if each["kind"] == "set"):
            sign, value = strides.sign(told), told["data"].get("value")
            before = values[sign] if sign in values else strides.value_before(self._view, told)
            values[sign] = value
            if value != before:
                amount = abs(value - before) if type(value) is int and type(before) is int else 1
                changes[sign] = changes.get(sign, 0) + amount
        leaving, entering = (
            [told for told in part if told["kind"] != "set" or strides.sign(told) in changes]
            for part in (story[:arrived], story[arrived + 1 :])
        )
        end = state if surprise is None and self._seat in state.to_move and self._goes_on(state) else None
        walker, origin = story[arrived]["data"]["piece"], str(story[arrived]["data"]["from"])
        return Trial(end, walker, origin, leaving, entering, changes, values, signs, has_dice), has_dice

    def _goes_on(self, state: State) -> bool:
        return strides.activity(state) == self._activity

    @cached_property
    def _view(self) -> dict[str, Any]:
        return self._state.view(self._seat)
