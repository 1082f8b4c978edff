"""What a seat knows of hidden pieces, in a few words."""

import pytest

import bgk
from bgk.driver import clues

HEARTS = bgk.load("hearts")
CATALOG = HEARTS.stage(0).catalog
CARDS = [each.name for each in CATALOG.faces[1:]]


@pytest.mark.parametrize(
    ("is_possible", "english", "french"),
    [
        (lambda name: "hearts" not in name, "not hearts", "tout sauf cœur"),
        (lambda name: "clubs" in name or "spades" in name, "clubs or spades", "trèfle ou pique"),
        (lambda name: "clubs" in name and name[0] != "t", "clubs, one of 10", "trèfle, 10 possibilités"),
        (lambda name: name.startswith("ace"), "ace", "as"),
        (lambda name: name != "ace_of_clubs", "not ace of clubs", "tout sauf l'as de trèfle"),
        (lambda name: name == "ace_of_clubs", "ace of clubs", "l'as de trèfle"),
        (lambda name: CARDS.index(name) % 2 == 0, "one of 26", "26 possibilités"),
    ],
)
def test_many_faces_are_told_by_what_they_share(is_possible, english, french):
    clue = clues.could_be(CATALOG, {"type": "card", "could_be": list(filter(is_possible, CARDS))})
    assert [HEARTS.wording(code).words(clue) for code in ("en", "fr")] == [english, french]


def test_in_full_every_face_is_named():
    piece = {"type": "card", "could_be": [each for each in CARDS if each.startswith("ace")]}
    told = HEARTS.wording().words(clues.could_be(CATALOG, piece, in_full=True))
    assert told == "ace of clubs, ace of diamonds, ace of hearts or ace of spades"
