"""A move, and the refusal of one."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction

from bgk.diagnostics import Span
from bgk.messages import Wording
from bgk.model.phrases import Words


@dataclass(frozen=True, slots=True)
class Move:
    """`str(move)` is its notation. A move of chance has no seat, and a probability."""

    seat: str | None
    action: str
    args: tuple[str | int, ...]
    probability: Fraction | None = field(compare=False)
    notation: str = field(compare=False)
    number: int = field(compare=False)  # the machine's, which means nothing outside the state that listed it

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        chance = f", {self.probability}" if self.seat is None else ""
        return f"<Move {self.seat or 'chance'}: {self.notation}{chance}>"


class IllegalMove(ValueError):
    """The move was refused, and nothing has changed.

    `rule` is the place in the ruleset that forbids it, if one does. `message` is the `reason` before it was
    put in words, so that any wording's `sentence` can give it again.
    """

    def __init__(self, reason: Words | str, rule: Span | None = None, wording: Wording | None = None) -> None:
        self.message, self.rule = reason, rule
        self.reason = reason if isinstance(reason, str) else (wording or Wording()).sentence(reason)
        super().__init__(self.reason)

    def __reduce__(self) -> tuple[type[IllegalMove], tuple[str, Span | None]]:
        return type(self), (self.reason, self.rule)
