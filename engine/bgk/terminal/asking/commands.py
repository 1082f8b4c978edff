"""What a player can type besides a move."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import NamedTuple

from bgk.diagnostics import RulesetError
from bgk.play.moves import IllegalMove
from bgk.terminal.asking import answers, author, menu
from bgk.terminal.console import Leaving
from bgk.terminal.desk import Desk
from bgk.terminal.drawing import descriptions, scores
from bgk.terminal.keeper import resume_command
from bgk.terminal.text import BOLD, DIM, Line, listed


class AskAgain(Exception):
    """The position must be drawn afresh, since it has changed or the player wants it."""


class Command(NamedTuple):
    """`run` takes the desk, the seat that is asked (None for chance), and the rest of the line."""

    usage: str
    text: str
    run: Callable[[Desk, str | None, str], None]
    is_for_authors: bool = False
    shows_moves: bool = False


def obey(desk: Desk, seat: str | None, text: str) -> bool:
    """False if the text is no command. A ruleset's own word comes first; `/help` is always the command."""
    word, _, rest = text.partition(" ")
    word = word.casefold()
    name = _SHORT.get(word, word.removeprefix("/"))
    moves = desk.match.state.legal_moves(seat)
    is_a_move = any(word in move.notation.casefold().split()[:2] for move in moves)
    if name not in COMMANDS or is_a_move:
        return False
    if COMMANDS[name].is_for_authors and not desk.is_author:
        desk.screen.say(f"`{name}` can show secrets, so it needs `bgk run --author`.")
        return True
    if COMMANDS[name].shows_moves and not _may_show_moves(desk, seat):
        desk.screen.say(f"`{name}` could show secrets here.")
        return True
    try:
        COMMANDS[name].run(desk, seat, rest.strip())
    except RulesetError as fault:
        desk.screen.quote(str(fault))
    return True


def _may_show_moves(desk: Desk, seat: str | None) -> bool:
    """Between adventures nobody is asked, and the next move may be a deal, or from another's hand."""
    return not desk.curtain.hides_moves if seat else desk.driver.is_roll


def _help(desk: Desk, seat: str | None, rest: str) -> None:
    example = f", as in `{desk.match.state.legal_moves(seat)[0]}`" if _may_show_moves(desk, seat) else ""
    how = f"Type a move's number, or its words{example}. The first word can be cut short or left out"
    desk.screen.say(f"{how}. Where a piece walks, name its goal, or each place on its way.")
    shown = [each for each in COMMANDS.values() if desk.is_author or not each.is_for_authors]
    for each in shown:
        desk.screen.show([Line(f"  {each.usage:<12} ", BOLD) + each.text], indent=15)


def _moves(desk: Desk, seat: str | None, rest: str) -> None:
    state, screen = desk.match.state, desk.screen
    if decision := state.decision(seat) if seat else None:
        screen.show(menu.draw(desk.display.looks, list(enumerate(decision["moves"], 1)), screen.width))
        reasons = {each["action"]: each["reason"] for each in reversed(decision["refused"])}
        for action in sorted(reasons.keys() - {move["action"] for move in decision["moves"]}):
            screen.show([Line(f"  Not now: {action}. {reasons[action]}", DIM)], indent=4)
    else:
        screen.say(listed([move.notation for move in state.legal_moves()], "or"))


def _why(desk: Desk, seat: str | None, rest: str) -> None:
    if not rest:
        return desk.screen.say("Give a move after `why`, to learn which rule forbids it.")
    state = desk.match.state
    try:
        if seat:
            moves = answers.read(desk.display.looks, state, seat, rest)
            return desk.screen.say(f"Nothing forbids {listed([f'`{each}`' for each in moves], 'then')}.")
        state.copy().apply(rest)
        desk.screen.say("Nothing forbids that.")
    except answers.Unfinished:
        desk.screen.say("Nothing forbids that: `moves` lists the ways to finish it.")
    except IllegalMove as refusal:
        desk.screen.say(refusal.reason)
        desk.screen.show(author.cited(refusal.rule) if refusal.rule else [], indent=4)
    return None


