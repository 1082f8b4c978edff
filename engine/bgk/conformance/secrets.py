"""Checks that guesses are fair, and that the seed stays secret."""

from __future__ import annotations

import json
import random
from collections import Counter
from itertools import combinations

from bgk.conformance.walks import require, sent_to, walk
from bgk.play.game import Game
from bgk.play.match import Match
from bgk.play.state import State, position_of


def samples_are_fair(game: Game) -> None:
    """Samples keep the seat's view, its moves and the set of pieces; they have no history; and they vary."""
    rng = random.Random(0)
    for match, _ in walk(game, 9):
        seat, count = rng.choice(match.state.to_move or game.seats), len(match.moves)
        state, view = match.state, match.state.view(seat)
        deals = set()
        for number in range(200 if count in (3, 30) else 1):
            sample = state.sample(seat, rng)
            deals.add(tuple(_faces(sample)))
            require(Counter(_faces(sample)) == Counter(_faces(state)), match, "a sample has other pieces")
            if number < 5:
                require(sample.view(seat) == view, match, f"a sample changed {seat}'s view")
                require(
                    sample.legal_moves(seat) == state.legal_moves(seat),
                    match,
                    f"a sample changed {seat}'s moves",
                )
                require(not sample.history and not sample.log(seat), match, "a sample has a history")
        if count in (3, 30):
            require(len(deals) > 1 or not _could_vary(state, seat), match, "200 samples were all alike")


def _faces(state: State) -> list[int]:
    stage, cells = position_of(state)
    return [stage.face_seen(cells, piece, None) for piece in range(1, len(stage.catalog.first_faces))]


def _could_vary(state: State, seat: str) -> bool:
    stage, cells = position_of(state)
    viewer = stage.seat_numbers[seat]
    for piece_type in stage.catalog.piece_types:
        unknown = [n for n in piece_type.pieces if not stage.face_known(cells, n, viewer)]
        for first, second in combinations(unknown, 2):
            ours, theirs = (stage.face_seen(cells, n, None) for n in (first, second))
            fit = theirs in stage.faces_possible(cells, first, viewer) and ours in stage.faces_possible(
                cells, second, viewer
            )
            if ours != theirs and fit and stage.pool_of(cells, first) == stage.pool_of(cells, second):
                return True
    return False


def seed_stays_secret(game: Game) -> None:
    """Nothing that a seat is shown holds the seed, and games with no seed given get different ones."""
    seed = 7_346_592_810_475_639
    for match, _ in walk(game, seed, 20):
        shown = "".join(sent_to(match.state, seat) for seat in game.seats) + json.dumps(match.state.layout)
        require(str(seed) not in shown, match, "the seed is shown")
    require(Match(game).seed != Match(game).seed, Match(game), "two games got one seed")
