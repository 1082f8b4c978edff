"""Tracks and grids."""

import pytest

from small_games import legal, load, play


def race(track, *moves):
    return play(
        f"""
        tracks: {{road: {{spaces: 0..9, {track}}}}}
        pieces: {{pawn: {{starts_in: first(road)}}}}
        actions: {{go: {{choose: {{far: -20..20}}, do: [{{advance: pawn, spaces: far}}]}}}}
    """,
        *moves,
    ).eval("pawn.at.number")


@pytest.mark.parametrize(("rule", "space"), [("stop", 9), ("stay", 7), ("bounce", 6), ("wrap", 2)])
def test_overshoot(rule, space):
    assert race(f"overshoot: {rule}", "go 7", "go 5") == space


def test_going_back_stops_at_the_start():
    assert race("overshoot: stop", "go 2", "go -5") == 0


def test_a_jump_is_taken_once_and_only_on_landing():
    assert [race("jumps: {2: 6, 6: 1}", move) for move in ("go 2", "go 3", "go 6")] == [6, 3, 1]


def test_a_route_may_cross_zones_and_cells():
    state = play("""
        zones: {home: {per: player}}
        grids: {board: {columns: 2, rows: 2}}
        tracks:
          course:
            overshoot: stay
            routes: [{for: red, via: [me.home, a1, b1]}, {for: blue, via: [me.home, a2, b1]}]
        pieces: {stone: {per: player, count: 2, starts_in: me.home}}
        actions: {go: {choose: {runner: me.stone}, do: [{advance: runner, spaces: 1}]}}
    """)
    assert legal(state) == ["go red.stone"]
    state.apply("go stone")
    assert state.eval("each(stone, it.ahead(2))") == ["b1"] * 3
    assert state.eval("each(blue.route, it)") == ["blue.home", "a2", "b1"]


def test_one_track_for_each_of_a_list():
    state = play("""
        tracks: {lane: {per: 2..4, spaces: it}}
        pieces: {marker: {starts_in: "first(lane[3])"}}
        setup: [{advance: marker, spaces: 9}]
    """)
    assert state.eval("[marker.at == last(lane[3]), marker in lane[4], count(lane) == 9]") == [
        True,
        False,
        True,
    ]


def test_relative_directions_follow_the_seat():
    rules = """
        players: {seats: {red: , blue: , green: {facing: west}}}
        grids: {board: {columns: 3, rows: 3}}
        turn: [choose: {to: "b2.toward([forward, back_left])"}]
    """
    state, offered = play(rules), []
    for _ in range(3):
        offered.append([move.args[0] for move in state.legal_moves()])
        state.apply(state.legal_moves()[0])
    assert offered == [["b3", "a1"], ["b1", "c3"], ["a2", "c1"]]


def test_hexes_with_no_map_have_every_second_row_set_right():
    state = play("grids: {land: {columns: 4, rows: 4, shape: hex}}")
    assert state.eval("b3.neighbours") == ["b2", "c2", "a3", "c3", "b4", "c4"]
    assert state.eval("a4.ray(south_east)") == ["a3", "b2", "b1"]


@pytest.mark.parametrize("grid", ["shape: hex", "diagonals: true", "shape: square"])
@pytest.mark.parametrize("size", [5, 15])
def test_distance_is_the_shortest_path(grid, size):
    state = play(f"grids: {{land: {{columns: {size}, rows: {size}, {grid}}}}}")
    assert state.eval(
        "all([c2, a5, e4] as start, all(land, distance(start, it) == path_distance(start, it)))"
    )


def test_cells_can_depend_on_the_player_count():
    rules = """
        players: {count: 2..3}
        pieces: {coin: {count: 9}}
        grids:
          board:
            map: "k3-"
            legend:
              k: {place: coin}
              3: [{place: coin, when: player_count == 3}, {tags: start}]
              "-": {hole: true}
    """
    states = [load(rules, count).start() for count in (2, 3)]
    assert [state.eval("coin.at") for state in states] == [["a1"], ["a1", "b1"]]
    assert states[0].eval("board - start") == ["a1"]


def test_a_numbered_space_may_be_typed_by_its_number():
    rules = """
        tracks: {road: {spaces: 1..9}}
        pieces: {pawn: {count: 2, starts_in: "[road[1], road[2]]"}}
        actions: {hop: {choose: {runner: pawn, to: road}, do: [{move: runner, to: to}]}}
    """
    state = play(rules, "hop 2 8", "hop road[1] road_3")
    assert [str(move) for move in state.history] == ["hop road_2 road_8", "hop road_1 road_3"]


def test_a_route_may_end_in_a_players_own_lane():
    rules = """
        tracks:
          lane: {spaces: 1..3, per: player}
          ring: {spaces: 1..4, routes: [{via: [ring, me.lane]}]}
        pieces: {pawn: {per: player, starts_in: "ring[4]"}}
        actions: {go: {do: [{advance: me.pawn, spaces: 2}]}}
    """
    state = play(rules, "go", "go")
    assert state.eval("players.pawn.at") == ["lane_red_2", "lane_blue_2"]
    assert state.eval("[count(blue.route), blue.pawn.progress]") == [7, 5]


def test_a_cell_needs_no_grid_if_only_one_can_be_meant():
    rules = """
        grids: {sea: {columns: 2, rows: 2}, sky: {columns: 2, rows: 2}}
        actions: {fire: {choose: {cell: sky}}}
    """
    assert str(play(rules, "fire b2").history[0]) == "fire sky.b2"
