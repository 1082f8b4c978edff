"""Each limit on rules and play: at it and past it. The limits on files are in `document/test_limits.py`."""

import pytest

import bgk
from bgk import limits
from bgk.lab.adapters.observations import Observations
from limits.capped import capped, only_on_linux

pytestmark = only_on_linux
HUGE = 2_000_000_000
WAIT = "actions: {wait: {}}\n"


def outcome(rules, moves):
    try:
        state = bgk.load_text("bgk: 1\n" + rules).start()
        for _ in range(moves):
            state.apply(state.legal_moves()[-1])
        state.view(None)
    except bgk.RulesetError as refusal:
        return [(each.code, each.message, each.span and each.span.line) for each in refusal.diagnostics]
    return []


def lines(pattern, count):
    """`#` is each number, and `@` the next."""
    return "".join(pattern.replace("#", str(n)).replace("@", str(n + 1)) + "\n" for n in range(count))


def nested(step, depth):
    return "setup: " + f"[{{{step}, do: " * depth + "[{set: n += 1}]" + "}]" * depth + "\nvariables: {n: 0}\n"


def doubling_definitions(depth):
    return f"variables: {{n: 0}}\nscore: d0\ndefine:\n{lines('  d#: d@ + d@', depth)}  d{depth}: n\n"


def doubling_procedures(depth):
    last = f"  p{depth}: [{{set: n = 1 - n, quietly: true}}]\n"
    return f"variables: {{n: 0}}\nsetup: [p0]\nprocedures:\n{lines('  p#: [p@, p@]', depth)}{last}"


def counting_to(turns):
    return f"variables: {{n: 0}}\nsetup: [{{while: n < {turns}, quietly: true, do: [{{set: n += 1}}]}}]\n"


SEATS = "limit-seats", limits.SEATS
PIECES = "limit-pieces", limits.PIECES
PLACES = "limit-places", limits.PLACES
DEPTH = "limit-expression-depth", limits.EXPRESSION_DEPTH
INSTRUCTIONS = "limit-instructions", limits.INSTRUCTIONS
ENTRIES = "limit-table-entries", limits.TABLE_ENTRIES
LOOPS = "limit-nested-loops", limits.NESTED_LOOPS
TURNS = "limit-loop-turns", limits.LOOP_TURNS
MOVES = "limit-legal-moves", limits.LEGAL_MOVES

