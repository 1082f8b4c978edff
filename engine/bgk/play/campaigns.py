"""A campaign: a series of adventures for the same players, with one score sheet."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from bgk.diagnostics import error
from bgk.document import MapNode, Scalar, Shelf
from bgk.model import results
from bgk.model.results import Result
from bgk.play.narration import Told
from bgk.play.stage import Stage
from bgk.words.values.describing import one_line

OPTION = "adventures"
_OWN_KEYS = ("bgk", "name", "text", "look", "assumed", "campaign", "options")


@dataclass(frozen=True)
class Adventure:
    number: int
    name: str
    title: str
    document: MapNode


@dataclass(frozen=True)
class Campaign:
    offered: tuple[Adventure, ...]
    adventures: tuple[Adventure, ...]  # those that the players chose
    score: str
    latest_first: bool

    def sheet(self, seats: Sequence[str], ledger: Sequence[Result]) -> dict[str, Any]:
        rows = [each.as_json() for each in ledger] + [None] * (len(self.adventures) - len(ledger))
        return {
            "score": self.score,
            "current": min(len(ledger), len(self.adventures) - 1),
            "adventures": [
                {"title": each.title, "result": row} for each, row in zip(self.adventures, rows, strict=True)
            ],
            "totals": results.totals(seats, ledger),
        }

    def told(self, stage: Callable[[int], Stage], ledger: Sequence[Result]) -> list[Told]:
        """What the story says after the last adventure in the ledger."""
        count, seats = len(ledger), stage(0).seats
        titles = {seat.name: seat.title for seat in stage(count - 1).catalog.seats[1:]}
        scores = ", ".join(f"{titles[seat]} {total}" for seat, total in results.totals(seats, ledger).items())
        lines = [("score", f"{self.score.capitalize()} so far: {scores}.")]
        if count < len(self.adventures):
            lines.append(
                (
                    "adventure",
                    f"Next: {self.adventures[count].title}. {stage(count).catalog.objective}".strip(),
                )
            )
        else:
            lines.append(("end", _verdict(results.overall(seats, ledger, self.latest_first), titles)))
        return [Told(kind=kind, subject="", text=text, data={}) for kind, text in lines]


def _verdict(result: Result, titles: dict[str, str]) -> str:
    if winners := [titles[seat] for seat in result.winners]:
        return f"{' and '.join(winners)} {'wins' if len(winners) == 1 else 'win'} the match."
    return "The match is lost." if len(result.losers) == len(titles) else "Nobody wins the match outright."


def of_an_adventure(events: list[Told]) -> list[Told]:
    """What ends there is the adventure, not the game."""
    for told in events:
        if told["kind"] == "end":
            text = told["text"]
            told["text"] = (
                text[:-1] + " the adventure."
                if told["data"]["winners"]
                else text.replace("game", "adventure")
            )
    return events


def read_campaign(document: MapNode, shelf: Shelf, chosen: object) -> Campaign:
    for key in document.keys.values():
        if key.text not in _OWN_KEYS:
            raise error(
                "unknown-key",
                f"a campaign has no `{key.text}` of its own",
                key.span,
                "move it to a file that its adventures extend",
            )
    node, offered = document.mapping("campaign"), list[Adventure]()
    for reference in node.items("adventures"):
        assert isinstance(reference, Scalar)
        adventure = shelf.open(reference.text, reference)
        if "campaign" in adventure:
            raise error("wrong-type", "an adventure cannot be a campaign itself", reference.span)
        name = re.split(r"[/\\]", reference.text)[-1].removesuffix(".yaml")
        offered.append(Adventure(len(offered) + 1, name, one_line(adventure.text("name", name)), adventure))
    adventures = offered if chosen is None else _chosen(offered, chosen)
    score = one_line(node.text("score", "score"))
    return Campaign(tuple(offered), tuple(adventures), score, node.text("ties") == "latest_adventure_first")


def _chosen(offered: list[Adventure], chosen: object) -> list[Adventure]:
    """By numbers, ranges or names: `1,3`, `2..5`, or a list."""
    known = {key: each for each in offered for key in (str(each.number), each.name)}
    words = (
        [str(each) for each in chosen]
        if isinstance(chosen, list | tuple | range)
        else str(chosen).replace(",", " ").split()
    )
    picked: list[Adventure] = []
    for word in words or [""]:
        first, _, last = word.partition("..")
        if first not in known or (last and (last not in known or known[last].number < known[first].number)):
            help = f"give numbers from 1 to {len(offered)}, as in `1,3` or `1..{len(offered)}`"
            raise error("bad-option", f"this campaign has no adventure `{word[:40]}`", None, help)
        picked += offered[known[first].number - 1 : known[last or first].number]
    if len(picked) > 100:
        raise error("bad-option", "a match can have 100 adventures at most", None)
    return picked
