"""The rulesets that a server offers, compiled once and compiled again when their files change."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from bgk.document import Shelf
from bgk.document.pictures import find_picture
from bgk.messages import Phrase, Term
from bgk.play.game import Game, Players, new_shelf
from bgk.play.languages import Wordings
from bgk.play.layout import layout
from bgk.web import bounds
from bgk.web.messages import Json, Refused, encode
from bgk.web.readers import Reader

_KEPT_GAMES = 16


class Ruleset:
    """`players` and `options` are what the command line asked for. Its methods may run in any thread."""

    def __init__(
        self, name: str, reference: str, players: Players = None, options: Mapping[str, object] | None = None
    ) -> None:
        self.name, self.reference, self.players, self.options = name, reference, players, dict(options or {})
        self._games: dict[str, Game] = {}
        self._stamps: dict[Path, tuple[int, int] | None] = {}
        self._images: dict[str, list[Path]] = {}
        self._lock = threading.Lock()

    @property
    def path(self) -> Path:
        """What tells it from another ruleset of the same name, which an earlier server may have offered."""
        path = Path(self.reference)
        return path.resolve() if path.suffix or len(path.parts) > 1 else path

    def shelf(self) -> Shelf:
        """A fresh one, on which `reference` is found."""
        return new_shelf()

    def game(self, players: Players = None, options: Mapping[str, object] | None = None) -> Game:
        players = self.players if players is None else players
        options = self.options if options is None else options
        key = encode({"players": players, "options": sorted(options.items())})
        with self._lock:
            if key not in self._games:
                if len(self._games) >= _KEPT_GAMES:
                    del self._games[next(iter(self._games))]
                self._games[key] = self._load(players, options)
            return self._games[key]

    def has_changed(self) -> bool:
        """Whether a file was saved since the last call. If so, games are compiled afresh."""
        with self._lock:
            stamps = {path: _stamp(path) for path in self._stamps}
            if stamps == self._stamps:
                return False
            self._stamps, self._games = stamps, {}
            return True

    @property
    def images(self) -> list[str]:
        """The names of the pictures in the games that have been compiled."""
        return sorted(self._images)

    def image(self, name: str) -> Path | None:
        """A picture that some `look` names, if it lies in the folder of one of the ruleset's files."""
        path = find_picture(name, self._images.get(name, ()))
        stamp = _stamp(path) if path else None
        return path if stamp and stamp[1] <= bounds.IMAGE_BYTES else None

    def _load(self, players: Players, options: Mapping[str, object]) -> Game:
        shelf = self.shelf()
        try:
            try:
                document = shelf.open(self.reference)
            finally:
                self._watch(shelf.paths)  # before compiling, so that a save made meanwhile is noticed
            game = Game(document, shelf, players, options)
            drawn = [game.setup(), *(layout(stage.catalog, game.wording()) for stage in game.stages())]
        finally:
            self._watch(shelf.paths)
        self._images |= dict.fromkeys(_images_in(drawn), shelf.paths)
        return game

    def _watch(self, paths: Iterable[Path]) -> None:
        self._stamps |= {path: _stamp(path) for path in paths if path not in self._stamps}


class Library:
    def __init__(self, rulesets: Iterable[Ruleset]) -> None:
        self.rulesets = {each.name: each for each in rulesets}

    @classmethod
    def installed(cls) -> Library:
        return cls(Ruleset(name, name) for name in new_shelf().installed())

    def find(self, name: str) -> Ruleset:
        if name not in self.rulesets:
            raise Refused(Phrase("server-no-such-game"))
        return self.rulesets[name]


def cover(ruleset: Ruleset, reader: Reader) -> Json:
    """Enough to choose a game by, read without compiling it."""
    shelf = ruleset.shelf()
    document = shelf.open(ruleset.reference)
    wordings = Wordings(document, shelf)
    wording = wordings.made(reader.language(wordings.codes()))
    return {
        "title": wording.title(Term(document.text("name", ruleset.name.replace("_", " ")))),
        "text": wording.text(document.text("text")),
        "look": {key: document.mapping("look").text(key) for key in ("icon", "colour")},
    }


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _images_in(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        look = data.get("look")
        image = look.get("image") if isinstance(look, dict) else None
        if isinstance(image, str):
            yield image
        data = list(data.values())
    if isinstance(data, list):
        for each in data:
            yield from _images_in(each)
