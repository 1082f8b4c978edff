"""bgk, a board-game kernel. The names here are its public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from bgk.diagnostics import Diagnostic, RulesetError
from bgk.messages import Grammar, Language, Wording
from bgk.model.results import Result
from bgk.play.bots import Bot, Decision
from bgk.play.game import Game, load, load_text
from bgk.play.match import Match
from bgk.play.moves import IllegalMove, Move
from bgk.play.saves import Save, SaveError, load_game, save_game
from bgk.play.state import State

if TYPE_CHECKING:
    from bgk.compiler.plugins.handle import Handle
    from bgk.compiler.plugins.hooks import hookimpl
    from bgk.compiler.plugins.values import Piece, Place, Seat, Symbol
else:

    def __getattr__(name):
        """The names for plugins are imported when first used, since most games need none."""
        if name not in __all__:
            raise AttributeError(f"module 'bgk' has no attribute {name!r}")
        module = {"Handle": "handle", "hookimpl": "hooks"}.get(name, "values")
        return getattr(import_module(f"bgk.compiler.plugins.{module}"), name)


__all__ = [
    "Bot",
    "Decision",
    "Diagnostic",
    "Game",
    "Grammar",
    "Handle",
    "IllegalMove",
    "Language",
    "Match",
    "Move",
    "Piece",
    "Place",
    "Result",
    "RulesetError",
    "Save",
    "SaveError",
    "Seat",
    "State",
    "Symbol",
    "Wording",
    "hookimpl",
    "load",
    "load_game",
    "load_text",
    "save_game",
]
