"""The narrow door through which a plugin's Python reads and changes a game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from bgk.compiler.inquiries import Inquiries, Runner
from bgk.compiler.plugins.values import Piece, Place, Seat, Translator
from bgk.model.events import Datum, Sighting, happenings
from bgk.model.types import PLAYER, Category


class Handle:
    """Good for one call. In each method, keyword arguments become names that the expression can use."""

    def __init__(
        self,
        inquiries: Inquiries,
        translator: Translator,
        cells: list[int],
        record: list[int] | None,
        me: int,
        may_change: bool,
    ) -> None:
        self._inquiries, self._translator, self._cells, self._record = inquiries, translator, cells, record
        self._me, self._may_change = me, may_change

    @property
    def me(self) -> Seat | None:
        """The player for whom the rules are running, if there is one."""
        return Seat(self._inquiries.catalog.seats[self._me].name) if self._me else None

    def eval(self, expression: str, /, **values: object) -> Any:
        """The value of an expression, as the referee sees it."""
        record: list[int] = []
        self._run(partial(self._inquiries.answer, expression), values, record)
        (answer,) = happenings(self._inquiries.catalog, record)
        category, found = answer.event.fields[0].type.category, answer.values[0]

        def outward(value: Datum) -> object:
            return self._translator.outward(category, value.piece if isinstance(value, Sighting) else value)

        return [outward(each) for each in found] if isinstance(found, list) else outward(found)

    def set(self, change: str, /, **values: object) -> None:
        """As the `set` step: `game.set("me.score += gain", gain=3)`."""
        self._step({"set": change}, values)

    def move(self, piece: Piece, to: Place | str | None) -> None:
        """Moves a piece, or with None takes it out of play. It sets off no triggers."""
        self._step(
            {"remove": "piece"} if to is None else {"move": "piece", "to": "to"}, {"piece": piece, "to": to}
        )

    def say(self, text: str, /, **values: object) -> None:
        """As the `say` step: `game.say("{me} gains {gain}.", gain=3)`."""
        self._step({"say": text}, values)

    def _step(self, written: dict[str, str], values: dict[str, object]) -> None:
        if not self._may_change:
            raise TypeError("a function may only read the game; register a step to change it")
        self._run(partial(self._inquiries.step, written), values, self._record)

    def _run(
        self,
        runner: Callable[[dict[str, Category]], Runner],
        values: dict[str, object],
        record: list[int] | None,
    ) -> None:
        translator = self._translator
        categories = {name: translator.category_of(value) for name, value in values.items()}
        numbers = {name: translator.inward(categories[name], value) for name, value in values.items()}
        if self._me:
            categories, numbers = {"me": PLAYER, **categories}, {"me": self._me, **numbers}
        runner(categories)(self._cells, [] if record is None else record, *numbers.values())
