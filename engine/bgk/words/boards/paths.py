"""Ways across a board."""

from collections.abc import Callable

from bgk.machine.templates import bounded
from bgk.words.pieces.chains import Cells


def spread(
    links: Cells,
    first: int,
    count: int,
    steps: Cells,
    queue: Cells,
    queued: int,
    here: int,
    is_blocked: Callable[[int], int],
) -> int:
    """One turn of a search by breadth. It queues the new places beside `here`, and gives the queue's length.

    They are `count` of the `links`, from `first`. `steps[place]` becomes one more than the moves to that
    place, negated if it is blocked.
    """
    further = steps[here] + 1
    for link in range(first, first + count):
        there = links[link]
        if not steps[there]:
            if is_blocked(there):
                steps[there] = -further
            else:
                steps[there] = further
                queue[queued] = there
                queued += 1
    return queued


@bounded
def longest_run(beside: Cells, places: int, axes: int, origin: int, belongs: Callable[[int], int]) -> int:
    """The longest straight run through `origin`.

    Row `2 * axis` of `beside` leads one way, and the next row back. Place 0 must not belong.
    """
    longest = 0
    for axis in range(axes):
        run = 1
        for way in range(2 * axis, 2 * axis + 2):
            place = beside[way * places + origin]
            while belongs(place):
                run += 1
                place = beside[way * places + place]
        longest = max(longest, run)
    return longest
