"""What one step of a walk did, read from the story as the walker's player knows it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from bgk.play.moves import Move
from bgk.play.narration import Told
from bgk.play.state import State, position_of

Sign = tuple[str, str, str]  # of an event: its kind, its subject, and whom or what it befell


def activity(state: State) -> object:
    """A walk ends when this changes."""
    stage, cells = position_of(state)
    return stage, *(each.read(cells) for each in (stage.layout.turn, stage.layout.round, stage.layout.acting))


def arrival(story: Sequence[Told], step: Move) -> int | None:
    """Where in the story the step brought a piece to its place, if it did."""
    for index, told in enumerate(story):
        if told["kind"] == "move" and told["data"].get("to") == step.args[0] and told["data"].get("from"):
            return index
    return None


def sign(told: Told) -> Sign:
    data = told["data"]
    return told["kind"], told["subject"], str([data.get(key) for key in ("subject", "key", "piece")])


def is_deed(told: Told, step: Move) -> bool:
    """Words do no harm, and the step itself is no news."""
    return told["kind"] != "say" and (told["kind"], told["subject"]) != ("action", step.action)


def value_before(view: dict[str, Any], told: Told) -> object:
    """What the view has for the variable that an event sets."""
    subject: Any = told["data"].get("subject")
    if isinstance(subject, dict):
        pieces = (each for place in view["places"].values() for each in place["pieces"])
        holder: Any = next((each for each in pieces if subject["id"] and each["id"] == subject["id"]), {})
    else:
        holder = view["players"].get(subject) or view["places"].get(subject, {}) if subject else view
    return holder.get("variables", {}).get(told["subject"])
