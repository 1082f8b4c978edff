from collections import Counter

import pytest

from bgk import limits
from bgk.machine import PythonMachine, prepare
from bgk.machine import expressions as x
from bgk.machine.backends import machine_for
from bgk.machine.builder import Builder
from bgk.machine.loops.generator import below, reseed
from bgk.machine.playouts import playouts, replay, spread
from machine.programs import BACKENDS, CELLS, ask, noughts_and_crosses, program

WINNER = CELLS.offset + 9


def column(machine, seed, games, slot):
    batches = playouts(machine, machine.prepared.initial, seed, games, [slot])
    return [value for batch in batches for value in batch.slots[0]]


def test_random_noughts_and_crosses_has_the_known_odds():
    """Exactly 737/1260 for the first player, 363/1260 for the second and 160/1260 drawn."""
    winners = Counter(
        column(machine_for(prepare(noughts_and_crosses()), "native"), 1, range(400_000), WINNER)
    )
    assert [winners[seat] / 400_000 * 1260 for seat in (1, 2, 0)] == pytest.approx([737, 363, 160], abs=3.5)


def test_games_depend_on_the_seed_and_their_number_alone():
    prepared = prepare(noughts_and_crosses())
    python, native = PythonMachine(prepared), machine_for(prepared, "native")
    whole = column(native, -5, range(300), WINNER)
    assert whole == column(python, -5, range(120), WINNER) + column(native, -5, range(120, 300), WINNER)
    assert whole != column(native, 5, range(300), WINNER)


@pytest.mark.parametrize("backend", BACKENDS)
def test_weights_faults_and_replays(backend):
    builder = Builder()
    _, face = ask(builder, 1, 0, [1, 2, 3, 4], weights=[1, 0, 6, 3])
    builder.fault(x.equal(face, 1), 9, face)
    with builder.when(x.equal(face, 4)):
        ask(builder, 2, 2, [])
    machine = machine_for(prepare(program(builder.body)), backend)
    start = machine.prepared.initial
    faults = {
        game: f.args for batch in playouts(machine, start, 3, range(3000)) for game, f in batch.faults.items()
    }
    expected = {("rule", 9, (1,), ""): 300, ("no-moves", 102, (), ""): 900}
    assert Counter(faults.values()) == pytest.approx(expected, abs=70)
    for game in range(40):
        face = {"rule": 1, "no-moves": 4}[faults[game][0]] if game in faults else 3
        assert replay(machine, start, 3, game) == [(0, face)]


@pytest.mark.parametrize("backend", BACKENDS)
def test_an_endless_game_is_unfinished(backend):
    builder = Builder()
    with builder.loop():
        ask(builder, 1, 2, [1])
    machine = machine_for(prepare(program(builder.body)), backend)
    [batch] = playouts(machine, machine.prepared.initial, 0, range(1))
    assert (*batch.moves, *batch.finished, batch.faults) == (limits.MOVES_IN_A_GAME, 0, {})


def test_neighbouring_games_draw_independently():
    generator, pairs = [0], Counter()
    for game in range(0, 72_000, 2):
        faces = []
        for neighbour in (game, game + 1):
            reseed(generator, spread(0), neighbour)
            faces.append(below(generator, 6))
        pairs[(*faces, below(generator, 6 << 40) >> 40)] += 1
    expected = 36_000 / 216
    chi_squared = sum((count - expected) ** 2 / expected for count in pairs.values())
    assert len(pairs) == 216
    assert 150 < chi_squared < 290  # the middle 99.9% for 215 degrees of freedom
