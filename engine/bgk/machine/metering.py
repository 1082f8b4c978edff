"""Decides which loops must be checked against the loop limit.

Both back ends keep this account. Each turn of each loop adds one to a meter. A *checked* loop is at fault
when a turn of it begins and the meter has gained more than `LOOP_TURNS` since the loop began. So the
blame goes to the loop that does not end, not to one inside it or round it. Only differences matter, so
a back end need not count while no checked loop is running.

Loops that hold an ask are cut into segments. `advance` runs `FREE_HOPS` of those unwatched, and from then
on acts as one checked loop. It blames the outermost loop that turned in the second half of the allowance.
"""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from bgk import limits
from bgk.machine import expressions as x
from bgk.machine import nodes as n
from bgk.machine.effects import Effects
from bgk.machine.walk import Rewriter, as_block

FREE_HOPS = 64
_MOST_LOOPS_APART = 64
_UNBOUNDED = 1 << 62


class Cost(NamedTuple):
    """The most that some statements can do, calls included."""

    turns: int = 0
    loops: int = 0  # begun one after another, with no check on them all together
    site: int = 0  # of the last of those


class Meter:
    def __init__(self, effects: Effects) -> None:
        self.effects = effects
        self.metered: dict[n.Function, tuple[n.Body, Cost]] = {}

    def body(self, function: n.Function) -> n.Body:
        """A copy, with queries shared and hoisted, in which `most` is None for just the checked loops."""
        return self.measure(function)[0]

    def measure(self, function: n.Function) -> tuple[n.Body, Cost]:
        if function not in self.metered:
            marker = _Marker(self)
            body = marker.body(function.body)
            repeated = {name for name, count in marker.queries.items() if count > 1}
            if marker.may_hoist or repeated:
                from bgk.machine import hoisting, sharing  # many games start without

                # So that a parameter is not taken for a variable that is assigned only where it seems to be.
                given: n.Body = [n.Assign(each, x.FALSE) for each in function.parameters]
                body = [n.If(x.FALSE, given), *function.body]
                body = sharing.shared(body, self.effects, repeated) if repeated else body
                body = hoisting.hoisted(body, self.effects) if marker.may_hoist else body
                marker = _Marker(self)
                body = marker.body(body)
            if marker.cost.loops > _MOST_LOOPS_APART and marker.cost.turns > limits.LOOP_TURNS:
                body = _checked_as_a_whole(body, marker.cost.site)
            self.metered[function] = body, marker.cost
        return self.metered[function]


def _checked_as_a_whole(body: n.Body, site: int) -> n.Body:
    """Calls can multiply loops as nesting does. This runs the body in the first turn of a checked loop."""
    turn, result = n.Local("turn"), n.Local("result")
    once: n.Body = [n.If(n.Not(turn), [as_block(body, result)])]
    return [n.For(turn, n.Const(0), n.Const(2), once, site), n.Return(result)]


class _Marker(Rewriter):
    def __init__(self, meter: Meter) -> None:
        super().__init__()
        self.meter = meter
        self.cost = Cost()  # of the statements so far
        self.loops_deep = 0
        self.may_hoist = False
        self.queries: Counter[str] = Counter()

    def statement(self, s: n.Statement, out: n.Body) -> None:
        before = self.cost
        if type(s) is n.Assign or type(s) is n.Store:
            out.append(s)
        elif type(s) is n.Call:
            turns, loops, site = self.meter.measure(s.function)[1]
            if loops:
                self.cost = Cost(before.turns + turns, before.loops + loops, site)
            out.append(s)
        elif type(s) is n.If:
            then = self.body(s.then)
            after_then, self.cost = self.cost, before
            out.append(n.If(s.test, then, self.body(s.otherwise)))
            if after_then is not before:
                self.cost = Cost(*map(max, self.cost, after_then))
        elif isinstance(s, (n.For, n.While)):
            self.loops_deep += 1
            super().statement(s, out)
            self.loops_deep -= 1
            loop = out[-1]
            assert isinstance(loop, (n.For, n.While))
            if type(loop) is n.For:
                (first, start), (last, stop) = _split(loop.start), _split(loop.stop)
                if first == last:
                    loop.most = max(0, stop - start)
            turns = _UNBOUNDED if loop.most is None else loop.most * (1 + self.cost.turns - before.turns)
            if turns > limits.LOOP_TURNS:
                loop.most = None
            self.cost = Cost(before.turns + min(turns, _UNBOUNDED), before.loops + 1, s.site)
        else:
            super().statement(s, out)
            if type(s) is n.Block and s.once:
                self.may_hoist |= self.loops_deep > 0
                self.queries.update([s.once.name] if s.once.name else ())
                self.blocks[s].once = None


def _split(value: n.Expr) -> tuple[n.Expr | None, int]:
    """As something plus a constant."""
    if type(value) is n.Const:
        return None, value.value
    if type(value) is n.Binary and value.operator == "+" and type(value.right) is n.Const:
        return value.left, value.right.value
    return value, 0
