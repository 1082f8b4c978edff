"""Ways across a board. The neighbours of place `p` are `links[starts[p]:starts[p + 1]]`."""

from collections.abc import Callable

from bgk.machine.templates import bounded
from bgk.words.pieces.chains import Cells


def spread(
    starts: Cells,
    links: Cells,
    steps: Cells,
    goals: Cells,
    origin: int,
    reach: int,
    is_blocked: Callable[[int], int],
) -> int:
    """The moves to the nearest goal, which may itself be blocked; -1 if there is none within reach.

    On the way, `steps[place]` becomes one more than the moves to that place, or -1 if it is blocked.
    """
    if goals[origin]:
        return 0
    queue = [0] * len(steps)
    queue[0] = origin
    steps[origin] = 1
    queued = 1
    for turn in range(len(steps)):
        if turn == queued or steps[queue[turn]] > reach:
            break
        here = queue[turn]
        for link in range(starts[here], starts[here + 1]):
            there = links[link]
            if goals[there]:
                return steps[here]
            if not steps[there]:
                if is_blocked(there):
                    steps[there] = -1
                else:
                    steps[there] = steps[here] + 1
                    queue[queued] = there
                    queued += 1
    return -1


@bounded
def longest_run(beside: Cells, places: int, axes: int, origin: int, belongs: Callable[[int], int]) -> int:
    """The longest straight run through `origin`.

    Row `2 * axis` of `beside` leads one way, and the next row back.
    """
    longest = 0
    for axis in range(axes):
        run = 1
        for way in range(2 * axis, 2 * axis + 2):
            place = beside[way * places + origin]
            while place and belongs(place):
                run += 1
                place = beside[way * places + place]
        longest = max(longest, run)
    return longest
