"""A campaign: a series of adventures for the same players, with one score sheet."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from bgk.diagnostics import error
from bgk.document import MapNode, Scalar, Shelf
from bgk.messages import Wording
from bgk.model import results
from bgk.model.catalog import Named
from bgk.model.phrases import Phrase, Quote, Term
from bgk.model.results import Result
from bgk.play.narration import Told, result_data
from bgk.play.stage import Stage
from bgk.words.values.describing import one_line

OPTION = "adventures"
_OWN_KEYS = ("bgk", "name", "text", "language", "look", "assumed", "campaign", "options")


@dataclass(frozen=True, repr=False)
class Adventure:
    number: int
    name: str
    title: str
    document: MapNode

    @property
    def words(self) -> Term:
        return Term(self.title, self.document.span)


@dataclass(frozen=True, repr=False)
class Campaign:
    offered: tuple[Adventure, ...]
    adventures: tuple[Adventure, ...]  # those that the players chose
    score: str
    latest_first: bool
    score_words: Term | Phrase

    def sheet(self, seats: Sequence[str], ledger: Sequence[Result], wording: Wording) -> dict[str, Any]:
        rows = [result_data(each, wording) for each in ledger] + [None] * (len(self.adventures) - len(ledger))
        return {
            "score": wording.title(self.score_words),
            "current": min(len(ledger), len(self.adventures) - 1),
            "adventures": [
                {"title": wording.title(each.words), "result": row}
                for each, row in zip(self.adventures, rows, strict=True)
            ],
            "totals": results.totals(seats, ledger),
        }

    def told(self, stage: Callable[[int], Stage], ledger: Sequence[Result], wording: Wording) -> list[Told]:
        """What the story says after the last adventure in the ledger."""
        count, names = len(ledger), stage(0).seats
        seats = {seat.name: seat for seat in stage(count - 1).catalog.seats[1:]}
        totals = [
            Phrase("story-total", player=seats[name], total=total)
            for name, total in results.totals(names, ledger).items()
        ]
        lines = {"score": Phrase("story-totals", score=self.score_words, totals=totals)}
        if count < len(self.adventures):
            adventure, objective = self.adventures[count].words, Quote(stage(count).catalog.objective)
            lines["adventure"] = Phrase("story-next-adventure", adventure=adventure, objective=objective)
        else:
            lines["end"] = _verdict(results.overall(names, ledger, self.latest_first), seats)
        return [
            Told(kind=kind, subject="", text=wording.sentence(each), data={}) for kind, each in lines.items()
        ]


def _verdict(result: Result, seats: dict[str, Named]) -> Phrase:
    if result.winners:
        return Phrase("story-match-win", winners=[seats[name] for name in result.winners])
    return Phrase("story-match-loss" if len(result.losers) == len(seats) else "story-match-tie")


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
    words = Term(score, node["score"].span) if "score" in node else Phrase("name-score")
    latest_first = node.text("ties") == "latest_adventure_first"
    return Campaign(tuple(offered), tuple(adventures), score, latest_first, words)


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
