"""Rules through which a player, or a bot in their seat, could learn a secret."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from bgk.diagnostics import Diagnostic, Span
from bgk.machine import MachineFault
from bgk.machine.nodes import ASKED
from bgk.model.events import Datum, Happening, Sighting, happenings
from bgk.model.phrases import Quote
from bgk.model.types import PIECE, PLACE
from bgk.play.stage import Cells
from bgk.workbench.checking.builds import Build
from bgk.workbench.checking.derivations import Holder

_DEALS = 6  # to compare at a decision that read a secret
_DOUBTS = 12  # decisions in a game at which one such read may prove harmless


@dataclass
class _Kept:
    """A name's value, and who knows each thing that it was made from: a piece, or else 0."""

    name: str
    span: Span
    sources: list[tuple[int, int]]

    def learn(self, audience: int, piece: int | None = None) -> None:
        self.sources = [
            (each, known | (audience if piece in (None, each) else 0)) for each, known in self.sources
        ]


class Watch:
    """Follows one game."""

    def __init__(self, build: Build) -> None:
        self.build, self.catalog = build, build.stage.catalog
        self._has_secrets = build.has_secrets
        self._kept: dict[Holder, _Kept] = {}
        self._doubts: dict[Span, int] = {}
        self.hidden_holes: dict[Span, Diagnostic] = {}

    def follow(self, cells: Cells, record: Cells) -> None:
        """After each move, with what it recorded."""
        if not self._has_secrets:
            return
        reads: list[tuple[int, int]] = []
        for each in happenings(self.catalog, record):
            event = each.event
            if event.kind == "let":
                reads = []
            elif event.kind == "read":
                reads.append((next((seen.piece for seen in each.sightings()), 0), each.audience))
            elif event.kind == "secret" and event.holder:
                sources = reads.copy() if each.audience < 0 else [(0, each.audience)]
                self._kept[event.holder] = _Kept(event.subject, event.span, sources)
            else:
                self._hear(each)
                self._note_hidden_holes(each)
        stage = self.build.stage
        live = stage.prepared.live_at.get(cells[ASKED], ())
        for holder, kept in list(self._kept.items()):
            if self.build.derivations.made_from(holder).isdisjoint(live):
                del self._kept[holder]
            for piece in {piece for piece, _ in kept.sources if piece}:
                kept.learn(stage.layout.seen.read(cells, piece), piece)

    def _note_hidden_holes(self, told: Happening) -> None:
        words, seats = told.event.words, range(1, len(self.catalog.seats))
        if isinstance(words, Quote) and told.knowers:
            for field in told.event.fields[told.event.bound :]:
                is_hidden = any(
                    told.audience >> seat & 1 and told.is_hidden(field.name, seat) for seat in seats
                )
                # A hidden piece or position reads well enough: "a card", "a secret place".
                is_position = field.type.category is PLACE and self.build.stage.concealed
                if is_hidden and field.type.category is not PIECE and not is_position:
                    span = words.span or told.event.span
                    message = (
                        f"`{field.name}` is a secret here, so some who hear this read only that it is one"
                    )
                    help = (
                        f"to tell them on purpose, write `{{openly({field.name})}}`; or give a `say` a `to`"
                    )
                    self.hidden_holes.setdefault(span, Diagnostic("secret-hole", message, span, help, "note"))

    def _hear(self, told: Happening) -> None:
        """A secret is over once its piece is shown, or the story tells its value."""
        for kept in self._kept.values():
            for sighting in told.sightings():
                if sighting.piece:
                    kept.learn(sighting.seen_by, sighting.piece)
            is_shown = told.event.kind == "show" and told.event.subject == kept.name
            if is_shown or any(each.is_open and kept.name in each.name for each in told.event.fields):
                kept.learn(told.audience)

    def leaks(self, cells: Cells, seat: int, moves: list[int], record: Cells) -> Iterator[Diagnostic]:
        """At each decision, with what its listing recorded."""
        if not self._has_secrets:
            return
        for kept in self._kept.values():
            if not all(known >> seat & 1 for _, known in kept.sources):
                asked = self.build.stage.question(cells).span
                yield Diagnostic(
                    "secret-kept",
                    f"`{kept.name}` is a secret, and is kept while a player who may not know it decides",
                    kept.span,
                    f"a bot that decides at {asked} would know it;\n"
                    "work it out later, or keep it in a variable with `seen_by`",
                    "warning",
                )
        listed = happenings(self.catalog, record)
        unseen = (each for each in listed if each.event.kind == "read" and not each.audience >> seat & 1)
        span = next(
            (each.event.span for each in unseen if self._doubts.get(each.event.span, 0) < _DOUBTS), None
        )
        if span:
            self._doubts[span] = self._doubts.get(span, 0) + 1
            if what := self._what_differs(cells, seat, moves, listed):
                self._doubts[span] = _DOUBTS
                yield Diagnostic(
                    "secret-leak",
                    f"this reads something that the chooser cannot see, and {what} give it away",
                    span,
                    "let them choose freely and test it afterwards with `if`, or `show` it to them first",
                    "warning",
                )

    def _what_differs(self, cells: Cells, seat: int, moves: list[int], listed: list[Happening]) -> str | None:
        """Between this game and others that look the same to the seat."""
        machine, rng, found = self.build.machine, random.Random(sum(self._doubts.values())), None
        for _ in range(_DEALS if "sample" in self.build.stage.exports else 0):
            twin, record = cells.copy(), Cells()
            try:
                machine.call("sample", twin, seat, rng=rng)
                if sorted(machine.moves(twin, seat, record)) != sorted(moves):
                    return "the moves on offer"
            except MachineFault:
                continue  # a guess at a secret variable may be one that play never gives it
            if _as_told(happenings(self.catalog, record), seat) != _as_told(listed, seat):
                found = "the words of the question or of its refusals"
        return found


def _as_told(listed: list[Happening], seat: int) -> Counter[object]:
    """In no order, since a guess puts the pieces of a hand in any."""

    def seen(datum: Datum | list[Datum]) -> object:
        if isinstance(datum, Sighting):
            return datum.piece, datum.face if datum.seen_by >> seat & 1 else 0
        return tuple(seen(each) for each in datum) if isinstance(datum, list) else datum

    def told(each: Happening) -> object:
        fields = zip(each.event.fields, each.values, strict=True)
        return each.event, tuple(
            seen(value) for field, value in fields if not each.is_hidden(field.name, seat)
        )

    return Counter(told(each) for each in listed if each.event.kind != "read")
