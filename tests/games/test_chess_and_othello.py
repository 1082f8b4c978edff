"""Against published counts of move sequences, and in lock-step with OpenSpiel."""

import random
from functools import cache

import pytest

import bgk
from bgk.machine.backends import machine_for
from bgk.machine.nodes import ASKED, SEATS

load = cache(bgk.load)
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R"
ROOK_ENDING = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8"


def chess_from(rows):
    drawn = "".join("." * int(each) if each.isdigit() else each for each in rows).replace("/", "\\n")
    return bgk.load_text(f'bgk: 1\nextends: chess\ngrids: {{board: {{map: "{drawn}"}}}}')


def sequences(machine, cells, depth):
    if not cells[ASKED]:
        return 0
    seat = cells[SEATS].bit_length() - 1
    moves, total = machine.moves(cells, seat), 0
    for move in moves if depth > 1 else ():
        machine.advance(after := list(cells), seat, move)
        total += sequences(machine, after, depth - 1)
    return total if depth > 1 else len(moves)


@pytest.mark.parametrize(
    ("game", "back_end", "counts"),
    [
        (lambda: load("chess"), "native", [20, 400, 8902, 197281]),
        (lambda: chess_from(KIWIPETE), "python", [48, 2039, 97862]),
        (lambda: chess_from(ROOK_ENDING), "python", [14, 191, 2812]),
        (lambda: load("othello"), "native", [4, 12, 56, 244, 1396, 8200]),
    ],
    ids=["chess", "kiwipete", "a rook ending", "othello"],
)
def test_move_sequences(game, back_end, counts):
    """The figures for chess are the published perft counts. Those for Othello were counted with OpenSpiel."""
    stage = game().stage(0)
    machine = machine_for(stage.prepared, back_end)
    assert [sequences(machine, stage.opening[0], depth + 1) for depth in range(len(counts))] == counts


@pytest.fixture
def pyspiel():
    return pytest.importorskip("pyspiel", reason="the peer comes with the extra `rl`")


def in_lock_step(ours, theirs, our_key, their_key, choose):
    """Gives the actions that were taken."""
    taken = set()
    while not theirs.is_terminal():
        moves = {our_key(each): each for each in ours.legal_moves()}
        actions = {their_key(theirs, each): each for each in theirs.legal_actions()}
        assert sorted(moves) == sorted(actions) and len(moves) == len(ours.legal_moves()), str(theirs)
        key = choose(sorted(moves))
        taken.add(moves[key].action)
        ours.apply(moves[key])
        theirs.apply_action(actions[key])
    assert ours.is_over, str(theirs)
    winners = [seat for seat, gain in zip(ours.game.seats, gains(theirs), strict=True) if gain > 0]
    assert list(ours.result.winners) == winners
    return taken


def gains(theirs):
    """OpenSpiel's chess numbers black first."""
    return theirs.returns()[:: -1 if theirs.get_game().get_type().short_name == "chess" else 1]


def play_chess(pyspiel, seed):
    def our_key(move):
        promotion = "".join("n" if each == "knight" else each[0] for each in move.args[2:])
        return "".join(move.args[:2]) + promotion

    def their_key(state, action):
        return pyspiel.chess.action_to_move(action, state.board()).to_lan()

    ours, theirs = load("chess").start(), pyspiel.load_game("chess").new_initial_state()
    return in_lock_step(ours, theirs, our_key, their_key, random.Random(seed).choice), ours.result.ending


CHESS_SEEDS = (3, 5, 6, 7, 25, 50)  # between them, they have every action and every ending


def test_chess_agrees_with_open_spiel_through_every_action_and_ending(pyspiel):
    games = [play_chess(pyspiel, seed) for seed in CHESS_SEEDS]
    assert set().union(*(taken for taken, _ in games)) == {"move", "promote", "en_passant", "castle"}
    assert {ending for _, ending in games} == {
        each.title for each in load("chess").stage(0).catalog.endings[1:]
    }


def play_othello(pyspiel, seed):
    def our_key(move):
        return "".join(move.args) or "pass"

    ours, theirs = load("othello").start(), pyspiel.load_game("othello").new_initial_state()
    taken = in_lock_step(ours, theirs, our_key, type(theirs).action_to_string, random.Random(seed).choice)
    return taken, ours.result.winners, sum(ours.result.scores.values()) == 64


OTHELLO_SEEDS = (0, 1, 2, 3, 14, 55)


def test_othello_agrees_with_open_spiel_through_passes_and_every_ending(pyspiel):
    taken, winners, are_full = zip(*(play_othello(pyspiel, seed) for seed in OTHELLO_SEEDS), strict=True)
    assert set().union(*taken) == {"put", "pass"}
    assert (set(winners), set(are_full)) == ({("black",), ("white",), ()}, {True, False})


def test_chess_is_short():
    lines = [each for each in load("chess").document["actions"].span.source.lines if each.strip()]
    assert len(lines) <= 90 and max(len(each.rstrip()) for each in lines) <= 120
