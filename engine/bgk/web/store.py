"""Tables on disk, so that they outlive the server. Only its host ever removes one."""

from __future__ import annotations

import os
import re
import time
from dataclasses import asdict
from pathlib import Path

from bgk import files
from bgk.diagnostics import RulesetError
from bgk.messages import Phrase
from bgk.play import saves, table_files
from bgk.play.match import Match
from bgk.web import bounds
from bgk.web.messages import Refused
from bgk.web.seating import ID_LETTERS, Seating
from bgk.web.table import Table


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._outgrown: set[str] = set()  # tables of an earlier bgk, whose first file must stay as it is
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)

    def write(self, table: Table, match: Match, stored: int | None = None) -> None:
        """Adds what follows the `stored` moves, or else writes it all afresh."""
        path, ending = self._path(table.seating.id), table_files.OVER if match.state.is_over else ""
        if stored is not None and path.exists():
            moves = [(each.seat, str(each)) for each in match.moves[stored:]]
            with open(path, "ab") as journal:
                journal.write((table_files.change_line(table.version, stored, moves) + ending).encode())
        else:
            head = {
                "ruleset": table.ruleset,
                "follows": table.follows,
                "version": table.version,
                "seating": asdict(table.seating),
                "sequel": table.sequel,
            }
            with files.replacing(path) as file:
                file.write((table_files.first_line(head, saves.to_text(match)) + ending).encode())

    def read(self, key: str) -> Table | None:
        """The table that a key opens."""
        id = key[:ID_LETTERS]
        found = re.fullmatch("[0-9a-f]+", id) and [each for each in self._paths(id) if each.is_file()]
        if not found:
            return None
        try:
            stored = table_files.parse(found[-1].read_text("ascii"))
            head, seating = stored.head, Seating(**stored.head["seating"])
            if not seating.admits(key):
                return None
            save = saves.from_data(stored.save, found[-1].name)
            seating.rename(save.match.game.seats)  # it may have been written while an edit held the game
            if save.is_original:
                self._outgrown.add(id)
            # The files that an earlier bgk followed may mean something else today.
            follows = head["follows"] if stored.save["bgk_save"] == saves.FORMAT else ""
            table = Table(save.match, seating, head["ruleset"], follows, head["version"])
            table.sequel = dict(head.get("sequel", {}))
            return table
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RulesetError):
            raise Refused(Phrase("server-damaged", file=found[-1].name)) from None

    def has(self, id: str) -> bool:
        return bool(re.fullmatch(f"[0-9a-f]{{{ID_LETTERS}}}", id)) and self._path(id).is_file()

    def is_unfinished(self, id: str) -> bool:
        try:
            return self.has(id) and _is_in_play(self._path(id), 0)
        except OSError:  # its link will say what is wrong
            return True

    def remove(self, id: str) -> None:
        for path in self._paths(id):
            path.unlink(missing_ok=True)

    def is_full(self) -> bool:
        """Tables that are over, or long idle, do not count."""
        paths = [self._path(id) for id in {each.name[:ID_LETTERS] for each in self.folder.glob("*.table")}]
        if len(paths) < bounds.TABLES:
            return False
        lately = time.time() - bounds.IDLE_DAYS * 86400
        return sum(_is_in_play(path, lately) for path in paths if path.is_file()) >= bounds.TABLES

    def _paths(self, id: str) -> tuple[Path, Path]:
        return self.folder / f"{id}.table", self.folder / f"{id}-2.table"

    def _path(self, id: str) -> Path:
        first, second = self._paths(id)
        return second if id in self._outgrown or second.exists() else first


def _is_in_play(path: Path, lately: float) -> bool:
    if path.stat().st_mtime < lately:
        return False
    with open(path, "rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - len(table_files.OVER)))
        return file.read() != table_files.OVER.encode()