def _board(desk: Desk, seat: str | None, rest: str) -> None:
    desk.display.forget_picture()
    raise AskAgain


def _look(desk: Desk, seat: str | None, rest: str) -> None:
    if not rest:
        return desk.screen.say("Name a place, a piece, a card or an action after `look`.")
    lines = descriptions.look(desk.display.looks, desk.display.view(), rest, desk.screen.width)
    return desk.screen.show(lines or [Line(f"Nothing here is called `{rest[:40]}`.")], indent=4)


def _rules(desk: Desk, seat: str | None, rest: str) -> None:
    layout = desk.display.looks.layout
    desk.screen.show(
        [Line(layout["title"], BOLD), *filter(None, map(Line, (layout["text"], layout["objective"])))]
    )
    desk.screen.show(descriptions.rules(desk.display.looks), indent=4)


def _score(desk: Desk, seat: str | None, rest: str) -> None:
    if campaign := desk.display.view()["campaign"]:
        desk.screen.show(scores.sheet(desk.display.looks, campaign, desk.screen.width))
    else:
        desk.screen.say("This game has no score sheet: `board` shows how everyone stands.")


def _log(desk: Desk, seat: str | None, rest: str) -> None:
    desk.display.recap(int(rest) if rest.isascii() and rest.isdigit() and int(rest) else 30)


def _undo(desk: Desk, seat: str | None, rest: str) -> None:
    if desk.undo():
        raise AskAgain
    desk.screen.say("There is no move of yours to take back.")


def _redo(desk: Desk, seat: str | None, rest: str) -> None:
    if desk.redo():
        raise AskAgain
    desk.screen.say("There is no move to bring back.")


def _save(desk: Desk, seat: str | None, rest: str) -> None:
    if rest:
        desk.keeper.save_to(os.path.expanduser(rest.strip("\"'")))
    path = desk.keeper.rescue()
    desk.pass_on_news()
    desk.screen.say("Saved, as every move will be from now on. To come back:")
    desk.screen.quote(f"  {resume_command(path)}")


def _quit(desk: Desk, seat: str | None, rest: str) -> None:
    if not desk.driver.is_kept:
        desk.keeper.rescue()  # if no disk will take the game, the error is shown and the player stays
    raise Leaving


def _eval(desk: Desk, seat: str | None, rest: str) -> None:
    desk.screen.say(author.value_of(desk.match.state, rest) if rest else "Give an expression after `eval`.")


def _trace(desk: Desk, seat: str | None, rest: str) -> None:
    desk.is_tracing = {"on": True, "off": False}.get(rest.casefold(), not desk.is_tracing)
    desk.screen.say("Each rule will be shown as it fires." if desk.is_tracing else "Tracing is off.")


COMMANDS = {
    each.usage.split()[0]: each
    for each in (
        Command("moves", "List every move, and why other actions are closed.", _moves, shows_moves=True),
        Command("why MOVE", "Name the rule that forbids a move.", _why, shows_moves=True),
        Command("look NAME", "Describe a place, a piece, a player, an action or a letter.", _look),
        Command("board", "Draw the board again.", _board),
        Command("rules", "Recall the aim of the game, its actions and its cards.", _rules),
        Command("score", "Show a campaign's score sheet.", _score),
        Command("log [N]", "Tell the last 30 events again, or the last N.", _log),
        Command("undo", "Take back your last move. The dice will fall the same.", _undo),
        Command("redo", "Bring back what `undo` took.", _redo),
        Command("save [FILE]", "Save now, and after every move.", _save),
        Command("quit", "Save and leave.", _quit),
        Command("help", "Show this.", _help),
        Command("eval EXPR", "Show the value of an expression.", _eval, is_for_authors=True),
        Command("trace", "Show the rules as they fire, or stop.", _trace, is_for_authors=True),
    )
}
_SHORT = {"?": "help", "exit": "quit", "q": "quit"}
