"""No view tells a seat more than it has observed, and no sample is at odds with its view."""

import random
from collections import Counter

# Relative, since `secrets` is a module of the standard library.
from .card_games import SEATS, Action, CardGame, make_up
from .observers import follow_a_line, follow_all, openings, pieces

GAMES, LINES, LENGTH = 36, 2, 10


def test_made_up_card_games_tell_each_seat_no_more_than_it_has_observed():
    tally = Counter()
    for seed in range(GAMES):
        game = make_up(seed)
        dealt = list(openings(game))
        for line in range(LINES):
            try:
                follow_a_line(game, dealt, LENGTH, random.Random(f"{seed} {line}"), tally)
            except AssertionError as failure:
                failure.add_note(f"seed {seed}, line {line}:\n{game.text()}")
                raise
    # A kernel that remembered nothing would pass all the rest.
    assert min(tally[key] for key in ("groups", "samples", "somewhere", "could_be")) > 500, tally


SUN = "first(me.hand.all(sun))"
ACTIONS = {
    "draw": Action("draw: 1, from: deck, to: me.hand"),
    "stack": Action("draw: 1, from: deck, to: pile"),
    "bury": Action(f"move: {SUN}, to: pile", when="me.hand.has(sun)"),
    "slip": Action("move: picked, to: rival.hand, at: bottom", "me.hand"),
    "prove": Action(f"show: {SUN}", when="me.hand.has(sun)", tells="sun"),
    "peek": Action("show: picked, to: me", "rival.hand", tells="picked", to="me"),
    "tuck": Action("hide: first(pile.all(sun))", when="not pile.empty"),
    "expose": Action("show: first(deck.all(moon))", when="deck.has(moon)", tells="moon"),
}


def views_after(names, seat, zone):
    """The faces that the seat may come to know there, after a check of every history."""
    actions = {name: action for name, action in ACTIONS.items() if name in names.split()}
    histories = follow_all(CardGame(SEATS[:2], {"sun": 2, "moon": 2, "star": 1}, (2, 1), actions), names)
    return {tuple(claim["face"] for claim in pieces(each.state.view(seat), zone)) for each in histories}


def test_a_shown_card_may_be_the_like_one_that_was_seen_to_go_in():
    assert ("sun", "sun") not in views_after("slip prove", "red", "blue.hand")


def test_a_card_that_a_rule_shows_twice_does_not_reveal_a_second_copy():
    assert views_after("prove wait draw wait prove", "blue", "red.hand") == {(None, None, "sun")}


def test_two_blind_peeks_can_find_two_like_cards():
    assert (None, "sun", "sun") in views_after("draw peek wait peek", "blue", "red.hand")


def test_hiding_a_card_that_was_searched_for_does_not_tell_where_it_lay():
    assert views_after("bury stack tuck", "red", "pile") == {(None, None)}


def test_showing_a_card_from_a_shuffled_pile_does_not_tell_what_else_it_holds():
    assert views_after("expose", "red", "deck") == {("moon", None)}


def test_a_hand_that_is_shown_card_by_card_has_no_order():
    assert not {("sun", "moon"), ("moon", "sun")} <= views_after("wait peek wait peek", "blue", "red.hand")
