"""What players read in place of a rule's code. It is worded when first shown, to keep loading quick."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bgk.document.nodes import MapNode, Node
from bgk.language.lowering.context import Compilation
from bgk.model.catalog import Catalog
from bgk.model.phrases import Later, Phrase

if TYPE_CHECKING:
    from bgk.words.prose.expressions import Prose


def condition(c: Compilation, written: Node) -> Later:
    """For the player who is refused."""
    document, catalog = c.document, c.catalog
    return Later(lambda: _prose(document, catalog).claim(written).words)


def ending(c: Compilation, node: MapNode) -> Later:
    """Everyone reads the same result, so `me` is "a player"."""
    document, catalog = c.document, c.catalog

    def words() -> object:
        from bgk.words.prose.said import Said

        prose = _prose(document, catalog)
        with prose.scoped({"me": Said(Phrase("name-some-player"), "player")}):
            if node.text("text"):
                return prose.quote(node.scalar("text"))
            return prose.claim(node["when"]).words if "when" in node else Phrase("name-end-of-play")

    return Later(words)


def _prose(document: MapNode, catalog: Catalog) -> Prose:
    from bgk.words.prose.expressions import Prose

    return Prose(document, catalog)
