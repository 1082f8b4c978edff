"""The prompts. Each takes commands, and asks again until it has its answer."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from bgk.diagnostics import closest
from bgk.play.moves import IllegalMove, Move
from bgk.terminal.asking import answers, commands, menu, walks
from bgk.terminal.desk import Desk
from bgk.terminal.drawing import characters
from bgk.terminal.drawing.looks import Data
from bgk.terminal.text import BOLD, DIM, REFUSAL, Line, bare, joined, listed

Answer = TypeVar("Answer")
_ROWS_OF_STORY, _FEWEST_MENU_ROWS = 4, 5


def move(desk: Desk, seat: str) -> list[Move]:
    state, display, screen = desk.match.state, desk.display, desk.screen
    decision, looks = state.decision(seat), display.looks
    assert decision
    if desk.curtain.hides_moves:
        return _move_unseen(desk, seat)
    numbered = list(enumerate(decision["moves"], 1))
    action, reach = _reach(desk, seat, decision)
    picture = display.picture(reach)
    question = [Line(_question(desk, decision), BOLD)]
    if points := characters.points_left(looks, display.view()):
        question[0] += "  " + joined(points, "  ")
    if far := next((place for place, way in reversed(reach.items()) if len(way.steps) > 1), None):
        question[0] += Line(f"  (or go further: {action} {far})", DIM)
    elif len(numbered) == 1 and screen.is_live:
        question[0] += Line("  (Enter plays it)", DIM)
    rows = max(_FEWEST_MENU_ROWS, screen.height - len(picture) - _ROWS_OF_STORY - 2)
    choices = menu.draw(looks, numbered, screen.width, rows)
    display.draw(picture, len(choices) + 2)
    screen.show(question + choices)

    def read(text: str) -> list[Move]:
        try:
            return answers.read(looks, state, seat, text or ("1" if len(numbered) == 1 else ""))
        except answers.Unfinished as begun:
            screen.show(
                menu.draw(looks, [numbered[n - 1] for n in begun.numbers], screen.width, screen.height - 2)
            )
            raise IllegalMove("") from None

    return _ask(desk, seat, looks.seat(seat) + "> ", read)


def _move_unseen(desk: Desk, seat: str) -> list[Move]:
    """The question, the moves and the reason for a refusal might each tell a secret."""
    state, looks = desk.match.state, desk.display.looks

    def read(text: str) -> list[Move]:
        try:
            return answers.read(
                looks, state, seat, text or ("1" if len(state.legal_moves(seat)) == 1 else "")
            )
        except (IllegalMove, answers.Unfinished):
            raise IllegalMove("That is refused.") from None

    desk.display.draw(rows_to_follow=1)
    return _ask(desk, seat, looks.seat(seat) + "> ", read)


def _question(desk: Desk, decision: Data) -> str:
    acting, looks = desk.display.view()["acting"], desk.display.looks
    if decision["prompt"]:
        return str(decision["prompt"])
    if acting:
        return f"What does {looks.piece_title(acting)} do?"
    is_keeping = any(move["role"] == "keep" for move in decision["moves"])
    return "Which dice do you keep?" if is_keeping else "Your move."


def _reach(desk: Desk, seat: str, decision: Data) -> tuple[str, dict[str, walks.Way]]:
    """The first action that is a walk, and where it can lead."""
    for action in walks.step_actions(decision):
        reach = walks.Walks(desk.match.state, seat, action).reach()
        if any(way.end for way in reach.values()):
            return action, reach
    return "", {}


def real_dice(desk: Desk) -> list[Move]:
    state, display = desk.match.state, desk.display
    faces = [str(move.args[0]) for move in state.legal_moves()]
    is_a_run = faces == [str(n) for n in range(1, len(faces) + 1)] and len(faces) > 2
    has_numbers = any(face.lstrip("-").isdigit() for face in faces)
    by_number = {} if has_numbers else {str(number): face for number, face in enumerate(faces, 1)}
    named = [f"{number}\u00a0{face}" for number, face in by_number.items()]
    choices = f"1 to {len(faces)}" if is_a_run else listed(named or faces, "or")
    dice = display.looks.layout["dice"].values()
    fitting = [die["title"] for die in dice if set(map(str, die["faces"])) == set(faces)]
    display.draw(rows_to_follow=2)
    question = f"Roll the {bare(fitting[0]) if len(fitting) == 1 else 'die'}, and type what it shows: "
    desk.screen.show([Line(question, BOLD) + choices + "."])

    def read(text: str) -> list[Move]:
        if not text:
            raise IllegalMove(f"Type {choices}, or several dice at once, or `auto` to have this one rolled.")
        if text.casefold() == "auto" and "auto" not in faces:
            return [desk.match.chance_move()]
        trial = state.copy()
        words = text.casefold().removeprefix("roll ").replace(",", " ").split()
        trial.apply(" ".join(["roll", *(by_number.get(word, word) for word in words)]))
        return trial.moves_since(len(desk.match.moves))

    return _ask(desk, None, Line("Die> "), read)


def wait_for_roll(desk: Desk, seat: str) -> None:
    def read(text: str) -> None:
        if text.casefold() not in ("", "1", "r", "roll"):
            raise IllegalMove("There is nothing to choose yet. Press Enter to roll, or type `help`.")

    desk.display.draw(rows_to_follow=1)
    _ask(desk, None, desk.display.looks.seat(seat) + ", press Enter to roll> ", read)


def wait_for_adventure(desk: Desk) -> None:
    desk.display.flush()
    _ask(desk, None, Line("Press Enter to begin> "), lambda text: None)


def _ask(desk: Desk, seat: str | None, prompt: Line, read: Callable[[str], Answer]) -> Answer:
    screen = desk.screen
    desk.keep()
    desk.pass_on_news()
    screen.completions = lambda: [
        *map(str, desk.match.state.legal_moves(seat) if seat else ()),
        *commands.COMMANDS,
    ]
    while True:
        text = screen.ask(prompt, is_secret=bool(seat) and desk.curtain.is_answer_secret)
        if commands.obey(desk, seat, text):
            continue
        try:
            return read(text)
        except IllegalMove as refusal:
            if len(text) > 3 and not refusal.rule and (meant := closest(text, commands.COMMANDS)):
                screen.say(f"{refusal.reason} Or did you mean the command `{meant}`?", REFUSAL)
            elif refusal.reason:
                screen.say(refusal.reason, REFUSAL)
