"""Games with a plugin's Python step in every turn, natively and on the Python back end.

python tests/benchmarks/python_steps.py

Native code recalls the calls that it has made before. So each game is also played with a step that it never
can, since that takes a list, and with the same rule in YAML.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import bgk
from bgk.machine.backends import machine_for
from bgk.machine.playouts import playouts

ROUNDS, SECONDS = 3, 0.3

PLUGIN = '''
import bgk


def drift(game: bgk.Handle, hero: bgk.Piece) -> None:
    """A cell to the east, if that is free."""
    here = game.eval("h.at", h=hero)
    ahead = here and here.offset(1, 0)
    if ahead and game.eval("not c.has(obstacle)", c=ahead):
        game.move(hero, ahead)


def drift_all(game: bgk.Handle, heroes: list[bgk.Piece]) -> None:
    for hero in heroes:
        drift(game, hero)


@bgk.hookimpl
def register_steps():
    return [drift, drift_all]
'''

RULES = """
bgk: 1
extends: {}
plugins: [sight, wind]
triggers:
  wind: {{before: turn, do: [drift: me.hero]}}
  gust: {{after: move, when: to.has(start), do: [say: Whoosh!]}}
"""

IN_YAML = """
procedures:
  drift(hero):
    - if: hero.at != none
      then:
        - let: ahead = first(hero.at.ray(east))
        - if: ahead != none and not ahead.has(obstacle)
          then: [{move: hero, to: ahead}]
"""


def install(folder):
    (folder / "wind.py").write_text(PLUGIN)
    (metadata := folder / "wind-1.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: wind\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[bgk]\nwind = wind\n")
    sys.path.insert(0, str(folder))


def moves_a_second(machine, seed):
    began, moves = time.process_time(), 0
    for batch in playouts(machine, machine.prepared.initial, seed, range(10**9)):
        assert not batch.faults
        moves += sum(batch.moves)
        if time.process_time() - began > SECONDS:
            break
    return moves / (time.process_time() - began)


def measure(name):
    rules = RULES.format(name)
    plain, listing, in_yaml = (
        bgk.load_text(each).stage(0).prepared
        for each in (rules, rules.replace("drift: me.hero", "drift_all: me.hero"), rules + IN_YAML)
    )
    assert plain.hosts and not in_yaml.hosts
    machines = [machine_for(each, backend) for each in (plain, listing) for backend in ("python", "native")]
    machines.append(machine_for(in_yaml, "native"))
    assert len({tuple(lengths(machine)) for machine in machines}) == 1, "they must all play the same games"
    rates = [[moves_a_second(machine, seed) for machine in machines] for seed in range(ROUNDS)]
    python, native, listing_python, listing_native, yaml = map(statistics.median, zip(*rates, strict=True))
    return (
        f"{python:>10,.0f}{native:>12,.0f}{native / python:>7.0f}"
        f"{listing_native / listing_python:>17.1f}{yaml:>18,.0f}"
    )


def lengths(machine):
    return [
        each for batch in playouts(machine, machine.prepared.initial, 0, range(20)) for each in batch.moves
    ]


def main(names):
    rates = f"{'Python':>10}{'native':>12}{'ratio':>7}"
    print(f"{'Moves a second':<24}{rates}{'never recalled':>17}{'native, in YAML':>18}")
    with tempfile.TemporaryDirectory() as folder:
        install(Path(folder))
        for name in names:
            print(f"{name:<24}{measure(name)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["krosmaster/1_catch", "krosmaster/6_fireballs", "krosmaster/7_showdown"])
