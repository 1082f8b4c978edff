"""Brookside against a model of its own, which reads the sheet and merges sets of edges."""

import csv
import random
from collections import Counter
from pathlib import Path

import pytest

import bgk

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
SIDES = ["north", "east", "south", "west"]
WORTH = {"brook": 1, "wood": 2, "marsh": 3}


def read_tiles():
    with (Path(__file__).parents[2] / "rulesets/brookside.csv").open(encoding="utf-8") as sheet:
        for row in csv.DictReader(sheet):
            edges, joins = (row[key].strip("[]").split(", ") for key in ("edges", "joins"))
            yield (
                row["name"].replace(" ", "_"),
                (edges, joins if row["joins"] else edges, bool(row["berries"])),
            )


TILES = dict(read_tiles())


def beyond(cell, side):
    return (cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]), (side + 2) % 4


def turned(kind, turns):
    """What each side shows, and the sides that it is joined to."""
    edges, joins = ([each[(side - turns) % 4] for side in range(4)] for each in TILES[kind][:2])
    return tuple((edges[side], tuple(n for n in range(4) if joins[n] == joins[side])) for side in range(4))


class Model:
    def __init__(self, seats):
        self.shows, self.homes, self.kinds, self.otters = {}, {}, {}, {}
        self.points = dict.fromkeys(seats, 0)
        self.lay("old_ford", (0, 0), 0)

    def layings(self, kind):
        free = {beyond(*edge)[0] for edge in self.shows} - self.kinds.keys()
        return {
            (cell, look)
            for cell in free
            for look in {turned(kind, turns) for turns in range(4)}
            if all(self.shows.get(beyond(cell, side), shown) == shown for side, (shown, _) in enumerate(look))
        }

    def lay(self, kind, cell, turns):
        self.kinds[cell] = kind
        for side, (shown, joined) in enumerate(turned(kind, turns)):
            self.shows[cell, side], self.homes[cell, side] = shown, frozenset((cell, n) for n in joined)
        for side in range(4):
            merged = self.homes[cell, side] | self.homes.get(beyond(cell, side), frozenset())
            self.homes.update(dict.fromkeys(merged, merged))

    def homes_at(self, cell):
        return {self.homes[cell, side] for side in range(4) if self.shows[cell, side] != "meadow"}

    def free_homes(self, cell, seat):
        has_otters = list(self.otters.values()).count(seat) < 5
        return {home for home in self.homes_at(cell) if has_otters and home.isdisjoint(self.otters)}

    def score(self, home, share):
        owners = Counter(self.otters.pop(edge) for edge in home & self.otters.keys())
        worth = WORTH[self.shows[min(home)]]
        value = sum(worth + 2 * TILES[self.kinds[cell]][2] for cell in {cell for cell, _ in home})
        for seat in (each for each in owners if owners[each] == max(owners.values())):
            self.points[seat] += value // share


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_choice_and_score_is_the_models(players):
    game, rng = bgk.load("brookside", players), random.Random(players)
    state, model, completed = game.start(), Model(game.seats), 0
    while not state.is_over:
        assert state.eval("players.points") == list(model.points.values())
        draw = rng.choice(state.legal_moves())
        state.apply(draw)
        kind = draw.args[0]
        if not model.layings(kind):
            continue
        (seat,) = state.to_move
        cells = {name: tuple(each.get("cell", ())) for name, each in state.view(None)["places"].items()}
        offered = {(cells[each.args[0]], turned(kind, each.args[1])): each for each in state.legal_moves()}
        assert len(offered) == len(state.legal_moves())
        assert offered.keys() == model.layings(kind)
        # Towards the middle, so that homes get closed and joined.
        cell, _ = choice = min(offered, key=lambda each: abs(each[0][0]) + abs(each[0][1]) + 4 * rng.random())
        state.apply(offered[choice])
        model.lay(kind, cell, offered[choice].args[1])
        if free := model.free_homes(cell, seat):
            sides = [SIDES.index(each.args[0]) for each in state.legal_moves() if each.args]
            assert Counter(model.homes[cell, side] for side in sides) == Counter(free)
            side = rng.choice([*sides, None])
            state.apply("done" if side is None else f"settle {SIDES[side]}")
            model.otters |= {} if side is None else {(cell, side): seat}
        for home in model.homes_at(cell):
            if all(beyond(*edge) in model.shows for edge in home):
                completed += not home.isdisjoint(model.otters)
                model.score(home, 1)
    assert model.otters
    while model.otters:
        model.score(model.homes[min(model.otters)], 2)
    assert state.result.scores == model.points
    assert completed >= 3
    assert len(model.kinds) >= 70
