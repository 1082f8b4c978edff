"""The player's aid as a book, with pictures and a page for each adventure, and the storyteller's book."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bgk.document import MapNode
from bgk.model.catalog import Board, Face, Named, Option, PieceType
from bgk.paper import blocks, setting_up
from bgk.paper.box import Box
from bgk.paper.gallery import Gallery
from bgk.paper.survey import Edition, Survey
from bgk.scene.marks import Data
from bgk.workbench.aid import campaigns, shared_by
from bgk.workbench.aid.pages import Entry
from bgk.workbench.aid.referee import told, withheld

_Sections = dict[str, tuple[Entry, ...]]
# In the order in which a game is taught. What is only looked up comes last.
_TOPICS = ("objective", "setup", "play", "turn", "actions", "trials", "standing", "end", "components",
           "terms", "options")  # fmt: skip
_LONGEST_LIST = 16


class Rulebook:
    def __init__(self, editions: list[Edition], box: Box, gallery: Gallery) -> None:
        self.edition, self.others, self.box, self.gallery = editions[0], editions[1:], box, gallery
        self.game, self.wording, self.say = self.edition.game, self.edition.wording, self.edition.wording.say
        self._cards = {each.face.type.name for each in box.of("card")}

    def pages(self) -> Iterator[Data]:
        surveys = self.edition.surveys
        if not self.game.campaign:
            yield blocks.page(
                self.say("paper-part-rules"), None, self._rules(surveys[0], surveys[0].sections)
            )
            return
        shared = shared_by(self.game, [each.sections for each in surveys])
        options = dict.fromkeys(each for survey in surveys for each in survey.sections["options"])
        labels = [each.label for each in options]
        shared["options"] = tuple(each for each in options if labels.count(each.label) == 1)
        yield blocks.page(self.say("paper-shared"), None, self._topics(surveys[0], shared))
        for survey in surveys:
            assert survey.adventure
            own = {
                topic: tuple(each for each in entries if each not in shared[topic])
                for topic, entries in survey.sections.items()
            }
            found = blocks.aloud(
                self.say("paper-aloud"),
                told(survey.stage, self.wording, survey.adventure.entry.get("before")),
            )
            found += [blocks.paragraph(survey.scene["text"])] * bool(
                survey.scene["text"] and not survey.stage.is_interlude
            )
            after = campaigns.afterwards(self.game.campaign, survey.adventure, survey.stage, self.wording)
            has_story = "after" in survey.adventure.entry
            after = (*[Entry(text=self.say("paper-read-after"))] * has_story, *after)
            found += self._rules(survey, own, after)
            yield blocks.page(self._title(survey), self._emblem(survey), found)

    def _title(self, survey: Survey) -> str:
        if not survey.adventure:
            return self.wording.words(self.game.about)
        return self.say("aid-adventure", number=survey.adventure.number, name=survey.adventure.words)

    def _emblem(self, survey: Survey) -> str | None:
        return self.gallery.of_look(
            (survey.adventure and survey.adventure.about.look) or survey.catalog.about.look
        )

    def _for(self, edition: Edition) -> str:
        return self.say("paper-for", count=edition.count)

    def _rules(self, survey: Survey, sections: _Sections, after: tuple[Entry, ...] = ()) -> Iterator[Data]:
        pictures = [
            *setting_up.boards(survey, self.gallery, self._for(self.edition)),
            *setting_up.piles(survey, self.box, self.gallery),
        ]
        yield from self._topics(survey, sections, pictures, after)
        for edition in self.others:
            yield from self._variant(survey, edition)

    def _topics(
        self,
        survey: Survey,
        sections: _Sections,
        pictures: Iterable[Data] = (),
        after: tuple[Entry, ...] = (),
    ) -> Iterator[Data]:
        for topic in _TOPICS:
            found = [*(pictures if topic == "setup" else ()), *self._list(survey, sections[topic])]
            if found:
                yield from (blocks.heading(self.say(f"aid-title-{topic}")), *found)
            if topic == "end" and after:
                yield from (blocks.heading(self.say("aid-title-afterwards")), *self._list(survey, after))

    def _variant(self, base: Survey, edition: Edition) -> Iterator[Data]:
        """Only what is not as it is for the most players."""
        survey, found = edition.surveys[base.index], list[Data]()
        same = {each for each, _ in survey.boards()} - {each for each, _ in survey.boards_unlike(base)}
        if setting_up.differs(survey, base):
            found += ({**each, "is_small": True} for each in setting_up.boards(survey, self.gallery, ""))
        for topic in _TOPICS:
            entries = _changed(
                survey.sections[topic], base.sections[topic], topic in ("components", "options")
            )
            entries = [
                each for each in entries if each.about not in same and not _only_lists_seats(survey, each)
            ]
            found += self._list(
                survey, [Entry(self.say(f"aid-title-{topic}"), parts=tuple(entries))] if entries else []
            )
        if found:
            yield from (blocks.heading(self.say("paper-with", count=edition.count)), *found)

    def _list(self, survey: Survey, entries: Iterable[Entry]) -> list[Data]:
        listed = [self._entry(survey, each) for each in entries]
        return [{"is": "list", "entries": listed}] if listed else []

    def _entry(self, survey: Survey, entry: Entry) -> Data:
        label = self.say("paper-label", label=entry.label) if entry.label and entry.text else entry.label
        if isinstance(entry.about, PieceType) and self._speaks_for_itself(survey, entry.about):
            entry = replace(entry, parts=())
        is_a_grid = isinstance(entry.about, Board) and entry.picture
        parts = (
            self._terrain(survey, entry.about)
            if is_a_grid
            else [self._entry(survey, each) for each in entry.parts]
        )
        return {
            "art": entry.about and self._art(survey, entry.about),
            "label": label,
            "text": entry.text,
            "parts": parts,
            "picture": "" if is_a_grid else entry.picture,
        }

    def _speaks_for_itself(self, survey: Survey, kind: PieceType) -> bool:
        """A large deck that starts in one place. Its cards say all that a list of them would."""
        cells, places = survey.stage.opening[0], survey.catalog.places
        starts = {places[survey.stage.layout.at.read(cells, n)].board.name for n in kind.pieces}
        return kind.name in self._cards and len(kind.faces) > _LONGEST_LIST and len(starts) == 1

    def _terrain(self, survey: Survey, board: Named | None) -> list[Data]:
        """In place of the aid's drawing in letters, and its key."""
        assert isinstance(board, Board)
        drawn = next(each for each in survey.scene["boards"] if each["name"] == board.name)
        grounds: dict[str, list[Data]] = {}
        for place in (each for each in drawn["places"] if each["ground"]):
            grounds.setdefault(place["ground"], []).append(place)
        found: list[Data] = []
        for ground, places in grounds.items():
            first = places[0]
            art, text = (
                self.gallery.of_look(first["look"]),
                first["text"] if first["text"] != drawn["text"] else "",
            )
            if not art and len(places) <= 24:  # nothing on the board need show where it is
                text = " ".join([self.say("paper-cells", cells=[each["short"] for each in places]), text])
            label = self.wording.sentence(ground)
            label = self.say("paper-label", label=label) if text else label
            found.append({"art": art, "label": label, "text": text, "parts": [], "picture": ""})
        return found

    def _art(self, survey: Survey, about: Named) -> str | None:
        if isinstance(about, PieceType) and about.faces:
            face = survey.catalog.faces[about.faces[0]]
            about = about if face.kind else face
        if isinstance(about, Face) and (about.type.name not in self._cards):
            return self.gallery.add(survey.scene["faces"][about.name]["token"])
        return self.gallery.of_look(about.look)

    def story(self) -> Iterator[Data]:
        """What the players are not to know beforehand."""
        found: list[Data] = []
        for survey in self.edition.surveys:
            if own := list(self._secrets(survey)):
                found += [blocks.heading(self._title(survey), 1, self._emblem(survey)), *own]
        campaign, last = self.game.campaign, self.edition.surveys[-1]
        for ending in campaign.endings if campaign else ():
            assert ending.ending
            if text := told(last.stage, self.wording, ending.ending.get("text")):
                title = self.say("paper-ending", name=ending.about)
                found += [blocks.heading(title, 1, self.gallery.of_look(ending.about.look))]
                found += blocks.aloud(self.say("paper-aloud"), text)
        if found:
            yield blocks.page(
                self.say("paper-part-story"), None, [blocks.paragraph(self.say("paper-story-help")), *found]
            )

    def _secrets(self, survey: Survey) -> Iterator[Data]:
        shown = set()
        for edition in (self.edition, *self.others):
            caption = self.say("paper-held-back", count=edition.count)
            for each in setting_up.held_back(edition.surveys[survey.index], self.gallery, caption):
                yield from [each | {"is_small": True}] * (each["art"] not in shown)
                shown.add(each["art"])
        if not survey.stage.is_interlude:
            yield from self._list(survey, withheld(survey.stage, self.wording))
        after = survey.adventure.entry.get("after") if survey.adventure else None
        for key, text in after.entries.items() if isinstance(after, MapNode) else [("end", after)]:
            yield from blocks.aloud(
                self.say("paper-after", result=key), told(survey.stage, self.wording, text)
            )
        if survey.adventure:
            yield from blocks.aloud(
                self.say("paper-choice"),
                told(survey.stage, self.wording, survey.adventure.entry.get("prompt")),
            )


def _changed(entries: tuple[Entry, ...], usual: tuple[Entry, ...], by_parts: bool) -> list[Entry]:
    """Steps are given whole, and of a list of things only those that differ."""
    found, labelled = [], {each.label: each for each in usual}
    for entry in (each for each in entries if each not in usual):
        other = labelled.get(entry.label)
        if not by_parts or not other:
            found.append(entry)
        elif not entry.picture and (
            (parts := _changed(entry.parts, other.parts, True)) or entry.text != other.text
        ):
            found.append(
                replace(entry, text=entry.text if entry.text != other.text else "", parts=tuple(parts))
            )
    return found


def _only_lists_seats(survey: Survey, entry: Entry) -> bool:
    return isinstance(entry.about, Option) and entry.about.choices == list(survey.stage.seats)
