"""Twin games, which differ only in what a seat cannot know, send that seat the same bytes."""

import random

import pytest

import bgk
from bgk.play import saves
from bgk.play.match import Match


@pytest.fixture(scope="module")
def love_letter():
    return bgk.load("love_letter", players=2)


def dealt(game, seed, aside, held):
    """The card set aside, three open ones, then Red's, Blue's, and Red's first draw."""
    match = Match(game, seed)
    for card in (aside, "prince", "prince", "priest", held, "countess", "handmaid"):
        match.apply(f"draw {card}")
    return match


def look_alike(twins, seat):
    one, other = (each.state for each in twins)
    return (one.view(seat), one.story(seat)) == (other.view(seat), other.story(seat))


def shared_moves(twins, rng):
    """Random moves that both games allow, for as long as Blue cannot tell them apart."""
    while not twins[0].state.is_over:
        seat, options = twins[0].state.to_move[0], [set(map(str, each.state.legal_moves())) for each in twins]
        move = rng.choice(sorted(options[0] & options[1]))
        for each in twins:
            each.apply(move)
            each.resolve_chance()
        if not look_alike(twins, "blue"):
            return
        yield seat, move


def transcript(server, sit, save, moves):
    """All that Blue and a spectator are sent, as they play, ask for the past, and come back."""
    red = sit(server, server.open("", save=save, apart=True))
    blue, spectator = sit(server, red.link("blue")), sit(server, red.link(None))
    for seat, move in moves:
        mover = red if seat == "red" else blue
        mover.catch_up()
        mover.play(move)
        while not spectator.catch_up()["awaited"]:  # cards are being drawn
            pass
    for each in (blue, spectator):
        each.catch_up()
        each.send("move", seat="blue", move="play king", version=each.table["version"])
        for at in range(each.table["moves"] + 1):
            each.send("review", at=at, step=1)
        each.catch_up()
    back = sit(server, red.link("blue"))
    heard = (blue.heard, spectator.heard, back.heard)
    return [[line for line in each if "no such message" not in line] for each in heard]


def test_a_hidden_card_changes_no_byte(server, sit, love_letter):
    played = 0
    for seed in range(4):
        twins = [dealt(love_letter, seed, *cards) for cards in [("king", "princess"), ("princess", "king")]]
        texts = [saves.to_text(each) for each in twins]
        assert not look_alike(twins, "red")
        moves = list(shared_moves(twins, random.Random(seed)))
        played += len(moves)
        one, other = (transcript(server, sit, text, moves) for text in texts)
        assert one == other
    assert played >= 8


def test_a_sealed_choice_and_the_seed_change_no_byte(server, sit):
    match = Match(bgk.load("princess", players=2), 3)
    match.resolve_chance()
    while len(match.state.to_move) < 2:
        match.apply(match.state.legal_moves()[0])
        match.resolve_chance()
    heard = []
    for match.seed, sign in [(1234567890123, "rock"), (9876543210987, "paper")]:
        red = sit(server, server.open("", save=saves.to_text(match), apart=True))
        blue = sit(server, red.link("blue"))
        assert red.play(f"show {sign}")["view"]["sealed"] == f"show {sign}"
        blue.send("review", at=len(match.moves) + 1)
        blue.catch_up()
        heard.append([blue.heard, sit(server, red.link("blue")).heard])
        assert str(match.seed) not in "".join(red.heard)
    assert heard[0] == heard[1]


def test_a_shared_screen_shows_a_hand_only_when_its_holder_asks(server, sit, love_letter):
    screen = sit(server, server.open("", save=saves.to_text(dealt(love_letter, 1, "king", "princess"))))

    def faces(seat):
        return {each["face"] for each in screen.table["view"]["places"][f"{seat}.hand"]["pieces"]}

    assert (screen.asked(), faces("red")) == ({"kind": "look", "seat": "red"}, {None})
    screen.send("look", seat="red")
    assert screen.catch_up()["ask"]["kind"] == "decide"
    assert (faces("red"), faces("blue")) == ({"princess", "handmaid"}, {None})
    screen.play("play handmaid")
    assert (screen.asked(), faces("blue")) == ({"kind": "pass", "seat": "blue"}, {None})
    screen.send("look")
    assert screen.catch_up()["ask"] == {"kind": "look", "seat": "blue"}
    assert faces("red") == faces("blue") == {None}


def test_a_hidden_position_changes_no_byte(server, sit):
    heard = []
    for start, step in [("a5", "a4"), ("g1", "f1")]:
        thief = sit(server, server.open("", save=saves.to_text(Match(bgk.load("night_fox"), 1)), apart=True))
        thief.play(f"hide {start}")
        thief.play(f"slip {step}")
        farmer = sit(server, thief.link("farmer"))
        for at in range(3):
            farmer.send("review", at=at, step=1)
        assert farmer.catch_up()["view"]["unseen"]
        heard.append(farmer.heard)
    assert heard[0] == heard[1]
