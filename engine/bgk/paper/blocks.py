"""The things that flow down a page, as `typst/blocks.typ` takes them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from bgk.scene.marks import Data


def heading(text: str, level: int = 2, art: str | None = None) -> Data:
    return {"is": "heading", "text": text, "level": level, "art": art}


def paragraph(text: str) -> Data:
    return {"is": "paragraph", "text": text}


def item(
    text: str, label: str = "", art: str | None = None, parts: Sequence[Data] = (), picture: str = ""
) -> Data:
    return {"art": art, "label": label, "text": text, "parts": parts, "picture": picture}


def listed(items: Iterable[Data]) -> list[Data]:
    entries = list(items)
    return [{"is": "list", "entries": entries}] if entries else []


def aloud(label: str, paragraphs: Sequence[str]) -> list[Data]:
    """A box of story."""
    return [{"is": "aloud", "label": label, "paragraphs": paragraphs}] if paragraphs else []


def figure(art: str, box: Sequence[float], caption: str = "", is_small: bool = False) -> Data:
    return {"is": "figure", "art": art, "shape": box[2] / box[3], "caption": caption, "is_small": is_small}


def exhibit(art: str | None, label: str, count: int | None = None) -> Data:
    return {"art": art, "label": label, "count": count}


def exhibits(items: Iterable[Data]) -> list[Data]:
    listed = list(items)
    return [{"is": "exhibits", "items": listed}] if listed else []


def table(head: Sequence[Data], rows: Iterable[Data]) -> Data:
    """To fill in with a pencil. Its columns and rows are headed by exhibits."""
    return {"is": "table", "head": head, "rows": list(rows)}


def page(title: str, art: str | None, blocks: Iterable[Data], columns: int = 2) -> Data:
    """It starts a new sheet, and runs on to as many as it needs."""
    return {"is": "page", "title": title, "art": art, "blocks": list(blocks), "columns": columns}
