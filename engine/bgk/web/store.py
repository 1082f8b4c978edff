"""Tables on disk, so that they outlive the server."""

from __future__ import annotations

import os
import re
import time
from dataclasses import asdict
from pathlib import Path

from bgk import files
from bgk.diagnostics import RulesetError
from bgk.play import saves, table_files
from bgk.web import bounds
from bgk.web.messages import Refused
from bgk.web.seating import ID_LETTERS, Seating
from bgk.web.table import Table


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._written: dict[str, int] = {}  # how many moves each file is known to hold
        self._outgrown: set[str] = set()  # tables whose first file must stay as it is
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)

    def write(self, table: Table) -> None:
        """All of it, or nothing."""
        id, match = table.seating.id, table.match
        head = {"follows": table.follows, "version": table.version, "seating": asdict(table.seating)}
        text = table_files.first_line(table.ruleset, head, saves.to_text(match)) + _ending(table)
        self._written.pop(id, None)
        with files.replacing(self._path(id), syncs=False) as file:
            file.write(text.encode())
        self._written[id] = len(match.moves)

    def append(self, table: Table) -> None:
        """The moves made since the last write."""
        id, moves = table.seating.id, table.match.moves
        count = self._written.pop(id, None)
        if count is None:
            return self.write(table)
        line = table_files.change_line(table.version, [(each.seat, str(each)) for each in moves[count:]])
        with open(self._path(id), "a", encoding="ascii", newline="\n", opener=_privately) as file:
            file.write(line + _ending(table))
        self._written[id] = len(moves)
        return None

    def read(self, key: str) -> Table | None:
        """The table that a key opens."""
        id = key[:ID_LETTERS]
        if not re.fullmatch("[0-9a-f]+", id) or not (path := self._newest(id)):
            return None
        try:
            stored = table_files.parse(path.read_text("ascii"))
            head, seating = stored.head, Seating(**stored.head["seating"])
            if not seating.admits(key):
                return None
            save = saves.from_data(stored.save, id)
            if save.is_original:
                self._outgrown.add(id)
            return Table(save.match, seating, head["ruleset"], head["follows"], head["version"])
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RulesetError):
            raise Refused("This table's file is damaged. It has been left as it is.") from None

    def remove(self, id: str) -> None:
        self._written.pop(id, None)
        while path := self._newest(id):
            path.unlink()

    def make_room(self, in_use: set[str]) -> str | None:
        """At the limit, removes the oldest table that is over or long forgotten, and returns its id."""
        paths = list(self.folder.glob("*.table"))
        if len(paths) < bounds.TABLES:
            return None
        forgotten = time.time() - bounds.IDLE_DAYS * 86400
        for changed, path in sorted((each.stat().st_mtime, each) for each in paths):
            if path.stem not in in_use and (changed < forgotten or _is_over(path)):
                self.remove(path.stem)
                return path.stem
        raise Refused(f"This server holds {bounds.TABLES} tables, which is the limit. Close one first.")

    def _path(self, id: str) -> Path:
        second = self.folder / f"{id}-2.table"
        return second if id in self._outgrown or second.exists() else self.folder / f"{id}.table"

    def _newest(self, id: str) -> Path | None:
        paths = self.folder / f"{id}-2.table", self.folder / f"{id}.table"
        return next(filter(Path.is_file, paths), None)


def _ending(table: Table) -> str:
    return table_files.OVER if table.match.state.is_over else ""


def _is_over(path: Path) -> bool:
    with open(path, "rb") as file:
        file.seek(max(0, path.stat().st_size - len(table_files.OVER)))
        return file.read().startswith(table_files.OVER.encode())


def _privately(path: str, flags: int) -> int:
    """The file holds the seed and the links."""
    return os.open(path, flags, 0o600)
