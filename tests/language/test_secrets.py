"""Piles, who has seen what, and sampling."""

import random
from fractions import Fraction

import pytest

import bgk
from bgk import conformance
from small_games import faults, go, legal, load, play

CARDS = """
    zones:
      deck: {seen_by: nobody}
      aside: {seen_by: nobody}
      hand: {per: player, seen_by: owner}
      table:
    pieces:
      card: {starts_in: deck, kinds: {ace: {count: 2}, king: , queen: }}
"""
DEALT = (
    CARDS
    + """
    setup: [shuffle: deck, {draw: 2, from: deck, to: red.hand}, {draw: 1, from: deck, to: blue.hand}]
    actions:
      wait:
      peek: {do: [{show: opponent.hand, to: me}]}
      stash: {choose: {picked: me.hand}, do: [{move: picked, to: aside}]}
      lay: {choose: {picked: me.hand}, do: [{move: picked, to: table}]}
      steal: {choose: {picked: opponent.hand}, do: [{move: picked, to: me.hand}]}
      mix: {do: [{move: card, to: deck}, shuffle: deck]}
"""
)


def chances(state):
    return {str(move): move.probability for move in state.legal_moves()}


def seen(state, seat, place):
    return [piece["face"] for piece in state.view(seat)["places"][place]["pieces"]]


def test_a_shuffled_pile_is_drawn_by_chance():
    state = play(DEALT)
    assert chances(state) == {
        "draw ace": Fraction(1, 2),
        "draw king": Fraction(1, 4),
        "draw queen": Fraction(1, 4),
    }
    assert chances(go(state, "draw ace king")) == {"draw ace": Fraction(1, 2), "draw queen": Fraction(1, 2)}


def test_layers_keep_their_order():
    state = play(
        CARDS
        + """
    setup:
      - {move: deck where it is ace, to: aside}
      - {move: first(deck where it is king), to: table}
      - {move: first(aside), to: deck}
      - shuffle: deck
      - {move: table, to: aside}
      - shuffle: aside
      - {move: aside, to: deck, at: bottom}
      - {draw: 4, from: deck, to: table}
    """
    )
    assert set(chances(state)) == {"draw ace", "draw queen"}
    assert set(chances(go(state, "draw queen ace"))) == {"draw ace", "draw king"}


def test_pieces_can_be_shuffled_onto_a_pile():
    rules = CARDS + "    setup: [{shuffle: deck where it is ace, to: aside}, {shuffle: deck, to: aside}]"
    assert play(rules).eval("aside.all(ace)") == ["ace", "ace"]
    assert set(chances(play(rules[:-1] + ", {draw: 1, from: aside, to: table}]"))) == {
        "draw king",
        "draw queen",
    }


def test_part_of_a_shuffled_pile_is_a_random_part():
    state = play(CARDS + "    setup: [shuffle: deck, {move: first(deck), to: aside}, shuffle: aside]")
    assert set(chances(state)) == {"draw ace", "draw king", "draw queen"}


def test_searching_a_shuffled_pile_needs_no_chance():
    state = play(CARDS + "    setup: [shuffle: deck, {move: first(deck where it is king), to: table}]")
    assert state.eval("table.kind") == ["king"]


def test_taking_its_top_does():
    assert play(CARDS + "    setup: [shuffle: deck, {move: first(deck), to: table}]", "draw queen").eval(
        "table.kind"
    ) == ["queen"]


def test_its_top_has_no_face_to_read():
    assert faults(CARDS + "    setup: [shuffle: deck, {if: first(deck) is ace, then: [say: Oh]}]") == [
        "not-drawn"
    ]


def test_a_peek_at_a_pile_fixes_the_card():
    state = play(
        CARDS
        + """
    setup: [shuffle: deck, {show: first(deck), to: red}, {draw: 1, from: deck, to: blue.hand}]
    """,
        "draw king",
    )
    assert not state.is_chance
    assert [seen(state, seat, "blue.hand") for seat in ("red", "blue", None)] == [["king"], ["king"], [None]]


def test_an_empty_pile_can_be_refilled_in_the_middle_of_a_draw():
    state = play(
        CARDS
        + """
    setup:
      - {draw: 3, from: deck, to: table}
      - {draw: 9, from: deck, to: red.hand, as: drawn, if_none: [{move: table, to: deck}]}
      - say: "{count(drawn)} drawn"
    """
    )
    assert state.log(None)[-2] == "4 drawn"


def test_pieces_are_named_as_the_chooser_sees_them():
    assert legal(play(DEALT, "draw ace ace king")) == [
        "wait",
        "peek",
        "stash ace",
        "lay ace",
        "steal blue.hand.1",
        "mix",
    ]


def test_a_peek_lasts_through_public_moves_until_a_shuffle():
    state = play(DEALT, "draw ace king queen", "peek", "steal red.hand.1", "draw king")
    assert seen(state, "red", "blue.hand") == ["king", "queen"]
    assert seen(go(state, "mix"), "red", "deck") == [None] * 4


def test_a_secret_pick_clears_a_peek():
    state = play(DEALT, "draw ace king queen", "wait", "peek", "stash king")
    assert seen(state, "blue", "red.hand") + seen(state, "blue", "aside") == [None, None]
    assert state.log("blue")[-3:-1] == ["Red stashes a card.", "A card goes to the aside."]
    assert seen(state, "red", "aside") == ["king"]


def test_a_card_that_is_played_face_up_is_named_at_once():
    assert "Red lays a king." in play(DEALT, "draw ace king queen", "lay king").log("blue")


