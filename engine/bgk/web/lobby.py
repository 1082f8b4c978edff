"""What a page may ask before it has a table: the games, their choices, their pictures, and a new table."""

from __future__ import annotations

import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route

from bgk.bots import registry
from bgk.diagnostics import RulesetError
from bgk.messages import Phrase, Term, Wording
from bgk.play.game import Game
from bgk.scene.dressing import box_tint, dress_seats
from bgk.web import bounds
from bgk.web.hall import Hall, saved_name
from bgk.web.invitations import qr_code
from bgk.web.library import IMAGE_TYPES, Ruleset, cover
from bgk.web.messages import Json, Refused, encode, field, parse
from bgk.web.readers import Reader, page_words
from bgk.web.seating import offered_bots
from bgk.web.threads import in_thread
from bgk.web.throttle import Throttle
from bgk.words.values.describing import title_of

# A picture opened by itself must not be able to run a script as this server's page.
_PICTURE_POLICY = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox"}
# These are a player's slips, and not an author's.
_PLAIN_FAULTS = {
    "bad-option": Phrase("server-bad-option"),
    "not-a-save": Phrase("server-not-a-save"),
    "damaged-save": Phrase("server-damaged-save"),
    "newer-save": Phrase("server-newer-save"),
}


class Lobby:
    """With a `key`, only those who know it can see the games or open a table.

    `language` is for pages that have not chosen their own.
    """

    def __init__(self, hall: Hall, key: str = "", language: str = "") -> None:
        self._language = language
        self._hall, self._key, self._throttle = hall, key, Throttle()

    def reader(self, connection: HTTPConnection) -> Reader:
        chosen = connection.query_params.get("lang") or self._language
        return Reader(chosen, connection.headers.get("accept-language", ""))

    def routes(self) -> list[Route]:
        answers = {"games": self._games, "setup": self._setup, "save": self._save, "open": self._open}
        answers["unfinished"] = self._unfinished
        return [
            *(
                Route(f"/api/{name}", self._endpoint(each), methods=["POST"])
                for name, each in answers.items()
            ),
            Route("/words", self._words),
            Route("/qr/{key}", self._qr_code),
            Route("/art/{ruleset:path}", self._picture),
        ]

    def _endpoint(
        self, answer: Callable[[Json, Reader], Awaitable[Json]]
    ) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            given, reader = request.headers.get("x-bgk-key", ""), self.reader(request)
            if self._key and not secrets.compare_digest(given.encode(), self._key.encode()):
                return _json({"reason": reader.wording.say("server-needs-key")}, 403)
            await self._throttle.wait()
            try:
                return _json(await answer(parse(await _body(request)), reader))
            except Refused as refusal:
                return _json({"reason": reader.wording.sentence(refusal.message)}, 400)
            except ClientDisconnect:
                return _json({}, 400)
            except RulesetError as fault:
                plain = _PLAIN_FAULTS.get(fault.diagnostics[0].code)
                if plain:
                    return _json({"reason": reader.wording.sentence(plain), "detail": str(fault)}, 400)
                return _json({"reason": str(fault), "fault": True}, 400)

        return endpoint

    async def _games(self, request: Json, reader: Reader) -> Json:
        rulesets = self._hall.library.rulesets.values()
        games = await in_thread(lambda: [{"name": each.name, **_cover(each, reader)} for each in rulesets])
        return {"games": games}

    async def _words(self, request: Request) -> Response:
        """The lobby's, or a table's, whose game may lack the browser's language."""
        reader = self.reader(request)
        wording = reader.wording
        if key := request.query_params.get("table"):
            with suppress(Refused, RulesetError):  # the page's socket will be told why
                wording = _wording((await self._hall.find(key)).table.match.game, reader)
        return _json(page_words(wording))

    async def _setup(self, request: Json, reader: Reader) -> Json:
        game = await self._hall.game(request)
        return {
            **_choices(game, reader),
            "players": game.seats,
            "given": game.given_options,
            "chosen_adventures": [each.number for each in game.campaign.adventures] if game.campaign else [],
            "default_bot": registry.default_for(game),
        }

    async def _save(self, request: Json, reader: Reader) -> Json:
        save = await self._hall.save(request)
        game = save.match.game
        return {
            **_choices(game, reader),
            "ruleset": saved_name(game),
            "players": game.seats,
            "moves": len(save.match.moves),
            "table": save.table,
        }

    async def _open(self, request: Json, reader: Reader) -> Json:
        return {"key": (await self._hall.open(request)).host_key}

    async def _unfinished(self, request: Json, reader: Reader) -> Json:
        return {"ids": await self._hall.unfinished(list(map(str, field(request, "ids", list))))}

    async def _qr_code(self, request: Request) -> Response:
        """Behind a proxy, only the page knows whether its address is secure."""
        key, scheme = request.path_params["key"], "https" if "secure" in request.query_params else "http"
        try:
            await self._hall.find(key)
        except (Refused, RulesetError):
            return PlainTextResponse(self.reader(request).wording.say("server-no-such-table"), 404)
        picture = qr_code(f"{scheme}://{request.url.netloc}/table/{key}")
        return Response(picture, media_type="image/svg+xml", headers={"Cache-Control": "no-store"})

    async def _picture(self, request: Request) -> Response:
        ruleset = self._hall.library.rulesets.get(request.path_params["ruleset"])
        path = ruleset.image(request.query_params.get("image", "")) if ruleset else None
        if not path:
            return PlainTextResponse("This game has no such picture.", 404)
        return FileResponse(path, media_type=IMAGE_TYPES[path.suffix.lower()], headers=_PICTURE_POLICY)


def _wording(game: Game, reader: Reader) -> Wording:
    return game.wording(reader.language(game.languages))


def _choices(game: Game, reader: Reader) -> Json:
    """The form is all in the language that the game will be played in."""
    wording = _wording(game, reader)
    setup = game.setup(wording)
    dress_seats(setup["seats"])
    seats = {each["name"]: each["title"] for each in setup["seats"]}
    for option in setup["options"]:
        option["labels"] = [
            seats.get(each) or wording.title(Term(title_of(each))) if isinstance(each, str) else str(each)
            for each in option["choices"]
        ]
    return setup | {"words": page_words(wording), "bots": _bots(wording)}


def _bots(wording: Wording) -> Json:
    return {
        name: {
            "title": wording.say("driver-bot", bot=name),
            "text": wording.say("server-bot-about", bot=name, text=text),
        }
        for name, text in offered_bots().items()
    }


def _cover(ruleset: Ruleset, reader: Reader) -> Json:
    try:
        found = cover(ruleset, reader)
    except RulesetError:  # it is shown when the game is chosen
        found = {"title": ruleset.name, "text": "", "look": {}}
    return found | {"tint": box_tint(ruleset.name, found["look"])}


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > bounds.UPLOAD_BYTES:
            raise Refused(Phrase("server-too-large", most=bounds.UPLOAD_BYTES >> 20))
    return bytes(body)


def _json(data: Json, status: int = 200) -> Response:
    return Response(encode(data), status, media_type="application/json")
