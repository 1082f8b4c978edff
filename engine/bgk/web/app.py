"""The web application: the page's files, the lobby, and a socket for each screen."""

from __future__ import annotations

import asyncio
import html
import mimetypes
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from string import Template

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from bgk.diagnostics import RulesetError
from bgk.web.door import Door
from bgk.web.hall import Hall
from bgk.web.lobby import Lobby
from bgk.web.messages import Refused, encode, parse
from bgk.web.readers import Reader
from bgk.web.room import Room
from bgk.web.screen import Screen
from bgk.web.throttle import Throttle

_PAGE = Path(__file__).with_name("page")


def create_app(
    hall: Hall, lobby_key: str = "", host_names: Iterable[str] = (), language: str = ""
) -> ASGIApp:
    lobby = Lobby(hall, lobby_key, language)
    index = Template((_PAGE / "index.html").read_text(encoding="utf-8"))

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        watcher = asyncio.create_task(hall.watch())
        yield
        watcher.cancel()

    async def page(request: Request) -> Response:
        wording = lobby.reader(request).wording
        texts = {"language": wording.language.code, "no_script": wording.say("server-no-script")}
        return HTMLResponse(index.substitute({name: html.escape(text) for name, text in texts.items()}))

    async def socket(websocket: WebSocket) -> None:
        with suppress(WebSocketDisconnect):
            await _attend(hall, websocket, lobby.reader(websocket))

    for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(kind, suffix)  # Windows' registry often has these wrong
    routes = [
        Route("/", page),
        Route("/table/{key}", page),
        WebSocketRoute("/socket/{key}", socket),
        *lobby.routes(),
        Mount("/page", StaticFiles(directory=_PAGE)),
    ]
    return Door(Starlette(routes=routes, lifespan=lifespan), host_names)


async def _attend(hall: Hall, websocket: WebSocket, reader: Reader) -> None:
    key = websocket.path_params["key"]
    await websocket.accept()
    try:
        room = await hall.find(key)
        screen = room.join(key, reader)
    except (Refused, RulesetError) as refusal:
        reason = reader.wording.sentence(refusal.message) if isinstance(refusal, Refused) else str(refusal)
        await websocket.send_text(encode({"type": "gone", "reason": reason}))
        return await websocket.close()
    tasks = [
        asyncio.create_task(_listen(hall, room, screen, websocket)),
        asyncio.create_task(_speak(screen, websocket)),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        room.leave(screen)
        for task in tasks:
            task.cancel()


async def _listen(hall: Hall, room: Room, screen: Screen, websocket: WebSocket) -> None:
    throttle = Throttle()
    while (received := await websocket.receive())["type"] == "websocket.receive":
        await throttle.wait()
        try:
            message = parse(received.get("text") or "")
            if message.get("type") == "close" and screen.is_host:
                hall.close(room)
            elif message.get("type") == "again":
                hall.again(room, screen)
            elif message.get("type") == "ping":  # a page cannot see the socket's own pings
                screen.send({"type": "pong"})
            else:
                room.hear(screen, message)
        except Refused as refusal:
            screen.tell("refused", "reason", refusal.message)


async def _speak(screen: Screen, websocket: WebSocket) -> None:
    with suppress(RuntimeError):  # which is how a send to a page that has just left fails
        while text := await screen.outbox.get():
            await websocket.send_text(text)
        await websocket.close()
