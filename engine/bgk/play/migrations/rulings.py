"""Corrections that change what follows a move. Nothing can make up for them, so they are only named."""

from __future__ import annotations

from collections.abc import Callable

from bgk.document import as_mapping
from bgk.model.types import PLAYER
from bgk.play.game import Game
from bgk.play.stage import Stage


def _entries(stage: Stage, section: str, key: str) -> bool:
    return any(key in as_mapping(each) for each in stage.document.mapping(section).entries.values())


def _has_standing_triggers(stage: Stage) -> bool:
    triggers = map(as_mapping, stage.document.mapping("triggers").entries.values())
    return any("before" not in each and "after" not in each for each in triggers)


_RULINGS: dict[str, Callable[[Stage], bool]] = {
    "A player who is out is no longer asked anything, and no longer holds up the end.": (
        lambda stage: stage.compiled.rules.writes("out", PLAYER)
    ),
    "Costs were corrected: those on one purse add up, and none is below 0.": (
        lambda stage: _entries(stage, "actions", "cost")
    ),
    "A step now moves all its pieces before its `after` triggers fire.": (
        lambda stage: _entries(stage, "triggers", "after")
    ),
    "Whom a standing trigger fires for no longer depends on the words in its prose.": _has_standing_triggers,
    "The objective is now met as soon as it holds.": lambda stage: "objective" in stage.document,
    "What a plugin reads and changes now counts, such as who plays next.": (
        lambda stage: bool(stage.compiled.plugins) and stage.compiled.rules.writes("next_player")
    ),
    "All who lose at once now lose together, and a team is ranked as one.": (
        lambda stage: (
            bool(stage.teams) or any("lose" in as_mapping(each) for each in stage.document.items("end"))
        )
    ),
}


def corrections(game: Game) -> str | None:
    return " ".join(words for words, touches in _RULINGS.items() if any(map(touches, game.stages()))) or None
