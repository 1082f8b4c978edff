"""What is kept with a pencil: scores, what a campaign carries on, each piece's numbers, and secrets."""

from __future__ import annotations

from collections.abc import Iterator

from bgk.model.catalog import Variable
from bgk.model.types import PIECE, PLAYER, Category
from bgk.paper import blocks
from bgk.paper.blocks import exhibit
from bgk.paper.box import Box, kept_by
from bgk.paper.counters import is_marked, is_tracked
from bgk.paper.gallery import Gallery
from bgk.paper.survey import Edition, Survey
from bgk.scene.marks import Data

_BLANK_ROWS = 10
_WIDEST = 12  # columns


def score_pages(edition: Edition, box: Box, gallery: Gallery) -> Iterator[Data]:
    sheets = _Sheets(edition, gallery)
    say = edition.wording.say
    yield blocks.page(say("paper-part-score"), None, [*sheets.scores(), *sheets.kept()], 1)
    if notes := [*sheets.variables(), *sheets.pieces(box)]:
        yield blocks.page(say("paper-notes"), None, [blocks.paragraph(say("paper-notes-help")), *notes], 1)
    if secrets := list(sheets.secrets()):
        yield blocks.page(
            say("paper-secrets"), None, [blocks.paragraph(say("paper-secrets-help")), *secrets], 1
        )


def _holder(variable: Variable) -> Category | None:
    return variable.subjects.category if variable.subjects else None


class _Sheets:
    def __init__(self, edition: Edition, gallery: Gallery) -> None:
        self.edition, self.gallery, self.wording, self.say = (
            edition,
            gallery,
            edition.wording,
            edition.wording.say,
        )
        seats = edition.surveys[0].scene["seats"]
        self.seats = [
            exhibit(gallery.of_look(each["look"]), self.wording.sentence(each["title"])) for each in seats
        ]

    def _row(self, thing: Variable, label: str = "") -> Data:
        return exhibit(
            self.gallery.of_look(thing.look), label or self.wording.sentence(self.wording.title(thing))
        )

    def scores(self) -> Iterator[Data]:
        campaign, first = self.edition.game.campaign, self.edition.surveys[0]
        total = exhibit(None, self.say("paper-total"))
        if not campaign:
            is_scored = "score" in first.document
            labels = ["" if is_scored else self.say("paper-game", number=n + 1) for n in range(_BLANK_ROWS)]
            yield blocks.paragraph(self.say("paper-score-help" if is_scored else "paper-wins-help"))
            yield blocks.table(self.seats, [*(exhibit(None, each) for each in labels), total])
            return
        played = (each for each in campaign.adventures if not each.is_interlude)
        rows = [
            exhibit(None, self.say("aid-adventure", number=each.number, name=each.words)) for each in played
        ]
        if campaign.is_scored(first.catalog):
            yield blocks.table(self.seats, [*rows, total])
        else:
            yield blocks.table(
                [exhibit(None, self.say(f"paper-{each}")) for each in ("tries", "won", "lost")], rows
            )

    def kept(self) -> Iterator[Data]:
        """Even what the screen keeps to itself, since a later adventure may ask."""
        first = self.edition.surveys[0]
        if not (passage := first.stage.compiled.passage) or not self.edition.game.campaign:
            return
        rows = []
        for variable, *_ in passage.variables:
            title = self.wording.sentence(self.wording.title(variable))
            owners = [each["label"] for each in self.seats] if variable.subjects else [""]
            rows += [self._row(variable, " · ".join(filter(None, [title, each]))) for each in owners]
        places = (first.catalog.places[n] for zone in passage.zones for n in zone.places)
        rows += [exhibit(None, self.wording.sentence(self.wording.title(each))) for each in places]
        rows += [exhibit(None, self.say("paper-out"))] * passage.keeps_out
        if rows:
            numbers = [exhibit(None, str(each.number)) for each in self.edition.game.campaign.adventures]
            yield blocks.heading(self.say("paper-kept"))
            yield blocks.paragraph(self.say("paper-kept-help"))
            for start in range(0, len(numbers), _WIDEST):
                yield blocks.table(numbers[start : start + _WIDEST], rows)

    def _untracked(self, survey: Survey) -> list[Variable]:
        return [each for each in survey.variables if not is_tracked(each) and not is_marked(each)]

    def variables(self) -> Iterator[Data]:
        found = {each.name: each for survey in self.edition.surveys for each in self._untracked(survey)}
        open_ones = [each for each in found.values() if each.seen_by == "everyone"]
        if rows := [self._row(each) for each in open_ones if _holder(each) not in (PLAYER, PIECE)]:
            yield blocks.table([exhibit(None, self.say("paper-table"))], rows)
        if rows := [self._row(each) for each in open_ones if _holder(each) is PLAYER]:
            yield blocks.table(self.seats, rows)

    def pieces(self, box: Box) -> Iterator[Data]:
        """A row for each face, with a box for each copy. Faces with one copy each share a table."""
        kept: dict[str, dict[str, Variable]] = {}
        for survey in self.edition.surveys:
            for kind in survey.catalog.piece_types:
                untracked = (each for each in kept_by(survey, kind) if not is_tracked(each))
                kept.setdefault(kind.name, {}).update({each.name: each for each in untracked})
        for name, variables in kept.items():
            items = {each.face.name: each for each in box.items if each.face.type.name == name}
            if not variables or not items:
                continue
            some = next(iter(items.values()))
            titles = [self.wording.title(each) for each in variables.values()]
            yield blocks.heading(
                self.wording.sentence(
                    self.say("paper-record", piece=self.wording.title(some.face.type), variables=titles)
                ),
                3,
            )
            rows = {
                key: exhibit(self.gallery.add(each.drawn["token"]), each.title, each.count)
                for key, each in items.items()
            }
            most = max(each.count for each in items.values())
            if most == 1:
                yield blocks.table(
                    list(map(self._row, variables.values())),
                    (each | {"count": None} for each in rows.values()),
                )
            for start in range(0, most if most > 1 else 0, _WIDEST):
                head = [exhibit(None, str(n + 1)) for n in range(start, min(most, start + _WIDEST))]
                yield blocks.table(
                    head,
                    (
                        each | {"count": each["count"] - start}
                        for each in rows.values()
                        if each["count"] > start
                    ),
                )

    def secrets(self) -> Iterator[Data]:
        """A slip for each seat."""
        variables = {each.name: each for survey in self.edition.surveys for each in self._untracked(survey)}
        rows = [self._row(each) for each in variables.values() if each.seen_by != "everyone"]
        concealed = {
            kind.name: exhibit(
                self.gallery.of_look(kind.look), self.say("paper-where", piece=self.wording.title(kind))
            )
            for survey in self.edition.surveys
            for kind in survey.catalog.piece_types
            if kind.concealed
        }
        if rows := [*rows, *concealed.values()]:
            for seat in self.seats:
                yield blocks.heading(seat["label"], 3)
                for start in (0, _BLANK_ROWS):
                    yield blocks.table([exhibit(None, str(start + n + 1)) for n in range(_BLANK_ROWS)], rows)
