"""Puts into words how some steps came out: an expression's value, or all that they changed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bgk.lab.wording import plainly
from bgk.model.catalog import Catalog, Variable
from bgk.model.events import Datum, Sighting, happenings
from bgk.model.types import NUMBER, PIECE, Category
from bgk.play.stage import Cells, Stage

Facts = tuple[tuple[str, int | str], ...]


class Answer(NamedTuple):
    text: str
    number: int | None = None  # a condition counts as 0 or 1


def answer(catalog: Catalog, record: Cells) -> Answer:
    """The value in the last thing that was said."""
    said = list(happenings(catalog, record))[-1]
    category, value = said.event.fields[0].type.category, said.values[0]
    if isinstance(value, list):
        return Answer(_list(catalog, category, value))
    return Answer(
        _word(catalog, category, value), value if isinstance(value, int) and not category.is_thing else None
    )


def _word(catalog: Catalog, category: Category, value: Datum) -> str:
    if isinstance(value, Sighting):
        return catalog.faces[value.face].name
    return plainly(catalog.plain(category, value))


def _list(catalog: Catalog, category: Category, values: list[Datum] | list[int]) -> str:
    return f"[{', '.join(_word(catalog, category, each) for each in values)}]"


def facts(stage: Stage, cells: Cells) -> Facts:
    """As the referee sees them."""
    catalog, counts, places = stage.catalog, Counter[str](), {}
    has_copies = cache(catalog.has_copies)
    for piece in range(1, len(catalog.first_faces)):
        face, place = stage.face_seen(cells, piece, None), catalog.places[stage.layout.at.read(cells, piece)]
        if not has_copies(face):
            places[f"{catalog.faces[face].name}.at"] = place.name
        elif place is not catalog.places[0]:
            counts[f"{catalog.faces[face].name} in {place.name}"] += 1
    variables = (fact for each in catalog.variables for fact in _values(stage, cells, each))
    return (*sorted(places.items()), *sorted(counts.items()), *variables)


def _values(stage: Stage, cells: Cells, variable: Variable) -> Iterator[tuple[str, int | str]]:
    catalog, subjects, category = stage.catalog, variable.subjects, variable.type.category

    def name(kind: Category, thing: int) -> str:
        return catalog.piece_id(thing) if kind is PIECE else _word(catalog, kind, thing)

    for subject in sorted(subjects.members) if subjects else [0]:
        owner = f"{name(subjects.category, subject)}." if subjects else ""
        for key in variable.key_values if variable.keys else [0]:
            title = (
                owner + variable.name + (f"[{name(variable.keys.category, key)}]" if variable.keys else "")
            )
            at = variable.region.offset + variable.cell(subject, key)
            if variable.capacity is not None:
                yield title, _list(catalog, category, cells[at + 1 : at + 1 + cells[at]])
            else:
                yield title, cells[at] if category is NUMBER else _word(catalog, category, cells[at])


def changes(before: Facts, after: Facts) -> Answer:
    old, new, words = dict(before), dict(after), []
    for name in {**old, **new}:
        was, now = old.get(name, 0), new.get(name, 0)
        if was != now:
            words.append(
                f"{name} {now - was:+}"
                if isinstance(now, int) and isinstance(was, int)
                else f"{name} = {now}"
            )
    return Answer(", ".join(sorted(words)) or "no change")
