"""Who sits where, and which link plays which seats."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from bgk.bots import registry
from bgk.driver.seats import HUMAN, typed_names
from bgk.messages import Phrase
from bgk.web.messages import Json, Refused, field

ID_LETTERS = 12


@cache
def offered_bots() -> dict[str, str]:
    """Looking for plugins is too slow to do for every table."""
    return registry.available()


@dataclass
class Seating:
    """A key is the secret end of a link: the table's id, then 144 random bits. The host's key comes first."""

    id: str
    players: dict[str, str]  # by seat: HUMAN, or a bot's name
    names: dict[str, str]
    keys: dict[str, list[str]]  # the seats that each plays; a spectator's plays none

    @classmethod
    def from_request(cls, seats: Sequence[str], request: Json) -> Seating:
        chosen, named = field(request, "seats", dict, {}), field(request, "names", dict, {})
        players = {seat: field(chosen, seat, str, HUMAN) for seat in seats}
        if not set(players.values()) <= {HUMAN, *offered_bots()}:
            raise Refused(Phrase("server-no-such-bot"))
        names = dict.fromkeys(seats, "") | typed_names(
            seats, {seat: field(named, seat, str, "") for seat in seats}
        )
        people = [seat for seat in seats if players[seat] == HUMAN]
        is_apart = field(request, "apart", bool, False)
        groups = [[seat] for seat in people] if people and is_apart else [people]
        return cls._with_keys(players, names, [*groups, []])

    @classmethod
    def _with_keys(cls, players: dict[str, str], names: dict[str, str], groups: list[list[str]]) -> Seating:
        id = secrets.token_hex(ID_LETTERS // 2)
        return cls(id, players, names, {id + secrets.token_urlsafe(18): each for each in groups})

    def again(self) -> Seating:
        """The same company at another table, with new keys in the same order."""
        return self._with_keys(dict(self.players), dict(self.names), list(self.keys.values()))

    @property
    def host_key(self) -> str:
        return next(iter(self.keys))

    def admits(self, key: str) -> bool:
        return key.isascii() and any(secrets.compare_digest(key, each) for each in self.keys)

    def rename(self, seats: Sequence[str]) -> None:
        """For a ruleset whose author has renamed its seats."""
        new = dict(zip(self.players, seats, strict=True))
        self.players = {new[seat]: player for seat, player in self.players.items()}
        self.names = {new[seat]: name for seat, name in self.names.items()}
        self.keys = {key: [new[seat] for seat in held] for key, held in self.keys.items()}
