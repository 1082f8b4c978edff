"""One run of a loop, on memory that the back end owns."""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from typing import Literal, Protocol

Loop = Literal["play_games", "search", "think"]
RESULT_SLOTS = 1 << 16


class Runner(Protocol):
    """`memory` is the results of `play_games`, or the tree of a search. It starts as zeros."""

    @property
    def job(self) -> MutableSequence[int]: ...

    @property
    def memory(self) -> MutableSequence[int]: ...

    @property
    def start(self) -> MutableSequence[int]:
        """The state that the loop begins with."""

    @property
    def mind(self) -> MutableSequence[int]:
        """For `think`, as `loops.mind` lays it out."""

    @property
    def scratch(self) -> Sequence[int]: ...

    @property
    def generator(self) -> MutableSequence[int]: ...

    @property
    def state(self) -> Sequence[int]:
        """Where the last game ended."""

    def run(self) -> None: ...
