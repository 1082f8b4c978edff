"""Native code tests many entries of an array at once, and must still act, and count, as a plain loop does."""

import random

from bgk import limits
from bgk.machine import PythonMachine, prepare
from bgk.machine import expressions as x
from bgk.machine import nodes as n
from bgk.machine.backends import machine_for
from bgk.machine.builder import Builder
from bgk.machine.native import scans
from machine.test_generated import attempt

START, STOP, WANTED, ROUNDS = (x.load(n.Region("given", 2, 4), index) for index in range(4))
ROW, OTHER = n.Region("row", 6, 150), n.Region("other", 156, 150)


def scanning(test, start=START, stop=STOP):
    """Records each turn that passes, and leaves at the first 9."""
    code = Builder(7)
    wanted, flags = code.local(WANTED), code.array(ROW.size, bits=8)
    code.store(flags, 70, -3)
    with code.count(0, ROUNDS), code.block() as search, code.count(start, stop, ROW.size) as index:  # noqa: SIM117
        with code.when(test(index, wanted, flags)):
            code.record(index)
            code.leave(search, x.equal(x.load(ROW, index), 9))
    return n.Function("scanning", (), code.body)


EXPORTS = {
    "set": scanning(lambda index, *_: x.load(ROW, index)),
    "all": scanning(lambda index, wanted, _: x.equal(x.load(ROW, index), wanted), 0, ROW.size),
    "shifted": scanning(lambda index, wanted, _: x.less(x.load(OTHER, x.add(index, 1)), wanted)),
    "both": scanning(lambda index, *_: x.unequal(x.load(ROW, index), x.load(OTHER, index))),
    "narrow": scanning(lambda index, _, flags: x.less(x.load(flags, index), 0)),
}


def test_a_scan_does_and_counts_what_the_loop_would(monkeypatch):
    found, scan_in = [], scans.scan_in
    monkeypatch.setattr(scans, "scan_in", lambda *given: found.append(scan_in(*given)) or found[-1])
    monkeypatch.setattr("bgk.cache.read", lambda *_: None)
    prepared = prepare(n.Program([0] * (OTHER.offset + OTHER.size), n.Function("main", (), []), EXPORTS))
    machines, rng = (PythonMachine(prepared), machine_for(prepared, "native")), random.Random(1)

    def outcome(name, *cells):
        results = []
        for machine in machines:
            state, record = [0, 0, *cells, *prepared.initial[2 + len(cells) :]], []
            ended = attempt(lambda: machine.call(name, state, record=record))  # noqa: B023
            results.append((getattr(ended, "args", None), record))
        assert results[0] == results[1]
        return results[0][0]

    for name in [*EXPORTS] * 20:
        rows = rng.choices([0, 1, -2, 9], [60, 30, 9, 0.5], k=2 * ROW.size)
        assert not outcome(name, rng.randrange(80), rng.randrange(150), rng.randrange(2), 1, *rows)
    assert sum(map(bool, found)) == len(EXPORTS)

    # A round takes a turn of its own, and one for each entry up to the 9, or up to the end.
    for row, turns in (([0] * 99 + [9], 101), ([0, 1], 125)):
        most = (limits.LOOP_TURNS - 1) // turns + 1
        assert not outcome("set", 0, 124, 0, most, *row)
        assert outcome("set", 0, 124, 0, most + 1, *row)[0] == "loop-limit"
