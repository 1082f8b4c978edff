"""A page's stay at a table, over whatever line joins them."""

from __future__ import annotations

import asyncio
from typing import Protocol

from bgk.diagnostics import RulesetError
from bgk.web.hall import Hall
from bgk.web.messages import Refused, encode, parse
from bgk.web.readers import Reader
from bgk.web.room import Room
from bgk.web.screen import Screen


class Line(Protocol):
    async def receive(self) -> str | None:
        """None once the page has left."""

    async def send(self, text: str | None) -> None:
        """None hangs up."""


async def attend(hall: Hall, key: str, reader: Reader, line: Line) -> None:
    try:
        room = await hall.find(key)
        screen = room.join(key, reader)
    except (Refused, RulesetError) as refusal:
        reason = reader.wording.sentence(refusal.message) if isinstance(refusal, Refused) else str(refusal)
        await line.send(encode({"type": "gone", "reason": reason}))
        return await line.send(None)
    tasks = [
        asyncio.create_task(_listen(hall, room, screen, line)),
        asyncio.create_task(_speak(screen, line)),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        room.leave(screen)
        for task in tasks:
            task.cancel()


async def _listen(hall: Hall, room: Room, screen: Screen, line: Line) -> None:
    while (text := await line.receive()) is not None:
        try:
            message = parse(text)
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


async def _speak(screen: Screen, line: Line) -> None:
    while text := await screen.outbox.get():
        await line.send(text)
    await line.send(None)
