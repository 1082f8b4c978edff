"""Processor time to print a kit of 600 different cards, beside Typst alone on 600 plain ones.

python tests/benchmarks/printing.py [CARDS]
python tests/benchmarks/printing.py RULESET...    prints each of these instead; `shipped` is every game
"""

import csv
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from many_cards import write_game

from bgk.play.game import new_shelf

ICONS = "🐺🦊🐻🦉🐍🌲🔥💧🏰🪓🌙⭐"
PEER = """
import typst
card = 'box(width: 63mm, height: 88mm, stroke: 1pt, inset: 4mm)[Card #n #lorem(20)]'
source = '#set page(margin: 8mm)\\n#grid(columns: 3, ..range({cards}).map(n => ' + card + '))'
typst.compile(source.encode())
"""


def seconds(*arguments):
    before = os.times()
    subprocess.run([sys.executable, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def print_kit(ruleset, folder):
    out = folder / "kit.pdf"
    return f"{seconds('-m', 'bgk', 'print', ruleset, '--out', out):.1f} s, {out.stat().st_size / 1e6:.1f} MB"


def large_deck(folder, cards):
    """Each card has an icon, and an effect of its own that is put into words."""
    write_game(folder, cards)
    with (folder / "cards.csv").open(newline="") as file:
        head, *rows = csv.reader(file)
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(
            [[*head, "look.icon"], *([*row, ICONS[n % len(ICONS)]] for n, row in enumerate(rows))]
        )
    out = folder / "kit.pdf"
    ours, peer = (
        seconds("-m", "bgk", "print", next(folder.glob("*.yaml")), "--out", out),
        seconds("-c", PEER.format(cards=cards)),
    )
    print(f"{cards} cards: {ours:.1f} s, Typst alone {peer:.1f} s; ratio {ours / peer:.0f}")


if __name__ == "__main__":
    asked = sys.argv[1:] or ["600"]
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["BGK_CACHE_DIR"] = scratch
        if asked[0].isdigit():
            large_deck(Path(scratch), int(asked[0]))
        else:
            for ruleset in new_shelf().installed() if asked == ["shipped"] else asked:
                print(f"{ruleset}: {print_kit(ruleset, Path(scratch))}", flush=True)
