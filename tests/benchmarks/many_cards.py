"""Time to the first prompt, and memory to simulate, for a deck in which every card has an effect.

python tests/benchmarks/many_cards.py [CARDS]

Hardly two effects are the same: each has one to three steps, of eight sorts, with numbers of its own.
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

RULES = """
bgk: 1
name: Many cards
players:
  count: 2
  variables: {gold: 0, life: 20, armour: {start: 0, at_most: 30}}
zones:
  deck: {seen_by: nobody}
  hand: {per: player, seen_by: owner}
  discards: {}
pieces:
  card: {starts_in: deck, kinds: cards.csv}
setup:
  - shuffle: deck
  - {for: me, in: players, do: [{draw: 5, from: deck, to: me.hand}]}
actions:
  play:
    choose: {played: me.hand}
    do:
      - {move: played, to: discards}
      - run: played.effect
      - {draw: 1, from: deck, to: me.hand}
play:
  - {take_turns: turn, rounds: 15}
score: me.gold + me.life
"""
STEPS = [
    "{{set: me.gold += {0}}}",
    "{{set: me.life += {0}}}",
    "{{set: me.armour += {1}}}",
    "{{set: opponent.life -= {0}}}",
    "{{set: me.gold += {1} * count(me.hand)}}",
    "{{draw: {1}, from: deck, to: me.hand}}",
    "{{if: me.gold > {0}, then: [set: me.life += {1}]}}",
    "{{for: rival, in: other_players, do: [set: rival.gold -= {1}]}}",
]


def write_game(folder, cards):
    rng = random.Random(1)
    with (folder / "cards.csv").open("w", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["Name", "Cost", "Effect"])
        for number in range(cards):
            steps = rng.sample(STEPS, rng.randint(1, 3))
            effect = ", ".join(each.format(rng.randint(1, 99), rng.randint(1, 4)) for each in steps)
            sheet.writerow([f"Card {number}", rng.randint(0, 9), f"[{effect}]"])
    (folder / "game.yaml").write_text(RULES)
    return folder / "game.yaml"


def measure(title, cache, *arguments):
    command = [sys.executable, "-m", "bgk", *map(str, arguments)]
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    process = subprocess.Popen(command, env=os.environ | {"BGK_CACHE_DIR": str(cache)}, **quiet)
    _, _, usage = os.wait4(process.pid, 0)
    print(
        f"{title:<32}{usage.ru_utime + usage.ru_stime:>6.1f} s{usage.ru_maxrss / 1024:>6.0f} MB", flush=True
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        game, cache = write_game(Path(name), int(sys.argv[1]) if sys.argv[1:] else 3000), Path(name, "cache")
        for number, title in enumerate(("to the first prompt", "the same again")):
            measure(title, cache, "run", game, "--seat", "all=human", "--save", Path(name, f"{number}.json"))
        flags = ["--bots", "random", "--games", 2000, "--jobs", 1]
        measure("2,000 games, compiling included", cache, "simulate", game, *flags)
