"""What the machine raises. Both errors carry sites, which the compiler turns into places in a ruleset."""

from __future__ import annotations

from typing import Literal

FaultKind = Literal["rule", "overflow", "zero-divisor", "loop-limit", "too-many-moves", "no-moves", "bounds"]


class MachineFault(Exception):
    """Play went wrong. Only a "rule" has values; "bounds" is the compiler's mistake, and has site 0."""

    def __init__(self, kind: FaultKind, site: int, values: tuple[int, ...] = (), detail: str = "") -> None:
        super().__init__(kind, site, values, detail)
        self.kind = kind
        self.site = site
        self.values = values
        self.detail = detail  # what a call to the host has to add


class ProgramTooLarge(Exception):
    """`limit` is a name in `bgk.limits`."""

    def __init__(self, limit: str, site: int | None = None) -> None:
        super().__init__(limit, site)
        self.limit = limit
        self.site = site


class InvalidProgram(Exception):
    """The program breaks a promise of `nodes`: the compiler's mistake, never an author's."""
