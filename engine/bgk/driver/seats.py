"""Who plays each seat."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from bgk.bots import registry
from bgk.play.bots import Bot
from bgk.words.values.describing import one_line

HUMAN = "human"
NAME_LETTERS = 24


def typed_names(seats: Iterable[str], given: object) -> dict[str, str]:
    """The players' own names, out of what a flag, a page or a save gives for them."""
    names = {seat: given.get(seat) for seat in seats} if isinstance(given, dict) else {}
    return {
        seat: one_line(name)[:NAME_LETTERS]
        for seat, name in names.items()
        if isinstance(name, str) and name.strip()
    }


class Seats:
    """`players` has HUMAN or a bot's name for each seat. `backend` is what the bots think with."""

    def __init__(self, players: Mapping[str, str], backend: str = "auto") -> None:
        self.players, self._backend = dict(players), backend
        self.people = [seat for seat, player in players.items() if player == HUMAN]
        self._bots: dict[str, Bot] = {}

    def will_learn(self, seat: str) -> bool:
        return self.players[seat] in registry.LEVELS

    @property
    def adviser(self) -> Bot:
        return registry.create(registry.DEFAULT, self._backend)

    def bot(self, seat: str) -> Bot:
        """Raises `registry.UnknownBot`."""
        if seat not in self._bots:
            self._bots[seat] = registry.create(self.players[seat], self._backend)
        return self._bots[seat]

    def renamed(self, seats: tuple[str, ...]) -> Seats:
        """The same players in the same order, with fresh bots, since the old ones knew other rules."""
        return Seats(dict(zip(seats, self.players.values(), strict=True)), self._backend)
