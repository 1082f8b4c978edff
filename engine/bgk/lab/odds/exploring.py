"""Finds every state of a posed game, as a graph.

Where the player chooses and something may be hidden, a node is what he believes: each world that fits all
that he has seen, with its chance. So no choice can depend on what he cannot see.

An open-ended roll has no last state. So states that only a long run of luck leads to are put off, and are
left out once all of them together are too unlikely to matter.
"""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import log2

from bgk.lab.odds.graphs import ONE, ZERO, Option, TooLarge, best
from bgk.lab.odds.posing import FAILED
from bgk.lab.odds.stepping import Step, Stepper, World
from bgk.play.stage import Cells

Belief = dict[World, Fraction]

MOST_SETUP_STATES = 20_000  # each way that it can go is a question of its own
_MOST_CHOICES_DESCRIBED = 5000
_MOST_BYTES_WAITING = 400 << 20
_FIRST_RARITY, _GREAT_RARITY = 64, 256  # in bits: a run of luck as rare as so many heads in a row
_MANY_STATES = 5000
_NEGLIGIBLE, _NEGLIGIBLE_AMONG_MANY = Fraction(1, 10**40), Fraction(1, 10**12)
_fraction = lru_cache(4096)(Fraction)


@dataclass(frozen=True)
class Choice:
    situation: str
    moves: list[str]


class _NeedsBeliefs(Exception):
    pass


