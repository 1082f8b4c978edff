"""A machine that counts the work of the rules: unlike a clock, it reads the same on every computer."""

from __future__ import annotations

from collections import defaultdict

from bgk.machine import nodes as n
from bgk.machine.prepared import Prepared
from bgk.machine.python.machine import PythonMachine
from bgk.machine.simplifier import Simplifier
from bgk.machine.walk import Rewriter, operands, terms


class CountingMachine(PythonMachine):
    def __init__(self, prepared: Prepared, host_call: int) -> None:
        """`host_call` is what a call of a plugin's Python counts for."""
        super().__init__(prepared)
        self._runs = self._module.globals["tallies"] = defaultdict[int, int](int)  # by the size of a body
        self._module.simplifier = _Counting(self._module.simplifier, host_call)

    def spent(self) -> int:
        """About how many operations have run since it was last asked."""
        total = sum(size * runs for size, runs in self._runs.items())
        self._runs.clear()
        return total


class _Counting(Simplifier):
    def __init__(self, plain: Simplifier, host_call: int) -> None:
        super().__init__(plain.meter, plain.channels)
        self.plain, self.host_call = plain, host_call

    def body(self, function: n.Function) -> n.Body:
        return _Tallying(self.host_call).body(self.plain.body(function))


class _Tallying(Rewriter):
    def __init__(self, host_call: int) -> None:
        super().__init__()
        self.host_call = host_call

    def body(self, body: n.Body) -> n.Body:
        """Each stretch of statements is counted as it begins. One that may be left early ends there."""
        result: n.Body = []
        stretch: n.Body = []
        size = 1
        for s in body:
            size += 1 + sum(1 for _ in terms(*operands(s))) + self.host_call * (type(s) is n.HostCall)
            self.statement(s, stretch)
            if s is body[-1] or isinstance(s, (n.If, n.Block, n.For, n.While)):
                result += [n.Tally(n.Const(size)), *stretch]
                stretch, size = [], 0
        return result
