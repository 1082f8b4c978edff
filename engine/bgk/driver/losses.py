"""What an undo would take away, told so that a player can decide."""

from __future__ import annotations

from typing import NamedTuple

from bgk.driver.history import Command
from bgk.messages import Wording
from bgk.play.state import State


class Loss(NamedTuple):
    turns: int  # in which something has happened, that of the command included
    lines: list[str]


def loss(state: State, back_to: Command, seat: str | None, wording: Wording) -> Loss:
    """Made only of the story as `seat` knows it, so it tells no secret."""
    story = [told for told in state.story(seat, back_to.after, wording) if told["text"]]
    if story and story[-1]["kind"] == "turn":
        story.pop()
    return Loss(1 + sum(told["kind"] == "turn" for told in story), [told["text"] for told in story])
