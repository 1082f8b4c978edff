"""Shuffling without an order.

Pieces that share a `layer` hold between them the right faces, but none has its own until chance gives it one.
"""

from collections.abc import Callable

from bgk.machine.templates import bounded
from bgk.words.pieces.chains import Cells


def settle_strays(layer: Cells, chosen: Cells, settle: Callable[[int], None]) -> None:
    """Settles each chosen piece that shares its layer with one that is not chosen."""
    is_split = [0] * (len(layer) + 1)
    for piece in range(1, len(layer)):
        if layer[piece] and not chosen[piece]:
            is_split[layer[piece]] = 1
    for piece in range(1, len(layer)):
        if chosen[piece] and is_split[layer[piece]]:
            settle(piece)


def shuffle(face: Cells, seen: Cells, layer: Cells, chosen: Cells, faces: int) -> None:
    """Makes one layer of the chosen pieces, the same whatever their faces were, and forgets who saw what."""
    copies = [0] * faces
    taken = [0] * (len(layer) + 1)
    for piece in range(1, len(layer)):
        if chosen[piece]:
            copies[face[piece]] += 1
        else:
            taken[layer[piece]] = 1
    fresh = 1
    while taken[fresh]:
        fresh += 1
    next_face = 0
    for piece in range(1, len(layer)):
        if chosen[piece]:
            while not copies[next_face]:
                next_face += 1
            copies[next_face] -= 1
            face[piece] = next_face
            seen[piece] = 0
            layer[piece] = fresh


def list_faces(face: Cells, layer: Cells, piece: int, faces: int, offer: Callable[[int, int], None]) -> None:
    """Offers each face that the piece may turn out to have, with the number of its copies."""
    copies = [0] * faces
    for other in range(1, len(layer)):
        if layer[other] == layer[piece]:
            copies[face[other]] += 1
    for possible in range(1, faces):
        if copies[possible]:
            offer(possible, copies[possible])


def list_copies(face: Cells, layer: Cells, piece: int, offer: Callable[[int, int], None]) -> None:
    """The same odds, with an offer for each copy."""
    shared = layer[piece]
    for other in range(1, len(layer)):
        if layer[other] == shared:
            offer(face[other], 1)


def settle(face: Cells, layer: Cells, piece: int, drawn: int) -> None:
    """Gives the piece that face, and takes it out of its layer."""
    found = piece
    for other in range(1, len(layer)):
        if face[other] == drawn and layer[other] == layer[piece]:
            found = other
            break
    face[found] = face[piece]
    face[piece] = drawn
    layer[piece] = 0


@bounded
def bring_to_top(at: Cells, top: Cells, under: Cells, layer: Cells, piece: int) -> None:
    """Of its layer, if it has one. Its depth there would tell which other faces the layer holds."""
    if not layer[piece]:
        return
    above, first = 0, top[at[piece]]
    while layer[first] != layer[piece]:
        above = first
        first = under[first]
    if first == piece:
        return
    last = first
    while under[last] != piece:
        last = under[last]
    under[last] = under[piece]
    under[piece] = first
    if above:
        under[above] = piece
    else:
        top[at[piece]] = piece
