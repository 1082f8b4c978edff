"""Opens a table as a page would, in each language. `bgk export` runs it with nothing but what travels."""

from __future__ import annotations

import asyncio
import json
import sys
from pathlib import Path
from typing import Any

from bgk.site.inside.worker import GAME, serve


async def _rehearse(home: str, languages: list[str]) -> None:
    name = json.loads(Path(home, GAME).read_bytes())["name"]
    asked, heard = asyncio.Queue[str](), asyncio.Queue[str]()
    serving = asyncio.create_task(serve(home, asked.get, heard.put_nowait))

    async def ask(until: str = "reply", **message: object) -> Any:
        asked.put_nowait(json.dumps({"id": 0, **message}))
        while (said := json.loads(await heard.get()))["type"] != until:
            if said["type"] == "failed":
                sys.exit(said["detail"].strip().splitlines()[-1])
        return said

    async def ask_lobby(question: str, language: str) -> Any:
        request = json.dumps({"ruleset": name})
        answer, is_granted = (await ask(type="lobby", question=question, request=request, language=language))[
            "answer"
        ]
        return answer if is_granted else sys.exit(answer["reason"])

    for language in languages:
        await ask_lobby("setup", language)
        await ask("table", type="attend", key=(await ask_lobby("open", language))["key"], language=language)
    asked.put_nowait("")
    await serving


if __name__ == "__main__":
    asyncio.run(_rehearse(sys.argv[1], sys.argv[2:]))
