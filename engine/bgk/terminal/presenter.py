"""What the people at the table have been shown, and what to show them next."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from bgk.driver import privacy
from bgk.messages import Wording
from bgk.play.game import Game
from bgk.play.match import Match
from bgk.play.narration import Told
from bgk.play.state import position_of
from bgk.terminal.console import Screen
from bgk.terminal.drawing import scores, whole_view
from bgk.terminal.drawing.looks import Data, Looks, icon
from bgk.terminal.narrator import Narrator
from bgk.terminal.text import BOLD, DIM, REFUSAL, Line, in_columns

_TALE_WIDTH = 76
_RECAP, _RECAPPED_MOVES_A_LINE = 12, 50  # the second is far more than a line takes


def announce(screen: Screen, game: Game) -> None:
    about, wording = game.about, screen.wording
    screen.show([Line((icon(about.look) if screen.has_icons else "") + wording.title(about), BOLD)])
    screen.show([Line(wording.text(about))] if about.text else [])


class Display:
    """`watcher` is the seat whose secrets everyone may see, if any. `viewer` is the one being shown to."""

    def __init__(
        self, screen: Screen, match: Match, watcher: str | None, notes: Mapping[str, object]
    ) -> None:
        self.screen, self._match, self._notes = screen, match, notes
        self.watcher = self.viewer = watcher
        self.team: Sequence[str] = ()  # the people, for as long as they have no secret from each other
        self.wordings: Mapping[str, Wording] = {}  # by seat, where people differ in their languages
        self._narrator = Narrator(screen)
        self._told: dict[str | None, int | None] = {}
        self._looks: dict[tuple[object, Wording], Looks] = {}
        self._picture: list[Line] = []
        self._picture_row = 0

    @property
    def looks(self) -> Looks:
        stage, wording = key = position_of(self._match.state).stage, self.screen.wording
        if key not in self._looks:
            self._looks[key] = Looks(stage.catalog, wording, self.screen.has_icons)
        return self._looks[key]

    def address(self, seat: str) -> None:
        """Speaks this person's language, until another is addressed."""
        self.screen.wording = self.wordings.get(seat, self.screen.wording)

    def open_to(self, people: Sequence[str]) -> None:
        """Team-mates who see and are told the same need no curtain."""
        if privacy.share_all(self._match.state, people, None):
            self.team, self.viewer = people, people[0]

    def part_team(self) -> None:
        self._told = dict.fromkeys([None, *self.team], self._told.get(self.viewer))
        self.team, self.viewer = (), None

    def view(self) -> Data:
        return self._match.state.view(self.viewer, self.screen.wording)

    def introduce(self) -> None:
        """The adventure in play, if there is one, and its objective."""
        layout = self.looks.layout
        self.flush()
        if self._match.game.campaign:
            self.screen.gap()
            self.screen.show([Line(layout["title"], BOLD) + "  " + layout["text"]])
        if layout["objective"]:
            self.screen.show([Line(self.looks.say("terminal-objective"), BOLD) + " " + layout["objective"]])

    def tell(self) -> None:
        """Tells what has happened since last time."""
        if self.team and not privacy.share_all(self._match.state, self.team, self._told.get(self.viewer)):
            self.part_team()
        story = self._match.state.story(self.viewer, self._told.get(self.viewer), self.screen.wording)
        self._told[self.viewer] = len(self._match.moves)
        latest = next((told for told in reversed(story) if told["kind"] == "adventure"), None)
        for told in story:
            if told["kind"] == "tale":
                self._tell_tale(told)
            elif told["kind"] == "score":
                self.show(scores.sheet(self.looks, self.view()["campaign"], self.screen.width), spaced=True)
            elif told is latest:
                self.introduce()
            else:
                self._narrator.tell(self.looks, [told])

    def _tell_tale(self, told: Told) -> None:
        """Set apart from the moves, and no wider than is easy to read."""
        self.flush()
        self.screen.gap()
        if told["subject"] == "title":
            self.screen.show([Line(told["text"], BOLD)])
        else:
            lines = Line(told["text"]).wrapped(min(self.screen.width, _TALE_WIDTH) - 4, 0)
            self.screen.show(Line("  ┃ ", DIM) + each for each in lines)
        self.screen.gap()

    def recap(self, most: int = _RECAP) -> None:
        """The end of the story so far, for someone who comes back to it."""
        since = len(self._match.moves) - _RECAPPED_MOVES_A_LINE * most
        story = [
            told
            for told in self._match.state.story(
                self.viewer, since if since > 0 else None, self.screen.wording
            )
            if told["text"]
        ]
        self._told[self.viewer] = len(self._match.moves)
        if len(story) > most:
            self.show([Line("…", DIM)])
        self._narrator.tell(self.looks, story[-most:])
        self._narrator.finish()

    def show_set_aside(self, shows_secrets: bool) -> None:
        """The moves of an earlier bgk that no longer fit, if there are any."""
        if not (aside := self._match.set_aside):
            return
        if shows_secrets or not self._match.game.has_secrets():
            moves = [
                Line(f"{number:>5} {move}", DIM) for number, move in enumerate(aside.moves, aside.after + 1)
            ]
        else:
            moves = [Line(self.looks.say("terminal-secret-moves"), DIM)]
        self.show(
            [Line(aside.told(self.screen.wording), REFUSAL), *in_columns(moves, self.screen.width)],
            spaced=True,
        )

    def has_secret_news(self, seat: str) -> bool:
        return privacy.has_secret_news(self._match.state, seat, self._told.get(seat))

    def mark_as_told(self, seat: str) -> None:
        self._told[seat] = len(self._match.moves)

    def take_back(self) -> None:
        """After moves are undone."""
        count = len(self._match.moves)
        self._told = {seat: told and min(told, count) for seat, told in self._told.items()}
        self.forget_picture()

    def show(self, lines: list[Line], spaced: bool = False) -> None:
        self._narrator.finish()
        if spaced:
            self.screen.gap()
        self.screen.show(lines)
        if spaced:
            self.screen.gap()

    def flush(self) -> None:
        self._narrator.finish()

    def picture(self, reach: Collection[str] = ()) -> list[Line]:
        return whole_view.draw(self.looks, self.view(), self.screen.width, self._notes, reach)

    def draw(self, lines: list[Line] | None = None, rows_to_follow: int = 0) -> None:
        """Unless the same picture will still be in the window."""
        self.flush()
        lines = self.picture() if lines is None else lines
        has_scrolled = self.screen.rows_written + rows_to_follow - self._picture_row >= self.screen.height
        if lines != self._picture or (has_scrolled and self.screen.is_terminal):
            self._picture, self._picture_row = lines, self.screen.rows_written
            self.screen.show(lines)

    def forget_picture(self) -> None:
        self._picture = []

    def conclude(self) -> None:
        view = self.view()
        self.draw()
        if view["result"]:
            self.screen.gap()
            self.screen.show(scores.standings(self.looks, view["result"]))
