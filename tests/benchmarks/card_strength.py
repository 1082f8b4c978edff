"""Whether `bgk simulate` names cards that were planted in a game, and none among cards that are all alike.

    python tests/benchmarks/card_strength.py --seeds 3 --only harbour

Each run takes about a minute of processor time. Fails if a planted card is missed, or a plain one is named.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

GUILDS = Path(__file__).parents[1] / "cases/newcomer/guilds.yaml"
ALIKE = "Name,Wood cost,Coin cost,VP,Effect,Income,Endgame\n" + "".join(
    f"House {n},2,2,3,[set: me.points += 0],[set: me.points += 0],[set: me.points += 0]\n" for n in range(32)
)
HARBOUR = """
extends: harbour
pieces: {card: {kinds: {pearl: {count: 3, cost: 3, coins: 4, fame: 8}, ballast: {count: 3, cost: 4}}}}
"""
LOVE_LETTER = """
extends: love_letter
options: {target: {default: 1}}
pieces:
  card:
    kinds:
      assassin: {count: 1, value: 5, effect: [{for: rival, in: other_players, do: [knock_out: rival]}]}
      fool: {count: 1, value: 0, effect: [knock_out: me]}
"""
# The rules, the cards that must be named, and whether others may be.
GAMES = {
    "guilds": (None, {"Golden Goose": "strong", "Folly": "weak"}, True),
    "alike": (None, {}, False),
    "harbour": (HARBOUR, {"pearl": "strong", "ballast": "weak"}, True),
    "love_letter": (LOVE_LETTER, {"assassin": "strong", "fool": "weak"}, True),
}


def written(name, folder):
    if name == "guilds":
        return GUILDS
    if name == "alike":
        (folder / "guilds.csv").write_text(ALIKE, encoding="utf-8")
        rules = re.sub(r"(?s)modifiers:.*?(?=actions:)", "", GUILDS.read_text(encoding="utf-8"))
        (folder / "alike.yaml").write_text(rules, encoding="utf-8")
        return folder / "alike.yaml"
    (folder / "planted.yaml").write_text("bgk: 1" + GAMES[name][0], encoding="utf-8")
    return folder / "planted.yaml"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--only", nargs="+", choices=GAMES, default=GAMES)
    asked, flags = parser.parse_known_args()
    is_right = True
    for name in asked.only:
        _, planted, allows_others = GAMES[name]
        for seed in range(1, asked.seeds + 1):
            with tempfile.TemporaryDirectory() as folder:
                command = [sys.executable, "-m", "bgk", "simulate", written(name, Path(folder)), *flags]
                printed = subprocess.check_output([*command, "--seed", str(seed), "--json"])
            ranking = json.loads(printed)["cards"]["ranking"]
            named = {each["title"]: each["outlier"] for each in ranking if each["outlier"]}
            print(
                f"{name}, seed {seed}: {named}; from {ranking[0]['title']} to {ranking[-1]['title']}",
                flush=True,
            )
            is_right &= planted.items() <= named.items() if allows_others else planted == named
    return 0 if is_right else 1


if __name__ == "__main__":
    sys.exit(main())
