"""A hall for one page, which is reached by messages and keeps its tables in the browser.

`page/site/engine.js` is the other end.
"""

from __future__ import annotations

import asyncio
import json
import traceback
from collections.abc import Awaitable, Callable
from pathlib import Path

from bgk.document import Shelf
from bgk.language.syntax.grammar import remembering
from bgk.play.match import Match
from bgk.web.attending import attend
from bgk.web.hall import Hall
from bgk.web.library import Library, Ruleset
from bgk.web.lobby import Lobby
from bgk.web.messages import Json, encode
from bgk.web.readers import Reader
from bgk.web.store import Store
from bgk.web.table import Table

GAME = "game.json"
Post = Callable[[Json], object]


class _Packed(Ruleset):
    def __init__(self, game: Json) -> None:
        super().__init__(game["name"], game["entry"], game["players"], game["options"])
        self._rules = game["rules"]

    def shelf(self) -> Shelf:
        return Shelf.from_bundle(self._rules)


class _Mirrored(Store):
    """Its folder is only in memory, so the page is sent each change, ahead of all news of it."""

    def __init__(self, folder: Path, post: Post) -> None:
        super().__init__(folder)
        self._post = post

    def write(self, table: Table, match: Match, stored: int | None = None) -> None:
        super().write(table, match, stored)
        self._mirror(table.seating.id)

    def remove(self, id: str) -> None:
        super().remove(id)
        self._mirror(id)

    def _mirror(self, id: str) -> None:
        files = {path.name: path.read_text("ascii") for path in self._paths(id) if path.exists()}
        self._post({"type": "keep", "table": id, "files": files})


class _Line:
    def __init__(self, post: Post) -> None:
        self.inbox: asyncio.Queue[str] = asyncio.Queue()
        self._post = post

    async def receive(self) -> str:
        return await self.inbox.get()

    async def send(self, text: str | None) -> None:
        if text:
            self._post({"type": "table", "text": text})


class Worker:
    def __init__(self, home: Path, post: Post) -> None:
        game = json.loads((home / GAME).read_bytes())
        self._post, self._line, self._ruleset = post, _Line(post), _Packed(game)
        self._store, self._language = _Mirrored(home / "tables", post), game["language"]
        self._hall = Hall(Library([self._ruleset]), self._store, game["seed"], edits_reach_play=False)
        self._lobby = Lobby(self._hall)

    async def answer(self, message: Json) -> object:
        reader = Reader(message.get("language") or self._language, message.get("accepted", ""))
        match message["type"]:
            case "prepare":
                self._ruleset.game()
            case "lend":
                for name, text in message["files"].items():
                    (self._store.folder / name).write_text(text, "ascii")
            case "words":
                return await self._lobby.words(message["key"], reader)
            case "lobby":
                return await self._lobby.answer(message["question"], message["request"], reader)
            case "attend":
                await attend(self._hall, message["key"], reader, self._line)
            case "table":
                self._line.inbox.put_nowait(message["text"])
        return None

    async def reply(self, message: Json) -> None:
        try:
            self._post({"type": "reply", "id": message["id"], "answer": await self.answer(message)})
        except Exception:  # a plugin may do anything, and there is no terminal to say it in
            self._post({"type": "failed", "detail": traceback.format_exc()})


async def serve(home: str, receive: Callable[[], Awaitable[str]], send: Callable[[str], object]) -> None:
    """Until it receives an empty text."""
    worker, replies = Worker(Path(home), lambda message: send(encode(message))), set[asyncio.Task[None]]()
    with remembering("site"):
        while text := await receive():
            replies.add(reply := asyncio.create_task(worker.reply(json.loads(text))))
            reply.add_done_callback(replies.discard)
