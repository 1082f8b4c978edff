"""The `text` that an author gave something, for the story to quote."""

from __future__ import annotations

from bgk.language import syntax
from bgk.language.lowering import expressions, world
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import look_up
from bgk.language.lowering.meanings import Meaning, Value
from bgk.language.shapes import one
from bgk.language.vocabulary import member
from bgk.model.types import PIECE, PLACE, PLAYER, SYMBOL, TEXT, things


@member(PIECE, "text", gives=one(TEXT))
@member(PLACE, "text", gives=one(TEXT))
@member(PLAYER, "text", gives=one(TEXT))
@member(SYMBOL, "text", gives=one(TEXT))
def text(c: Compilation, thing: Value, tree: syntax.Member) -> Meaning:
    """Its line of explanation, for `say`."""
    row = world.face_of(c, thing) if thing.category is PIECE else thing
    texts = {
        n: expressions.text_number(c, c.catalog.named(row.category, n).text) for n in sorted(row.type.members)
    }
    return Value(things(TEXT, texts.values()), look_up(c, row, texts.__getitem__))
