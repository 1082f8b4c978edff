"""The short dialogue before a campaign: who plays whom, and which adventures."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from bgk.diagnostics import RulesetError, did_you_mean
from bgk.model.catalog import Named
from bgk.play import campaigns
from bgk.play.game import Game
from bgk.terminal.asking.menu import NUMBER
from bgk.terminal.console import Leaving, Screen
from bgk.terminal.text import BOLD, DIM, REFUSAL, Line, capital, in_columns, listed

Answer = TypeVar("Answer")


def choose_seats(screen: Screen, game: Game) -> tuple[list[str], list[str]]:
    """The seats that people take, and those that bots take."""
    catalog = game.stage(0).catalog
    seats, counts = catalog.all_seats, catalog.player_counts
    allowed = f"This game is for {listed([str(count) for count in counts], 'or')} players."

    def read_people(text: str) -> list[Named]:
        people = _picked(seats, text) or seats[:1]
        if len(people) > max(counts):
            raise ValueError(allowed)
        return list(people)

    hint = f"Name one for each person. Enter takes {seats[0].title}."
    people = _ask(screen, "Who do you play?", hint, [each.title for each in seats], read_people)
    others = [seat for seat in seats if seat not in people]
    needed = min(count for count in counts if count >= max(len(people), len(game.seats))) - len(people)

    def read_bots(text: str) -> list[Named]:
        bots = [] if text.casefold() in ("none", "nobody", "0") else _picked(others, text) or others[:needed]
        if len(people) + len(bots) not in counts:
            raise ValueError(allowed)
        return bots

    bots = others[:needed]
    if len(people) < max(counts) and (len(counts) > 1 or needed < len(others)):
        hint = f"Enter takes {listed([each.title for each in bots]) or 'nobody'}."
        bots = _ask(screen, "Who do the bots play?", hint, [each.title for each in others], read_bots)
    return [each.name for each in people], [each.name for each in bots]


def choose_adventures(screen: Screen, game: Game) -> str:
    """As the option `adventures` takes them. Empty for all."""
    assert game.campaign
    offered = game.campaign.offered

    if len(offered) == 1:
        return ""

    def read(text: str) -> str:
        if text.casefold() in ("", "all"):
            return ""
        chosen = re.sub(r"(?<=\d) *- *(?=\d)", "..", text)
        try:
            campaigns.read_campaign(game.document, game.shelf, chosen)
        except RulesetError as fault:
            problem = fault.diagnostics[0]
            raise ValueError(f"{capital(problem.message)}. {capital(problem.help or '')}") from None
        return chosen

    hint = f"As in `1 2`, or `1-{len(offered)}`. Enter plays them all."
    return _ask(screen, "Which adventures?", hint, [each.title for each in offered], read)


def _picked(seats: Sequence[Named], text: str) -> list[Named]:
    known = {key.casefold(): seat for seat in seats for key in (seat.title, seat.name)}
    known |= {str(number): seat for number, seat in enumerate(seats, 1)}
    picked = []
    for word in [text.casefold()] if text.casefold() in known else text.casefold().replace(",", " ").split():
        if word not in known:
            help = did_you_mean(word, known) or f"give names, or numbers from 1 to {len(seats)}."
            raise ValueError(f"`{word[:40]}` is not on the list; {help}")
        picked.append(known[word])
    return list(dict.fromkeys(picked))


def _ask(
    screen: Screen, question: str, hint: str, choices: list[str], read: Callable[[str], Answer]
) -> Answer:
    screen.gap()
    screen.show([Line(question, BOLD) + Line(f"  {hint}", DIM)])
    entries = [Line(f"{number:>3} ", NUMBER) + each for number, each in enumerate(choices, 1)]
    screen.show(in_columns(entries, screen.width, 1))
    while True:
        text = screen.ask(Line("> "))
        if text.casefold() in ("q", "quit", "exit"):
            raise Leaving
        try:
            return read(text)
        except ValueError as refusal:
            screen.say(hint if text.casefold() in ("help", "?") else str(refusal), REFUSAL)
