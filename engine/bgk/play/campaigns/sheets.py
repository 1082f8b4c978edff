"""What the players are told of a campaign: its score sheet, and the story between two adventures."""

from __future__ import annotations

from typing import Any

from bgk.messages import Wording
from bgk.model import results
from bgk.model.phrases import Phrase, Quote
from bgk.play.campaigns.journeys import Journey, Stages
from bgk.play.campaigns.outline import Campaign
from bgk.play.narration import Told, result_data
from bgk.play.stage import Stage


def sheet(campaign: Campaign, stage: Stage, journey: Journey, wording: Wording) -> dict[str, Any]:
    rows = [(each.stage, result_data(each.result, wording), each.is_void) for each in journey.ledger]
    is_between = journey.is_closing or journey.result
    current = len(rows) - bool(is_between)
    stop = journey.stage + 1 if campaign.branches else len(campaign.adventures)
    coming = [(index, None, False) for index in range(journey.stage + bool(is_between), stop)]
    ending = campaign.ways[journey.ending].about if journey.ending else None
    return {
        "score": wording.title(campaign.score_words),
        "scored": campaign.is_scored(stage.catalog),
        "branches": campaign.branches,
        "current": current,
        "adventures": [
            {
                "number": index + 1,
                "name": campaign.adventures[index].name,
                "title": wording.title(campaign.adventures[index].words),
                "interlude": campaign.adventures[index].is_interlude,
                "result": None if campaign.adventures[index].is_interlude else result,
                "retried": is_void,
            }
            for index, result, is_void in (*rows, *coming)
        ],
        "totals": results.totals(stage.seats, journey.counted(campaign)),
        "ending": ending
        and {"name": ending.name, "title": wording.title(ending), "icon": ending.look.get("icon")},
    }


def told(campaign: Campaign, stages: Stages, journey: Journey, wording: Wording) -> list[Told]:
    """Once the way on from the last adventure in the ledger is settled."""
    last = journey.ledger[-1]
    stage, lines = stages(last.stage), dict[str, Phrase]()
    seats = {seat.name: seat for seat in stage.catalog.seats[1:]}
    if (
        campaign.is_scored(stage.catalog)
        and not last.is_void
        and not campaign.adventures[last.stage].is_interlude
    ):
        totals = [
            Phrase("story-total", player=seats[name], total=total)
            for name, total in results.totals(stage.seats, journey.counted(campaign)).items()
        ]
        lines["score"] = Phrase("story-totals", score=campaign.score_words, totals=totals)
    if not (result := journey.result):
        adventure, objective = campaign.adventures[journey.stage], stages(journey.stage).catalog.objective
        message = "story-retry" if last.is_void else "story-next-adventure"
        message = "story-next-interlude" if adventure.is_interlude else message
        lines["adventure"] = Phrase(message, adventure=adventure.words, objective=Quote(objective))
    elif campaign.ways and len(seats) in (len(result.winners), len(result.losers)):
        lines["end"] = Phrase("story-campaign-win" if result.winners else "story-campaign-loss")
    elif result.winners:
        lines["end"] = Phrase("story-match-win", winners=[seats[name] for name in result.winners])
    else:
        lines["end"] = Phrase("story-match-loss" if len(result.losers) == len(seats) else "story-match-tie")
    return [Told(kind=kind, subject="", text=wording.sentence(each), data={}) for kind, each in lines.items()]
