"""A driver as pages meet it: in numbered changes, each of which runs on until someone is awaited."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from bgk.driver.driver import Driver
from bgk.driver.pace import Pace
from bgk.driver.seats import Seats, typed_names
from bgk.driver.walks import Walks
from bgk.messages import Phrase, Wording
from bgk.play.game import Game
from bgk.play.match import Match
from bgk.play.moves import IllegalMove, Move
from bgk.play.state import position_of
from bgk.web.choosing.several import closing_move, next_pick
from bgk.web.readers import Reader
from bgk.web.seating import Seating

_CHANCE_MOVES_IN_A_CHANGE = 200


class Table:
    """`version` rises with every change, and a click says which version it was aimed at."""

    def __init__(self, match: Match, seating: Seating, ruleset: str, follows: str, version: int = 0) -> None:
        self.driver = Driver(match, Seats(seating.players), Pace())
        self.seating, self.version, self.ruleset = seating, version, ruleset
        self.follows = follows  # the file whose edits it takes up; empty for a save, which has its own rules
        self.rewritten_at = version
        self.sequel: dict[str, str] = {}  # after Play again: for each key, its like at the next table
        self._asked_at = dict.fromkeys(match.game.seats, version)
        self._wordings: dict[tuple[str, bool], Wording] = {}

    @property
    def match(self) -> Match:
        return self.driver.match

    @property
    def open_seats(self) -> list[str]:
        """Those through whose eyes anyone may watch: all, at the end of a game that had secrets."""
        game, is_over = self.match.game, self.driver.whole.state.is_over
        return list(game.seats) if is_over and game.has_secrets() else []

    def wording(self, language: str, has_names: bool = True) -> Wording:
        """By default, with the names that the players typed."""
        if (key := (language, has_names)) not in self._wordings:
            game = self.match.game
            code = Reader(language).language(game.languages)  # an edit may have taken the language away
            names = typed_names(game.seats, self.seating.names) if has_names else None
            self._wordings[key] = game.wording(code, names)
        return self._wordings[key]

    def is_fresh(self, seat: str, version: int) -> bool:
        """Whether the seat is still asked what it was asked at that version."""
        return seat in self.driver.awaited and self._asked_at[seat] <= version <= self.version

    def play(self, seat: str, move: Move | str) -> None:
        driver, also_asked = self.driver, set(self.match.state.to_move) - {seat}
        (driver.command if seat in driver.seats.people else driver.play)(move, seat)
        self.roll_on(also_asked)

    def pick(self, seat: str, picks: Sequence[str]) -> None:
        """A choice of several ends with these picks, even if more are allowed."""
        driver, state = self.driver, self.match.state
        also_asked = set(state.to_move) - {seat}
        driver.command(picks[0], seat)
        for meant in (*picks[1:], None):
            stage, cells = position_of(state)
            if stage.is_settling_a_pick(cells):
                driver.play(self.match.chance_move())
            if not (move := next_pick(state, seat, meant) if meant else closing_move(state, seat)):
                break
            driver.play(move, seat)
        self.roll_on(also_asked)

    def walk(self, seat: str, action: str, places: Sequence[str]) -> None:
        if not (way := Walks(self.match.state, seat, action, self.match.game.wording()).along(places)):
            raise IllegalMove(Phrase("driver-no-way"))
        self.driver.begin(way.intents)
        self.roll_on()

    def throw(self) -> None:
        self.driver.throw()
        self.roll_on()

    def roll_on(self, also_asked: Collection[str] = ()) -> None:
        """Plays chance's moves, and the rest of a walk, until someone is awaited, or for a bounded while."""
        self._changed(also_asked)
        for _ in range(_CHANCE_MOVES_IN_A_CHANGE):
            match self.driver.next_step().kind:
                case "chance":
                    self.driver.play(self.match.chance_move())
                case "planned":
                    self.driver.go_on()
                case _:
                    return

    def adopt(self, game: Game) -> None:
        self.driver.adopt(game)
        self.seating.rename(game.seats)
        self._wordings.clear()
        self.rewritten()

    def rewritten(self) -> None:
        """The past has changed, so no earlier click stands."""
        self._changed()
        self.rewritten_at = self.version

    def _changed(self, also_asked: Collection[str] = ()) -> None:
        """Those who have yet to answer a sealed choice are still asked the same."""
        self.version += 1
        self._asked_at = {
            seat: self._asked_at[seat] if seat in also_asked else self.version
            for seat in self.match.game.seats
        }
