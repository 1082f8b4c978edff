"""The memory of native code, in 64-bit slots.

Every function is given three pointers, which never overlap: the state `%s`, the control block `%c`, and
the work area `%w`. Compiled code has no variables of its own, so any number of threads can run it.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import get_args

from bgk import limits
from bgk.machine import nodes as n
from bgk.machine.errors import FaultKind
from bgk.machine.loops import mind
from bgk.machine.loops.playout import MOST_WANTED, WANTED
from bgk.machine.loops.tree import MOST_SLOTS
from bgk.machine.prepared import Prepared

STOPPED = -(1 << 63)  # what a function returns after a fault or a halt; `REASON` says which
KINDS: tuple[FaultKind, ...] = get_args(FaultKind)
HALTED = len(KINDS)
KIND_BITS = 3


def reason(kind: FaultKind, site: int = 0) -> int:
    return site << KIND_BITS | KINDS.index(kind)


# The control block.
REASON, METER, OUTERMOST, BLAME, OFFERED, KEYED, GENERATOR = range(7)
RECORD_ADDRESS, RECORD_ROOM, RECORDED, VALUE_COUNT, VALUES = range(7, 12)
HOST, ANSWER = 15, 16  # the address of the way into Python, and what the last call there gave
CONTROL_SLOTS = 24


@dataclass(eq=False, slots=True)
class Area(n.Region):
    """A stretch of the control block or of the work area."""

    pointer: str = "%w"


CONTROL = Area("control", 0, CONTROL_SLOTS, "%c")
MOST_ARGUMENTS = 64
OVERRUN = 64  # entries after the state and each array, which a scan may read and then ignores
KEY_BUCKETS = 1024
RECALL_SLOTS = 1 << 21


class Work:
    """Lays out the work area. The system only provides the pages that are touched."""

    def __init__(self, prepared: Prepared) -> None:
        self.size = 0
        room = limits.LEGAL_MOVES + 1  # the last slot takes every offer that is one too many
        self.arguments = self.take(MOST_ARGUMENTS)
        self.for_host = self.take(MOST_ARGUMENTS)
        self.recalled = self.take(RECALL_SLOTS if prepared.hosts else 1)
        self.job = self.take(WANTED + MOST_WANTED)
        self.start = self.take(prepared.size)
        self.tallies = self.take(prepared.program.counters)
        self.moves, self.weights = self.take(room), self.take(room)
        self.key_buckets, self.keys = self.take(KEY_BUCKETS), self.take(3 * room)
        self.memory = self.take(MOST_SLOTS)
        self.mind, self.scratch = self.take(mind.MOST_SLOTS), self.take(mind.SCRATCH_SLOTS)
        self.kept = self.take(max(mind.KEPT_SLOTS, 2 * prepared.size))

    def take(self, size: int) -> Area:
        self.size += size
        return Area("work", self.size - size, size)
