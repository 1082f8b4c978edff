"""One sitting at a game, from the first line to the standings or to the way back in."""

from __future__ import annotations

import contextlib
import signal
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import click

from bgk.diagnostics import RulesetError, printable
from bgk.driver.seats import HUMAN
from bgk.messages import Phrase
from bgk.play.match import Match
from bgk.terminal.console import Leaving, Screen
from bgk.terminal.desk import Desk
from bgk.terminal.game_loop import GameLoop
from bgk.terminal.keeper import resume_command
from bgk.terminal.presenter import Display
from bgk.terminal.text import DIM

INTERRUPTED = 130


def display_for(screen: Screen, match: Match, seating: Mapping[str, str]) -> Display:
    people = [seat for seat, who in seating.items() if who == HUMAN]
    watcher = people[0] if len(people) == 1 else None
    notes = {
        seat: Phrase("terminal-you") if seat == watcher else Phrase("driver-bot", bot=who)
        for seat, who in seating.items()
        if who != HUMAN or watcher
    }
    display = Display(screen, match, watcher, notes)
    display.open_to(people)
    return display


def sit(desk: Desk, pause: float) -> int:
    """Plays until the game ends or someone leaves, and gives the exit code."""
    with _leaving_on_signals(bool(desk.people)) as hold_signals:
        try:
            try:
                _open(desk)
                GameLoop(desk, pause).play()
            finally:
                hold_signals()
        except (Leaving, EOFError, KeyboardInterrupt) as leaving:
            if not desk.match.state.is_over:
                _offer_way_back(desk, Phrase("terminal-saved-on-leaving"))
                return INTERRUPTED if isinstance(leaving, KeyboardInterrupt) and not desk.people else 0
            desk.keep()
        except (RulesetError, OSError):
            if desk.people:
                _offer_way_back(desk, Phrase("terminal-saved-before-fault"))
            raise
    desk.display.conclude()
    desk.keeper.finish()
    return 0


def _open(desk: Desk) -> None:
    display, screen = desk.display, desk.screen
    display.introduce()
    if desk.people:
        screen.say(Phrase("terminal-help-hint"), DIM)
    screen.gap()
    if desk.match.moves:
        display.recap()
        for seat in desk.people:
            display.mark_as_told(seat)
    else:
        display.tell()
    display.show_set_aside(desk.is_author)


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


def _offer_way_back(desk: Desk, news: Phrase) -> None:
    command = resume_command(desk.keeper.rescue())
    lines = map(desk.screen.wording.words, [*desk.keeper.news, news, f"  {command}"])
    click.echo(printable("\n".join(lines)), err=True)


def summary(match: Match) -> dict[str, Any]:
    """What `--json` prints. An unfinished game has no ranks."""
    result = match.state.result
    outcome = result.as_json() if result else {"ranks": None, "scores": None, "winners": [], "ending": None}
    moves = [move.notation for move in match.moves]
    return {"finished": bool(result), **outcome, "seed": match.seed, "moves": moves}
