"""A link as a QR code, for a phone to read off the host's screen."""

from __future__ import annotations

import io

import segno


def qr_code(link: str) -> bytes:
    """An SVG picture, dark on white whatever lies behind it."""
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", light="white", omitsize=True)
    return picture.getvalue()
