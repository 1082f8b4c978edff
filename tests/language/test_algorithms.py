"""The words' algorithms, run as the plain Python that they are."""

import random
from collections import Counter
from itertools import combinations, permutations

from bgk.words.boards import paths
from bgk.words.pieces import chains, layers
from bgk.words.secrets import dealing
from bgk.words.values import lists


def test_chains_behave_like_lists():
    rng, model = random.Random(1), {place: [] for place in range(4)}
    at, top, under = [0] * 9, [0] * 4, [0] * 9
    for _ in range(500):
        piece, place, is_on_top = rng.randrange(1, 9), rng.randrange(4), rng.random() < 0.5
        if at[piece]:
            model[at[piece]].remove(piece)
        chains.lift(at, top, under, piece)
        if place:
            (chains.put_on_top if is_on_top else chains.put_at_bottom)(at, top, under, piece, place)
            model[place].insert(0 if is_on_top else len(model[place]), piece)
        for each, pieces in model.items():
            assert [top[each], *(under[n] for n in pieces)] == [*pieces, 0]


def test_a_shuffle_forgets_the_order():
    outcomes = set()
    for order in permutations([1, 1, 2, 3]):
        face, seen, layer = [0, *order, 4], [0, 7, 7, 7, 7, 7], [0, 0, 0, 0, 0, 1]
        layers.shuffle(face, seen, layer, [0, 1, 1, 1, 1, 0], 5)
        outcomes.add((*face, *seen, *layer))
    assert outcomes == {(0, 1, 1, 2, 3, 4, 0, 0, 0, 0, 0, 7, 0, 2, 2, 2, 2, 1)}


def test_settling_keeps_the_faces_of_a_layer():
    face, layer, offered = [0, 1, 1, 2, 3], [0, 1, 1, 1, 2], {}
    layers.settle(face, layer, 1, 2)
    layers.list_faces(face, layer, 3, 4, offered.__setitem__)
    assert (face, layer, offered) == ([0, 2, 1, 1, 3], [0, 0, 1, 1, 2], {1: 2})


def test_a_redeal_is_uniform_and_leaves_what_is_seen():
    rng, deals = random.Random(1), Counter()
    for _ in range(3000):
        face = [0, 1, 2, 3, 4]
        pieces = [0] * 4
        count = dealing.unknown_pieces([0, 1], [0, 2, 3, 4, 0], pieces, lambda piece: piece != 2)
        dealing.deal(face, 5, pieces, count, rng.randrange)
        deals[tuple(face[1:])] += 1
    assert set(deals) == {(a, 2, b, c) for a, b, c in permutations([1, 3, 4])}
    assert all(420 < count < 580 for count in deals.values())


def test_spread_goes_round_what_is_blocked():
    ring = [(), *((n % 6 + 1, (n - 2) % 6 + 1) for n in range(1, 7))]
    links = [each for pair in ring for each in pair]

    def steps_from_1(*blocked):
        steps, queue, queued = [0, 1, 0, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0, 0], 1
        for here in iter(iter(queue).__next__, 0):
            queued = paths.spread(links, 2 * here - 2, 2, steps, queue, queued, here, blocked.__contains__)
        return steps[1:]

    assert steps_from_1() == [1, 2, 3, 4, 3, 2]
    assert steps_from_1(2) == [1, -2, 5, 4, 3, 2]
    assert steps_from_1(2, 5) == [1, -2, 0, 0, -3, 2]


def test_sorting_is_stable():
    items, keys = [1, 2, 3, 4, 9], [5, 3, 5, 3, 0]
    lists.sort_by(items, keys, 4)
    assert items == [2, 4, 1, 3, 9]


def test_each_different_subset_is_visited_once():
    items, masks = [1, 1, 2, 3, 3], []
    lists.each_subset(items, 5, [0] * 20, 4, lambda mask, _: masks.append(mask))
    subsets = [tuple(item for index, item in enumerate(items) if mask >> index & 1) for mask in masks]
    assert sorted(subsets) == sorted({each for size in range(6) for each in combinations(items, size)})
