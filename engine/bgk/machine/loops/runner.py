"""One run of a loop, on memory that the back end owns."""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from typing import Literal, Protocol

Loop = Literal["play_games", "search"]
RESULT_SLOTS = 1 << 16


class Runner(Protocol):
    """`memory` is the results of `play_games`, or the tree of `search`. It starts as zeros."""

    @property
    def job(self) -> MutableSequence[int]: ...

    @property
    def memory(self) -> MutableSequence[int]: ...

    @property
    def generator(self) -> MutableSequence[int]: ...

    @property
    def state(self) -> Sequence[int]:
        """Where the last game ended."""

    def run(self) -> None: ...
