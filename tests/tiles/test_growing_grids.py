"""A grid that grows has a cell wherever one is due, however far its pieces go."""

import random

import pytest

from small_games import faults, go, legal, load, play

WAYS = {
    "square": [(0, 1), (1, 0), (0, -1), (-1, 0)],
    "hex": [(1, 1), (1, 0), (0, -1), (-1, -1), (-1, 0), (0, 1)],
}
WANDERERS = """
grids: {land: {grows_with: stone, shape: %s}}
pieces: {stone: {count: 4}}
actions:
  put: {when: spare(stone) > 0, choose: {to: land where it.empty}, do: [{place: stone, to: to}]}
  shift: {choose: {one: stone, to: land where it.empty}, do: [{move: one, to: to}]}
  lift: {choose: {one: stone}, do: [remove: one]}
"""


def cells(state):
    return {name: tuple(place["cell"]) for name, place in state.view(None)["places"].items()}


def stones(state):
    return {name for name, place in state.view(None)["places"].items() if place["pieces"]}


@pytest.mark.parametrize("shape", WAYS)
def test_the_cells_are_those_of_an_endless_board_wherever_the_pieces_drift(shape):
    state, rng, strays = load(WANDERERS % shape).start(), random.Random(5), 0
    go(state, "put m13", "put n13", "put o13", "put p13")
    for step in range(220):
        at = cells(state)
        # One stays while the others go east, so that they come to want its neighbours' names.
        last = min(stones(state) - {"m13"}, key=at.get)
        free = sorted(at.keys() - stones(state), key=lambda name: (-at[name][0], abs(at[name][1]), name))
        goal = free[0 if step % 3 else rng.randrange(4)]
        state.apply(f"shift {last} {goal}")
        now = cells(state)
        held = {now[name] for name in stones(state)}
        assert sorted(now.values()) == sorted(
            held | {(x + a, y + b) for x, y in held for a, b in WAYS[shape]}
        )
        assert all(now[name] == at[name] for name in stones(state))
        strays += any(int(name[1:]) != 9 + (y + 4) % 9 for name, (_, y) in now.items())
    (x, y), far = now[goal], goal
    assert x > 60
    assert strays
    assert state.eval(f"[{far}.x, {far}.y]") == [13 + x, 13 + y]
    assert state.eval(f"distance(m13, {far})") == (max(x, x - y) if shape == "hex" else x + abs(y))
    assert {now[name] for name in state.eval(f"{far}.neighbours")} == {(x + a, y + b) for a, b in WAYS[shape]}


def test_every_piece_can_be_laid_in_one_line():
    state = play((WANDERERS % "square").replace("count: 4", "count: 40"), "put m13")
    for _ in range(39):
        state.apply("put " + max(cells(state), key=cells(state).get))
    assert max(cells(state).values()) == (40, 0)
    assert (
        state.eval("[in_a_row(m13, stone), count(m13.ray(east)), count(connected(m13, stone))]") == [40] * 3
    )


def test_an_empty_grid_is_its_centre():
    state = play(WANDERERS % "square", "put m13", "put m14", "lift m13", "lift m14")
    assert legal(state) == ["put m13"]
    assert state.eval("land.centre") == "m13"
    assert state.eval("land.empty")


def test_each_player_may_have_one():
    rules = """
    grids: {garden: {grows_with: bed, per: player}}
    pieces: {bed: {count: 3, per: player}}
    actions: {dig: {choose: {to: me.garden where it.empty}, do: [{place: bed, to: to}]}}
    """
    state = play(rules, "dig m13", "dig m13", "dig n13")
    assert [state.eval(f"count({seat}.garden)") for seat in ("red", "blue")] == [8, 5]
    assert state.eval("blue.garden.centre.toward(west)") == "blue.garden.l13"


@pytest.mark.parametrize(
    ("grid", "more", "code"),
    [
        ("grows_with: stone, rows: 3", "", "wrong-arguments"),
        ("grows_with: stone, variables: {a: 0}", "", "wrong-arguments"),
        ("grows_with: stones", "", "unknown-name"),
        ("grows_with: stone", "score: count(land.centre.row)", "wrong-type"),
        ("grows_with: stone", "zones: {pit: {per: land}}", "not-fixed"),
    ],
)
def test_what_needs_fixed_cells_is_refused(grid, more, code):
    assert faults(f"grids: {{land: {{{grid}}}}}\npieces: {{stone: {{count: 2}}}}\n{more}\nplay: []") == [code]


def test_a_guard_can_try_a_move_that_makes_it_grow():
    whole = "afterwards(count(connected(to, stone)) == count(stone))"
    rules = (WANDERERS % "square").replace("do: [{move", f'require: "{whole}", do: [{{move')
    state = play(rules, "put m13", "put n13", "put o13")
    assert [each for each in legal(state) if each.startswith("shift n13")] == []
    assert "shift m13 p13" in legal(state)
    assert "shift m13 l13" not in legal(state)
