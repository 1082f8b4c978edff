"""Good moves, for the people at a table who ask for one."""

from __future__ import annotations

import asyncio

from bgk.diagnostics import RulesetError
from bgk.messages import Phrase
from bgk.web.messages import Refused
from bgk.web.screen import Screen
from bgk.web.table import Table
from bgk.web.threads import in_thread


class Hints:
    """A seat has one thought at a time, however often it asks, and only the screens that asked are told."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._asking: dict[str, dict[Screen, int]] = {}  # by seat, with the version that each has
        self._tasks: set[asyncio.Task[None]] = set()

    def ask(self, screen: Screen, seat: str, version: int) -> None:
        if seat not in screen.seats:
            raise Refused(Phrase("server-not-your-seat"))
        if not self._is_asked(seat, version):
            return
        if seat not in self._asking:
            task = asyncio.create_task(self._think(seat))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._asking.setdefault(seat, {})[screen] = version

    def _is_asked(self, seat: str, version: int) -> bool:
        return self._table.is_fresh(seat, version) and seat in self._table.match.state.to_move

    async def _think(self, seat: str) -> None:
        table, asking = self._table, self._asking[seat]
        try:
            # The seat may move meanwhile, and ask again.
            while any(self._is_asked(seat, version) for version in asking.values()):
                began = table.version
                move = await in_thread(table.driver.advising(seat))
                if self._is_asked(seat, began):
                    for screen in (each for each in asking if self._is_asked(seat, asking[each])):
                        screen.send({"type": "hint", "seat": seat, "move": move.notation})
                    break
        except RulesetError:  # its words could give a secret away
            for screen in asking:
                screen.send({"type": "hint", "seat": seat, "move": None})
        finally:
            del self._asking[seat]
