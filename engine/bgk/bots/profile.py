"""What a little random play shows of a ruleset: what its moves cost, and how far its numbers range."""

from __future__ import annotations

import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from bgk.machine import MachineFault
from bgk.machine.loops.game import UNDRAWN
from bgk.machine.nodes import ASKED, SEATS
from bgk.machine.python.counting import CountingMachine
from bgk.play.stage import Cells, Stage

MEASURES = "standing", "score", "progress"
_MOST_GAMES, _MOST_MOVES, _MOST_OPERATIONS = 6, 1500, 12_000_000
_LOOKS_EVERY = 3  # moves
_OPERATIONS_IN_A_UNIT = 4
_STEP = 12  # what any step costs, besides its rules


@dataclass(frozen=True)
class Profile:
    """Lengths are those of one random game. Costs are in units of work, about a nanosecond of native code."""

    moves: int  # chance's included
    decisions: int
    turns: int
    rounds: int
    choices: int  # at a decision
    advance_cost: int
    offer_cost: int
    draw_cost: int  # of picking a move at random and making it
    sample_cost: int


@dataclass
class Sightings:
    positions: list[Cells] = field(default_factory=list)
    measures: dict[str, list[list[int]]] = field(default_factory=dict)  # at each position, by seat
    measure_costs: dict[str, int] = field(default_factory=dict)  # for all the seats
    measured_from: int = 0  # the first turn in which they make sense
    utilities: list[list[int]] = field(default_factory=list)  # at each end, by seat


def probe(stage: Stage, is_native: bool) -> tuple[Profile, Sightings]:
    walk = _Walk(stage, is_native)
    games = 0
    while games < _MOST_GAMES and walk.may_go_on():
        games += 1
        with suppress(MachineFault):  # real play reports it, if it gets there
            walk.play()
    counts, seen = walk.counts, walk.seen
    seen.measure_costs = {name: walk.cost(name) for name in seen.measures}
    # A game that was broken off counts for half, so that those which are never seen to end count as long.
    whole = len(seen.utilities) + (games - len(seen.utilities)) / 2
    lengths = (max(1, round(counts[name] / whole)) for name in ("advance", "decisions", "turns", "rounds"))
    moves, decisions, turns, rounds = lengths
    advance = walk.cost("advance")
    profile = Profile(
        moves,
        decisions,
        turns,
        rounds,
        choices=max(1, counts["choices"] // max(1, counts["offer"])),
        advance_cost=advance + stage.prepared.size // 6,  # with a copy of the state
        offer_cost=walk.cost("offer"),
        draw_cost=advance + walk.cost("draw"),
        sample_cost=walk.cost("sample"),
    )
    return profile, seen


class _Walk:
    def __init__(self, stage: Stage, is_native: bool) -> None:
        self.stage, self.rng = stage, random.Random(0)
        self.machine = CountingMachine(stage.prepared, host_call=20_000 if is_native else 2000)
        self.counts, self.spent = Counter[str](), Counter[str]()
        self.seen = Sightings(measures={name: [] for name in MEASURES if name in stage.exports})
        self.seats = range(1, len(stage.seats) + 1)

    def may_go_on(self) -> bool:
        return self.counts["advance"] < _MOST_MOVES and self.spent.total() < _MOST_OPERATIONS

    def cost(self, name: str) -> int:
        return _STEP + self.spent[name] // (_OPERATIONS_IN_A_UNIT * max(1, self.counts[name]))

    def charge(self, name: str) -> None:
        self.counts[name] += 1
        self.spent[name] += self.machine.spent()

    def play(self) -> None:
        machine, layout, cells = self.machine, self.stage.layout, self.stage.opening[0].copy()
        machine.spent()
        while cells[ASKED] and self.may_go_on():
            seat = max(0, (cells[SEATS] & -cells[SEATS]).bit_length() - 1)
            if seat and self.counts["decisions"] % _LOOKS_EVERY == 0:
                self.look(cells, seat)
            move = self.pick(cells, seat)
            self.charge("draw")
            turns, rounds = layout.turns.read(cells), layout.round.read(cells)
            machine.advance(cells, seat, move)
            self.charge("advance")
            self.counts["decisions"] += bool(seat)
            self.counts["turns"] += layout.turns.read(cells) != turns
            self.counts["rounds"] += layout.round.read(cells) != rounds
        if not cells[ASKED]:
            self.seen.utilities.append([machine.call("utility", cells, seat) for seat in self.seats])
            self.measure(cells)

    def pick(self, cells: Cells, seat: int) -> int:
        if seat and (drawn := self.machine.draw(cells, seat, self.rng)) != UNDRAWN:
            return drawn
        moves, weights = (self.machine.moves(cells, seat), None) if seat else self.machine.outcomes(cells)
        if not moves or (weights and sum(weights) <= 0):
            raise MachineFault("no-moves", 0)
        return self.rng.choices(moves, weights)[0]

    def look(self, cells: Cells, seat: int) -> None:
        self.counts["choices"] += len(self.machine.moves(cells, seat))
        self.charge("offer")
        if "sample" in self.stage.exports and self.counts["offer"] % 8 == 1:
            self.machine.call("sample", cells.copy(), seat, rng=self.rng)
            self.charge("sample")
        self.seen.positions.append(cells.copy())
        self.measure(cells)

    def measure(self, cells: Cells) -> None:
        turns = self.stage.layout.turns.read(cells)
        if turns < self.seen.measured_from:
            return
        for name, rows in list(self.seen.measures.items()):
            try:
                rows.append([self.machine.call(name, cells, seat) for seat in self.seats])
            except MachineFault:
                if turns:
                    del self.seen.measures[name]
                else:  # it may speak of a piece that setup has yet to place
                    self.seen.measured_from = 1
            self.charge(name)
