"""Tells events as one seat saw them: in plain sentences, and as data for a table to animate."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from bgk.diagnostics import printable
from bgk.model.catalog import Catalog, Plain
from bgk.model.events import Datum, Happening, Sighting, happenings
from bgk.model.types import NUMBER, TRUTH, Category
from bgk.play.recording import Abridged


class Told(TypedDict):
    """`text` is empty for an event that the rules keep quiet about."""

    kind: str
    subject: str
    text: str
    data: dict[str, object]


def story(catalog: Catalog, record: Sequence[int], seat: int) -> list[Told]:
    """What followed one move. Seat 0 is a spectator."""
    seen = [each for each in happenings(catalog, record) if each.audience >> seat & 1]
    _name_what_was_played(seen)
    told = [
        Told(
            kind=each.event.kind,
            subject=each.event.subject,
            text=sentence(catalog, each, seat),
            data=_data(catalog, each, seat),
        )
        for each in seen
    ]
    if isinstance(record, Abridged) and record.missed_by >> seat & 1:
        told.append(Told(kind="say", subject="", text="More happened than the story can hold.", data={}))
    return told


def _name_what_was_played(seen: list[Happening]) -> None:
    """A card is played from a hand and only then turned up, but the story names it at once."""
    for index, happening in enumerate(seen):
        if happening.event.kind == "action":
            for played in happening.sightings():
                later = (each for after in seen[index + 1 :] for each in after.sightings())
                moved = next((each for each in later if each.piece == played.piece), played)
                played.seen_by |= moved.seen_by if moved.face == played.face else 0


def sentence(catalog: Catalog, happening: Happening, seat: int) -> str:
    fields = happening.event.fields
    parts = [
        part
        if isinstance(part, str)
        else phrase(catalog, fields[part].type.category, happening.values[part], seat)
        for part in happening.event.wording
    ]
    text = " ".join(printable("".join(parts)).split())
    first_word = text.partition(" ")[0]
    return text if any(map(str.isdigit, first_word)) else text[:1].upper() + text[1:]


def phrase(catalog: Catalog, category: Category, value: Datum | list[Datum], seat: int) -> str:
    if isinstance(value, list):
        phrases = [phrase(catalog, category, each, seat) for each in value]
        if value and isinstance(value[0], Sighting):
            phrases = [_several(each, count) for each, count in Counter(phrases).items()]
        return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]])) or "nothing"
    if isinstance(value, Sighting):
        return piece_phrase(catalog, value.piece, value.face if value.seen_by >> seat & 1 else 0)
    if category is NUMBER:
        return str(value)
    if category is TRUTH:
        return "yes" if value else "no"
    return catalog.named(category, value).title if value else "none"


def piece_phrase(catalog: Catalog, piece: int, face: int) -> str:
    """With its article. Face 0 is one that cannot be seen."""
    if not piece:
        return "nothing"
    piece_type = catalog.type_of_piece(piece)
    title = catalog.faces[face].title if face else piece_type.title
    has_copies = not face or catalog.first_faces.count(face) > 1
    if (face and catalog.faces[face].owner) or title.lower().startswith(("the ", "a ", "an ")):
        return title
    if has_copies or (piece_type.hideable and title[:1].islower()):
        return f"an {title}" if title[:1].lower() in "aeiou" else f"a {title}"
    return f"the {title}" if title[:1].islower() or piece_type.hideable else title


def _several(one: str, count: int) -> str:
    article, _, noun = one.partition(" ")
    if count == 1:
        return one
    if article not in ("a", "an") or " of " in noun:
        return f"{one} ({count})"
    return f"{count} {noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{count} {noun}s"


def _data(catalog: Catalog, happening: Happening, seat: int) -> dict[str, object]:
    def datum(category: Category, value: Datum) -> Plain | dict[str, Plain]:
        if not isinstance(value, Sighting):
            return catalog.plain(category, value)
        return (
            piece_data(catalog, value.piece, value.face if value.seen_by >> seat & 1 else 0)
            if value.piece
            else None
        )

    return {
        field.name: [datum(field.type.category, each) for each in value]
        if isinstance(value, list)
        else datum(field.type.category, value)
        for field, value in zip(happening.event.fields, happening.values, strict=True)
    }


def piece_data(catalog: Catalog, piece: int, face: int) -> dict[str, Plain]:
    """A piece that can be hidden has no `id`, since following it would give secrets away."""
    piece_type = catalog.type_of_piece(piece)
    return {
        "id": None if piece_type.hideable else catalog.piece_id(piece),
        "type": piece_type.name,
        "face": catalog.faces[face].name if face else None,
    }
