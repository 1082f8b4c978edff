"""The arguments of a message that only play can give."""

from __future__ import annotations

from dataclasses import dataclass

from bgk.model.catalog import Catalog, Named


@dataclass(eq=False)
class Seen:
    """A piece as one viewer sees it: its face or, if they cannot see that, its type."""

    about: Named
    has_copies: bool = True
    is_hideable: bool = False


@dataclass(eq=False)
class Typed:
    """A move or a word in notation, to be shown as the viewer would type it."""

    notation: str
    catalog: Catalog