def test_samples_leave_peeked_cards_in_place():
    state, rng = play(DEALT, "draw ace king queen"), random.Random(1)
    assert {state.sample("red", rng).eval("first(blue.hand)") for _ in range(40)} == {"ace", "queen"}
    go(state, "peek")
    assert {state.sample("red", rng).eval("first(blue.hand)") for _ in range(40)} == {"queen"}


COUNTED = """
    zones:
      stock: {seen_by: nobody, counted: true}
      spare: {seen_by: nobody}
      deck: {per: player, seen_by: nobody, counted: true}
    pieces: {card: {starts_in: spare, kinds: [a, b, c, d, e, f, g]}}
    setup:
      - {move: "take(2, spare)", to: red.deck}
      - shuffle: red.deck
      - {move: "take(2, spare)", to: stock}
      - shuffle: stock
      - shuffle: spare
      - {move: spare, to: stock}
"""


def test_samples_respect_what_everyone_has_counted():
    state, rng = play(COUNTED), random.Random(1)
    assert state.view(None)["counted"] == [
        {"places": ["stock"], "faces": {"e": 1, "f": 1, "g": 1}},
        {"places": ["stock"], "faces": {"c": 1, "d": 1}},
        {"places": ["red.deck"], "faces": {"a": 1, "b": 1}},
    ]
    samples = [state.sample("blue", rng) for _ in range(30)]
    assert {"".join(each.eval("red.deck.kind")) for each in samples} == {"ab", "ba"}
    assert {"".join(each.eval("stock.kind")[3:]) for each in samples} == {"cd", "dc"}


LIARS = """
    dice: {die: 1..6}
    players: {variables: {cup: {list_of: die, seen_by: owner}, plan: {one_of: [fight, flee], seen_by: owner}}}
    turn:
      - {roll: die, count: 2, as: faces, secret: true}
      - set: me.cup = faces
      - {choose: {intent: [fight, flee]}, secret: true}
      - set: me.plan = intent
"""


def test_secret_variables_are_hidden_and_guessed():
    state, rng = play(LIARS, "roll 2 5", "choose flee"), random.Random(1)
    assert state.view("blue")["players"]["red"]["variables"] == {"cup": ["?", "?"], "plan": "?"}
    assert state.log("blue")[1:3] == ["Red rolls in secret.", "Red chooses in secret."]
    assert {state.sample("blue", rng).eval("red.plan") for _ in range(30)} == {"fight", "flee"}
    assert state.sample("red", rng).eval("red.cup") == [2, 5]


FACE_DOWN = """
    grids: {field: {columns: 2, rows: 2}}
    zones: {bag: {seen_by: nobody}}
    pieces:
      tile:
        starts_in: bag
        seen_by: nobody
        kinds: {gold: {worth: 3}, rock: {count: 3}}
        variables: {left: it.worth}
    setup: [shuffle: bag, {for: cell, in: field, do: [{draw: 1, from: bag, to: cell}]}]
    actions:
      look: {choose: {target: tile}, do: [{show: target, to: me}]}
      forget: {do: [hide: tile]}
"""


def test_face_down_pieces_keep_what_is_printed_on_them():
    state = play(FACE_DOWN, "draw rock gold rock rock", "look b1")
    pieces = [state.view(seat)["places"]["b1"]["pieces"][0] for seat in ("red", "blue")]
    assert [(each["face"], each["variables"]["left"]) for each in pieces] == [("gold", 3), (None, "?")]
    assert seen(go(state, "forget"), "red", "b1") == [None]


BLUFF = """
    grids: {row: {columns: 6, rows: 1}}
    zones: {deck: {seen_by: nobody}, hand: {per: player, seen_by: owner}}
    pieces: {card: {starts_in: deck, seen_by: nobody, kinds: [a, b, c, d, e, f]}}
    setup: [shuffle: deck, {for: me, in: players, do: [{draw: 3, from: deck, to: me.hand}]}]
    actions:
      lay: {choose: {picked: me.hand}, do: [{move: picked, to: first(row where it.empty)}]}
      point: {choose: {target: card where it in row}, limit: 2 per game}
      wait: {when: me.hand.empty}
"""


def test_the_order_of_moves_does_not_say_which_card_was_laid():
    dealt = "draw a b c d e f"
    orders = {
        tuple(legal(play(BLUFF, dealt, f"lay {one}", "lay d", f"lay {two}"))) for one, two in ("ab", "ba")
    }
    assert orders == {("lay f", "lay e", "point a1", "point b1", "point c1")}


@pytest.mark.parametrize(
    "rules", [DEALT, LIARS, FACE_DOWN, BLUFF], ids=["cards", "liars", "face down", "bluff"]
)
def test_these_games_conform(rules):
    game = load(rules)
    for check in conformance.CHECKS:
        check(game)


@pytest.mark.parametrize("count", ["", "count: 1, "])
def test_a_secret_lot_from_a_pile_in_known_order_is_not_followed(count):
    game = bgk.load_text(f"""
bgk: 1
zones: {{open: {{}}, deck: {{seen_by: nobody}}, hand: {{per: player, seen_by: owner}}}}
pieces: {{card: {{kinds: [ace, king], starts_in: open}}}}
setup:
  - {{move: open, to: deck}}
  - {{choose: {{lot: deck}}, {count}by: chance, secret: true}}
  - {{move: lot, to: blue.hand}}
actions: {{wait: {{}}}}
""")
    twins = [game.start(), game.start()]
    for twin, outcome in zip(twins, game.start().legal_moves(), strict=True):
        twin.apply(outcome)
    red, blue = ([(twin.view(seat), twin.log(seat)) for twin in twins] for seat in game.seats)
    assert red[0] == red[1] and blue[0] != blue[1]
