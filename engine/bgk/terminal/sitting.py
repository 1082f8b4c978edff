"""One sitting at a game, from the first line to the standings or to the way back in."""

from __future__ import annotations

import contextlib
import signal
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import click

from bgk.diagnostics import RulesetError, printable
from bgk.play.match import Match
from bgk.terminal.asking.commands import Leaving
from bgk.terminal.console import Screen
from bgk.terminal.game_loop import Table
from bgk.terminal.keeper import resume_command
from bgk.terminal.presenter import Display
from bgk.terminal.text import DIM

HUMAN = "human"
INTERRUPTED = 130


def display_for(screen: Screen, match: Match, seating: Mapping[str, str]) -> Display:
    people = [seat for seat, who in seating.items() if who == HUMAN]
    watcher = people[0] if len(people) == 1 else None
    notes = {
        seat: "you" if seat == watcher else who for seat, who in seating.items() if who != HUMAN or watcher
    }
    return Display(screen, match, watcher, notes)


def sit(table: Table) -> int:
    """Plays until the game ends or someone leaves, and gives the exit code."""
    with _leaving_on_signals(bool(table.people)) as hold_signals:
        try:
            try:
                _open(table)
                table.play()
            finally:
                hold_signals()
        except (Leaving, EOFError, KeyboardInterrupt) as leaving:
            if not table.match.state.is_over:
                _offer_way_back(table, "The game is saved. To go on with it:")
                return INTERRUPTED if isinstance(leaving, KeyboardInterrupt) and not table.people else 0
            table.keep()
        except (RulesetError, OSError):
            if table.people:
                _offer_way_back(table, "The game is saved as it was before this fault:")
            raise
    table.display.conclude()
    return 0


def _open(table: Table) -> None:
    display, screen = table.display, table.screen
    display.introduce()
    if table.people:
        screen.say("Type `help` at any prompt.", DIM)
    screen.gap()
    if table.match.moves:
        display.recap()
        for seat in table.people:
            display.mark_as_told(seat)
    else:
        display.tell()


@contextlib.contextmanager
def _leaving_on_signals(has_people: bool) -> Iterator[Callable[[], None]]:
    """Closing the window saves a game that people play, as Ctrl-C does.

    The function that it gives holds off further signals, which must not cut the saving short: a closing
    window ends the input and hangs up, in either order, and the shell hangs up again.
    """
    names = ("SIGINT", "SIGHUP", "SIGTERM", "SIGBREAK") if has_people else ("SIGINT",)
    handlers = {each: signal.getsignal(each) for each in signal.Signals if each.name in names}
    taken = {
        each: was for each, was in handlers.items() if was in (signal.SIG_DFL, signal.default_int_handler)
    }

    def hold() -> None:
        for each in taken:
            signal.signal(each, signal.SIG_IGN)

    def leave(number: int, frame: object) -> None:
        hold()
        raise KeyboardInterrupt

    for each in taken:
        signal.signal(each, leave)
    try:
        yield hold
    finally:
        for each, was in taken.items():
            signal.signal(each, was)


def _offer_way_back(table: Table, news: str) -> None:
    command = printable(resume_command(table.keeper.rescue()))
    click.echo(f"{news}\n  {command}", err=True)


def summary(match: Match) -> dict[str, Any]:
    """What `--json` prints. An unfinished game has no ranks."""
    result = match.state.result
    outcome = result.as_json() if result else {"ranks": None, "scores": None, "winners": [], "ending": None}
    moves = [move.notation for move in match.moves]
    return {"finished": bool(result), **outcome, "seed": match.seed, "moves": moves}