PAST = {
    "seats": (SEATS, "players: {count: 17}\n"),
    "a range of seats": (SEATS, "players: {count: 1..1000}\n"),
    "pieces": (PIECES, "pieces: {coin: {count: 4097}}\n"),
    "pieces for each player": (PIECES, f"pieces: {{coin: {{per: player, count: {HUGE}}}}}\n"),
    "cells": (PLACES, f"grids: {{field: {{columns: {HUGE}, rows: {HUGE}}}}}\n"),
    "a drawn map": (PLACES, "grids:\n  field:\n    map: |\n" + lines("      " + "." * 300, 300)),
    "spaces": (PLACES, "tracks: {road: {spaces: 4097}}\n"),
    "lanes": (PLACES, "tracks: {road: {spaces: 4000, per: 1..4000}}\n"),
    "a gap": (
        PLACES,
        f"tracks: {{road: {{landmarks: [a, b], spacing: {HUGE}, routes: [{{via: [a, ..., b]}}]}}}}\n",
    ),
    "zones": (PLACES, "zones: {box: {per: 1..3000}, bag: {per: 1..3000}}\n"),
    "brackets": (DEPTH, f"score: {'(' * 100_000}1{')' * 100_000}\n"),
    "signs": (("limit-expression-depth", limits.TERMS), f"score: 1{' + 1' * 5_000}\n"),
    "definitions": (DEPTH, f"score: d0\ndefine:\n{lines('  d#: d@', 40)}  d40: 1\n"),
    "instructions": (INSTRUCTIONS, doubling_definitions(30)),
    "table entries": (
        ENTRIES,
        "tracks: {road: {spaces: 4000, variables: {marks: {per: 1..4000, start: 0}}}}\n",
    ),
    "nested loops": (LOOPS, nested("while: n < 1", 17)),
    "a chain of procedures": (
        ("limit-nesting", None),
        f"setup: [p0]\nprocedures:\n{lines('  p#: [p@]', 2000)}  p2000: []\n",
    ),
    "a loop": (TURNS, counting_to(HUGE)),
    "loops within loops": (TURNS, nested("repeat: 1000, quietly: true", 4)),
    "procedures that double": (INSTRUCTIONS, doubling_procedures(23)),
    "a query": (TURNS, f"end: [{{when: 'sum(1..{HUGE}, it % 2) < 0'}}]\n"),
    "a listing": (TURNS, f"turn: [{{choose: {{n: '1..{HUGE} where it < 0'}}}}]\n"),
    "legal moves": (MOVES, "turn: [{choose: {a: 1..257, b: 1..256}}]\n"),
}
WITHIN = {
    "seats": "players: {count: 16}\n",
    "pieces and places": "grids: {field: {columns: 64, rows: 64}}\n"
    "pieces: {coin: {count: 4096, starts_in: field}}\n",
    "a deck": "zones: {deck: {seen_by: nobody}, table: {}}\n"
    "pieces:\n  card:\n    starts_in: deck\n    kinds:\n"
    + lines("      k#: {value: #}", 4096)
    + "setup: [{shuffle: deck}, {draw: 1, from: deck, to: table}]\n",
    "towns": f"maps:\n  land:\n    places:\n{lines('      t#: {links: [t@]}', 4095)}      t4095: {{}}\n"
    "end: [{when: 'distance(t0, t4095) < 5'}]\n",
    "actions": "turn: [{offer: actions}]\nactions:\n" + lines("  a#: {}", 300),
    "brackets": f"score: {'(' * 30}1{')' * 30}\n",
    "nested loops": nested("while: n < 1", 16),
    "a loop": counting_to(limits.LOOP_TURNS - 1),
    "legal moves": "setup: [{choose: {a: 1..256, b: 1..256}, by: red}]\n",
}
# Not limits of their own, but they must be refused as quickly.
ABSURD = {
    "seats": f"players: {{count: 1..{HUGE}}}\n",
    "a die": f"dice: {{die: 1..{HUGE}}}\n",
    "dice at once": f"dice: {{die: 1..6}}\nsetup: [{{roll: die, count: {HUGE}}}]\n",
    "dice to keep": "dice: {die: 1..1000}\nsetup: [{roll: die, count: 30, throws: 2}]\n",
    "zones": f"zones: {{box: {{per: 1..{HUGE}}}}}\n",
    "spaces": f"tracks: {{road: {{spaces: 1..{HUGE}}}}}\n",
    "an option": f"options: {{size: {{default: 1, one_of: 1..{HUGE}}}}}\n",
    "a list": f"setup: [{{let: all = sorted(1..{HUGE})}}]\n",
    "misspellings": f"variables:\n{lines('  counter_#: 0', 300)}setup:\n"
    + lines("  - set: cuonter_# = 1", 1000),
}


def with_actions(rules):
    return rules if "actions:" in rules else rules + WAIT


@pytest.mark.parametrize("case", PAST)
def test_past_a_limit(case):
    (expected, limit), rules = PAST[case]
    ((code, message, line),) = capped(outcome, with_actions(rules), 1)
    assert code == expected and line
    assert limit is None or (f"{limit:,}" in message and "limit" in message)


@pytest.mark.parametrize("case", WITHIN)
def test_within_the_limits(case):
    assert capped(outcome, with_actions(WITHIN[case]), 2) == []


@pytest.mark.parametrize("case", ABSURD)
def test_absurd_sizes(case):
    faults = capped(outcome, with_actions(ABSURD[case]), 1)
    assert faults and all(line > 1 and code != "internal" for code, _, line in faults)


def test_moves_in_a_game():
    ((code, message, _),) = capped(outcome, WAIT, limits.MOVES_IN_A_GAME + 1)
    assert code == "limit-moves" and f"{limits.MOVES_IN_A_GAME:,}" in message


def observing(rules):
    with pytest.raises(bgk.RulesetError) as refusal:
        Observations(bgk.load_text("bgk: 1\n" + rules))
    return str(refusal.value)


def test_entries_in_an_observation():
    rules = "grids: {field: {columns: 32, rows: 32}}\npieces:\n  tile:\n    kinds:\n" + lines(
        "      k#:", 1100
    )
    assert capped(observing, rules + WAIT).startswith("error[limit-observation]")
