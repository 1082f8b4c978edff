"""Earlier positions, kept exactly: the latest in full, and each one before it as what differs from the next.

A position is a row of numbers of 16 bits. An entry of the log holds a slot and the bits of it that changed;
the entry that was written first for a position is marked.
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
    """It uses up `now`."""
    if not log[POSITIONS]:
        return 0
    differing = 0
    for slot in range(len(latest)):
        now[slot] ^= latest[slot]
        differing += now[slot] != 0
    return count_back(now, differing, log)


def count_back(apart: Cells, differing: int, log: Cells) -> int:
    """`apart` has the bits in which the latest position differs from the one that is sought."""
    times = int(differing == 0)
    last = FIRST + log[USED] - 1
    for back in range(log[USED]):
        entry = log[last - back]
        was = apart[entry >> BITS & SLOT]
        apart[entry >> BITS & SLOT] = was ^ entry & VALUE
        differing += (was != entry & VALUE) - (was != 0)
        times += (entry >= MARK) & (differing == 0)
    return times


def remember(now: Cells, latest: Cells, log: Cells, when_full: Callable[[], None]) -> None:
    start = log[USED]
    for slot in range(len(latest)):
        if now[slot] != latest[slot]:
            if log[POSITIONS]:
                _append(log, slot << BITS | now[slot] ^ latest[slot], when_full)
            latest[slot] = now[slot]
    if log[POSITIONS]:
        if log[USED] == start:
            _append(log, 0, when_full)
        log[FIRST + start] |= MARK
    log[POSITIONS] += 1


def _append(log: Cells, entry: int, when_full: Callable[[], None]) -> None:
    if FIRST + log[USED] == len(log):
        when_full()
    log[FIRST + log[USED]] = entry
    log[USED] += 1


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
