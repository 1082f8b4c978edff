"""Slow work, kept off the loop that answers every table."""

from __future__ import annotations

import asyncio
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from typing import TypeVar

Value = TypeVar("Value")


async def in_thread(work: Callable[[], Value]) -> Value:
    """Not a pool: a few slow bots would fill it, and the server could not stop until they had finished."""
    if sys.platform == "emscripten":  # a browser's worker has no threads, and is itself beside the page
        await asyncio.sleep(0.001)  # what has been said so far goes out first, and the page is heard
        return work()
    done: Future[Value] = Future()
    done.set_running_or_notify_cancel()

    def run() -> None:
        try:
            done.set_result(work())
        except Exception as fault:
            done.set_exception(fault)

    threading.Thread(target=copy_context().run, args=[run], daemon=True).start()
    return await asyncio.wrap_future(done)
