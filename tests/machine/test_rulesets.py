"""Every shipped ruleset gives the same games on both back ends."""

from pathlib import Path

import pytest

import bgk
from bgk.document import Shelf
from bgk.machine.backends import machine_for
from bgk.machine.native import compiling
from bgk.machine.playouts import playouts, replay
from bgk.machine.searching import search

PYTHON_MOVES = 1000  # for each ruleset, roughly
# Full optimisation takes seconds for each, so the others are compiled the quick way.
FULLY_OPTIMISED = {"breakthrough", "kuhn_poker", "krosmaster/7_showdown"}
WITH_TILES = sorted(map(str, Path(__file__).parents[1].glob("tiles/*.yaml")))


def ends(machine, count):
    start, rows = machine.prepared.initial, []
    for batch in playouts(machine, start, 11, range(count), range(min(1024, len(start)))):
        faults = [batch.faults[game].args if game in batch.faults else None for game in batch.games]
        rows += zip(faults, batch.moves, batch.finished, *batch.slots, strict=True)
    return rows


@pytest.mark.parametrize(
    "name",
    [*Shelf().installed(), *WITH_TILES],
    ids=lambda each: Path(each).stem if each in WITH_TILES else each,
)
def test_random_games_and_searches_are_the_same(name, monkeypatch):
    if name not in FULLY_OPTIMISED:
        monkeypatch.setattr(compiling, "_LARGEST_FULLY_OPTIMISED", 0)
        monkeypatch.setattr(compiling, "_LARGEST_OPTIMISED", 0)
    stage = bgk.load(name).stage(0)  # a campaign's other adventures are listed by themselves
    python, native = stage.machine(), machine_for(stage.prepared, "native")
    games = ends(native, 100)
    assert {fault for fault, *_ in games} == {None}
    count = min(100, 1 + PYTHON_MOVES * 100 // sum(moves for _, moves, *_ in games))
    assert ends(python, count) == games[:count]

    state, moves = list(stage.opening[0]), replay(python, stage.opening[0], 11, 0)
    decisions = [position for position, (seat, _) in enumerate(moves) if seat]
    if decisions:
        middle = decisions[len(decisions) // 2]
        for seat, move in moves[:middle]:
            python.advance(state, seat, move)
        question = state, moves[middle][0], len(stage.seats), 15, 1
        assert search(native, *question) == search(python, *question)


FAULTY = """
bgk: 1
players: {seats: [a, b]}
variables: {big: 1, small: 3}
actions:
  grow: {do: [{set: big = big * 100000}]}
  shrink: {do: [{set: small -= 1}, {set: big = big / small}]}
"""


def test_faults_have_the_same_place_in_the_ruleset():
    stage = bgk.load_text(FAULTY).stage(0)
    native = ends(machine_for(stage.prepared, "native"), 50)
    assert native == ends(stage.machine(), 50)
    assert {fault[0] for fault, *_ in native} == {"overflow", "zero-divisor"}
