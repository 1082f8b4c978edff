"""Every word of grids against the model, on one grid and on several of different shapes and sizes."""

import random

import pytest

from grids.model import COMPASS, OUTLINES, STYLES, random_grid
from small_games import play

RELATIVE = ["forward", "forward_right", "right", "back_right", "back", "back_left", "left", "forward_left"]
GAMES = {outline: [(outline, 5)] for outline in OUTLINES} | {
    "three grids": [("squares", 3), ("rhombus", 5), ("top row right", 4)],
    "over 200 places": [("hexagon", 15), ("diagonals", 6), ("other rhombus", 6), ("squares", 4)],
}


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    """The state, and for each grid its name, its model and some of its cells."""
    rng, plans = random.Random(request.param), GAMES[request.param]
    grids = {
        f"land{n}": random_grid(rng, outline, size, f"land{n}." if plans[1:] else "")
        for n, (outline, size) in enumerate(plans)
    }
    written = ", ".join(f"{name}: {grid.written()}" for name, grid in grids.items())
    state = play(f"plugins: [sight]\ngrids: {{{written}}}\ndefine: {{everywhere: {' + '.join(grids)}}}")
    return state, [(name, grid, rng.sample(list(grid.centres), 3)) for name, grid in grids.items()]


def some_cells(game):
    """Each cell is written twice over: as a constant, and as something that is known only in play."""
    state, grids = game
    for _, grid, cells in grids:
        for cell in cells:
            for written in (cell, f"first(everywhere where it == {cell})"):
                yield grid, cell, lambda text, written=written: state.eval(text.replace("HERE", written))


def everywhere(game):
    return [cell for _, grid, _ in game[1] for cell in grid.centres]


def test_names_rows_and_columns(game):
    state, grids = game
    for name, grid, _ in grids:
        assert state.eval(name) == list(grid.centres)
    for grid, cell, ask in some_cells(game):
        letter, number = cell.removeprefix(grid.prefix)[0], cell.removeprefix(grid.prefix)[1:]
        assert ask("[HERE.x, HERE.y]") == [ord(letter) - ord("a") + 1, int(number)]
        row = [each for each in grid.centres if grid.centres[each][1] == grid.centres[cell][1]]
        assert ask("each(HERE.row, it)") == row
        assert ask("each(HERE.column, it)") == [c for c in grid.centres if c.startswith(grid.prefix + letter)]


def test_neighbours_and_directions(game):
    for grid, cell, ask in some_cells(game):
        assert set(ask("HERE.neighbours")) == grid.neighbours(cell)
        around = [grid.toward(cell, way) for way in COMPASS]
        assert ask("HERE.toward(directions)") == list(filter(None, around))
        assert ask("HERE.ray(directions)") == [each for way in COMPASS for each in grid.ray(cell, way)]
        assert set(ask("HERE.diagonals")) == set(filter(None, around[1::2] * (grid.shape == "square")))
        assert ask("in_a_row(HERE, rock)") == grid.rocks_in_a_row(cell)


def test_distances(game):
    for grid, cell, ask in some_cells(game):
        straight, walked = grid.distances(cell), grid.steps(cell, grid.centres.keys() - grid.rocks)
        for written, steps in (
            ("distance(HERE, there)", straight),
            ("distance(there, HERE)", straight),
            ("path_distance(HERE, there, rock)", walked),
        ):
            expected = [steps.get(each, 9999) for each in everywhere(game)]
            assert ask(f"each(everywhere as there, {written})") == expected
        near = {each for each, steps in walked.items() if 0 < steps <= 3}
        assert set(ask("reachable(HERE, 3, rock)")) == near - grid.rocks
        assert set(ask("connected(HERE, rock)")) == grid.steps(cell, grid.rocks).keys() & grid.rocks | {cell}


def test_sight(game):
    state, grids = game
    rng = random.Random(1)
    for _, grid, (viewer, *_) in grids:
        targets = rng.sample(list(grid.centres), min(12, len(grid.centres)))
        for target in targets:
            assert state.eval(f"cells_between({viewer}, {target})") == grid.crossed(viewer, target)
        others = [each for each in everywhere(game) if each not in grid.centres][:2]
        expected = [grid.sees(viewer, each) for each in targets] + [False] * len(others)
        for pair in (f"{viewer}, it", f"it, {viewer}"):
            assert state.eval(f"each([{', '.join(targets + others)}], can_see({pair}, rock))") == expected


@pytest.mark.parametrize("facing", COMPASS[::2])
def test_relative_directions_turn_with_the_seat(facing):
    grid = random_grid(random.Random(facing), "rhombus")
    state = play(f"players: {{seats: {{red: {{facing: {facing}}}}}}}\ngrids: {{land: {grid.written()}}}")
    for turn, way in enumerate(RELATIVE):
        expected = [grid.toward(cell, COMPASS[(COMPASS.index(facing) + turn) % 8]) for cell in grid.centres]
        assert state.eval(f"each([red] as me, land.toward({way}))") == list(filter(None, expected))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("outline", OUTLINES)
def test_every_way_of_drawing_gives_the_same_hexes(outline, style):
    grid = random_grid(random.Random(outline + style), outline)
    state = play(f"grids: {{land: {grid.written(style)}}}")
    found = {each["name"]: set(each["neighbours"]) for each in state.layout["boards"][0]["places"]}
    assert found == {cell: grid.neighbours(cell) for cell in grid.centres}
    assert set(state.eval("rock")) == grid.rocks
    assert not state.game.warnings
