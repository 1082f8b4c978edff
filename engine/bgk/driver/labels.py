"""A layout with the further labels that a drawing needs, so that no front end cuts them out of titles."""

from __future__ import annotations

from typing import Any

from bgk.messages import Phrase, Term, Wording
from bgk.model.catalog import Catalog, Face, Named
from bgk.play.layout import layout
from bgk.words.values.describing import title_of

Data = dict[str, Any]


def labelled_layout(catalog: Catalog, wording: Wording) -> Data:
    """Boards, places, types and faces gain a `short` title, which has no article and no owner.

    A place gains its `ground`: its terrain, or else its tags. `words` has a title for each identifier.
    """
    data = layout(catalog, wording)
    data["words"] = {each: wording.title(Term(title_of(each))) for each in _identifiers(catalog)}
    for board, drawn in zip((each for each in catalog.boards if each.shown), data["boards"], strict=True):
        drawn["short"] = wording.noun(board).bare
        for number, spot in zip(board.places, drawn["places"], strict=True):
            place, tags = catalog.places[number], [data["words"][tag] for tag in spot["tags"]]
            spot["short"] = wording.noun(place).bare
            spot["ground"] = (
                wording.noun(place.terrain_words).bare
                if place.terrain_words
                else wording.say("driver-series", items=tags or "")
            )
    for piece_type in catalog.piece_types:
        data["types"][piece_type.name]["short"] = wording.noun(piece_type).bare
    for face in catalog.faces[1:]:
        data["faces"][face.name]["short"] = wording.noun(_without_owner(face)).bare
    return data


def _without_owner(face: Face) -> object:
    return face.words.args.get("thing", face) if isinstance(face.words, Phrase) else face


def _identifiers(catalog: Catalog) -> list[str]:
    """Of teams, lanes, tags and columns, and the words that columns hold."""
    things: list[Named] = [*catalog.places[1:], *catalog.faces[1:], *catalog.symbols[1:], *catalog.seats[1:]]
    things += [*catalog.piece_types, *catalog.variables, *catalog.forms, *catalog.dice.values()]
    found = {*catalog.teams, *(catalog.lines[n].name for board in catalog.boards for _, n in board.routes)}
    for each in things:
        found.update(each.tags, each.columns, (it for it in each.columns.values() if isinstance(it, str)))
    return sorted(filter(None, found))
