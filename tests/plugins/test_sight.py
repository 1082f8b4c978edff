"""The figures are those on which two independent fan tools for Krosmaster Arena agree."""

import pytest

from bgk.machine.backends import machine_for
from small_games import legal, play

# Cells hidden by one blocker at (x, y) from a viewer at (0, 0), on an 8 by 8 board.
HIDDEN = [
    [0, 27, 10, 6, 3, 2, 1, 0],
    [27, 34, 17, 10, 6, 3, 1, 0],
    [10, 17, 19, 10, 6, 4, 2, 0],
    [6, 10, 10, 12, 7, 4, 2, 0],
]
BOARD = "plugins: [sight]\ngrids: {board: {columns: 8, rows: 8}}\n"


def test_what_one_blocker_hides():
    counts = play(BOARD).eval("each(board as blocker, count(board where not can_see(a1, it, blocker)))")
    assert [counts[y * 8 : y * 8 + 8] for y in range(4)] == HIDDEN


def test_all_blocked_triples():
    assert play(BOARD).eval("sum(board as viewer, sum(board, count(cells_between(viewer, it))))") == 15_248


def test_sight_passes_between_two_diagonal_obstacles():
    state = play(BOARD + "pieces: {rock: {count: 2, starts_in: [a2, b1]}}")
    assert state.eval("[can_see(a1, c3, rock), can_see(a1, c1, rock), can_see(a1, b1, rock)]") == [
        True,
        False,
        True,
    ]


def hexes(drawing):
    return play(
        f'plugins: [sight]\ngrids: {{land: {{shape: hex, map: "{drawing}", legend: {{R: {{tags: rock}}}}}}}}'
    )


def test_a_straight_line_of_hexes_is_the_line_of_sight():
    state = hexes(r". . .\n . R .\n. . .")
    assert state.eval("b1.ray(north_east)") == ["b2", "c3"]
    assert state.eval("cells_between(b1, c3)") == ["b2"]
    assert state.eval("[can_see(b1, c3, rock), can_see(b1, a3, rock)]") == [False, True]


def test_a_line_along_the_sides_of_hexes_is_blocked_only_from_both():
    rows = ("R .", ". R", "R R")
    assert [hexes(rf" .\n{row}\n .").eval("can_see(a1, a3, rock)") for row in rows] == [True, True, False]


def test_nothing_off_the_grid_is_in_sight():
    state = play(BOARD + "zones: {box: {}}\npieces: {rock: {starts_in: box}}")
    assert state.eval("[can_see(a1, rock.at, rock), can_see(rock.at, a1, rock)]") == [False, False]


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_a_large_board_is_walked_as_a_small_one_is_looked_up(shape):
    rules = f"plugins: [sight]\ngrids: {{land: {{shape: {shape}, columns: 32, rows: 32}}}}\n"
    rules += "zones: {box: {}}\n"
    rules += "pieces: {rock: {count: 3, starts_in: [p16, c4, box]}, scout: {starts_in: n15}}\n"
    state = play(rules + "turn: [choose: {cell: 'land where can_see(scout.at, it, rock)'}]")
    prepared = state.game.stage(0).prepared
    assert not prepared.hosts
    assert len(legal(state)) == state.eval("count(land where can_see(n15, it, rock))") < 1000
    for viewer in ("a1", "n15", "af32", "q2"):  # from one known cell there are few enough lines for a table
        for word in ("cells_between", "cells_along"):
            walked = f"each(land as v where v == {viewer}, each(land where it.y == 9, {word}(v, it)))"
            assert state.eval(walked) == state.eval(f"each(land where it.y == 9, {word}({viewer}, it))") != []
    assert state.eval("any(rock as r, any(land, r.at == box and can_see(r.at, it, rock)))") is False
    native = machine_for(prepared, "native")
    assert len(native.moves(state._cells, 1)) == len(legal(state))
