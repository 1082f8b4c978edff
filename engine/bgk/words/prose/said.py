"""An expression in words, and the forms that it takes within a larger one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bgk.language.shapes import Shape
from bgk.messages import ENGLISH
from bgk.model.catalog import Named
from bgk.model.phrases import PREPOSITIONS, Phrase, Term
from bgk.model.types import LINE, NUMBER, PIECE, PLACE, PLAYER, TRUTH
from bgk.words.values.describing import title_of

SORTS = {NUMBER: "number", TRUTH: "truth", PLAYER: "player", PIECE: "piece", PLACE: "place", LINE: "line"}
_COUNTABLE = ("number", "player", "piece", "place", "zone", "line")


@dataclass(frozen=True)
class Said:
    """`words` are a clause if it has a `denial`, and otherwise name something."""

    words: object
    sort: str = "item"  # one of SORTS, or zone, or none
    many: bool = False
    denial: object = None
    value: int | str | None = None  # if it is known before play: a number, a truth or a name
    kind: Named | Term | None = None  # what such a piece is called
    items: object = None  # a list without its article: "cards in your hand"
    single: object = None  # any one of a list of pieces: "one of your discs"
    parts: tuple[Said, ...] = ()  # of a list that is written out, or the ends of a range
    piece: Said | None = None  # of which it is the place
    within: object = None  # where the items of a list are: "in your hand"
    qualifier: object = None  # a clause about `it`, as it would follow a list: "that are empty"
    counted: Said | None = None  # the list whose length it is
    is_it: bool = False
    is_board: bool = False
    is_me: bool = False
    is_whole: bool = False  # a list of all that there are of its sort
    is_range: bool = False
    is_sort: bool = False  # a type, kind or tag, as `is` and `has` take
    is_loose: bool = False  # words that follow would seem a part of it
    is_sum: bool = False


def exists(id: str) -> bool:
    return id in ENGLISH.area("aid")


def shaped(words: object, shape: Shape) -> Said:
    return Said(words, SORTS.get(shape.category, "item") if shape.category else "item", shape.many)


def number(value: int) -> Said:
    return Said(value, "number", value=value)


def truth(value: bool) -> Said:
    return Said(Phrase("aid-yes" if value else "aid-no"), "truth", value=value)


def quoted(identifier: str) -> Phrase:
    """An author's name may be any part of speech. In quotes, it fits any sentence."""
    return Phrase("aid-quoted", name=term(identifier))


def term(identifier: str) -> Term | Phrase:
    return Phrase("aid-role", role=identifier) if identifier in PREPOSITIONS else Term(title_of(identifier))


def clause(id: str, /, **args: object) -> Said:
    return Said(Phrase(id, **args), "truth", denial=Phrase(f"{id}.not", **args))


def about(id: str, subject: Said, /, **args: object) -> Said:
    """A clause, in the second person if it is about `me`."""
    if subject.is_me and exists(f"{id}.you"):
        return Said(Phrase(f"{id}.you", **args), "truth", denial=Phrase(f"{id}.you-not", **args))
    return clause(id, subject=tight(subject), **args)


def claim(said: Said) -> Said:
    if said.denial is not None:
        return said
    if isinstance(said.value, bool):
        always = clause("aid-always")
        return replace(always if said.value else denied(always), value=said.value)
    return clause("aid-true", name=tight(said))


def denied(said: Said) -> Said:
    if isinstance(said.value, bool):
        return truth(not said.value)
    stated = claim(said)
    return replace(stated, words=stated.denial, denial=stated.words, qualifier=None)


def noun(said: Said) -> object:
    return said.words if said.denial is None else Phrase("aid-whether", claim=said.words)


def tight(said: Said) -> object:
    """For a place where other words follow."""
    return bracketed(noun(said), said.is_loose or said.is_sum or said.denial is not None)


def bracketed(words: object, is_needed: bool) -> object:
    return Phrase("aid-brackets", words=words) if is_needed else words


def either(words: Sequence[object]) -> Phrase:
    return Phrase("aid-either", items=list(words))


def of_sort(said: Said, form: str = "") -> Phrase:
    """One of the words for its sort of thing: "that player", or `one`, `items` or `which`."""
    sort = "kind" if said.kind else said.sort if said.sort in _COUNTABLE else "item"
    return Phrase(f"aid-sort-{sort}{form and '.'}{form}", kind=said.kind)


def plural(items: object, like: Said, is_loose: bool = False) -> Said:
    words = Phrase("aid-the-items", items=items)
    return Said(words, like.sort, True, kind=like.kind, items=items, is_loose=is_loose)


def listed(said: Said) -> Said:
    """Where a list is needed, a place stands for its pieces, and a line for its places."""
    if said.is_board:
        return replace(said, words=Phrase("aid-the-items", items=said.items))
    if said.many or said.sort not in ("place", "zone", "line"):
        return said
    like = Said("", "place") if said.sort == "line" else Said("", "piece", kind=said.kind)
    return located(of_sort(like, "items"), where(said), like)


def located(things: object, within: object, like: Said) -> Said:
    return replace(plural(Phrase("aid-items-at", items=things, where=within), like), within=within)


def among(said: Said) -> object:
    """Says where to look for one of a list's items."""
    said = listed(said)
    return said.within or Phrase("aid-among", list=tight(said))


def items(said: Said) -> object:
    said = listed(said)
    return said.items or Phrase("aid-items-at", items=of_sort(said, "items"), where=among(said))


def each(said: Said) -> Phrase:
    said = listed(said)
    id = "aid-each" if said.is_whole else "aid-each-among"
    return Phrase(id, one=of_sort(said, "one"), where=among(said))


def item(said: Said, words: object = None) -> Said:
    """One of a list. Without `words`, it is the `it` of a query."""
    said = listed(said)
    return Said(words or of_sort(said), said.sort, kind=said.kind, is_it=not words)


def where(said: Said) -> Phrase:
    if said.many and not said.is_board and said.sort != "zone":
        return Phrase("aid-among", list=tight(said))
    return Phrase("aid-where", sort=said.sort, place=tight(said))


def into(said: Said) -> Phrase:
    return Phrase("aid-into", sort=said.sort, place=tight(said))


def times(said: Said) -> Phrase:
    return Phrase("aid-times" if isinstance(said.value, int) else "aid-times-over", count=tight(said))
