"""A game being played: a state, and the seed that rolls its dice and steers its bots."""

from __future__ import annotations

import operator
import random
import secrets
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from typing import SupportsIndex

from bgk.messages import ENGLISH, Phrase, Wording
from bgk.play.bots import Bot, Decision
from bgk.play.game import Game
from bgk.play.moves import IllegalMove, Move
from bgk.play.state import State

_SNAPSHOT_EVERY = 64
_SEED_DIGITS = 4300  # Python writes no longer number
_SEEDS_BELOW = 10**_SEED_DIGITS


@dataclass(frozen=True)
class SetAside:
    """The end of a game of an earlier bgk, which a correction to the language no longer allows."""

    after: int  # how many moves still fitted
    moves: tuple[str, ...]  # the rest, as they were saved. They may tell secrets
    reasons: tuple[str, ...]

    def __str__(self) -> str:
        return self.told(Wording())

    def told(self, wording: Wording) -> str:
        """The reasons are kept in English, and one that no catalogue has stays so."""
        known = {Wording().say(id): Phrase(id) for id in ENGLISH.area("correction")}
        news = Phrase("driver-set-aside", number=self.after + 1, total=self.after + len(self.moves))
        return " ".join(map(wording.words, [news, *(known.get(each, each) for each in self.reasons)]))


class Match:
    """Each roll depends only on the seed and on how many came before it, so undoing or reloading
    rerolls nothing.

    The seed foretells every shuffle: keep it from the players.
    """

    def __init__(self, game: Game, seed: SupportsIndex | None = None) -> None:
        self.game = game
        self.seed = secrets.randbits(63) if seed is None else _whole_number(seed)
        self.state = game.start()
        self.moves: list[Move] = []
        self.set_aside: SetAside | None = None
        self._made: Counter[str | None] = Counter()
        self._snapshots = [(0, self.state.copy())]

    def apply(self, move: Move | str, seat: str | None = None) -> None:
        """As `State.apply`."""
        self.state.apply(move, seat)
        made = self.state.moves_since(len(self.moves))
        self.moves += made
        self._made.update(each.seat for each in made)
        if len(self.moves) >= self._snapshots[-1][0] + _SNAPSHOT_EVERY:
            self._snapshots.append((len(self.moves), self.state.copy()))

    def chance_move(self) -> Move:
        """The outcome that the seed gives now."""
        if not self.state.is_chance:
            raise IllegalMove(Phrase("driver-no-chance"))
        outcomes = self.state.legal_moves()
        drawn = random.Random(f"{self.seed} chance {self._made[None]}").random()
        bounds = list(accumulate(float(each.probability or 0) for each in outcomes))
        return outcomes[min(bisect_right(bounds, drawn), len(outcomes) - 1)]

    def resolve_chance(self) -> None:
        """Plays chance's moves until a player must decide or the game ends."""
        while self.state.is_chance:
            self.apply(self.chance_move())

    def decision(self, seat: str) -> Decision:
        """For a bot. Its generator is its own, and does not depend on who answered a sealed choice first."""
        return Decision.of(self.state, seat, random.Random(f"{self.seed} {seat} {self._made[seat]}"))

    def play_out(self, bots: dict[str, Bot]) -> None:
        """Plays on until the end, or until only seats without a bot are left to move."""
        self.resolve_chance()
        while seat := next((each for each in self.state.to_move if each in bots), None):
            self.apply(bots[seat].choose(self.decision(seat)), seat)
            self.resolve_chance()

    def state_at(self, count: int) -> State:
        """The state after so many moves."""
        nearest, snapshot = self._snapshots[self._snapshots_within(count) - 1]
        state = snapshot.copy()
        for move in self.moves[nearest:count]:
            state.apply(move)
        return state

    def rewind(self, count: int) -> None:
        """Takes back every move after the first `count`."""
        self.state = self.state_at(count)
        self._made.subtract(each.seat for each in self.moves[count:])
        del self.moves[count:], self._snapshots[self._snapshots_within(count) :]

    def __copy__(self) -> Match:
        twin = Match.__new__(Match)
        vars(twin).update(vars(self))
        twin.state, twin.moves, twin._made = self.state.copy(), self.moves.copy(), self._made.copy()
        twin._snapshots = self._snapshots.copy()
        return twin

    def __deepcopy__(self, memo: object) -> Match:
        return self.__copy__()

    def __reduce__(self) -> tuple[object, ...]:
        """As its moves, since each snapshot would bring all the history before it."""
        return _replayed, (self.game, self.seed, self.state.history), {"set_aside": self.set_aside}

    def _snapshots_within(self, count: int) -> int:
        if count < 0:
            raise ValueError(f"a count of moves cannot be {count}")
        return bisect_right(self._snapshots, count, key=operator.itemgetter(0))


def _replayed(game: Game, seed: int, moves: list[Move]) -> Match:
    match = Match(game, seed)
    for move in moves:
        match.apply(move)
    return match


def _whole_number(seed: SupportsIndex) -> int:
    """As a save can hold it."""
    try:
        number = int(operator.index(seed))
    except TypeError:
        raise TypeError(f"a seed is a whole number, not {type(seed).__name__}") from None
    if abs(number) >= _SEEDS_BELOW:
        raise ValueError(f"a seed has {_SEED_DIGITS} digits at most")
    return number
