"""An undo, a redo or a save may show secrets, so every other person must agree to it."""

from __future__ import annotations

from dataclasses import dataclass

from bgk.driver import losses
from bgk.messages import Phrase
from bgk.web import bounds
from bgk.web.messages import Json
from bgk.web.screen import Screen


@dataclass
class Proposal:
    kind: str
    key: str
    waiting: list[str]

    def told(self, screen: Screen) -> Json:
        """Its part of a screen's status."""
        by = screen.table.seating.keys[self.key]
        return {
            "proposal": {"kind": self.kind, "by": by, "waiting": self.waiting},
            "is_proposer": screen.key == self.key,
            "loss": loss_seen(screen, by) if self.kind == "undo" else None,
        }


def loss_seen(screen: Screen, seats: list[str]) -> Json | None:
    """What an undo by these seats would take away, in this screen's own story."""
    driver = screen.table.driver
    if not (command := driver.undoable(seats)):
        return None
    turns, lines = losses.loss(driver.match.state, command, screen.viewpoint, screen.wording)
    return {"turns": turns, "lines": lines[: bounds.STORY_EVENTS]}


def undo_notice(screen: Screen, seats: list[str]) -> Phrase:
    """To be made before the undo, and shown after it."""
    loss = loss_seen(screen, seats)
    if not loss or not loss["lines"]:
        return Phrase("server-retraced", kind="undo")
    return Phrase("server-taken-back", turns=loss["turns"], first=loss["lines"][0])
