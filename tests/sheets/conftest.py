from dataclasses import dataclass
from pathlib import Path

import pytest

import bgk

RULES = """\
bgk: 1
players: {count: 2, variables: {vp: 0}}
define: {base: 3}
zones: {deck: {}, crag: {}, west_cave: {}, hand: {per: player}}
procedures: {pay: [{set: me.vp -= 1}]}
pieces: {card: {starts_in: deck, kinds: KINDS}}
"""
WAIT = "actions: {wait: {}}"


@dataclass
class Deck:
    game: bgk.Game

    def __post_init__(self):
        self.state = self.game.start()
        self.faces = self.state.layout["faces"]

    @property
    def counts(self):
        return {name: self.state.eval(f"count(card, it is {name})") for name in self.faces}

    @property
    def titles(self):
        return [face["title"] for face in self.faces.values()]

    @property
    def remarks(self):
        return [f"{each.severity}[{each.code}] {each.message}" for each in self.game.warnings]

    def column(self, key):
        return [face["columns"].get(key) for face in self.faces.values()]


@pytest.fixture
def deck(tmp_path, monkeypatch):
    """Loads a game whose cards are in a sheet, where ⏎ is a line break. `said` is how to read it."""
    monkeypatch.chdir(tmp_path)

    def load(sheet, said="", rules=WAIT, file="cards.csv", piece=""):
        Path(file).write_bytes(sheet if isinstance(sheet, bytes) else sheet.replace("⏎", "\n").encode())
        kinds = f"{{file: {file}, {said}}}" if said else file
        Path("game.yaml").write_text(RULES.replace("KINDS", f"{kinds}, {piece}") + rules, encoding="utf-8")
        return Deck(bgk.load("game.yaml"))

    return load


@pytest.fixture
def refused(deck):
    """The one error that a sheet gives."""

    def refused(*arguments, **more):
        with pytest.raises(bgk.RulesetError) as caught:
            deck(*arguments, **more)
        (fault,) = caught.value.diagnostics
        return fault

    return refused
