"""Runs Typst in a folder that holds only the templates, the kit's data and its drawings."""

from __future__ import annotations

import json
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bgk.diagnostics import printable
from bgk.paper.fonts import Typefaces
from bgk.paper.gallery import Gallery
from bgk.scene.marks import Data

_TEMPLATES = Path(__file__).with_name("typst")
_LONG_WORD = re.compile(r"\S{24,}")
_PPI = 300


class Press:
    def __init__(self, folder: Path, typefaces: Typefaces) -> None:
        import typst

        self._folder = folder
        self._compiler = typst.Compiler(folder / "kit.typ", root=folder, font_paths=typefaces.fonts)

    def pdf(self) -> bytes:
        made = self._compiler.compile(format="pdf", pdf_tags=False)
        assert isinstance(made, bytes)
        return made

    def pngs(self) -> list[bytes]:
        """Each card's face, and then each back."""
        made = self._compiler.compile(self._folder / "loose.typ", format="png", ppi=_PPI, root=self._folder)
        return made if isinstance(made, list) else [made or b""]

    def crowded_cards(self) -> set[int]:
        """Of the last document: those whose text had to be made too small."""
        return set(json.loads(self._compiler.query("<crowded>", field="value")))


@contextmanager
def pressing(kit: Data, gallery: Gallery, typefaces: Typefaces) -> Iterator[Press]:
    written = json.dumps(_breakable(kit) | {"fonts": typefaces.families}, ensure_ascii=False)
    typefaces.try_out([written, *gallery.texts()])
    with tempfile.TemporaryDirectory(prefix="bgk-") as name:
        folder = Path(name).resolve()
        for template in _TEMPLATES.glob("*.typ"):
            shutil.copyfile(template, folder / template.name)
        for file, text in (("kit.json", written), *gallery.files(typefaces)):
            (folder / file).write_text(text, encoding="utf-8", errors="replace")
        yield Press(folder, typefaces)


def _breakable(data: Any) -> Any:
    """A word too long for its line would run off a card."""
    if isinstance(data, str):
        return _LONG_WORD.sub(lambda word: re.sub(r"(\w{4})(?=\w)", "\\1\u200b", word[0]), printable(data))
    if isinstance(data, dict):
        return {key: _breakable(each) for key, each in data.items()}
    return list(map(_breakable, data)) if isinstance(data, list | tuple) else data
