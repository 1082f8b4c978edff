"""Progress on stderr. Quick work shows none, and a log gets a line now and then."""

from __future__ import annotations

import sys
import time
from contextlib import ExitStack
from functools import cached_property

import rich.console
import rich.progress

_SECONDS_BETWEEN_LOG_LINES = 10


class Progress(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self.began = self._shown_at = time.monotonic()

    def show(self, text: str, done: float | None = None, at_once: bool = False) -> None:
        """`done` is the share of the work, if known. A terminal can be told `at_once` of a long wait."""
        is_terminal = sys.stderr.isatty()
        pause = (0 if at_once else 0.3) if is_terminal else _SECONDS_BETWEEN_LOG_LINES
        if time.monotonic() - self._shown_at < pause:
            return
        self._shown_at = time.monotonic()
        if is_terminal:
            bar = self._bar
            bar.update(bar.task_ids[0], description=text, completed=done, total=done and 1, refresh=True)
        else:
            print(text, file=sys.stderr, flush=True)

    @cached_property
    def _bar(self) -> rich.progress.Progress:
        """It has no thread of its own, since workers may be forked."""
        console = rich.console.Console(stderr=True)
        bar = rich.progress.Progress(
            console=console, auto_refresh=False, transient=True, redirect_stdout=False
        )
        bar.add_task("", total=None)
        return self.enter_context(bar)
