"""Keeps the results of slow work in the user's cache folder. Any trouble with it only means working again."""

from __future__ import annotations

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from bgk import files

_MOST_BYTES = 128 << 20
_MOST_FILES = 2048
_SEAL_BYTES = 32


def folder() -> Path:
    if chosen := os.environ.get("BGK_CACHE_DIR"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("bgk", appauthor=False)


def key_for(*parts: str) -> str:
    return hashlib.sha256(repr(parts).encode(errors="backslashreplace")).hexdigest()


def _seal(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).digest()


def read(key: str, kind: str = "native") -> bytes | None:
    try:
        path = folder() / f"{key}.{kind}"
        stored = path.read_bytes()
    except (OSError, RuntimeError):  # the second, if the user has no home folder
        return None
    seal, content = stored[:_SEAL_BYTES], stored[_SEAL_BYTES:]
    if seal != _seal(key, content):
        return None
    with suppress(OSError):
        path.touch()
    return content


def write(key: str, content: bytes, kind: str = "native") -> None:
    """The file appears whole or not at all, so processes may race."""
    with suppress(OSError, RuntimeError):
        place = folder()
        place.mkdir(mode=0o700, parents=True, exist_ok=True)
        with files.replacing(place / f"{key}.{kind}", syncs=False) as file:
            file.write(_seal(key, content) + content)
        _drop_the_oldest(place, kind)


def _drop_the_oldest(place: Path, kind: str) -> None:
    paths = [*place.glob(f"*.{kind}"), *place.glob(".*.part")]  # a kill may have left a draft
    total = 0
    for status, path in sorted(((path.stat(), path) for path in paths), key=lambda f: -f[0].st_mtime):
        total += max(status.st_size, _MOST_BYTES // _MOST_FILES)
        if total > _MOST_BYTES:
            path.unlink()
