"""All that is played for one version of a game: its games, the trials of its cards, and random games."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from bgk.lab.cards import measuring
from bgk.lab.cards.strength import Strengths
from bgk.lab.data import Data
from bgk.lab.report.summary import summary
from bgk.lab.simulation import budget
from bgk.lab.simulation.plan import COMPETENT, Plan, Table
from bgk.lab.simulation.spreading import Workers, interrupts_held, parts
from bgk.lab.simulation.totals import Figures

_FEWEST_GAMES_OF_A_VARIANT = 200


@dataclass(frozen=True)
class Scope:
    plan: Plan
    card_work: int = 0
    only_cards: frozenset[str] | None = None
    is_set_against_random: bool = False


def scope_of(
    table: Table, workers: Workers, games: int | None, cards: bool | None = None, variants: int = 1
) -> Scope:
    """With no number of `games`, as many as suit the bots. `cards` says whether to measure their strength."""
    plan = table.plan
    if COMPETENT not in plan.bots:
        return Scope(replace(plan, games=games or budget.USUAL_GAMES), measuring.WORK_FOR_CARDS * bool(cards))
    pace = budget.pace_of(table, workers)
    wants_cards = plan.is_competent if cards is None else cards
    card_work = measuring.work_for(measuring.design_for(table)) if wants_cards else 0
    usual = pace.games_in(budget.WORK_FOR_GAMES - card_work // 2)
    shared = pace.games_in(2 * budget.WORK_FOR_GAMES // variants)
    games = games or min(usual, max(_FEWEST_GAMES_OF_A_VARIANT, shared))
    card_work = card_work * games // usual
    return Scope(replace(plan, games=games, thought=pace.thought), card_work, None, plan.is_competent)


class Study:
    """If it is stopped, it has the figures so far."""

    def __init__(self, table: Table, scope: Scope) -> None:
        self.table, self.scope, self.figures = table, scope, Figures()
        self.strengths: Strengths | None = None
        self.at_random: Data | None = None

    def run(
        self,
        workers: Workers,
        on_games: Callable[[Figures], None] = lambda part: None,
        on_cards: Callable[[float], None] = lambda done: None,
    ) -> None:
        table, scope = self.table, self.scope
        for part in parts(table, workers):
            with interrupts_held():
                self.figures.add(part)
                on_games(part)
        if not self.figures.unfinished + self.figures.faulty < self.figures.games:
            return
        if scope.card_work and (design := measuring.design_for(table)):
            design = replace(design, only=scope.only_cards)
            for self.strengths, done in measuring.measure(table, workers, design, scope.card_work):
                on_cards(done)
        if scope.is_set_against_random:
            random, figures = table.under(budget.at_random(table)), Figures()
            for part in parts(random, workers):
                figures.add(part)
            self.at_random = summary(random, figures)

    def as_data(self) -> Data:
        besides: Data = {"cards": self.strengths.as_data()} if self.strengths and self.strengths.gains else {}
        return summary(self.table, self.figures, besides, self.at_random)
