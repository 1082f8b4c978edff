"""The keys of the JSON and CSV that bgk gives, each named with the key above it."""

import contextlib
import json
import shutil
import tempfile
from pathlib import Path

from click.testing import CliRunner

import bgk
from bgk.cli import main
from release.replays import played

# The keys below these are the author's names, or values.
BY_NAME = {
    *("actions", "bots", "dice", "faces", "outcomes", "pieces", "places", "players", "seats", "starts"),
    *("symbols", "tracked", "trials", "triggers", "troubles", "turn_order", "types", "values"),
}
OPAQUE = {
    *("as_near", "columns", "cost", "counts", "data", "jumps", "look", "nearest", "options"),
    *("new", "old", "ranks", "refills", "scores", "set", "spare", "teams", "totals", "variables", "visits"),
}
# Some games end in a fault, and the trial may never be passed.
RISKY = """bgk: 1
options: {sides: {default: 6, range: 0..6}}
dice: {die: 1..6}
grids: {field: {columns: sides, rows: 1}}
variables: {tired: false, share: 0}
trials:
  leap:
    do: [{roll: die, as: pips}, {let: is_fresh = not tired}, {set: tired = true}]
    success: is_fresh and pips > 3
turn: [{attempt: leap}, {roll: die, as: pips}, {set: share = 6 / (pips - 1)}]
play: [{take_turns: turn, rounds: 1}]
score: share
"""
DUEL = """bgk: 1
zones: {deck: {seen_by: nobody}, stall: {}, hand: {per: player}, town: {per: player}}
pieces:
  card: {starts_in: deck, kinds: {low: {count: 2, value: 1}, high: {count: 2, value: 2}}}
  gem: {starts_in: stall, kinds: {jade: {value: 1}, ruby: {value: 3}}}
actions:
  build: {choose: {built: me.hand}, do: [{move: built, to: me.town}]}
  buy: {choose: {bought: stall}, do: [{move: bought, to: me.town}]}
setup: [shuffle: deck]
turn: [{draw: 1, from: deck, to: me.hand}, {offer: build, or: pass}, {offer: buy, or: pass}]
play: [{take_turns: turn, rounds: 1}]
score: sum(me.town, it.value)
"""


def _printed(command):
    return json.loads(CliRunner().invoke(main, [*command.split(), "--json"]).stdout)


def json_keys():
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        Path("faulty.yaml").write_text("bgk: 1\nturn: [nap]", encoding="utf-8")
        Path("risky.yaml").write_text(RISKY, encoding="utf-8")
        shutil.copy(Path(__file__).parents[1] / "cases/rules/exploding_die.yaml", ".")
        Path("duel.yaml").write_text(DUEL, encoding="utf-8")
        Path("saga.yaml").write_text("bgk: 1\ncampaign: {adventures: {tic_tac_toe: }}", encoding="utf-8")
        for command in (
            "run princess --seed 1 --seat red=random --seat blue=random --save game.json",
            "replay game.json",
            "check faulty.yaml",
            "odds princess sword",
            "odds pig --do end_turn --of pot",
            "odds risky.yaml",
            "odds exploding_die.yaml",
            "odds risky.yaml --max-states 1",
            "simulate princess --games 20 --seed 1 --jobs 1 --track me.number --csv games.csv",
            "simulate krosmaster --set adventures=3 --games 2 --seed 1 --jobs 1 --backend python",
            "simulate saga.yaml --games 2 --seed 1 --jobs 1 --backend python",
            "simulate pig --games 20 --seed 1 --jobs 1 --sweep target=10,20 --target even --backend python",
            "simulate risky.yaml --games 20 --seed 1 --jobs 1 --track tired --saves saves",
            "simulate risky.yaml --games 2 --seed 1 --jobs 1 --sweep sides=0,6 --saves saves",
            "simulate duel.yaml --bots competent --games 2 --seed 1 --jobs 1 --backend python",
            "simulate duel.yaml --against duel.yaml --games 2 --seed 1 --jobs 1",
        ):
            yield from _keys(
                f"json {command.split()[0]} ", _printed(command.replace("simulate", "simulate --bots random"))
            )
        headings = Path("games.csv").read_text(encoding="utf-8-sig").partition("\n")[0]
        yield from (f"csv {each}" for each in headings.split(","))
    for name in (
        "princess",
        "love_letter",
        "beacons",
        "krosmaster",
        "snakes_and_ladders",
        "hearts",
        "ur",
        "night_fox",
        "brookside",
    ):
        match = bgk.Match(bgk.load(name, options={"adventures": [4]} if name == "krosmaster" else {}), seed=1)
        yield from _keys("json layout ", match.state.layout)
        for _ in range(60):
            match.resolve_chance()
            for seat in match.state.to_move[:1]:
                yield from _keys("json decision ", match.state.decision(seat))
                decision = match.decision(seat)
                match.apply(decision.rng.choice(decision.moves))
                yield from _keys("json view ", match.state.view(seat))
        yield from _keys("json story ", match.state.story(None))
    aiming = bgk.load_text("bgk: 1\ngrids: {board: {map: .}}\nactions: {aim: {touches: board}}").start()
    yield from _keys("json decision ", aiming.decision("red"))
    ended = played(bgk.load("tic_tac_toe"), seed=1).state
    yield from _keys("json view ", ended.view(None))


def _keys(source, data, parent=""):
    if isinstance(data, list):
        for each in data:
            yield from _keys(source, each, parent)
    elif isinstance(data, dict):
        for key, each in data.items():
            yield source + parent + key
            if not (isinstance(each, dict) and key in OPAQUE):
                is_by_name = isinstance(each, dict) and key in BY_NAME
                yield from _keys(source, list(each.values()) if is_by_name else each, f"{key}.")
