"""Declared tables, pieces that a map holds back, and the places that a move touches."""

from small_games import faults, go, play

SPELLS = """
sections:
  spells:
    of: spell
    columns:
      cost: {default: 2}
      school: {one_of: [fire, ice]}
      ready: {holds: condition, default: true}
      say: {holds: story}
variables: {mana: 3}
actions:
  cast:
    choose: {known: spell where it.ready}
    cost: {mana: known.cost}
    do: [run: known.say]
  wait:
"""


def test_a_row_takes_defaults_and_its_condition_is_worked_out_in_play():
    state = play(
        SPELLS + 'spells: {spark: {say: "{me} sparks."}, nova: {cost: 1, ready: mana < 3 * this.cost}}'
    )
    assert [str(each) for each in state.legal_moves()] == ["cast spark", "wait"]
    go(state, "cast spark")
    assert "Red sparks." in state.log("red")
    assert [str(each) for each in state.legal_moves()] == ["cast nova", "wait"]


def test_a_table_may_be_left_empty():
    assert [str(each) for each in play(SPELLS).legal_moves()] == ["wait"]


def test_a_story_that_nothing_tells_is_still_checked():
    untold = SPELLS.replace("run: known.say", "say: Done.")
    assert faults(untold + 'spells: {spark: {say: "{mee} sparks."}}') == ["unknown-name"]


def test_faults_of_a_section():
    assert faults(SPELLS + "spells: {spark: {ready: this.ready}}") == ["recursion"]
    assert faults(SPELLS + "spells: [{spark: {}}]") == ["wrong-type"]
    assert faults("sections: {zones: {of: zone}}") == ["name-clash"]


def test_a_map_holds_its_pieces_back_until_they_are_set_out():
    state = play("""
        pieces: {coin: {count: 3}}
        variables: {placed: 0}
        grids: {board: {map: c c . c, legend: {c: {place: coin}}, starts_empty: true}}
        actions: {light: {do: [set_out: "[a1, c1, d1]"]}}
        triggers: {counting: {after: place, do: [set: placed += 1]}}
    """)
    assert state.eval("coin.at") == []
    assert go(state, "light").eval("coin.at") == ["a1", "d1"]
    assert state.eval("placed") == 2


def test_a_map_that_shows_too_many_pieces_is_refused_before_they_are_set_out():
    board = "grids: {board: {map: c c, legend: {c: {place: coin}}, starts_empty: true}}"
    assert faults(f"pieces: {{coin: }}\n{board}\nactions: {{light: {{do: [set_out: board]}}}}") == [
        "none-left"
    ]


def test_a_move_does_not_tell_what_it_touches_if_a_secret_decides_that():
    state = play("""
        pieces: {spy: {per: player, position_seen_by: owner, starts_in: b1}}
        grids: {board: {columns: 3, rows: 1}}
        actions:
          shout: {touches: me.spy.at.neighbours}
          snoop: {touches: opponent.spy.at.neighbours}
    """)
    assert [each.get("touches") for each in state.decision("red")["moves"]] == [["a1", "c1"], None]
