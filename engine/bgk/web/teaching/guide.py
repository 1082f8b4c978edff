"""The player's aid for the adventure in play, and the parts of it that stay in view."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from weakref import WeakKeyDictionary

from bgk.document import ListNode, MapNode, Node, Scalar, as_mapping
from bgk.language.syntax.nodes import walk
from bgk.messages import Wording
from bgk.play.game import Game
from bgk.play.stage import Stage
from bgk.web.messages import Json
from bgk.web.teaching.reminders import reminders
from bgk.workbench.aid import aid_in_play, match_rules
from bgk.workbench.aid.directions import Directions
from bgk.workbench.aid.pages import Entry
from bgk.workbench.aid.writer import Writer, paragraph, text_of

_FEW_ACTIONS = 4
_written: WeakKeyDictionary[Stage, dict[str, Json]] = WeakKeyDictionary()


def guide(game: Game, stage: Stage, wording: Wording) -> Json:
    """It is kept by language, so the wording must have no players' names."""
    known, code = _written.setdefault(stage, {}), wording.language.code
    if code not in known:
        sections = aid_in_play(game, stage, wording)
        entries = {each.topic: each.entries for each in sections}
        known[code] = {
            "sections": [vars(each) | {"entries": _as_json(each.entries)} for each in sections],
            "turn": _turn(stage, entries, wording),
            "actions": _legend(stage, wording),
            "sides": _sides(stage, wording),
            "end": " ".join(_lines(entries.get("end", ()))),
            "reminders": reminders(stage, wording),
            "ties": paragraph(wording, *match_rules(game)),
        }
    return known[code]


def _as_json(entries: Iterable[Entry]) -> list[Json]:
    return [
        {"label": each.label, "text": each.text, "parts": _as_json(each.parts), "picture": each.picture}
        for each in entries
    ]


def _turn(stage: Stage, entries: dict[str, tuple[Entry, ...]], wording: Wording) -> list[str]:
    """The usual turn is one action, so the actions say more of it than its one step does."""
    steps = entries.get("turn") or entries.get("play", ())
    written = stage.document.items("turn")
    if 0 < len(kept := [each for each in written if not _is_the_referees(each)]) < len(written):
        writer = Writer(stage, wording)
        steps = writer.entries(Directions(writer).of(ListNode(kept, stage.document["turn"].span)))
    actions = entries.get("actions", ())
    if "turn" in stage.document or "turn" not in entries or not actions:
        return [" ".join(_lines([each])) for each in steps]
    texts = [wording.text(each) for each in stage.catalog.forms if each.role == "action"]
    if len(texts) == 1 and all(texts):
        return texts
    return [wording.say("guide-one-of", actions=[each.label for each in actions])]


def _is_the_referees(node: Node) -> bool:
    """Whether a step only keeps the record or ends the game, so that a player has nothing to do in it."""
    step = as_mapping(node)
    if "if" in step:
        return "text" not in step and all(map(_is_the_referees, (*step.items("then"), *step.items("else"))))
    is_remark = step.entries.keys() == {"say"}
    return is_remark or any(word in step for word in ("remember", "forget", "win", "lose", "tie"))


def _legend(stage: Stage, wording: Wording) -> list[Json]:
    """The texts of the actions that the turn's steps only name, if there are few."""
    forms = [each for each in stage.catalog.forms if each.role == "action"]
    if "turn" in stage.document:
        offered = set(_offered(stage.document["turn"]))
        forms = [each for each in forms if {each.name, "actions"} & offered]
    elif len(forms) == 1:
        return []
    told = [{"label": wording.sentence(wording.title(each)), "text": wording.text(each)} for each in forms]
    return [each for each in told if each["text"]] if len(told) <= _FEW_ACTIONS else []


def _offered(node: Node) -> Iterator[str]:
    """By the steps that the author has not put in words."""
    if isinstance(node, ListNode):
        for each in node:
            yield from _offered(each)
    elif isinstance(node, MapNode) and "text" not in node:
        yield from (each.text for each in node.items("offer") if isinstance(each, Scalar))
        for part in node.entries.values():
            yield from _offered(part)


def _sides(stage: Stage, wording: Wording) -> str:
    """Where each seat wins in a way of its own, the author's words for those ways."""
    endings = (as_mapping(each) for each in walk(stage.document))
    texts = (text_of(each) for each in endings if each.text("win") in stage.seats)
    return paragraph(wording, *dict.fromkeys(each for each in texts if each and "{" not in each.text))


def _lines(entries: Iterable[Entry]) -> Iterator[str]:
    for entry in entries:
        yield entry.text
        yield from _lines(entry.parts)
