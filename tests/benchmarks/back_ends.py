"""Native code against generated Python, and what native code costs to start.

python tests/benchmarks/back_ends.py [RULESET ...]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

import bgk
from bgk.machine.backends import machine_for
from bgk.machine.playouts import playouts

ROUNDS, SECONDS = 3, 0.3

FIRST_GAME = """
import sys, time, bgk
from bgk.machine.backends import machine_for
from bgk.machine.playouts import playouts

prepared = bgk.load(sys.argv[1]).stage(int(sys.argv[2])).prepared
began = time.perf_counter()  # a large program is compiled by another process
list(playouts(machine_for(prepared, sys.argv[3]), prepared.initial, 0, range(1)))
print(time.perf_counter() - began)
"""


def first_game(name, index, backend):
    """Seconds from a loaded ruleset to the end of one game, in a new process."""
    return float(subprocess.check_output([sys.executable, "-c", FIRST_GAME, name, str(index), backend]))


def moves_a_second(machine, seed):
    began, moves = time.process_time(), 0
    for batch in playouts(machine, machine.prepared.initial, seed, range(10**9)):
        moves += sum(batch.moves)
        if time.process_time() - began > SECONDS:
            break
    return moves / (time.process_time() - began)


def measure(name, index, stage):
    compiling = first_game(name, index, "native")
    extra = statistics.median(
        first_game(name, index, "native") - first_game(name, index, "python") for _ in range(ROUNDS)
    )
    machines = [machine_for(stage.prepared, backend) for backend in ("python", "native")]
    rates = [[moves_a_second(machine, seed) for machine in machines] for seed in range(ROUNDS + 1)][1:]
    python, native = map(statistics.median, zip(*rates, strict=True))
    return f"{python:>12,.0f}{native:>14,.0f}{native / python:>7.0f}{compiling:>10.1f} s{extra:>+12.2f} s"


def main(names):
    print(
        f"{'Moves a second':<16}{'Python':>12}{'native':>14}{'ratio':>7}{'compiling':>12}{'cached start':>14}"
    )
    with tempfile.TemporaryDirectory() as os.environ["BGK_CACHE_DIR"]:
        for name in names:
            stages = bgk.load(name).stages()
            for index, stage in enumerate(stages):
                title = f"{name} {index + 1}" if len(stages) > 1 else name
                print(f"{title:<16}{measure(name, index, stage)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["princess", "krosmaster"])
