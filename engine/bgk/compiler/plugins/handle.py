"""The narrow door through which a plugin's Python reads and changes a game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from bgk.compiler.inquiries import Given, Inquiries, Runner
from bgk.compiler.plugins.journal import MOVE, REMOVE, Journal, unsteady
from bgk.compiler.plugins.values import Kind, Piece, Place, Seat, Translator
from bgk.machine import MachineFault
from bgk.model.catalog import EVERYONE
from bgk.model.types import PIECE, PLACE, PLAYER

_PIECE, _PLACE = Kind(PIECE), Kind(PLACE)
_ME = Given("me", PLAYER)


class Setting(NamedTuple):
    """What is the same for every call from one line of the rules."""

    inquiries: Inquiries
    translator: Translator
    may_change: bool = False
    is_quiet: bool = False
    layers: int = 0  # where the state says which pieces lie in a shuffled pile


class Handle:
    """Good for one call. In each method, keyword arguments become names that the expression can use."""

    __slots__ = ("_cells", "_journal", "_knowers", "_me", "_record", "_setting", "_visited")

    def __init__(
        self,
        setting: Setting,
        cells: list[int],
        record: list[int],
        me: int,
        knowers: int = EVERYONE,
        journal: Journal | None = None,
    ) -> None:
        """With no journal the rules have no part in a move, which is then made on the spot."""
        self._setting, self._cells, self._record, self._me = setting, cells, record, me
        self._journal = journal
        self._knowers = knowers  # the seats that know all that the Python has been told
        self._visited: list[int] = []

    @property
    def me(self) -> Seat | None:
        """The player for whom the rules are running, if there is one."""
        return self._setting.translator.seats[self._me]

    def eval(self, expression: str, /, **values: object) -> Any:
        """The value of an expression, as the referee sees it."""
        names, numbers = self._given(values)
        run, category, is_list, is_searched = self._setting.inquiries.reading(expression, names)
        found = self._once(run, numbers, None)
        outward = self._setting.translator.outward(category, is_searched)
        if is_list:
            return list(map(outward, found))
        if len(found) != 1:
            raise unsteady()
        return outward(found[0])

    def set(self, change: str, /, **values: object) -> None:
        """As the `set` step: `game.set("me.score += gain", gain=3)`."""
        self._step((("set", change),), values)

    def move(self, piece: Piece, to: Place | str | None) -> None:
        """As the `move` step or, with None, `remove`. Its triggers have run by the time that it returns."""
        if self._journal and to is None:
            self._request(REMOVE, (_PIECE,), (piece,))
        elif self._journal:
            self._request(MOVE, (_PIECE, _PLACE), (piece, to))
        elif to is None:
            self._step((("remove", "piece"),), {"piece": piece})
        else:
            place = self._setting.translator.inward(PLACE, to)
            to = self._setting.translator.places[place]
            self._step((("move", "piece"), ("to", "to")), {"piece": piece, "to": to})
            self._visited.append(place)

    def say(self, text: str, /, **values: object) -> None:
        """As the `say` step: `game.say("{me} gains {gain}.", gain=3)`."""
        self._step((("say", text),), values, is_secret=self._knowers != EVERYONE)

    def _step(
        self, written: tuple[tuple[str, str], ...], values: dict[str, object], is_secret: bool = False
    ) -> None:
        setting = self._setting
        if not setting.may_change:
            raise TypeError("a function may only read the game; register a step to change it")
        names, numbers = self._given(values)
        if is_secret:
            me = self.me
            secret = {name for name, each in values.items() if me is None or each != me}
            names = tuple(each._replace(is_secret=each.name in secret) for each in names)
            numbers += [self._knowers] if secret else []
        run = setting.inquiries.change(written, names, setting.is_quiet)
        self._once(run, numbers, self._record)

    def _given(self, values: dict[str, object]) -> tuple[tuple[Given, ...], list[int]]:
        names, numbers = ([_ME], [self._me]) if self._me and "me" not in values else ([], [])
        for name, value in values.items():
            names.append(self._setting.translator.given(name, value, numbers))
        return tuple(names), numbers

    def _once(self, run: Runner, numbers: list[int], record: list[int] | None) -> Sequence[int]:
        """With no record, it gives what the runner records."""
        journal = self._journal
        if journal and (earlier := journal.recall()) is not None:
            return earlier
        found: list[int] = []
        try:
            if record is None:
                self._knowers &= run(self._cells, found, *numbers)
            else:
                run(self._cells, record, *numbers)
        except MachineFault:
            if journal:
                journal.note_failure()
            raise
        if journal:
            journal.note(found)
        return found

    def _request(self, number: int, kinds: Sequence[Kind], values: Sequence[object]) -> None:
        journal, setting, request = self._journal, self._setting, [number]
        assert journal
        if len(values) != len(kinds):
            raise TypeError(f"this procedure is annotated as taking {len(kinds)} values, not {len(values)}")
        for kind, value in zip(kinds, values, strict=True):
            numbers = setting.translator.flat(kind, value)
            request += (len(numbers), *numbers) if kind.is_list else numbers
            if setting.layers and kind.category is PIECE and journal.next >= journal.stop:
                for piece in value if isinstance(value, list | tuple) else (value,):
                    if isinstance(piece, Piece) and piece._is_searched:
                        self._cells[setting.layers + piece._number] = 0  # it keeps the face it was found by
        self._knowers = journal.ask(self._knowers, request)
