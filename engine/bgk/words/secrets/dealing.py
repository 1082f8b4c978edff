"""Deals afresh what a seat does not know. A deal depends on what it knows, and never on the truth."""

from collections.abc import Callable

from bgk.machine.templates import bounded
from bgk.words.pieces.chains import Cells

_SWAPS_FOR_EACH = 6


def unknown_pieces(top: Cells, under: Cells, pieces: Cells, is_unknown: Callable[[int], int]) -> int:
    """Lists them by where they lie, and gives their number."""
    count = 0
    for place in range(1, len(top)):
        piece = top[place]
        while piece:
            if is_unknown(piece):
                pieces[count] = piece
                count += 1
            piece = under[piece]
    return count


def unknown_spares(at: Cells, pieces: Cells, count: int, is_unknown: Callable[[int], int]) -> int:
    """Adds those that are out of play, and gives the new number."""
    total = count
    for piece in range(1, len(at)):
        if not at[piece] and is_unknown(piece):
            pieces[total] = piece
            total += 1
    return total


def deal(face: Cells, faces: int, pieces: Cells, count: int, below: Callable[[int], int]) -> None:
    copies = [0] * faces
    for index in range(count):
        copies[face[pieces[index]]] += 1
    dealt = 0
    for each in range(1, faces):
        for _ in range(copies[each]):
            other = dealt + below(count - dealt)
            pieces[dealt], pieces[other] = pieces[other], pieces[dealt]
            face[pieces[dealt]] = each
            dealt += 1


def fit(
    face: Cells, pieces: Cells, count: int, allows: Callable[[int, int], int], below: Callable[[int], int]
) -> None:
    """Passes faces along until each piece has one that it `allows`, then stirs away the bias of that."""
    has_passed = False
    for start in range(count):
        if not allows(pieces[start], face[pieces[start]]):
            pass_along(face, pieces, count, start, allows)
            has_passed = True
    if has_passed:
        for _ in range(count * _SWAPS_FOR_EACH):
            first, second = pieces[below(count)], pieces[below(count)]
            if allows(first, face[second]) and allows(second, face[first]):
                face[first], face[second] = face[second], face[first]


def pass_along(face: Cells, pieces: Cells, count: int, start: int, allows: Callable[[int, int], int]) -> None:
    """Along the shortest chain in which each piece takes the next one's face, and the last the first's."""
    taker = [0] * len(pieces)  # by index, 1 more than the index of the piece that would take its face
    queue = [0] * len(pieces)
    queue[0] = start
    taker[start] = start + 1
    queued, spare = 1, face[pieces[start]]
    for turn in range(count):
        if turn == queued:
            return
        for other in range(count):
            if not taker[other] and allows(pieces[queue[turn]], face[pieces[other]]):
                taker[other] = queue[turn] + 1
                queue[queued] = other
                queued += 1
                if allows(pieces[other], spare) or not allows(pieces[other], face[pieces[other]]):
                    link = other
                    for _ in range(count):
                        face[pieces[link]], spare = spare, face[pieces[link]]
                        if link == start:
                            return
                        link = taker[link] - 1


@bounded
def gather(top: Cells, under: Cells, pile: Cells, place: int) -> int:
    count, piece = 0, top[place]
    while piece:
        pile[count] = piece
        count += 1
        piece = under[piece]
    return count


def relink(top: Cells, under: Cells, pile: Cells, count: int, place: int) -> None:
    below = 0
    for index in range(count):
        piece = pile[count - 1 - index]
        under[piece] = below
        below = piece
    top[place] = below


def sort(pile: Cells, count: int, precedes: Callable[[int, int], int]) -> None:
    for end in range(1, count):
        piece, hole = pile[end], end
        while hole and precedes(piece, pile[hole - 1]):
            pile[hole] = pile[hole - 1]
            hole -= 1
        pile[hole] = piece


def shuffle(pile: Cells, count: int, below: Callable[[int], int]) -> None:
    for index in range(count - 1):
        other = index + below(count - index)
        pile[index], pile[other] = pile[other], pile[index]


def pick_place(
    places: int, is_possible: Callable[[int], int], is_free: Callable[[int], int], below: Callable[[int], int]
) -> int:
    """An empty one if there is any, since most rules keep pieces apart."""
    free, possible = 0, 0
    for place in range(1, places):
        if is_possible(place):
            possible += 1
            free += is_free(place)
    left = below(max(1, free if free else possible))
    for place in range(1, places):
        if is_possible(place) and (not free or is_free(place)):
            if not left:
                return place
            left -= 1
    return 0
