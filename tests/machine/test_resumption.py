"""What a state holds between moves, and the ways into a machine from outside."""

import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from bgk.machine import MachineFault, PythonMachine, compile_function, prepare
from bgk.machine import expressions as x
from bgk.machine import nodes as n
from bgk.machine.backends import machine_for
from bgk.machine.builder import Builder
from machine.generated import generated_program
from machine.programs import BACKENDS, CELLS, ask, cell, function, noughts_and_crosses, program


def after(machine, *moves):
    state = list(machine.prepared.initial)
    for move in (0, *moves):
        machine.advance(state, state[n.SEATS].bit_length() - 1, move)
    return state


def test_equal_positions_have_equal_states():
    def total_of_two(builder):
        picks = builder.array(2)
        with builder.count(0, 2) as index:
            builder.store(picks, index, ask(builder, 1, 2, [1, 2, 3])[1])
        return x.add(x.load(picks, 0), x.load(picks, 1))

    builder = Builder()
    total = builder.call(function(0, total_of_two))
    _, last = ask(builder, 2, 2, [total])
    builder.store(CELLS, 0, x.add(total, last))
    machine = PythonMachine(prepare(program(builder.body)))
    assert after(machine, 1) != after(machine, 3)
    assert after(machine, 1, 3) == after(machine, 3, 1) == after(machine, 2, 2) != after(machine, 1, 1)
    assert [value for value in after(machine, 1, 3)[12:] if value] == [4]
    assert machine.prepared.live_at[2] == {total}
    assert {variable.name for variable in machine.prepared.live_at[1]} == {"items", "index"}


@pytest.mark.parametrize("seed", range(8))
def test_the_program_is_left_as_it_was(seed):
    generated = generated_program(seed)
    before = pickle.dumps(generated)
    machine = PythonMachine(prepare(generated), frozenset({"log"}))
    with suppress(MachineFault):  # some generated programs divide by zero
        after(machine)
    assert pickle.dumps(generated) == before


@pytest.mark.parametrize("backend", BACKENDS)
def test_exports(backend):
    def records(builder, count):
        with builder.aside("log"), builder.count(0, count) as index:
            builder.record(index)
            builder.emit(n.Tally(x.TRUE))

    def draws(builder):
        move, number = n.Local("move"), n.Local("number")
        builder.body += [n.RandomMove(move, x.TRUE), n.RandomBelow(number, n.Const(10))]
        return x.add(move, number)

    builder = Builder()
    ask(builder, 1, 2, [100, 200])
    exports = {
        "records": function(1, records),
        "draws": function(0, draws),
        "halts": n.Function("halts", (), [n.Halt()]),
        "reads": function(1, lambda _, index: cell(index)),
    }
    machine = machine_for(prepare(program(builder.body, **exports)), backend, frozenset({"log"}))
    state, record, twin = after(machine), [-1], random.Random(1)
    machine.call("records", state, 5000, record=record)
    assert (record, machine.tallies) == (list(range(-1, 5000)), [0, 5000])
    assert machine.call("draws", state, rng=random.Random(1)) == 100 * (
        twin.randrange(2) + 1
    ) + twin.randrange(10)
    with pytest.raises(MachineFault, match="bounds"):
        machine.call("reads", state, 1000)
    assert machine.call("halts", state) == 0
    assert state[:2] == [0, 0]


@pytest.mark.parametrize("backend", BACKENDS)
def test_threads_can_share_a_machine(backend):
    machine = machine_for(prepare(noughts_and_crosses()), backend)
    openings = [(first, (first + 4) % 9) for first in range(9)] * 50
    with ThreadPoolExecutor(4) as pool:
        listed = list(pool.map(lambda opening: machine.moves(after(machine, *opening), 1), openings))
    assert listed == [[move for move in range(9) if move not in opening] for opening in openings]


@pytest.mark.parametrize("backend", ["python", "native"])
def test_a_host_call_reads_writes_records_and_raises(backend):
    def double(state, record, more):
        state[CELLS.offset] = 2 * state[CELLS.offset] + 6 // more
        record.extend((7, 8))
        return more > 2

    def machine_with(more):
        result, second = n.Local("result"), n.Const(1)
        body = [n.Store(CELLS, x.FALSE, n.Const(5)), n.HostCall(result, double, (n.Const(more),))]
        body += [n.Record((n.Load(CELLS, x.FALSE),)), n.Store(CELLS, second, result)]
        return machine_for(prepare(program(body)), backend)

    machine, record = machine_with(3), []
    state = list(machine.prepared.initial)
    machine.advance(state, 0, 0, record)
    assert (repr(state[CELLS.offset : CELLS.offset + 2]), record) == ("[12, 1]", [7, 8, 12])
    faulty = machine_with(0)
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            after(faulty)


def test_a_compiled_function_can_be_reused():
    halve = compile_function(function(2, lambda _, a, b: x.binary("//", a, b, site=7)))
    assert halve([], None, -7, 2) == -4
    with pytest.raises(MachineFault) as caught:
        halve([], None, 1, 0)
    assert pickle.loads(pickle.dumps(caught.value)).args == ("zero-divisor", 7, (), "")
