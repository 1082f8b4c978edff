"""The simplifier's backward pass: drops what nothing reads, and moves a value to its only reader."""

from __future__ import annotations

from collections import Counter

from bgk.machine import expressions as x
from bgk.machine import nodes as n
from bgk.machine.walk import may_fault, parts, terms, with_operands

_DEEPEST_MOVE = 8


class Pruner:
    """Changes the body in place. The counts may be too high, but never too low."""

    def __init__(self, reads: Counter[n.Local], leaves: Counter[n.Block]) -> None:
        self.reads, self.leaves = reads, leaves

    def body(self, body: n.Body) -> n.Body:
        later: n.Body = []  # in reverse
        pending = list(body)
        while pending:
            s = pending.pop()
            if type(s) is n.Assign:
                if not self.reads[s.target] and self.discard(s.value):
                    continue
                if self.reads[s.target] == 1 and later and (merged := _merge(s, later[-1])):
                    later[-1] = merged
                    continue
            elif type(s) is n.If:
                if later and self.nests(s, later[-1]):
                    later.pop()
                s.then, s.otherwise = self.body(s.then), self.body(s.otherwise)
                if not s.then and not s.otherwise and self.discard(s.test):
                    continue
            elif type(s) is n.Block:
                self.trim(s.body, s)
                if not self.leaves[s] and not s.once:
                    pending += s.body
                    continue
                s.body = self.body(s.body)
            elif isinstance(s, (n.For, n.While)):
                s.body = self.body(s.body)
            elif type(s) is n.Store and type(s.index) is n.Local and s.value == n.Load(s.array, s.index):
                continue
            elif type(s) is n.Call and s.target and not self.reads[s.target]:
                s.target = None
            later.append(s)
        later.reverse()
        return later

    def nests(self, first: n.If, second: n.Statement) -> bool:
        """`a and b` tests one flag twice. Moves the second test within the first, if it can."""
        flag = first.test
        if type(second) is not n.If or second.test is not flag or second.otherwise or first.otherwise:
            return False
        last = first.then[-1] if first.then else None
        if type(flag) is not n.Local or type(last) is not n.Assign or last.target is not flag:
            return False
        if self.reads[flag] != 2:
            return False
        first.then[-1] = n.If(last.value, second.then)
        self.reads[flag] = 1
        return True

    def trim(self, body: n.Body, block: n.Block) -> None:
        """Drops each `Leave` that only goes where falling off the end would."""
        last = body[-1] if body else None
        if type(last) is n.Leave and last.block is block:
            self.leaves[block] -= 1
            body.pop()
        elif type(last) is n.If:
            self.trim(last.then, block)
            self.trim(last.otherwise, block)

    def discard(self, e: n.Expr) -> bool:
        """Forgets the expression's reads, unless it may be a fault."""
        if may_fault(e):
            return False
        self.reads.subtract(each for each in terms(e) if type(each) is n.Local)
        return True


def _merge(assignment: n.Assign, reader: n.Statement) -> n.Statement | None:
    """The reader with the value in place of the local, if it reads the local and means the same."""
    if type(reader) is n.While:
        return None
    local, value = assignment.target, assignment.value
    found, risky = False, may_fault(value)
    # A value that may be a fault must still be worked out always, and before any other fault.
    blocked = type(reader) is n.Offer and risky

    def replace(e: n.Expr, depth: int = 0) -> n.Expr:
        nonlocal found, blocked
        if found or blocked or type(e) is n.Const:
            return e
        if type(e) is n.Local:
            found = e is local
            return value if found else e
        if depth > _DEEPEST_MOVE:
            blocked = True
            return e
        new = []
        for part in parts(e):
            new.append(replace(part, depth + 1))
            if risky and not found and (type(e) is n.Select or getattr(e, "operator", "") in ("and", "or")):
                blocked = True
        if not found:
            blocked |= risky and type(e) is n.Binary and e.site is not None
            return e
        if type(e) is n.Binary:
            return x.binary(e.operator, new[0], new[1], e.site)
        if type(e) is n.Load:
            return x.load(e.array, new[0])
        return x.negate(new[0]) if type(e) is n.Not else n.Select(*new)

    merged = with_operands(reader, replace)
    return merged if found else None
