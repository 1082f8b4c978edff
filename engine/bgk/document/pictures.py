"""Finds the picture that a `look` names."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

IMAGE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}


def find_picture(name: str, sources: Iterable[Path]) -> Path | None:
    """It lies in the folder of one of the ruleset's files, or below."""
    if name.startswith(("/", "\\")) or ":" in name:  # a drive or another computer is never looked up
        return None
    for folder in dict.fromkeys(each.parent for each in sources):
        try:
            path = (folder / name).resolve()
            if path.is_relative_to(folder) and path.suffix.lower() in IMAGE_TYPES and path.is_file():
                return path
        except (OSError, ValueError, RuntimeError):
            continue
    return None
