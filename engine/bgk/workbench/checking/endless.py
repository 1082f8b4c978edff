"""Tells a game that cannot end from one that random players are too poor to end."""

from __future__ import annotations

from bgk.diagnostics import Diagnostic, Span
from bgk.machine import MachineFault
from bgk.machine.nodes import ASKED, SEATS
from bgk.play.stage import Cells
from bgk.workbench.checking.builds import Build

_MOVES_TO_TRY = 3000


def ending_span(build: Build) -> Span:
    document = build.stage.document
    keys = (document.keys[key] for key in ("end", "objective", "play", "turn", "actions") if key in document)
    return next(keys, document).span


def proof(build: Build, cells: Cells) -> Diagnostic | None:
    """That no moves and no luck lead from here to an end, if that can be shown quickly."""
    if len(build.stage.catalog.endings) == 1:
        message, help = "nothing in these rules ends the game", "say when it is over, under `end`"
    elif _is_closed(build, cells):
        message = "a game can come to a point from which no moves and no luck will ever end it"
        help = "add an ending for that position, or give `take_turns` a number of `rounds`"
    else:
        return None
    return Diagnostic("endless-game", message, ending_span(build), help)


def _is_closed(build: Build, start: Cells) -> bool:
    """Tries every move from every position that follows."""
    machine, layout, rules = build.machine, build.stage.layout, build.stage.compiled.rules
    # These count up for ever, and tell positions apart only if a rule reads them.
    counts_rounds = rules.reads("round")
    clocks = [layout.turns.offset, *([] if counts_rounds else [layout.round.offset])]
    seen, pending, tried = set[tuple[int, ...]](), [start], 0
    try:
        while pending:
            cells = pending.pop()
            seat = (cells[SEATS] & -cells[SEATS]).bit_length() - 1 if cells[SEATS] else 0
            for move in machine.moves(cells, seat):
                after, tried = cells.copy(), tried + 1
                machine.advance(after, seat, move)
                if not after[ASKED] or tried > _MOVES_TO_TRY:
                    return False
                for clock in clocks:
                    after[clock] = 1
                if (position := tuple(after)) not in seen:
                    seen.add(position)
                    pending.append(after)
    except MachineFault:
        return False
    return True
