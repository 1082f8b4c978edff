"""Random rulesets whose rules are queries within queries on a board. Some are at fault in play."""

import json
import random
import re

HOLE = re.compile(r"<([a-z:]+)>")
# For each sort of expression, its plain forms and then those that hold others.
FORMS = {
    "cell": (
        ["b2", "me.hero.at", "opponent.hero.at"],
        [
            "first(<cells>)",
            "last(<cells>)",
            "<cell>.toward(<way>)",
            "(<cells>)[2]",
            "(<cell> if <test> else c3)",
        ],
    ),
    "way": (["north", "south_east", "forward", "left"], ["(east if <test> else west)"]),
    "what": (["me", "opponent", "stone", "me.stone", "wall", "hero"], ["(board where <test:it>)"]),
    "cells": (
        ["board", "wall", "[a1, b2, a1]", "me.stone.at", "kept"],
        [
            *("<cell>.ray(<way>)", "<cell>.neighbours", "<cell>.toward(directions)", "(<cells>).diagonals"),
            *("(<cells> where <test:it>)", "(board where <test:it>)", "before(<cells>, <test:it>)"),
            *("take(<number>, <cells>)", "unique(<cells>)", "reversed(<cells>)", "each(<cells>, <cells:it>)"),
            *("(<cells> + <cells>)", "(<cells> - <cell>)", "(<cells> if <test> else <cells>)"),
            *(
                "connected(<cell>, <what>)",
                "reachable(<cell>, <number>, <what>)",
                "lowest(<cells>, <number:it>)",
            ),
            *("ring(<cell>)", "file(<cell>)", "(<cells> where it.y >= <cell>.y and <test:it>)", "home(me)"),
        ],
    ),
    "number": (
        ["0", "1", "2", "3", "round"],
        [
            *("count(<cells>)", "count(<cells>, <test:it>)", "sum(<cells>, <number:it>)", "<cell>.x"),
            *("path_distance(<cell>, <cell>, <what>)", "path_distance(<cell>, <cells>, <what>)"),
            *("in_a_row(<cell>, me)", "(6 / <number>)", "twice(<number>)", "crowd(<cell>)", "spaced(<cell>)"),
        ],
    ),
    "test": (
        ["round % 2 == 0", "me == red"],
        [
            *("<cell>.empty", "<cell>.has(<what>)", "any(<cells>)", "any(<cells>, <test:it>)"),
            *("all(<cells>, <test:it>)", "<cell> in <cells>", "not (<test>)", "(<test> and <test>)"),
            *("(<test> or <test>)", "<number> < <number>", "count(<cells>) == 2", "3 <= count(<cells>)"),
            *(
                "few(count(<cells>))",
                "<cell>.y > 2",
                "in_a_row(<cell>, <what>) >= 3",
                "2 > in_a_row(<cell>, <what>)",
            ),
        ],
    ),
}
RULES = """
bgk: 1
players: 2
grids:
  board:
    map: |
      . r . . w
      r w . b .
      . . r b .
      R . w b B
    legend:
      w: {tags: [wall]}
      r: {place: red.stone}
      b: {place: blue.stone}
      R: {place: red.hero}
      B: {place: blue.hero}
pieces:
  hero: {per: player}
  stone: {per: player, count: 20}
variables:
  kept: {list_of: board, at_most: 60}
  total: 0
define:
  ring(cell): unique(cell.neighbours.neighbours) - cell
  file(cell): board where it.x == cell.x
  home(side): each(1..2 if side == red else 3..4, board.a1.ray(east)[it])
  crowd(cell): count(board, distance(it, cell) < 3)
  free(cell): count(cell.neighbours, it.empty)
  spaced(cell): free(cell) * (free(cell) if free(b2) > 1 else free(me.hero.at)) + free(b2)
  twice(n): n + n
  few(n): n > 0 and n < 3 or n == 5
actions:
  act:
    choose: {cell: <cells>}
    require: <test:cell>
    do:
      - {say: "{cell}: {total}, {kept}"}
      - set: <total:cell>
      - set: <kept:cell>
      - {place: me.stone, to: cell}
  walk:
    choose: {to: me.hero.at.neighbours}
    do: [{move: me.hero, to: to}, set: kept = kept + to - first(kept)]
"""


def ruleset(seed):
    rng = random.Random(seed)

    def filled(text, depth, names):
        def part(hole):
            sort, _, name = hole[1].partition(":")
            return expression(sort, depth, {*names, name} - {""})

        return HOLE.sub(part, text)

    def expression(sort, depth, names):
        if sort in ("total", "kept"):
            return (
                f"total = {expression('number', depth, names)}"
                if sort == "total"
                else (f"kept {rng.choice(['=', '+='])} take(3, {expression('cells', depth, names)})")
            )
        plain, nested = FORMS[sort]
        if sort == "cell" and names and rng.random() < 0.7:
            return rng.choice(sorted(names))
        chance_of_plain = 0.6 if sort in ("cell", "way", "what") else 0.1
        if (depth <= 0 and sort != "test") or rng.random() < chance_of_plain:
            return rng.choice(plain)
        return filled(rng.choice(nested if depth > 0 else nested[:2]), depth - 1, names)

    return HOLE.sub(lambda hole: json.dumps(filled(hole[0], 3, set())), RULES)
