"""Walks of several steps, found by repeating one action on samples of the game.

An action is a step if its one argument is a place, and making it moves a piece there. Samples hold nothing
that the player cannot see, so a way that is found tells no secret.
"""

from __future__ import annotations

import heapq
import random
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from bgk.diagnostics import RulesetError, Span
from bgk.messages import Phrase
from bgk.play.moves import IllegalMove, Move
from bgk.play.narration import Told
from bgk.play.state import State
from bgk.terminal.drawing.looks import Data, Looks

_MOST_PLACES, _TRIES_AT_DICE, _LONGEST_INTERRUPTION = 400, 12, 64


class Way(NamedTuple):
    """`end` is a sample in which the walker has arrived and may go on, or None if the walk must end there."""

    steps: tuple[Move, ...]
    rolls: int
    end: State | None
    walker: object = None


def step_actions(decision: Data) -> list[str]:
    """Those that may turn out to be steps."""
    moves = decision["moves"]
    return list(dict.fromkeys(m["action"] for m in moves if [a["category"] for a in m["args"]] == ["place"]))


def activity(state: State, seat: str) -> object:
    """A walk ends when this changes."""
    view = state.view(seat)
    acting, campaign = view["acting"] or {}, view["campaign"] or {}
    return view["turn"], view["round"], acting.get("id"), acting.get("face"), campaign.get("current")


def arrival(story: Sequence[Told], step: Move) -> object:
    """The piece that the step brought to its place, or None if it brought none."""
    moved = (told["data"] for told in story if told["kind"] == "move")
    return next(
        (data["piece"] for data in moved if data.get("to") == step.args[0] and data.get("from")), None
    )


class Walks:
    def __init__(self, state: State, seat: str, action: str) -> None:
        self._seat, self._action, self._rng = seat, action, random.Random(0)
        self._activity = activity(state, seat)
        self._start = Way((), 0, state.sample(seat, self._rng))

    def reach(self) -> dict[str, Way]:
        """Every place that can be walked to."""
        return dict(self._ways(self._start))

    def through(self, looks: Looks, places: Sequence[str]) -> list[Move]:
        """The steps by way of these places, or IllegalMove with the reason."""
        way = self._start
        for place in places:
            found = next((each for name, each in self._ways(way) if name.casefold() == place), None)
            if found is None:
                raise self._refusal(looks, way, place)
            way = found
        return list(way.steps)

    def _refusal(self, looks: Looks, start: Way, place: str) -> IllegalMove:
        """The rules' own reason, from the nearest place where they give one."""
        for way in (start, *(each for _, each in self._ways(start))):
            decision = way.end and way.end.decision(self._seat)
            for refused in decision["refused"] if decision else ():
                values = [str(each["value"]).casefold() for each in refused["args"]]
                if way.end and refused["action"] == self._action and values == [place]:
                    try:
                        way.end.copy().apply(f"{self._action} {place}", self._seat)
                    except IllegalMove as refusal:
                        return refusal
        goal = looks.named("place", next(name for name in looks.places if name.casefold() == place))
        problem = Phrase("terminal-out-of-reach", place=goal)
        if start.steps:
            after = looks.named("place", start.steps[-1].args[0])
            problem = Phrase("terminal-out-of-reach-after", place=goal, after=after)
        return IllegalMove(problem, self._limit(start))

    def _limit(self, start: Way) -> Span | None:
        """The rule that ends the longest walk."""
        farthest = [start, *(each for _, each in self._ways(start))][-1]
        if farthest.end and not self._steps(farthest.end):
            try:
                farthest.end.copy().apply(f"{self._action} {farthest.steps[-1].args[0]}", self._seat)
            except IllegalMove as refusal:
                return refusal.rule
        return None

    def _ways(self, start: Way) -> Iterator[tuple[str, Way]]:
        """Shortest first and, of those, the one that meets the fewest dice."""
        order, seen = count(), set[str]()
        frontier = [(0, 0, next(order), start)]
        while frontier and len(seen) < _MOST_PLACES:
            way = heapq.heappop(frontier)[-1]
            if way is not start:
                if (place := str(way.steps[-1].args[0])) in seen:
                    continue
                seen.add(place)
                yield place, way
            for step in self._steps(way.end) if way.end else ():
                if step.args[0] not in seen and (longer := self._after(way, step)):
                    heapq.heappush(frontier, (len(longer.steps), longer.rolls, next(order), longer))

    def _steps(self, state: State) -> list[Move]:
        return [move for move in state.legal_moves(self._seat) if move.action == self._action]

    def _after(self, way: Way, step: Move) -> Way | None:
        """Supposes that the dice are kind."""
        assert way.end
        for _ in range(_TRIES_AT_DICE):
            state, rolls = way.end.copy(), 0
            made = len(state.history)
            try:
                state.apply(step)
                while state.is_chance and rolls < _LONGEST_INTERRUPTION:
                    state.apply(self._rng.choice(state.legal_moves()))
                    rolls += 1
            except RulesetError:
                return None  # a fault is reported if the game itself comes to it
            walker = arrival(state.story(self._seat, made), step)
            if walker and way.walker in (None, walker):
                goes_on = self._seat in state.to_move and activity(state, self._seat) == self._activity
                return Way((*way.steps, step), way.rolls + rolls, state if goes_on else None, walker)
            if not rolls:
                break
        return None
