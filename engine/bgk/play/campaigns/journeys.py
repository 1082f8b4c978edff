"""How far a campaign has come, and what follows each time that an adventure's program stops."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from bgk import limits
from bgk.diagnostics import error
from bgk.machine.nodes import ASKED, SEATS
from bgk.machine.prepared import NOT_STARTED
from bgk.model import results
from bgk.model.episodes import ARRIVE, CLOSE, ONWARD, RETRY, Way
from bgk.model.results import Result
from bgk.play.campaigns.outline import Campaign
from bgk.play.stage import Cells, Stage

Stages = Callable[[int], Stage]


class Played(NamedTuple):
    stage: int
    result: Result
    is_void: bool = False  # it was tried again, so its scores do not count


@dataclass(frozen=True)
class Journey:
    stage: int = 0
    ledger: tuple[Played, ...] = ()
    arrival: Cells | None = None  # what this try started from, unless that is the very start
    is_closing: bool = False  # the adventure has its result, and the way on is being settled
    ending: str | None = None
    result: Result | None = None

    def counted(self, campaign: Campaign) -> list[Result]:
        """The results that add up."""
        return [
            each.result
            for each in self.ledger
            if not each.is_void and not campaign.adventures[each.stage].is_interlude
        ]

    def sampled(self, stage: Stage, seat: int, rng: random.Random) -> Journey:
        """A retry must not bring the true secrets back."""
        if not self.arrival:
            return self
        arrival = self.arrival.copy()
        stage.machine().call("sample", arrival, seat, rng=rng)
        return replace(self, arrival=arrival)


def onward(campaign: Campaign, stages: Stages, journey: Journey, cells: Cells) -> tuple[Journey, Cells]:
    """Unless the journey now has a result, the cells are those of its stage, and wait to be started."""
    stage = stages(journey.stage)
    passage, adventure = stage.compiled.passage, campaign.adventures[journey.stage]
    if not journey.is_closing:
        journey = replace(journey, ledger=(*journey.ledger, Played(journey.stage, stage.result(cells))))
        if passage:
            closing = _restarted(stage, cells)
            closing[passage.phase] = CLOSE
            return replace(journey, is_closing=True), closing
    journey, way = replace(journey, is_closing=False), cells[passage.way] if passage else ONWARD
    if not way:
        help = "an adventure's result is settled before its `reward`; lead to an ending with `next`"
        raise error("misplaced-step", "a reward cannot end the game", adventure.entry["reward"].span, help)
    if len(journey.ledger) >= limits.ADVENTURES_IN_A_MATCH:
        message = (
            f"this match has gone on for {limits.ADVENTURES_IN_A_MATCH:,} adventures, which is the limit"
        )
        raise error("limit-moves", message, adventure.span, "check that its `next` can lead to an ending")
    if way == RETRY:
        journey = replace(journey, ledger=(*journey.ledger[:-1], journey.ledger[-1]._replace(is_void=True)))
        return journey, _begun(stage, journey, journey.arrival or stage.prepared.initial)
    following = _following(campaign, journey.stage, way)
    if following is None:
        ending = next((each for each in campaign.endings if each.number == way), None)
        result = _result(campaign, journey, ending, stage, cells)
        if not campaign.is_scored(stage.catalog):
            result = replace(result, scores={seat: int(seat in result.winners) for seat in stage.seats})
        return replace(
            journey, arrival=None, ending=ending.about.name if ending else None, result=result
        ), cells
    goal = stages(following)
    if not goal.compiled.passage:
        return replace(journey, stage=following), list(goal.prepared.initial)
    from bgk.play.campaigns.carrying import carry  # most games have no use for it

    arrival = _restarted(goal, goal.laid_out)
    arrival[goal.compiled.passage.phase] = ARRIVE
    carry(stage, cells, goal, arrival)
    journey = replace(journey, stage=following, arrival=arrival)
    return journey, _begun(goal, journey, arrival)


def _following(campaign: Campaign, index: int, way: int) -> int | None:
    if not campaign.branches:
        return index + 1 if index + 1 < len(campaign.adventures) else None
    number = campaign.adventures[index].number + 1 if way == ONWARD else way
    return next((at for at, each in enumerate(campaign.adventures) if each.number == number), None)


def _restarted(stage: Stage, cells: Cells) -> Cells:
    prepared = stage.prepared
    fresh = cells[: prepared.frames_at] + prepared.initial[prepared.frames_at :]
    fresh[ASKED], fresh[SEATS] = NOT_STARTED, 0
    return fresh


def _begun(stage: Stage, journey: Journey, arrival: Cells) -> Cells:
    cells, passage = list(arrival), stage.compiled.passage
    assert passage
    cells[passage.tries] = 1 + sum(each.stage == journey.stage for each in journey.ledger)
    return cells


def _result(campaign: Campaign, journey: Journey, ending: Way | None, stage: Stage, cells: Cells) -> Result:
    counted = journey.counted(campaign) or [journey.ledger[-1].result]
    result = results.overall(stage.seats, counted, campaign.latest_first)
    if not ending or not ending.ending:
        return result
    result = replace(result, ending=ending.about.title, ending_words=ending.about.words)
    if "win" not in ending.ending and "lose" not in ending.ending:
        return result
    named = stage.result(cells)
    rest = tuple(seat for seat in stage.seats if seat not in named.defeated)
    return results.decided(result, named.winners if "win" in ending.ending else rest, named.defeated)
