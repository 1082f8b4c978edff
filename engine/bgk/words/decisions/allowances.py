"""How often an action may be taken or a trigger may fire, as in `limit: 1 per turn`."""

from __future__ import annotations

import re
from dataclasses import dataclass

from bgk.diagnostics import error
from bgk.document.nodes import Scalar
from bgk.language.lowering.constants import fixed_number
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import is_among
from bgk.language.lowering.meanings import Value
from bgk.language.syntax.parser import parse
from bgk.machine import expressions as x
from bgk.machine.nodes import Clear, Expr, Region
from bgk.model.types import PIECE, Type

_LIMIT = re.compile(r"(.+?)\s+per\s+(turn|round|game)\s*")


@dataclass(eq=False)
class Allowance:
    """Uses are counted for each of the `users` apart or, if there are none, all together."""

    most: int
    period: str
    users: Type | None
    uses: Region

    def remains(self, user: x.Operand = 0) -> Expr:
        return x.less(x.load(self.uses, user), self.most)

    def spend(self, c: Compilation, user: x.Operand = 0) -> None:
        c.code.store(self.uses, user, x.add(x.load(self.uses, user), 1))


class Allowances:
    def __init__(self, c: Compilation) -> None:
        self.all: list[Allowance] = []


def declare(c: Compilation, name: str, written: Scalar, users: Type | None = None) -> Allowance:
    parts = _LIMIT.fullmatch(written.text)
    if not parts:
        message = "a limit is a number `per turn`, `per round` or `per game`"
        raise error("syntax", message, written.span, "write it like `1 per turn`")
    most = fixed_number(c, parse(written, *parts.span(1)), least=0)
    allowance = Allowance(most, parts[2], users, c.allocate(name, users.high + 1 if users else 1))
    c.part(Allowances).all.append(allowance)
    return allowance


def renew(c: Compilation, period: str) -> None:
    for each in c.part(Allowances).all:
        if each.period == period:
            c.code.emit(Clear(each.uses))


def renew_for(c: Compilation, piece: Value) -> None:
    """A piece that is placed afresh has used nothing."""
    for each in c.part(Allowances).all:
        if each.users and each.users.category is PIECE:
            with c.code.when(is_among(c, piece, each.users.members)):
                c.code.store(each.uses, piece.code, 0)
