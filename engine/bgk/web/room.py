"""A table and the screens around it: what their messages do, and when bots and chance move."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass

from bgk.bots import registry
from bgk.diagnostics import RulesetError
from bgk.play import saves
from bgk.play.bots import Bot
from bgk.play.game import Game
from bgk.play.moves import IllegalMove
from bgk.web import bounds
from bgk.web.messages import Json, Refused, field
from bgk.web.screen import Screen
from bgk.web.seating import HUMAN
from bgk.web.store import Store
from bgk.web.table import Table
from bgk.web.threads import in_thread

# Pages say how far their animations have come, and bots stay at most so many changes ahead.
_LEAD = 6


@dataclass
class Proposal:
    """An undo or a save would show secrets, so every other person must agree to it."""

    kind: str
    key: str
    waiting: list[str]


class Room:
    def __init__(self, table: Table, store: Store) -> None:
        self.table, self._store = table, store
        self.screens: list[Screen] = []
        self._seen = table.version
        self._proposal: Proposal | None = None
        self._load_fault = self._play_fault = self._disk_fault = ""
        self._is_closed = False
        self._bots: dict[str, Bot] = {}
        self._driver: asyncio.Task[None] | None = None

    def join(self, key: str) -> Screen:
        on_link = sum(each.key == key for each in self.screens)
        is_watching = not self.table.seating.keys[key]
        if on_link >= (bounds.SPECTATORS if is_watching else bounds.SCREENS_ON_A_LINK):
            raise Refused("This link is open in too many places. Close one of them.")
        screen = Screen(self.table, key)
        self.screens.append(screen)
        self._seen = self.table.version
        self._tell_status()
        screen.show(afresh=True)
        if self.table.match.set_aside:
            screen.send({"type": "notice", "text": str(self.table.match.set_aside)})
        self._wake()
        return screen

    def leave(self, screen: Screen) -> None:
        self.screens.remove(screen)
        self._tell_status()

    def close(self) -> None:
        self._is_closed = True
        for screen in self.screens:
            screen.send({"type": "gone", "reason": "This table has been closed."})
            screen.outbox.put_nowait(None)
        if self._driver:
            self._driver.cancel()

    def hear(self, screen: Screen, message: Json) -> None:
        """Raises `Refused`."""
        match field(message, "type", str):
            case "move" | "throw":
                self._click(screen, message)
            case "seen":
                self._seen = max(self._seen, min(field(message, "version", int), self.table.version))
            case "look":
                screen.look_as(field(message, "seat", str, "") or None)
            case "review":
                screen.review(field(message, "at", int), field(message, "step", int, 0))
            case "resume":
                screen.show(afresh=True)
            case "undo":
                self._undo(screen, field(message, "version", int))
            case "save":
                self._save(screen)
            case "answer":
                self._answer(screen, field(message, "agree", bool))
            case _:
                raise Refused("There is no such message.")
        self._wake()

    def reload(self, loaded: Game | RulesetError) -> None:
        """The rules have been edited. If they are at fault, the game goes on under the old ones."""
        try:
            if isinstance(loaded, RulesetError):
                raise loaded
            self._load_fault = ""
            if loaded.shelf.bundle() != self.table.match.game.shelf.bundle():
                report = self.table.adopt(loaded)
                self._bots.clear()
                self._rewritten(report)
        except RulesetError as fault:
            self._load_fault = str(fault)
        self._tell_status()
        self._wake()

    def _click(self, screen: Screen, message: Json) -> None:
        table, seat = self.table, field(message, "seat", str)
        if seat not in screen.seats:
            raise Refused("That is not your seat.")
        if not table.is_fresh(seat, field(message, "version", int)):
            return screen.send({"type": "stale"})
        if (message["type"] == "throw") != (table.thrower == seat):
            raise Refused("That is not what the game is waiting for.")
        try:
            self._change(
                table.throw if table.thrower else lambda: table.play(seat, field(message, "move", str))
            )
        except IllegalMove as refusal:
            raise Refused(refusal.reason) from None
        self._seen = table.version
        if self._proposal:
            self._proposal = None
            self._tell_status()
        return None

    def _change(self, make: Callable[[], None]) -> None:
        """A change is on disk before anyone sees it."""
        fault = ""
        try:
            make()
        except RulesetError as met:
            fault = str(met)
        self._keep(self._store.append)
        for screen in self.screens:
            screen.show()
        if fault != self._play_fault:
            self._fail(fault)

    def _fail(self, fault: str) -> None:
        self._play_fault = fault
        self._tell_status()

    def _keep(self, write: Callable[[Table], None]) -> None:
        fault = ""
        try:
            if not self._is_closed:  # a click that was already on its way must not bring the file back
                write(self.table)
        except OSError as met:
            fault = f"This game cannot be kept on disk ({met.strerror}). Save it before the server stops."
        if fault != self._disk_fault:
            self._disk_fault = fault
            self._tell_status()

    def _rewritten(self, notice: str) -> None:
        self._seen, self._proposal, self._play_fault = self.table.version, None, ""
        self._keep(self._store.write)
        self._tell_status()
        for screen in self.screens:
            screen.show(afresh=True)
            screen.send({"type": "notice", "text": notice})

    def _undo(self, screen: Screen, version: int) -> None:
        point = self.table.undo_point(screen.seats)
        if point is None:
            raise Refused("You have no move to take back.")
        if self.table.rewound_at <= version:
            self._propose("undo", screen)

    def _save(self, screen: Screen) -> None:
        if self.table.match.state.is_over:
            self._carry_out("save", screen.key)
        elif screen.seats or screen.is_host:
            self._propose("save", screen)
        else:
            raise Refused("A save holds every secret, so spectators may have one only when the game is over.")

    def _propose(self, kind: str, screen: Screen) -> None:
        if others := [seat for seat in self.table.seating.people if seat not in screen.seats]:
            self._proposal = Proposal(kind, screen.key, others)
            self._tell_status()
        else:
            self._carry_out(kind, screen.key)

    def _answer(self, screen: Screen, agrees: bool) -> None:
        proposal = self._proposal
        if not proposal or not screen.seats:
            return
        proposal.waiting = [seat for seat in proposal.waiting if seat not in screen.seats]
        if not agrees or not proposal.waiting:
            self._proposal = None
        self._tell_status()
        if not agrees:
            for each in self.screens:
                each.send({"type": "notice", "text": f"The {proposal.kind} was turned down."})
        elif not proposal.waiting:
            self._carry_out(proposal.kind, proposal.key)

    def _carry_out(self, kind: str, key: str) -> None:
        table, seating = self.table, self.table.seating
        if kind == "save":
            text = saves.to_text(table.match, {"seats": seating.players, "names": seating.names})
            for screen in self.screens:
                if screen.key == key:
                    screen.send({"type": "save", "text": text})
        elif (point := table.undo_point(seating.keys[key])) is not None:
            table.rewind(point)
            self._rewritten("A move was taken back.")

    def _tell_status(self) -> None:
        seating, proposal = self.table.seating, self._proposal
        present = {seat for screen in self.screens for seat in screen.seats}
        faults = [each for each in (self._load_fault, self._play_fault, self._disk_fault) if each]
        for screen in self.screens:
            screen.send(
                {
                    "type": "status",
                    "ruleset": self.table.ruleset,
                    "you": screen.seats,
                    "seats": {
                        seat: {"player": player, "name": seating.names[seat], "present": seat in present}
                        for seat, player in seating.players.items()
                    },
                    "links": [{"key": key, "seats": seats} for key, seats in seating.keys.items()][1:]
                    if screen.is_host
                    else None,
                    "proposal": proposal
                    and {
                        "kind": proposal.kind,
                        "by": seating.keys[proposal.key],
                        "waiting": proposal.waiting,
                    },
                    # A fault quotes the author's files, and perhaps a hidden card.
                    "faults": faults if screen.is_host else ["The host has a fault to mend."][: len(faults)],
                }
            )

    def _wake(self) -> None:
        if not self._driver or self._driver.done():
            self._driver = asyncio.create_task(self._drive())

    async def _drive(self) -> None:
        table = self.table
        while self.screens and not self._play_fault and table.version - self._seen < _LEAD:
            if table.match.state.is_chance and not table.thrower:
                self._change(table.roll_on)
            elif bots := [seat for seat in table.awaited if table.seating.players[seat] != HUMAN]:
                await self._think(bots[0])
            else:
                return
            await asyncio.sleep(0)

    async def _think(self, seat: str) -> None:
        table, name = self.table, self.table.seating.players[seat]
        version, decision = table.version, table.match.decision(seat)
        try:
            if seat not in self._bots:
                self._bots[seat] = registry.create(name)
            bot = self._bots[seat]
            move = await in_thread(lambda: bot.choose(decision))
            if table.is_fresh(seat, version):
                self._change(lambda: table.play(seat, move))
        except (RulesetError, registry.UnknownBot) as fault:
            self._fail(str(fault))
        except Exception as fault:  # a plugin's bot may do anything
            logging.getLogger(__name__).exception("the bot %s failed", name)
            self._fail(f"The bot `{name}` failed: {fault}")
