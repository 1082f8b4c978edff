"""A failed test, as its author reads it."""

from __future__ import annotations

from textwrap import indent

from bgk.diagnostics import printable
from bgk.play.state import State
from bgk.workbench.testing.running import Verdict

_STORY_LINES = 8


def explain(verdict: Verdict) -> str:
    """Nothing, for a test that passed."""
    if not verdict.faults:
        return ""
    parts = [str(each) for each in verdict.faults]
    if verdict.match:
        state = verdict.match.state
        parts.append("The table, as a spectator sees it:\n" + indent(_table(state), "  "))
        if story := state.log(None)[-_STORY_LINES:]:
            parts.append("The story ends:\n" + indent("\n".join(story), "  "))
    return printable("\n\n".join(parts))


def _table(state: State) -> str:
    from bgk.terminal.drawing.whole_view import view_as_text

    return view_as_text(state, None, width=96)
