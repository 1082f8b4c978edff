"""Moving pieces. Each place has a `top` piece, each piece the one `under` it, and place 0 is out of play."""

from bgk.machine.templates import bounded

Cells = list[int]


@bounded
def lift(at: Cells, top: Cells, under: Cells, piece: int) -> None:
    """Takes the piece out of play."""
    place = at[piece]
    if place:
        above = top[place]
        if above == piece:
            top[place] = under[piece]
        else:
            while under[above] != piece:
                above = under[above]
            under[above] = under[piece]
        under[piece] = 0
        at[piece] = 0


def put_on_top(at: Cells, top: Cells, under: Cells, piece: int, place: int) -> None:
    """The piece must be out of play."""
    under[piece] = top[place]
    top[place] = piece
    at[piece] = place


@bounded
def put_at_bottom(at: Cells, top: Cells, under: Cells, piece: int, place: int) -> None:
    """The piece must be out of play."""
    last = top[place]
    if last:
        while under[last]:
            last = under[last]
        under[last] = piece
    else:
        top[place] = piece
    at[piece] = place
