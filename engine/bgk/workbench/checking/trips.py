"""Plays quick matches of a campaign, since an adventure may go otherwise with a past than without one."""

from __future__ import annotations

import time
from collections import Counter

from bgk.diagnostics import Diagnostic, RulesetError
from bgk.play.campaigns.journeys import Journey, onward
from bgk.workbench.checking.playing import Table
from bgk.workbench.checking.quick_game import QuickGame, example_of

_EFFORT = 2_000_000  # shared by all settings
_MOST_MATCHES, _MOST_RUNS, _MOVES = 100, 40, 2_000


def play(tables: list[Table], games: int | None) -> None:
    """From each adventure on, since random players seldom get far."""
    campaign = tables[0].build.game.campaign if tables else None
    if not campaign or campaign.is_plain or tables[0].report.has_errors:
        return
    for first in tables:
        fellows = {
            each.build.adventure.number: each
            for each in tables
            if each.build.adventure and each.build.setting.players == first.build.setting.players
        }
        own, effort = first.build.game.campaign, _EFFORT * games if games else _EFFORT // len(tables)
        if own and all(each.number in fellows for each in own.adventures):
            route = [fellows[each.number] for each in own.adventures]
            for number in range(games or _MOST_MATCHES):
                effort -= _travel(route, number)
                if effort <= 0 or time.process_time() > first.deadline:
                    break


def _travel(route: list[Table], number: int) -> int:
    """Gives its effort."""
    first, journey, moves, effort = route[0], Journey(), list[tuple[int, int]](), 0
    campaign, cells = first.build.game.campaign, list(first.build.stage.prepared.initial)
    assert campaign

    def note(fault: Diagnostic, count: int | None = None) -> None:
        finding = first.report.add(fault, route[journey.stage].build.setting)
        finding.example = finding.example or example_of(first.build.game, moves[:count])

    for run in range(_MOST_RUNS):
        table = route[journey.stage]
        game = QuickGame(table.build, f"{first.seed} {number} {run}", Counter(), cells)
        game.play(_MOVES, _EFFORT)
        effort, earlier = effort + game.effort, len(moves)
        moves += game.moves
        for leak, count in game.leaks.items():
            note(leak, earlier + count)
        if game.fault:
            note(game.fault)
        if not game.is_over:
            break
        if not first.lacks_a_past and not journey.is_closing:
            table.telling += not game.is_lost_by_all
        try:
            journey, cells = onward(campaign, lambda index: route[index].build.stage, journey, game.cells)
        except RulesetError as fault:
            note(fault.diagnostics[0])
            break
        if journey.result:
            break
    return effort
