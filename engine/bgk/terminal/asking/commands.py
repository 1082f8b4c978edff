"""What a player can type besides a move."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from bgk.diagnostics import RulesetError
from bgk.play.moves import IllegalMove
from bgk.terminal.asking import answers, author, menu
from bgk.terminal.drawing import descriptions, scores
from bgk.terminal.keeper import resume_command
from bgk.terminal.text import BOLD, DIM, Line, listed

if TYPE_CHECKING:
    from bgk.terminal.game_loop import Table


class Leaving(Exception):
    """The player asked to stop."""


class AskAgain(Exception):
    """The position must be drawn afresh, since it has changed or the player wants it."""


class Command(NamedTuple):
    """`run` takes the table, the seat that is asked (None for chance), and the rest of the line."""

    usage: str
    text: str
    run: Callable[[Table, str | None, str], None]
    is_for_authors: bool = False


def obey(table: Table, seat: str | None, text: str) -> bool:
    """False if the text is no command. A ruleset's own word comes first; `/help` is always the command."""
    word, _, rest = text.partition(" ")
    word = word.casefold()
    name = _SHORT.get(word, word.removeprefix("/"))
    moves = table.match.state.legal_moves(seat)
    is_a_move = any(word in move.notation.casefold().split()[:2] for move in moves)
    if name not in COMMANDS or is_a_move:
        return False
    if COMMANDS[name].is_for_authors and not table.is_author:
        table.screen.say(f"`{name}` can show secrets, so it needs `bgk run --author`.")
        return True
    try:
        COMMANDS[name].run(table, seat, rest.strip())
    except RulesetError as fault:
        table.screen.quote(str(fault))
    return True


def _help(table: Table, seat: str | None, rest: str) -> None:
    moves = table.match.state.legal_moves(seat)
    how = (
        f"Type a move's number, or its words, as in `{moves[0]}`. The first word can be cut short or left out"
    )
    table.screen.say(f"{how}. Where a piece walks, name its goal, or each place on its way.")
    shown = [each for each in COMMANDS.values() if table.is_author or not each.is_for_authors]
    for each in shown:
        table.screen.show([Line(f"  {each.usage:<12} ", BOLD) + each.text], indent=15)


def _moves(table: Table, seat: str | None, rest: str) -> None:
    state, screen = table.match.state, table.screen
    if decision := state.decision(seat) if seat else None:
        screen.show(menu.draw(table.display.looks, list(enumerate(decision["moves"], 1)), screen.width))
        reasons = {each["action"]: each["reason"] for each in reversed(decision["refused"])}
        for action in sorted(reasons.keys() - {move["action"] for move in decision["moves"]}):
            screen.show([Line(f"  Not now: {action}. {reasons[action]}", DIM)], indent=4)
    else:
        screen.say(listed([move.notation for move in state.legal_moves()], "or"))


def _why(table: Table, seat: str | None, rest: str) -> None:
    if not rest:
        return table.screen.say("Give a move after `why`, to learn which rule forbids it.")
    state = table.match.state
    try:
        if seat:
            moves = answers.read(table.display.looks, state, seat, rest)
            return table.screen.say(f"Nothing forbids {listed([f'`{each}`' for each in moves], 'then')}.")
        state.copy().apply(rest)
        table.screen.say("Nothing forbids that.")
    except answers.Unfinished:
        table.screen.say("Nothing forbids that: `moves` lists the ways to finish it.")
    except IllegalMove as refusal:
        table.screen.say(refusal.reason)
        table.screen.show(author.cited(refusal.rule) if refusal.rule else [], indent=4)
    return None


def _board(table: Table, seat: str | None, rest: str) -> None:
    table.display.forget_picture()
    raise AskAgain


def _look(table: Table, seat: str | None, rest: str) -> None:
    if not rest:
        return table.screen.say("Name a place, a piece, a card or an action after `look`.")
    lines = descriptions.look(table.display.looks, table.display.view(), rest, table.screen.width)
    return table.screen.show(lines or [Line(f"Nothing here is called `{rest[:40]}`.")], indent=4)


def _rules(table: Table, seat: str | None, rest: str) -> None:
    layout = table.display.looks.layout
    table.screen.show(
        [Line(layout["title"], BOLD), *filter(None, map(Line, (layout["text"], layout["objective"])))]
    )
    table.screen.show(descriptions.rules(table.display.looks), indent=4)


def _score(table: Table, seat: str | None, rest: str) -> None:
    if campaign := table.display.view()["campaign"]:
        table.screen.show(scores.sheet(table.display.looks, campaign, table.screen.width))
    else:
        table.screen.say("This game has no score sheet: `board` shows how everyone stands.")


def _log(table: Table, seat: str | None, rest: str) -> None:
    table.display.recap(int(rest) if rest.isascii() and rest.isdigit() and int(rest) else 30)


def _undo(table: Table, seat: str | None, rest: str) -> None:
    if table.undo():
        raise AskAgain
    table.screen.say("There is no move of yours to take back.")


def _save(table: Table, seat: str | None, rest: str) -> None:
    if rest:
        table.keeper.save_to(os.path.expanduser(rest.strip("\"'")))
    path = table.keeper.rescue()
    table.screen.say("Saved, as every move will be from now on. To come back:")
    table.screen.quote(f"  {resume_command(path)}")


def _quit(table: Table, seat: str | None, rest: str) -> None:
    raise Leaving


def _eval(table: Table, seat: str | None, rest: str) -> None:
    table.screen.say(author.value_of(table.match.state, rest) if rest else "Give an expression after `eval`.")


def _trace(table: Table, seat: str | None, rest: str) -> None:
    table.is_tracing = {"on": True, "off": False}.get(rest.casefold(), not table.is_tracing)
    table.screen.say("Each rule will be shown as it fires." if table.is_tracing else "Tracing is off.")


COMMANDS = {
    each.usage.split()[0]: each
    for each in (
        Command("moves", "List every move, and why other actions are closed.", _moves),
        Command("why MOVE", "Name the rule that forbids a move.", _why),
        Command("look NAME", "Describe a place, a piece, a player, an action or a letter.", _look),
        Command("board", "Draw the board again.", _board),
        Command("rules", "Recall the aim of the game, its actions and its cards.", _rules),
        Command("score", "Show a campaign's score sheet.", _score),
        Command("log [N]", "Tell the last 30 events again, or the last N.", _log),
        Command("undo", "Take back your last move. The dice will fall the same.", _undo),
        Command("save [FILE]", "Save now, and after every move.", _save),
        Command("quit", "Save and leave.", _quit),
        Command("help", "Show this.", _help),
        Command("eval EXPR", "Show the value of an expression.", _eval, is_for_authors=True),
        Command("trace", "Show the rules as they fire, or stop.", _trace, is_for_authors=True),
    )
}
_SHORT = {"?": "help", "exit": "quit", "q": "quit"}
