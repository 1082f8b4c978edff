"""bgk, a board-game kernel. The names here are its public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bgk.bots.registry import bot
    from bgk.compiler.plugins.handle import Handle
    from bgk.compiler.plugins.hooks import hookimpl
    from bgk.compiler.plugins.values import Piece, Place, Seat, Symbol
    from bgk.compiler.plugins.walks import grid_walk
    from bgk.diagnostics import Diagnostic, RulesetError
    from bgk.messages import Grammar, Language, Wording
    from bgk.model.results import Result
    from bgk.play.bots import Bot, Decision
    from bgk.play.game import Game, load, load_text
    from bgk.play.match import Match
    from bgk.play.moves import IllegalMove, Move
    from bgk.play.saves import Save, SaveError, load_game, save_game
    from bgk.play.state import State
else:

    def __getattr__(name):
        """A name is imported when first used, so that a command pays only for what it needs."""
        for module, names in _HOMES.items():
            if name in names.split():
                return globals().setdefault(name, getattr(import_module(f"bgk.{module}"), name))
        raise AttributeError(f"module 'bgk' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


_HOMES = {
    "bots.registry": "bot",
    "compiler.plugins.handle": "Handle",
    "compiler.plugins.hooks": "hookimpl",
    "compiler.plugins.values": "Piece Place Seat Symbol",
    "compiler.plugins.walks": "grid_walk",
    "diagnostics": "Diagnostic RulesetError",
    "messages": "Grammar Language Wording",
    "model.results": "Result",
    "play.bots": "Bot Decision",
    "play.game": "Game load load_text",
    "play.match": "Match",
    "play.moves": "IllegalMove Move",
    "play.saves": "Save SaveError load_game save_game",
    "play.state": "State",
}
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
    "bot",
    "grid_walk",
    "hookimpl",
    "load",
    "load_game",
    "load_text",
    "save_game",
]
