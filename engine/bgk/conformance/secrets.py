"""Checks that secrets stay secret, on every channel."""

from __future__ import annotations

import json
import random
from collections import Counter

from bgk.bots import registry
from bgk.conformance.walks import require, sent_to, walk
from bgk.machine.nodes import Region
from bgk.model.events import Happening, happenings
from bgk.model.state_layout import Stretch
from bgk.model.types import PIECE
from bgk.play.bots import Decision
from bgk.play.game import Game
from bgk.play.match import Match
from bgk.play.moves import Move
from bgk.play.stage import Cells, Stage
from bgk.play.state import State, position_of


def twins_look_alike(game: Game, seeds: range = range(7, 8)) -> int:
    """Two games that differ only in what a seat cannot know give it the same bytes, and its bot the
    same move.

    Beside a random game runs a twin whose secret draws, picks and sealed choices go another way.
    Whenever the seat
    learns of a difference, the twin starts afresh. Gives the number of points at which the two differed.
    """
    differing = 0
    if any("sample" in stage.exports for stage in game.stages()):
        for seed in seeds:
            for seat in (*game.seats, None):
                differing += _follow_twins(game, seed, seat)
    return differing


def _follow_twins(game: Game, seed: int, seat: str | None) -> int:
    rng, twin, differing = random.Random(seed), game.start(), 0
    is_bot_checked = seat != game.seats[0]  # once is enough: a bot has only the view and the samples
    for match, move in walk(game, seed):
        state, count = match.state, len(match.moves)
        if position_of(twin).cells != position_of(state).cells:
            differing += 1
            require(
                sent_to(twin, seat, count - 1) == sent_to(state, seat, count - 1),
                match,
                f"a secret leaks to {seat}",
            )
            guesses = [_deal(each.sample(seat, random.Random(count))) for each in (state, twin)]
            require(guesses[0] == guesses[1], match, f"{seat}'s samples depend on a secret")
            if seat in state.to_move and not is_bot_checked:
                is_bot_checked = True
                choices = {_bot_move(each, seat) for each in (state, twin)}
                require(len(choices) == 1, match, f"{seat}'s bot knows a secret")
        twin = _next_twin(state, twin, move, seat, rng)
    return differing


def _bot_move(state: State, seat: str) -> str:
    return str(
        registry.create(registry.default_for(state.game)).choose(Decision.of(state, seat, random.Random(1)))
    )


def _deal(state: State) -> object:
    """Every secret of a state, by where it lies."""
    stage, cells = position_of(state)
    places = range(1, len(stage.catalog.places))
    faces = [
        [stage.face_seen(cells, piece, None) for piece in stage.pieces_in(cells, place)] for place in places
    ]
    regions: list[Region | Stretch] = [each.region for each in stage.catalog.variables if not each.from_face]
    return faces, [cells[each.offset : each.offset + each.size] for each in (*regions, stage.layout.sealed)]


def _next_twin(state: State, twin: State, move: Move, seat: str | None, rng: random.Random) -> State:
    """After `move`: the most different twin that the seat cannot tell apart, or else the game itself."""
    stage, cells = position_of(state)
    after = state.copy()
    after.apply(move)
    viewer = stage.seat_numbers.get(seat or "", 0)
    possible = [each for each in twin.legal_moves(move.seat) if each.action == move.action]
    same, others = ([each for each in possible if (each == move) is is_same] for is_same in (True, False))
    picks_a_piece = any(each.type.category is PIECE for each in stage.form_of(move.number).parameters)
    may_be_secret = move.seat is None or (
        move.seat != seat and (picks_a_piece or stage.question(cells).sealed or not same)
    )
    candidates = rng.sample(others, min(may_be_secret, len(others)))
    candidates += same if position_of(twin).cells != cells else []
    expected = _knowable(state, move, viewer) if candidates else None
    for candidate in candidates:
        trial = twin.copy()
        trial.apply(candidate)
        is_same_stage = position_of(trial).stage is position_of(after).stage is stage
        if is_same_stage and _knowable(twin, candidate, viewer) == expected:
            return trial
    return after


def _knowable(state: State, move: Move, viewer: int) -> object:
    """What the rules let a seat learn from a move.

    It comes from the machine alone, not from views or logs.
    """
    stage, before = position_of(state)
    cells, record = before.copy(), Cells()
    stage.narrating.advance(cells, stage.seat_numbers.get(move.seat or "", 0), move.number, record)
    events = [
        (each.event, [seen.face for seen in each.sightings() if seen.seen_by >> viewer & 1], _announced(each))
        for each in happenings(stage.catalog, record)
        if each.audience >> viewer & 1
    ]
    return events, _public_pieces(stage, cells, viewer), _public_cells(stage, cells, viewer)


def _announced(happening: Happening) -> object:
    """The dice rolled and the things chosen, but not what an author's wording adds."""
    event = happening.event
    shown = len(event.fields) if event.kind in ("roll", "lot") else event.bound
    pairs = zip(event.fields[:shown], happening.values, strict=False)
    return [value for field, value in pairs if field.type.category is not PIECE]


def _public_pieces(stage: Stage, cells: Cells, viewer: int) -> object:
    """Which blank is which is a secret too: only its type, and who has seen it, are public."""

    def known(piece: int) -> object:
        piece_type, face = stage.catalog.type_of_piece(piece), stage.face_seen(cells, piece, viewer)
        marks = (
            stage.layout.seen.read(cells, piece),
            stage.layout.layer.read(cells, piece),
            stage.owner_seen(cells, piece),
        )
        return (piece_type, face, marks) if piece_type.hideable else piece

    piles = [stage.pieces_in(cells, place) for place in range(1, len(stage.catalog.places))]
    counted = Counter(
        (pool, stage.face_seen(cells, n, None))
        for pile in piles
        for n in pile
        if (pool := stage.pool_of(cells, n))
    )
    return [[known(piece) for piece in pile] for pile in piles], counted


def _public_cells(stage: Stage, cells: Cells, viewer: int) -> Cells:
    catalog, layout = stage.catalog, stage.layout
    public, sealed = cells[: layout.declared_size], layout.sealed
    for region in (layout.at, layout.top, layout.under, layout.face, layout.seen, layout.layer):
        public[region.offset : region.offset + region.size] = [0] * region.size
    public[sealed.offset : sealed.offset + sealed.size] = [sealed.read(cells, viewer)] * sealed.size
    for variable in catalog.variables:
        for subject, audience in variable.audiences.items():
            if not audience >> viewer & 1 or (
                variable.from_face and not stage.face_seen(cells, subject, viewer)
            ):
                for key in variable.key_values or (0,):
                    start = variable.region.offset + variable.cell(subject, key)
                    is_list, is_thing = variable.capacity is not None, variable.type.category.is_thing
                    kept = public[start] if is_list else bool(public[start]) and is_thing
                    public[start : start + variable.width] = [
                        0 if variable.from_face else kept
                    ] * variable.width
    return public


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
    return any(
        len({stage.face_seen(cells, n, None) for n in each.pieces if not stage.face_seen(cells, n, viewer)})
        > 1
        for each in stage.catalog.piece_types
    )


def seed_stays_secret(game: Game) -> None:
    """Nothing that a seat is shown holds the seed, and games with no seed given get different ones."""
    seed = 7_346_592_810_475_639
    for match, _ in walk(game, seed, 20):
        shown = "".join(sent_to(match.state, seat) for seat in game.seats) + json.dumps(match.state.layout)
        require(str(seed) not in shown, match, "the seed is shown")
    require(Match(game).seed != Match(game).seed, Match(game), "two games got one seed")
