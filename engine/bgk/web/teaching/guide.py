"""The player's aid for the adventure in play, and the parts of it that stay in view."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from weakref import WeakKeyDictionary

from bgk.messages import Wording
from bgk.play.game import Game
from bgk.play.stage import Stage
from bgk.web.messages import Json
from bgk.web.teaching.reminders import reminders
from bgk.workbench.aid import aid_in_play, tie_break
from bgk.workbench.aid.pages import Entry
from bgk.workbench.aid.writer import paragraph

_FEW_ACTIONS = 3
_written: WeakKeyDictionary[Stage, dict[str, Json]] = WeakKeyDictionary()


def guide(game: Game, stage: Stage, wording: Wording) -> Json:
    """It is kept by language, so the wording must have no players' names."""
    known, code = _written.setdefault(stage, {}), wording.language.code
    if code not in known:
        sections = aid_in_play(game, stage, wording)
        entries = {each.topic: each.entries for each in sections}
        known[code] = {
            "sections": [asdict(each) for each in sections],
            "turn": _turn(stage, entries, wording),
            "end": " ".join(_lines(entries.get("end", ()))),
            "reminders": reminders(stage, wording),
            "ties": paragraph(wording, tie_break(game)),
        }
    return known[code]


def _turn(stage: Stage, entries: dict[str, tuple[Entry, ...]], wording: Wording) -> list[str]:
    """The usual turn is one action, so the actions say more of it than its one step does."""
    steps = entries.get("turn") or entries.get("play", ())
    actions = entries.get("actions", ())
    if "turn" in stage.document or "turn" not in entries or not actions:
        return [" ".join(_lines([each])) for each in steps]
    texts = [wording.text(each) for each in stage.catalog.forms if each.role == "action"]
    if len(texts) <= _FEW_ACTIONS and all(texts):
        return [" ".join([wording.say("guide-one-action", count=len(texts)), *texts]).strip()]
    return [wording.say("guide-one-of", actions=[each.label for each in actions])]


def _lines(entries: Iterable[Entry]) -> Iterator[str]:
    for entry in entries:
        yield entry.text
        yield from _lines(entry.parts)
