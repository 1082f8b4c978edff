"""The short dialogue before a campaign: who plays whom, and which adventures."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from bgk.diagnostics import RulesetError, closest
from bgk.messages import Phrase, Wording, fold
from bgk.model.catalog import Named
from bgk.play import campaigns
from bgk.play.game import Game
from bgk.terminal.asking.menu import NUMBER
from bgk.terminal.console import Leaving, Screen
from bgk.terminal.keywords import means
from bgk.terminal.text import BOLD, DIM, REFUSAL, Line, in_columns

Answer = TypeVar("Answer")


class _Unfit(Exception):
    def __init__(self, message: Phrase) -> None:
        self.message = message


def choose_seats(screen: Screen, game: Game) -> tuple[list[str], list[str]]:
    """The seats that people take, and those that bots take."""
    catalog, wording = game.stage(0).catalog, screen.wording
    seats, counts = catalog.all_seats, catalog.player_counts
    allowed = Phrase("terminal-player-counts", counts=counts)

    def read_people(text: str) -> list[Named]:
        people = _picked(wording, seats, text) or seats[:1]
        if len(people) > max(counts):
            raise _Unfit(allowed)
        return list(people)

    hint = Phrase("terminal-who-plays-hint", player=seats[0])
    people = _ask(screen, Phrase("terminal-who-plays"), hint, list(map(wording.title, seats)), read_people)
    others = [seat for seat in seats if seat not in people]
    needed = min(count for count in counts if count >= max(len(people), len(game.seats))) - len(people)

    def read_bots(text: str) -> list[Named]:
        is_none = text == "0" or means(wording, text, "terminal-word-nobody")
        bots = [] if is_none else _picked(wording, others, text) or others[:needed]
        if len(people) + len(bots) not in counts:
            raise _Unfit(allowed)
        return bots

    bots = others[:needed]
    if len(people) < max(counts) and (len(counts) > 1 or needed < len(others)):
        hint = Phrase("terminal-who-bots-hint", players=bots)
        bots = _ask(screen, Phrase("terminal-who-bots"), hint, list(map(wording.title, others)), read_bots)
    return [each.name for each in people], [each.name for each in bots]


def choose_adventures(screen: Screen, game: Game) -> str:
    """As the option `adventures` takes them. Empty for all."""
    assert game.campaign
    offered = game.campaign.offered

    if len(offered) == 1 or game.campaign.ways or game.campaign.own_options & game.given_options.keys():
        return ""

    def read(text: str) -> str:
        if not text or means(screen.wording, text, "terminal-word-all"):
            return ""
        chosen = re.sub(r"(?<=\d) *- *(?=\d)", "..", text)
        try:
            campaigns.read_campaign(game.document, game.shelf, {campaigns.OPTION: chosen})
        except RulesetError:
            raise _Unfit(Phrase("terminal-no-such-adventure", words=text[:40], most=len(offered))) from None
        return chosen

    hint = Phrase("terminal-which-adventures-hint", most=len(offered))
    titles = [screen.wording.title(each.words) for each in offered]
    return _ask(screen, Phrase("terminal-which-adventures"), hint, titles, read)


def _picked(wording: Wording, seats: Sequence[Named], text: str) -> list[Named]:
    known = {fold(key): seat for seat in seats for key in (wording.title(seat), seat.name)}
    known |= {str(number): seat for number, seat in enumerate(seats, 1)}
    picked = []
    for word in [fold(text)] if fold(text) in known else fold(text).replace(",", " ").split():
        if word not in known:
            if near := closest(word, known):
                raise _Unfit(Phrase("terminal-not-listed-near", word=word[:40], near=near))
            raise _Unfit(Phrase("terminal-not-listed", word=word[:40], most=len(seats)))
        picked.append(known[word])
    return list(dict.fromkeys(picked))


def _ask(
    screen: Screen, question: Phrase, hint: Phrase, choices: list[str], read: Callable[[str], Answer]
) -> Answer:
    wording = screen.wording
    screen.gap()
    screen.show([Line(wording.words(question), BOLD) + Line("  " + wording.words(hint), DIM)])
    entries = [Line(f"{number:>3} ", NUMBER) + each for number, each in enumerate(choices, 1)]
    screen.show(in_columns(entries, screen.width, 1))
    while True:
        text = screen.ask(Line("> "))
        if means(wording, text, "terminal-word-leave"):
            raise Leaving
        try:
            return read(text)
        except _Unfit as refusal:
            wants_help = text == "?" or means(wording, text, "terminal-command-help")
            screen.say(hint if wants_help else refusal.message, REFUSAL)
