"""The finer promises of docs/language.md."""

from small_games import play

CARDS = """
    players: 2
    variables: {by_place: 0, by_list: 0}
    zones: {deck: {seen_by: nobody}, hand: {per: player, seen_by: owner}}
    pieces: {card: {starts_in: deck, kinds: {jack: {value: 11}, king: {value: 13}}}}
"""


def test_let_keeps_a_list_but_a_place_stays_live():
    rules = """
    setup:
      - let: [pile = deck, cards = deck.all(card)]
      - {draw: 1, from: deck, to: red.hand}
      - set: [by_place = count(pile), by_list = count(cards)]
    """
    assert play(CARDS + rules).eval("[by_place, by_list]") == [1, 2]


def test_starting_pieces_are_known_until_they_are_shuffled():
    def faces(state):
        return [piece["face"] for piece in state.view("blue")["places"]["deck"]["pieces"]]

    assert faces(play(CARDS)) == ["jack", "king"]
    assert faces(play(CARDS + "    setup: [shuffle: deck]")) == [None, None]


def test_a_say_hides_a_piece_and_its_columns():
    rules = """
    setup:
      - shuffle: deck
      - {draw: 1, from: deck, to: red.hand, as: drawn, say: "Drew {drawn}, worth {drawn.value}."}
    """
    assert "Drew a card, worth ?." in play(CARDS + rules, "draw king").log("blue")


def test_after_triggers_wait_for_all_on_the_first_event_and_before_triggers_do_not():
    rules = """
    players: 2
    zones: {here: {}, there: {}}
    pieces: {ball: {starts_in: here}}
    triggers:
      mover: {after: wait, do: [{move: ball, to: there, say: Moved.}]}
      second: {after: wait, do: [say: Second.]}
      early: {before: move, do: [say: Before.]}
      late: {after: move, do: [say: After.]}
    """
    assert play(rules, "wait").log("red")[2:6] == ["Before.", "Moved.", "Second.", "After."]


def test_a_bound_applies_only_when_the_variable_is_set():
    rules = """
    players: 2
    variables: {cap: 5, held: {start: 5, at_most: cap}}
    setup: [set: cap = 2]
    turn: [offer: wait, set: held += 1]
    """
    assert [play(rules, *moves).eval("held") for moves in ([], ["wait"])] == [5, 2]
