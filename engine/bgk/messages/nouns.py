"""A name in one language, in each form that a message may ask for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple


class Noun(NamedTuple):
    text: str  # as it stands when the message asks for no other form
    bare: str
    definite: str
    indefinite: str
    plural: str = ""  # without an article; empty if it has none
    gender: str = ""
    amount: int = 1  # of things named, for a verb to agree with
    sort: str = ""  # player, piece, cell, space, landmark, zone, number, verb or nothing: to choose words by
    told: str = ""  # a verb, as the story tells it
    denied: str = ""  # a deed that turns out to have no object, where a language says that differently
    has_article: bool = False  # its author has said which it takes
    is_verbatim: bool = False  # no part of it may be changed, as with a name that a player typed
    members: tuple[Noun, ...] = ()  # of a list


def verbatim(text: str, sort: str = "") -> Noun:
    return Noun(text, text, text, text, sort=sort, is_verbatim=True)


# What a catalogue may call on an argument.
FORMS: Mapping[str, Callable[[Noun], Noun | int]] = {
    "A": lambda noun: noun._replace(text=noun.indefinite),
    "BARE": lambda noun: noun._replace(text=noun.bare),
    "COUNT": lambda noun: noun.amount,
    "DENIED": lambda noun: noun._replace(text=noun.denied or noun.text),
    "GENDER": lambda noun: verbatim(noun.gender),
    "PLURAL": lambda noun: noun._replace(text=noun.plural or noun.bare),
    "SORT": lambda noun: verbatim(noun.sort),
    "THE": lambda noun: noun._replace(text=noun.definite),
    "TOLD": lambda noun: noun._replace(text=noun.told or noun.text),
}
