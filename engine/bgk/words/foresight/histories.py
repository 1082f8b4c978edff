"""Earlier positions, kept exactly: the latest in full, and each one before it as what differs from the next.

A position is a row of numbers of 16 bits. An entry of the log holds a slot and what it held before; the
entry that was written first for a position is marked.
"""

from collections.abc import Callable

from bgk.machine.templates import bounded
from bgk.words.pieces.chains import Cells

POSITIONS, USED, FIRST = range(3)  # the log opens with how many positions and entries it has
BITS = 16
VALUE = (1 << BITS) - 1
SLOT = (1 << 14) - 1
MARK = 1 << 30


def times_seen(now: Cells, latest: Cells, log: Cells) -> int:
    if not log[POSITIONS]:
        return 0
    then = [0] * len(latest)
    differing = 0
    for slot in range(len(latest)):
        then[slot] = latest[slot]
        differing += now[slot] != latest[slot]
    times = int(differing == 0)
    for back in range(log[USED]):
        entry = log[FIRST + log[USED] - 1 - back]
        changed = entry >> BITS & SLOT
        differing += (entry & VALUE != now[changed]) - (then[changed] != now[changed])
        then[changed] = entry & VALUE
        if entry & MARK and not differing:
            times += 1
    return times


def remember(now: Cells, latest: Cells, log: Cells, when_full: Callable[[], None]) -> None:
    start = log[USED]
    for slot in range(len(latest)):
        is_needed = now[slot] != latest[slot] or (slot == len(latest) - 1 and log[USED] == start)
        if is_needed and log[POSITIONS]:
            if FIRST + log[USED] == len(log):
                when_full()
            log[FIRST + log[USED]] = (MARK if log[USED] == start else 0) | slot << BITS | latest[slot]
            log[USED] += 1
        latest[slot] = now[slot]
    log[POSITIONS] += 1


@bounded
def drop_oldest(log: Cells) -> None:
    """Of at least two positions."""
    width = 1
    while width < log[USED] and not log[FIRST + width] & MARK:
        width += 1
    for entry in range(log[USED]):
        log[FIRST + entry] = log[FIRST + entry + width] if entry + width < log[USED] else 0
    log[USED] -= width
    log[POSITIONS] -= 1
