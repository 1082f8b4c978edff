"""A table and the screens around it: what their messages do, and when bots and chance move."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bgk.bots import registry
from bgk.diagnostics import RulesetError
from bgk.driver.seats import HUMAN
from bgk.messages import Phrase
from bgk.play import saves
from bgk.play.game import Game
from bgk.play.moves import IllegalMove
from bgk.web import bounds, notices
from bgk.web.hints import Hints
from bgk.web.messages import Json, Refused, field, texts
from bgk.web.proposals import Proposal, loss_seen, undo_notice
from bgk.web.readers import Reader
from bgk.web.screen import Screen
from bgk.web.store import Store
from bgk.web.table import Table
from bgk.web.threads import in_thread

# Pages say how far their animations have come, and bots stay at most so many changes ahead.
_LEAD = 6


class Room:
    def __init__(self, table: Table, store: Store) -> None:
        self.table, self._store = table, store
        self.screens: list[Screen] = []
        self._seen = table.version
        self._proposal: Proposal | None = None
        self._load_fault = self._disk_fault = ""
        self._play_fault: Phrase | str = ""
        self._is_closed = False
        self._first_game = table.match.game
        self._new_warnings: list[str] = []
        self._hints = Hints(table)
        self._task: asyncio.Task[None] | None = None

    def join(self, key: str, reader: Reader | None = None) -> Screen:
        on_link = sum(each.key == key for each in self.screens)
        is_watching = not self.table.seating.keys[key]
        if on_link >= (bounds.SPECTATORS if is_watching else bounds.SCREENS_ON_A_LINK):
            raise Refused(Phrase("server-crowded"))
        screen = Screen(self.table, key, reader)
        self.screens.append(screen)
        self._seen = self.table.version
        self._tell_status()
        screen.show(afresh=True)
        self._wake()
        return screen

    def leave(self, screen: Screen) -> None:
        self.screens.remove(screen)
        self._tell_status()

    def close(self) -> None:
        self._is_closed = True
        for screen in self.screens:
            screen.tell("gone", "reason", Phrase("server-closed"))
            screen.outbox.put_nowait(None)
        if self._task:
            self._task.cancel()

    def hear(self, screen: Screen, message: Json) -> None:
        """Raises `Refused`."""
        match field(message, "type", str):
            case "move" | "throw":
                self._click(screen, message)
            case "seen":
                self._seen = max(self._seen, min(field(message, "version", int), self.table.version))
            case "hint":
                self._hints.ask(screen, field(message, "seat", str), field(message, "version", int))
            case "look":
                screen.look_as(field(message, "seat", str, "") or None)
            case "review":
                eyes = field(message, "eyes", str) if "eyes" in message else None
                screen.review(field(message, "at", int), field(message, "step", int, 0), eyes)
            case "resume":
                screen.show(afresh=True)
            case "weigh":
                self._weigh_undo(screen, field(message, "version", int))
            case "withdraw":
                self._withdraw(screen)
            case "undo" | "redo" as kind:
                self._retrace(kind, screen, field(message, "version", int))
            case "discard" | "restore" as kind:
                self._settle_hold(kind, screen, field(message, "version", int))
            case "save":
                self._save(screen)
            case "answer":
                self._answer(screen, field(message, "agree", bool))
            case _:
                raise Refused(Phrase("server-no-such-message"))
        self._wake()

    def reload(self, loaded: Game | RulesetError) -> None:
        """The rules have been edited. If they are at fault, the game goes on under the old ones."""
        try:
            if isinstance(loaded, RulesetError):
                raise loaded
            self._load_fault = ""
            if loaded.shelf.bundle() != self.table.match.game.shelf.bundle():
                self._outdate_proposal()
                self.table.adopt(loaded)
                self._rewritten(Phrase("server-reloaded"))
                self._new_warnings = notices.new_warnings(loaded, self._first_game)
        except RulesetError as fault:
            self._load_fault = str(fault)
        self._tell_status()
        self._wake()

    def keep(self) -> None:
        fault = ""
        try:
            if not self._is_closed:  # a click that was already on its way must not bring the file back
                self.table.driver.keep(partial(self._store.write, self.table))
        except OSError as met:
            fault = str(met.strerror)
        if fault != self._disk_fault:
            self._disk_fault = fault
            self._tell_status()

    def _click(self, screen: Screen, message: Json) -> None:
        table, seat = self.table, field(message, "seat", str)
        if seat not in screen.seats:
            raise Refused(Phrase("server-not-your-seat"))
        if not table.is_fresh(seat, field(message, "version", int)):
            return screen.send({"type": "stale"})
        if (message["type"] == "throw") != (table.driver.thrower == seat):
            raise Refused(Phrase("server-not-awaited"))
        try:
            self._change(self._meaning(seat, message))
        except IllegalMove as refusal:
            raise Refused(refusal.message) from None
        self._seen = table.version
        if self._proposal and self._proposal.kind != "save":  # which a move does not change
            self._outdate_proposal()
        return None

    def _meaning(self, seat: str, message: Json) -> Callable[[], None]:
        table = self.table
        if table.driver.thrower:
            return table.throw
        if "picks" in message:
            return partial(table.pick, seat, texts(message, "picks"))
        if "way" in message:
            return partial(table.walk, seat, field(message, "action", str), texts(message, "way"))
        return partial(table.play, seat, field(message, "move", str))

    def _change(self, make: Callable[[], None]) -> None:
        """A change is on disk before anyone sees it."""
        fault = ""
        try:
            make()
        except RulesetError as met:
            fault = str(met)
        self.keep()
        for screen in self.screens:
            screen.show()
        if fault != self._play_fault:
            self._fail(fault)
        elif self._proposal:  # there is more that an undo would take
            self._tell_status()

    def _fail(self, fault: Phrase | str) -> None:
        self._play_fault = fault
        self._tell_status()

    def _rewritten(self, notice: Phrase | dict[Screen, Phrase]) -> None:
        self._seen, self._play_fault = self.table.version, ""
        self.keep()
        self._tell_status()
        for screen in self.screens:
            screen.show(afresh=True)
            screen.tell("notice", "text", notice[screen] if isinstance(notice, dict) else notice)

    def _weigh_undo(self, screen: Screen, version: int) -> None:
        if version >= self.table.rewritten_at:
            if not (loss := loss_seen(screen, screen.seats)):
                raise Refused(Phrase("server-no-move", kind="undo"))
            screen.send({"type": "loss", "version": version, **loss})

    def _retrace(self, kind: str, screen: Screen, version: int) -> None:
        driver = self.table.driver
        if version < self.table.rewritten_at:
            return
        if not (driver.undoable if kind == "undo" else driver.redoable)(screen.seats):
            raise Refused(Phrase("server-no-move", kind=kind))
        self._propose(kind, screen)

    def _settle_hold(self, kind: str, screen: Screen, version: int) -> None:
        """The host gives up either the moves that an edit refuses or, for this table, the edited files."""
        table = self.table
        if not screen.is_host:
            raise Refused(Phrase("server-only-host"))
        if not table.driver.hold or version < table.rewritten_at:
            return
        if kind == "discard":
            table.driver.discard()
            self.keep()
            self._tell_status()
        else:
            table.follows, self._load_fault, self._new_warnings = "", "", []
            self._outdate_proposal()
            table.adopt(table.driver.whole.game)
            self._rewritten(Phrase("server-keeps-rules"))

    def _save(self, screen: Screen) -> None:
        if self.table.driver.whole.state.is_over:
            self._carry_out("save", screen.key)
        elif screen.seats or screen.is_host:
            self._propose("save", screen)
        else:
            raise Refused(Phrase("server-no-save-yet"))

    def _propose(self, kind: str, screen: Screen) -> None:
        if self._proposal:
            if (self._proposal.kind, self._proposal.key) != (kind, screen.key):
                raise Refused(Phrase("server-one-request"))
            self._tell_status()
        elif others := [seat for seat in self.table.driver.seats.people if seat not in screen.seats]:
            self._proposal = Proposal(kind, screen.key, others)
            self._tell_status()
        else:
            self._carry_out(kind, screen.key)

    def _answer(self, screen: Screen, agrees: bool) -> None:
        proposal = self._proposal
        if not proposal or not screen.seats:
            return
        proposal.waiting = [seat for seat in proposal.waiting if seat not in screen.seats]
        if not agrees:
            self._end_proposal(Phrase("server-turned-down", kind=proposal.kind))
        elif proposal.waiting:
            self._tell_status()
        else:
            self._end_proposal(Phrase("server-agreed", kind=proposal.kind))
            self._carry_out(proposal.kind, proposal.key)

    def _withdraw(self, screen: Screen) -> None:
        if self._proposal and self._proposal.key == screen.key:
            self._end_proposal(Phrase("server-withdrawn", kind=self._proposal.kind))

    def _outdate_proposal(self) -> None:
        if self._proposal:
            self._end_proposal(Phrase("server-lapsed", kind=self._proposal.kind))

    def _end_proposal(self, outcome: Phrase) -> None:
        self._proposal = None
        for screen in self.screens:
            screen.tell("outcome", "text", outcome)
        self._tell_status()

    def _carry_out(self, kind: str, key: str) -> None:
        table, seating = self.table, self.table.seating
        if kind == "save":
            whole, sitters = table.driver.whole, replace(seating)
            sitters.rename(whole.game.seats)
            text = saves.to_text(whole, {"seats": sitters.players, "names": sitters.names})
            for screen in self.screens:
                if screen.key == key:
                    screen.send({"type": "save", "text": text})
        elif kind == "undo":
            told = {screen: undo_notice(screen, seating.keys[key]) for screen in self.screens}
            if table.driver.undo(seating.keys[key]):
                table.rewritten()
                self._rewritten(told)
        elif table.driver.redo(seating.keys[key]):
            table.rewritten()
            self._rewritten(Phrase("server-retraced", kind=kind))

    def _tell_status(self) -> None:
        seating, proposal = self.table.seating, self._proposal
        present = {seat for screen in self.screens for seat in screen.seats}
        disk_fault = self._disk_fault and Phrase("server-disk-fault", reason=self._disk_fault)
        faults = [each for each in (self._load_fault, self._play_fault, disk_fault) if each]
        for screen in self.screens:
            wording = screen.wording
            # A fault quotes the author's files, and perhaps a hidden card.
            told = faults if screen.is_host else [Phrase("server-hosts-fault")][: len(faults)]
            screen.send(
                {
                    "type": "status",
                    "ruleset": self.table.ruleset,
                    "you": screen.seats,
                    "seats": {
                        seat: {
                            "player": player,
                            "bot": wording.say("driver-bot", bot=player) if player != HUMAN else None,
                            "name": seating.names[seat],
                            "present": seat in present,
                        }
                        for seat, player in seating.players.items()
                    },
                    "links": [{"key": key, "seats": seats} for key, seats in seating.keys.items()][1:]
                    if screen.is_host
                    else None,
                    **(proposal.told(screen) if proposal else {"proposal": None}),
                    "has_sequel": bool(self.table.sequel),
                    "faults": list(map(wording.words, told)),
                    "warnings": self._new_warnings if screen.is_host else [],
                    "held": notices.held(self.table.driver, screen.seats, wording),
                    "set_aside": notices.set_aside(self.table.driver, wording),
                }
            )

    def _wake(self) -> None:
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._drive())

    async def _drive(self) -> None:
        table = self.table
        while self.screens and not self._play_fault and table.version - self._seen < _LEAD:
            step = table.driver.next_step()
            if step.kind in ("chance", "planned"):
                self._change(table.roll_on)
            elif step.kind == "bot":
                await self._think(step.seat)
            else:
                return
            await asyncio.sleep(0)

    async def _think(self, seat: str) -> None:
        table, name = self.table, self.table.seating.players[seat]
        version = table.version
        try:
            move = await in_thread(table.driver.thinking(seat))
            if table.is_fresh(seat, version):
                self._change(lambda: table.play(seat, move))
        except (RulesetError, registry.UnknownBot) as fault:
            self._fail(str(fault))
        except Exception as fault:  # a plugin's bot may do anything
            logging.getLogger(__name__).exception("the bot %s failed", name)
            self._fail(Phrase("server-bot-fault", bot=name, fault=str(fault)))
