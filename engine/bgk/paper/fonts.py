"""Which signs this computer's fonts can print. The text's own font comes with Typst, so pages break alike."""

from __future__ import annotations

import io
import json
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

TEXT = "Libertinus Serif"
_SANS = ("Liberation Sans", "Arial", "Helvetica", "Noto Sans", "DejaVu Sans")
_EMOJI = ("Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji", "Twemoji", "Noto Emoji")
_IN_NO_FONT = "\U000efffd"
_PROBE = b"""
#let probe = json(bytes(sys.inputs.probe))
#set page(width: 24pt, height: 24pt, margin: 4pt)
#set text(font: probe.families, size: 16pt, top-edge: 14pt)
#for sign in probe.signs { page(sign) }
"""


class Typefaces:
    def __init__(self, folders: Sequence[Path]) -> None:
        import typst

        self.fonts = typst.Fonts(font_paths=list(folders))
        installed = self.fonts.families()
        emoji = [each for each in _EMOJI if each in installed][:1]
        self.families = [TEXT, *emoji]
        self.on_boards = next((each for each in _SANS if each in installed), TEXT)
        self.for_emoji = self.families[-1]
        self.missing: set[str] = set()

    def try_out(self, texts: Iterable[str]) -> None:
        """Each sign is printed alone. One that is missing comes out blank, or as a crossed box."""
        import typst
        from PIL import Image

        signs = sorted(each for each in set().union(*texts) if each > "\u017f" and _has_a_shape(each))
        probe = json.dumps({"families": self.families, "signs": [" ", _IN_NO_FONT, *signs]})
        pages = typst.compile(
            _PROBE, font_paths=self.fonts, format="png", ppi=72, sys_inputs={"probe": probe}
        )
        blank, box, *drawn = (Image.open(io.BytesIO(each)).tobytes() for each in pages)  # type: ignore[arg-type]
        self.missing = {sign for sign, pixels in zip(signs, drawn, strict=True) if pixels in (blank, box)}

    def has(self, text: str) -> bool:
        return self.missing.isdisjoint(text)


def _has_a_shape(sign: str) -> bool:
    category = unicodedata.category(sign)
    return category[0] not in "MZ" and category not in ("Cf", "Cs") and sign != "\u2800"
