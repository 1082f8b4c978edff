"""Reads what a player types as a move: its number, its notation, a short form of that, or a walk."""

from __future__ import annotations

from bgk.driver.plans import Intent
from bgk.driver.walks import Walks, Way, needs_asking, step_actions
from bgk.messages import Phrase, fold
from bgk.play.moves import IllegalMove, Move
from bgk.play.state import State
from bgk.terminal.drawing.looks import Looks


class Unfinished(IllegalMove):
    """The words begin several moves, whose numbers these are."""

    def __init__(self, numbers: list[int]) -> None:
        super().__init__(Phrase("terminal-unfinished"))
        self.numbers = numbers


class WhichWay(Exception):
    """The words name a place, but the player must choose how to get there."""

    def __init__(self, walks: Walks, ways: list[Way]) -> None:
        super().__init__()
        self.walks, self.ways = walks, ways


def read(looks: Looks, state: State, seat: str, text: str) -> list[Intent]:
    """The moves that the text means, or IllegalMove, or WhichWay. The state is left as it is."""
    moves, words = state.legal_moves(seat), looks.spelling.read(text).casefold().split()
    if not words:
        raise IllegalMove(Phrase("terminal-type-a-move"))
    if len(words) == 1 and words[0].isascii() and words[0].isdigit():
        if not 1 <= int(words[0]) <= len(moves):
            raise IllegalMove(Phrase("terminal-no-such-number", number=words[0][:20], most=len(moves)))
        return [Intent(moves[int(words[0]) - 1])]
    decision = state.decision(seat)
    assert decision
    steps = step_actions(decision)
    words = _with_action(looks, moves, steps, words)
    begun = [n for n, move in enumerate(moves, 1) if _words(move)[: len(words)] == words]
    if exact := [moves[n - 1] for n in begun if _words(moves[n - 1]) == words]:
        return [Intent(exact[0])]
    places = {name.casefold(): name for name in looks.places}
    action = next((each for each in steps if each.casefold() == words[0]), None)
    if action and words[1:] and places.keys() >= set(words[1:]):
        walks = Walks(state, seat, action, looks.wording)
        if walks.reach:
            ways = walks.through([places[each] for each in words[1:]])
            if needs_asking(ways):
                raise WhichWay(walks, ways)
            return list(ways[0].intents)
    try:
        return list(map(Intent, _as_notation(looks, state, seat, words)))
    except IllegalMove:
        if len(begun) > 1:
            raise Unfinished(begun) from None
        if begun:
            return [Intent(moves[begun[0] - 1])]
        raise


def _words(move: Move) -> list[str]:
    return move.notation.casefold().split()


def _first_argument(move: Move) -> list[str]:
    """Its spellings: `red.archer` is also `archer`."""
    return [spelling for word in _words(move)[1:2] for spelling in (word, word.rpartition(".")[2])]


def _with_action(looks: Looks, moves: list[Move], steps: list[str], words: list[str]) -> list[str]:
    """Supplies an action that was left out or cut short, if only one can be meant."""
    actions = list(dict.fromkeys(move.action.casefold() for move in moves))
    if words[0] in actions:
        return words
    taking = {move.action.casefold() for move in moves if words[0] in _first_argument(move)}
    if not taking and words[0] in map(str.casefold, looks.places):
        taking = {each.casefold() for each in steps} or (set(actions) if len(actions) == 1 else set())
    if len(taking) == 1:
        return [*taking, *words]
    if taking:
        choices = [looks.quoted(" ".join([action, *words])) for action in sorted(taking)]
        raise IllegalMove(Phrase("refusal-ambiguous", choices=Phrase("refusal-choices", choices=choices)))
    begun = [each for each in actions if fold(looks.typed(each)).startswith(fold(words[0]))]
    begun = begun or [each for each in actions if each.startswith(words[0])]
    is_an_action = words[0] in map(str.casefold, looks.layout["actions"])
    return [*begun, *words[1:]] if len(begun) == 1 and not is_an_action else words


def _as_notation(looks: Looks, state: State, seat: str, words: list[str]) -> list[Move]:
    trial = state.copy()
    trial.apply(" ".join(words), seat, looks.wording)
    return trial.moves_since(len(state.history))
