"""Looks through the rest of a turn: the best of the seat's own moves, and the average of chance's."""

from __future__ import annotations

from operator import mul

from bgk.bots.greedy_turn import Moment, Mover, Turn

_WIN, _LOSS = 1000, 0  # as the rules' `utility` gives them
_HASTE = 1e-6  # what a move costs, so that of two equal plans the shorter is taken
_MOST_SWEEPS = 40


class Plan:
    """It ends where the turn does, or a rival is asked, or the piece that acts is done, or a card is drawn.

    The choices of several pieces would multiply, and so would the cards of several draws. If the effort runs
    out sooner, the plan ends as many moves ahead as could be tried in full.
    """

    def __init__(self, turn: Turn, start: Moment, most_effort: int) -> None:
        self.turn, self.start, self.most_effort = turn, start, most_effort
        self.effort = 0
        self._opened: dict[Moment, list[Moment]] = {}
        self._reached = {start: None}
        self._explore()
        self._doomed = self._find_doomed()

    @property
    def has_later_choices(self) -> bool:
        return any(each.mover is Mover.ME and each is not self.start for each in self._opened)

    def values(self) -> dict[int, float]:
        """What each move from the start is worth, by its number."""
        values = self._judge_ends()
        values |= dict.fromkeys(self._opened, min(values.values(), default=0.0))
        for _ in range(_MOST_SWEEPS):  # a turn can come back to where it was, so one sweep may not settle it
            if not self._sweep(values):
                break
        moves = self.turn.options(self.start)[0]
        return {move: values[after] for move, after in zip(moves, self._opened[self.start], strict=True)}

    def _explore(self) -> None:
        turn, layer = self.turn, [self.start]
        while layer and (self._afford(layer) or not self._opened):
            next_layer = []
            for moment in layer:
                self._opened[moment] = turn.following(moment)
                for after in self._opened[moment]:
                    if after not in self._reached:
                        self._reached[after] = None
                        if self._goes_on(moment, after):
                            next_layer.append(after)
            layer = next_layer

    def _goes_on(self, before: Moment, after: Moment) -> bool:
        turn = self.turn
        if after.mover not in (Mover.ME, Mover.CHANCE) or not turn.includes(after.cells):
            return False
        if turn.is_draw(before):
            return False
        acting = turn.stage.layout.acting.read(before.cells)
        return acting in (0, turn.stage.layout.acting.read(after.cells)) and bool(turn.options(after)[0])

    def _afford(self, moments: list[Moment]) -> bool:
        """Moves that were tried at an earlier decision count all the same."""
        self.effort += sum(len(self.turn.options(moment)[0]) for moment in moments)
        return self.effort <= self.most_effort

    def _find_doomed(self) -> set[Moment]:
        """Where one move hands the game to a rival, who can end it with one of their own."""
        turn = self.turn
        handed = [each for each in self._opened[self.start] if each.mover is Mover.RIVAL]
        if not self._afford(handed):
            return set()
        return {each for each in handed if any(map(self._is_lost, turn.following(each)))}

    def _is_lost(self, moment: Moment) -> bool:
        return moment.mover is Mover.NOBODY and self.turn.utility(moment) == _LOSS

    def _is_fair_finish(self, moment: Moment) -> bool:
        """A seat that is behind on points still takes the last ones, rather than stall the game."""
        turn = self.turn
        return turn.is_ranked(moment) and turn.standing(moment) > turn.standing(self.start)

    def _judge_ends(self) -> dict[Moment, float]:
        """A standing has no fixed scale, so a win counts as the best in sight and their spread again.

        An endless worth would have the bot stake everything on any chance of winning, however small.
        """
        turn = self.turn
        ends = [each for each in self._reached if each not in self._opened]
        values: dict[Moment, float] = {
            each: turn.standing(each) for each in ends if each.mover is not Mover.BROKEN
        }
        low, high = min(values.values(), default=0), max(values.values(), default=0)
        spread = max(high - low, 1)
        for each in ends:
            if each.mover is Mover.BROKEN or (self._is_lost(each) and not self._is_fair_finish(each)):
                values[each] = low - spread
            elif each in self._doomed:
                values[each] -= 2 * spread
            elif each.mover is Mover.NOBODY and turn.utility(each) == _WIN:
                values[each] = high + spread
        return values

    def _sweep(self, values: dict[Moment, float]) -> bool:
        """Works back from the ends, and says whether anything changed."""
        has_changed = False
        for moment, following in reversed(self._opened.items()):
            worths = map(values.__getitem__, following)
            if moment.mover is Mover.ME:
                value = max(worths) - _HASTE
            else:
                value = sum(map(mul, worths, self.turn.options(moment)[1]))
            if value != values[moment]:
                values[moment], has_changed = value, True
        return has_changed
