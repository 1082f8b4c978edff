"""The files that a simulation writes. None replaces an old one until it is whole."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from bgk.diagnostics import RulesetError
from bgk.lab.simulation.plan import Table
from bgk.lab.simulation.totals import Trouble
from bgk.lab.simulation.worker import replayed
from bgk.play import saves
from bgk.play.game import Game

MOST_SAVES = 5


def refusal(path: Path, game: Game) -> str | None:
    """Why the file should not be written, found out before any game is played."""
    try:
        if path.exists() and (any(map(path.samefile, game.shelf.paths)) or path.suffix in (".yaml", ".yml")):
            return "it seems to be part of a ruleset"
        if path.exists() and not path.is_file():
            return "it is not an ordinary file"
        _draft_of(path).touch()
        _draft_of(path).unlink()
    except OSError as fault:
        return (fault.strerror or "the system refused").lower()
    return None


def _draft_of(path: Path) -> Path:
    target = path.resolve()
    return target.with_name(f".{target.name[:80]}.{os.getpid()}.part")


@contextmanager
def writing(path: Path) -> Iterator[IO[str]]:
    draft = _draft_of(path)
    try:
        with draft.open("w", encoding="utf-8", errors="replace", newline="") as file:
            yield file
        draft.replace(path.resolve())
    finally:
        with suppress(OSError):
            draft.unlink()


def save_trouble(table: Table, trouble: Trouble, folder: Path) -> tuple[Path, str | None] | None:
    """Where the game is saved, and the move that then meets the fault; None if it cannot even start."""
    try:
        match, last = replayed(table, trouble)
    except RulesetError:
        return None
    game = re.sub(r"\W+", "_", table.game.name.lower()).strip("_")[:40] or "game"
    stem, text = f"{game}-{'faulty' if trouble.diagnostic else 'endless'}", saves.to_text(match)
    folder.mkdir(parents=True, exist_ok=True)
    path, number = folder / f"{stem}.json", 1
    while path.exists() and not (path.is_file() and path.read_bytes() == text.encode()):
        number += 1
        path = folder / f"{stem}-{number}.json"
    saves.save_game(match, path)
    return path, last
