"""The files that a simulation writes. Each replaces only an earlier one of its kind, and only when whole."""

from __future__ import annotations

import io
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Literal

from bgk import files
from bgk.diagnostics import RulesetError
from bgk.lab.simulation.plan import Table
from bgk.lab.simulation.totals import Trouble
from bgk.lab.simulation.worker import replayed
from bgk.play import saves
from bgk.play.game import Game

MOST_SAVES = 5
Kind = Literal["sheet of games", "report"]
_OPENINGS: dict[Kind, re.Pattern[bytes]] = {
    "sheet of games": re.compile(rb"(\xef\xbb\xbf)?(set [^,\n]+,)*game,status,[^,\n]+ bot,"),
    "report": re.compile(
        rb'<!doctype html>\s<html lang="en"><meta charset="utf-8"><title>.*: balance</title>'
    ),
}


def refusal(path: Path, kind: Kind, game: Game) -> str | None:
    """Why the file should not be written, found out before any game is played."""
    try:
        if path.exists() and any(map(path.samefile, game.shelf.paths)):
            return "it is part of a ruleset"
        _refuse_anothers(path, kind)
        tempfile.TemporaryFile(dir=path.resolve().parent).close()
    except OSError as fault:
        return files.reason(fault)
    return None


def _refuse_anothers(path: Path, kind: Kind) -> None:
    if path.is_file():
        with path.open("rb") as file:
            opening = file.read(1 << 16)
        if opening and not _OPENINGS[kind].match(opening):
            raise OSError(0, f"it holds something other than an earlier {kind}; choose another name")
    elif path.exists():
        raise OSError(0, "it is not an ordinary file")


@contextmanager
def writing(path: Path, kind: Kind) -> Iterator[IO[str]]:
    _refuse_anothers(path, kind)  # again, since the games may have taken hours
    with files.replacing(path, files.ORDINARY) as file:
        text = io.TextIOWrapper(file, "utf-8", "replace", newline="")
        yield text
        text.detach()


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
