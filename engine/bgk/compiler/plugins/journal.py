"""Lets a Python step wait while the rules act, in a state that stays a flat array.

A step that has a move or a procedure carried out is broken off there. Afterwards it is run again from its
top, and is given the answers that it had before, with nothing done twice, until it has caught up.

The answers lie in a region, whose first cell counts those in use. A step that starts meanwhile stacks its own
on top. An entry is its length and then its numbers, or `_FAILED`; a request is an entry too.
"""

from __future__ import annotations

from collections.abc import Sequence

from bgk.machine import MachineFault
from bgk.machine.nodes import Region

MOVE, REMOVE, FIRST_PROCEDURE = range(1, 4)
KNOWERS, REQUEST, ARGUMENTS = range(1, 4)  # within a request's entry
_FAILED = -1


class BrokenOff(BaseException):
    """Not an `Exception`, so that a plugin's `except` lets it by."""


class Misuse(Exception):
    """It says what the plugin did."""


class Journal:
    """Of one run of a step, whose entries start after `base` cells."""

    __slots__ = ("cells", "fresh", "next", "region", "request", "stop")

    def __init__(self, cells: list[int], region: Region, base: int) -> None:
        self.cells, self.region = cells, region
        self.next, self.stop = region.offset + 1 + base, region.offset + 1 + cells[region.offset]
        self.fresh: list[int] = []
        self.request = 0  # once the step is broken off: where in the region its request is

    def recall(self) -> Sequence[int] | None:
        """The next answer from an earlier run, or None once this one has caught up."""
        at = self.next
        if at >= self.stop:
            if self.request:
                raise BrokenOff
            return None
        length = self.cells[at]
        if length == _FAILED:
            self.next = at + 1
            raise MachineFault("rule", 0)
        self.next = stop = at + 1 + length
        return self.cells[at + 1 : stop]

    def note(self, answer: Sequence[int]) -> None:
        self.fresh += (len(answer), *answer)

    def note_failure(self) -> None:
        self.fresh.append(_FAILED)

    def ask(self, knowers: int, request: list[int]) -> int:
        """Breaks the step off or, if the request has been met, gives the `knowers` that went with it."""
        earlier = self.recall()
        if earlier is not None:
            if list(earlier[1:]) != request:
                raise unsteady()
            return earlier[0]
        region, cells, place = self.region, self.cells, self.stop + len(self.fresh)
        self.note((knowers, *request))
        used = self.stop + len(self.fresh) - region.offset
        if used > region.size:
            raise Misuse(
                f"has read and done more than the {region.size - 1:,} numbers that can be kept "
                "while triggers or a procedure run; divide it into several steps"
            )
        for at, number in enumerate(self.fresh, self.stop):
            cells[at] = number
        cells[region.offset], self.request = used - 1, place - region.offset
        raise BrokenOff

    def check_caught_up(self) -> None:
        if self.next != self.stop:
            raise unsteady()


def unsteady() -> Misuse:
    return Misuse("did something else when it was run again with the same answers; it must keep no state")
