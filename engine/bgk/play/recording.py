"""Records a move's story within the stated limits. A story only watches, so it is cut and play goes on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from bgk import limits
from bgk.model.catalog import Catalog
from bgk.model.events import event_end


class Abridged(list[int]):
    """A record with events left out. `missed_by` has a bit for each seat that would have seen one."""

    missed_by = 0


class Recorder(list[int]):
    """For a machine to write to. Events are counted by who sees them, so a cut tells nobody of a secret."""

    __slots__ = ("_catalog", "_counts", "_due", "_missed_by", "_most", "_settled")

    def __init__(self, catalog: Catalog, recorded: int = 0) -> None:
        """`recorded` is the length of the game's earlier records."""
        is_long = recorded > limits.STORY_NUMBERS
        self._most = limits.LIKE_EVENTS_IN_A_LONG_STORY if is_long else limits.LIKE_EVENTS_IN_A_MOVE
        self._catalog, self._due, self._settled, self._missed_by = catalog, self._most, 0, 0

    def extend(self, numbers: Iterable[int]) -> None:
        self += numbers
        if len(self) > self._due:
            self._thin()

    def finished(self) -> list[int]:
        if len(self) > self._most:
            self._thin()
        if not self._missed_by:
            return self[:]
        record = Abridged(self)
        record.missed_by = self._missed_by
        return record

    def _thin(self) -> None:
        if not self._settled:
            self._counts: Counter[tuple[str, int]] = Counter()
        start, kept = self._settled, list[int]()
        while end := event_end(self._catalog, self, start):
            likeness = self._catalog.events[self[start]].kind, self[start + 1]
            self._counts[likeness] += 1
            if self._counts[likeness] <= self._most:
                kept += self[start:end]
            else:
                self._missed_by |= self[start + 1]
            start = end
        self[self._settled : start] = kept
        self._settled += len(kept)
        self._due = 2 * len(self) + self._most