class Explorer:
    """Node 0 is the start. A failed attempt is an end, until `explore_retries`."""

    def __init__(self, stepper: Stepper, chooses: bool, progress: Callable[[int], None]) -> None:
        """Unless the player `chooses`, he picks at random like the rest."""
        self.stepper, self.chooses, self.progress = stepper, chooses, progress
        self.believes = False
        self._reset()

    def _reset(self) -> None:
        self.graph: list[list[Option]] = [[]]
        self.ends: dict[Hashable, int] = {}
        self.failures: list[int] = []
        self.choices: dict[int, Choice] = {}
        self.states = self._setup_states = 0
        self.has_random_moves = False
        self.left_out: dict[int, tuple[int, Belief, Cells]] = {}
        self.doubt = ZERO  # the greatest chance of coming to a state that is left out
        self._rarities, self._rarest = {0: 0.0}, _FIRST_RARITY  # of the states that are yet to be explored
        self._known: dict[bytes, int] = {}
        self._in_setup: list[tuple[int, Belief, Cells]] = []
        self._waiting: list[tuple[int, Belief, Cells]] = []
        self._retries: list[tuple[int, Belief, Cells]] = []

    def explore(self, most: int) -> None:
        try:
            self.graph[0] = [self._option([(*self.stepper.start(), ONE)])]
            self._drain(most)
            while self._goes_deeper():
                self._drain(most)
        except _NeedsBeliefs:
            self.believes = True
            self._reset()
            self.explore(most)

    def explore_retries(self, most: int) -> None:
        try:
            while self._retries or self._goes_deeper():
                self._rarities.update((node, 0) for node, _, _ in self._retries)
                self._waiting += self._retries
                self._retries = []
                self._drain(most)
        except _NeedsBeliefs:
            self.believes = True
            self._reset()
            self.explore(most)
            self.explore_retries(most)

    def _goes_deeper(self) -> bool:
        """Takes up the states that were put off, unless they are too unlikely to matter."""
        self.doubt = ZERO
        if not self.left_out:
            return False
        if self._rarest >= _GREAT_RARITY or self.states > _MANY_STATES:
            self.doubt = best(self.graph, dict.fromkeys(self.left_out, ONE))[0][0]
            if self.doubt < (_NEGLIGIBLE_AMONG_MANY if self.states > _MANY_STATES else _NEGLIGIBLE):
                return False
        self._rarest *= 2
        self._waiting += self.left_out.values()
        self.left_out = {}
        return True

    def _drain(self, most: int) -> None:
        """Depth first, which keeps few states waiting; and the setup before all else, to learn its size."""
        while self._in_setup or self._waiting:
            node, belief, record = (self._in_setup or self._waiting).pop()
            if self._rarities.get(node, 0) > self._rarest:
                self.left_out[node] = node, belief, record
                continue
            known = len(self.graph)
            self.graph[node] = self._options(node, belief, record)
            self._pass_on_rarity(node, known)
            if self.states > most:
                raise TooLarge(f"it has more than {most:,} states")
            if self._setup_states > MOST_SETUP_STATES:
                raise TooLarge(
                    f"its setup alone has more than {MOST_SETUP_STATES:,} states (see --skip-setup)"
                )
            if len(self._waiting) * len(next(iter(belief)).cells) * len(belief) > _MOST_BYTES_WAITING:
                raise TooLarge("its states would not fit in memory")
            if not node % 512:
                self.progress(self.states)

    def _pass_on_rarity(self, node: int, known: int) -> None:
        """A state is as rare as the likeliest way to it. A new attempt starts afresh."""
        rarity = self._rarities.pop(node, 0)
        for child, chance in (each for option in self.graph[node] for each in option):
            if child >= known or child in self._rarities:
                own = rarity + log2(chance.denominator) - log2(chance.numerator)
                self._rarities[child] = min(own, self._rarities.get(child, own))
                if own <= self._rarest and child in self.left_out:
                    self._waiting.append(self.left_out.pop(child))

    def _options(self, node: int, belief: Belief, record: Cells) -> list[Option]:
        stepper = self.stepper
        worlds = [(stepper.cells(world), world.origin, chance) for world, chance in belief.items()]
        first, origin, _ = worlds[0]
        seat = stepper.mover(first)
        if self.chooses and seat == stepper.seat and origin is not None:
            listings = [stepper.own_moves(cells) for cells, _, _ in worlds]
            if len(listings[0]) > 1:
                if stepper.has_secrets and not self.believes:
                    raise _NeedsBeliefs
                if len(self.choices) < _MOST_CHOICES_DESCRIBED:
                    self.choices[node] = Choice(
                        stepper.situation(next(iter(belief)), record), list(listings[0])
                    )
            return [
                self._option(
                    (*stepper.after(cells, origin, seat, listing[words]), chance)
                    for (cells, origin, chance), listing in zip(worlds, listings, strict=True)
                )
                for words in listings[0]
            ]
        steps: list[Step] = []
        for cells, origin, chance in worlds:
            moves, weights = stepper.moves(cells, seat)
            total = sum(weights)
            self.has_random_moves |= bool(seat) and total > 1
            for move, weight in zip(moves, weights, strict=True):
                if weight:
                    share = _fraction(weight, total)
                    steps.append(
                        (
                            *stepper.after(cells, origin, seat, move),
                            share if chance is ONE else share * chance,
                        )
                    )
        return [self._option(steps)]

    def _option(self, steps: Iterable[Step]) -> Option:
        chances: dict[int, Fraction] = {}

        def add(node: int, chance: Fraction) -> None:
            chances[node] = chances[node] + chance if node in chances else chance

        going_on = []
        for step in steps:
            world, record, chance = step
            if (outcome := self.stepper.outcome(world, record)) is None:
                going_on.append(step)
            else:
                add(self._end(outcome), chance)
        for group in self.stepper.told_apart(going_on) if self.believes else ([each] for each in going_on):
            belief: Belief = {}
            for world, _, chance in group:
                belief[world] = belief[world] + chance if world in belief else chance
            if len(belief) == 1:
                add(self._node({world: ONE}, group[0][1]), belief[world])
            else:
                total = sum(belief.values(), Fraction())
                add(self._node({each: chance / total for each, chance in belief.items()}, group[0][1]), total)
        return list(chances.items())

    def _end(self, outcome: Hashable) -> int:
        if outcome not in self.ends:
            self.ends[outcome] = len(self.graph)
            self.graph.append([])
        return self.ends[outcome]

    def _node(self, belief: Belief, record: Cells) -> int:
        """Only a digest of each state is kept, since a million whole ones would not fit in memory."""
        digest = hashlib.blake2b(digest_size=16)
        for world, chance in sorted(belief.items()) if len(belief) > 1 else belief.items():
            digest.update(
                world.cells + f"{world.origin} {chance.numerator:x} {chance.denominator:x};".encode()
            )
        node = self._known.setdefault(digest.digest(), len(self.graph))
        if node == len(self.graph):
            self.graph.append([])
            self.states += len(belief)
            if self.stepper.mark(world) == FAILED:
                self.failures.append(node)
                self._retries.append((node, belief, record))
            elif world.origin is None:
                self._setup_states += len(belief)
                self._in_setup.append((node, belief, record))
            else:
                self._waiting.append((node, belief, record))
        return node
