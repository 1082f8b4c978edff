"""Writes one function as Python.

Its first parameters are whichever it needs of the state `s`, the record `r`, the offers `o`, their
weights `w` and keys `k`, the generator `g` and the loop meter `m`.
"""

from __future__ import annotations

from array import array
from typing import NamedTuple, Protocol

from bgk import limits
from bgk.machine import nodes as n
from bgk.machine.effects import DRAWS, KEYS, LOOPS, OFFERS, RECORDS, Effects
from bgk.machine.python.flow import Flow
from bgk.machine.python.terms import Terms
from bgk.machine.walk import statements


class Variant(NamedTuple):
    """One function may be written several ways, so that none pays for what it does not use."""

    counted: bool = False  # it runs within a checked loop, and adds its turns to the meter
    weighted: bool = False  # it lists chance's outcomes


class Linker(Protocol):
    effects: Effects

    def constant(self, value: object) -> str: ...

    def function(self, function: n.Function, variant: Variant) -> str: ...


def hidden_parameters(effects: int, variant: Variant) -> list[str]:
    needs = {
        "s": True,
        "r": effects & RECORDS,
        "o": effects & OFFERS,
        "w": variant.weighted,
        "k": effects & KEYS,
        "g": effects & DRAWS,
        "m": variant.counted,
    }
    return [name for name, needed in needs.items() if needed]


class Source(Flow):
    def __init__(self, linker: Linker, variant: Variant, halt: str) -> None:
        super().__init__(Terms(linker.constant))
        self.linker = linker
        self.weighted = variant.weighted
        self.meter = "m[0]" if variant.counted else None
        self.halt = halt

    def loop(self, loop: n.For | n.While, again: int) -> None:
        terms, outer = self.terms, self.meter
        allowance = None
        if loop.most is None:
            allowance = str(limits.LOOP_TURNS) if outer is None else terms.fresh("a")
            if outer is not None:
                self.assign(allowance, f"{outer} + {limits.LOOP_TURNS}")
            elif self.calls_a_loop(loop.body):
                self.meter = "m[0]"
                self.assign("m", "[0]")
            else:
                self.meter = "c"
                self.assign("c", "0")
        if isinstance(loop, n.While):
            head = f"while {terms.test(loop.test)}:"
        else:
            self.assigned.add(terms.name(loop.counter))
            head = f"for {terms.name(loop.counter)} in {self.numbers(loop.start, loop.stop)}:"
        if self.meter is None:
            self.suite(head, loop.body, again)
            return
        self.line(head)
        self.indent += 1
        if self.meter == "c":
            self.assigned.add("c")
        self.line(f"{self.meter} += 1")
        if allowance:
            self.line(f"if {self.meter} > {allowance}: fail('loop-limit', {loop.site:d})")
        self.sequence(loop.body, again)
        self.indent -= 1
        self.meter = outer

    def calls_a_loop(self, body: n.Body) -> bool:
        effects = self.linker.effects
        return any(type(s) is n.Call and effects[s.function] & LOOPS for s in statements(body))

    def numbers(self, start: n.Expr, stop: n.Expr) -> str:
        if type(start) is n.Const and type(stop) is n.Const:
            numbers = range(start.value, stop.value)
            return self.linker.constant(tuple(numbers) if len(numbers) <= limits.PLACES else numbers)
        return f"range({self.values((stop,) if start == n.Const(0) else (start, stop))})"

    def values(self, values: tuple[n.Expr, ...]) -> str:
        return "".join([f"{self.terms.value(value)}, " for value in values])

    def result(self, target: n.Local | None, text: str) -> None:
        if target is None:
            self.line(text)
        else:
            self.assign(self.terms.name(target), text)

    def simple(self, s: n.Statement) -> None:
        terms = self.terms
        if type(s) is n.Assign:
            self.assign(terms.name(s.target), terms.value(s.value))
        elif type(s) is n.Store:
            self.line(f"{terms.element(s.array, s.index)} = {terms.value(s.value)}")
        elif type(s) is n.Call:
            effects = self.linker.effects[s.function]
            counted = self.meter is not None and bool(effects & LOOPS)
            variant = Variant(counted, self.weighted and bool(effects & OFFERS))
            hidden = ", ".join(hidden_parameters(effects, variant))
            name = self.linker.function(s.function, variant)
            self.result(s.target, f"{name}({hidden}, {self.values(s.arguments)})")
        elif type(s) is n.Offer:
            self.offer(s)
        elif type(s) is n.Clear:
            if isinstance(s.array, n.LocalArray):
                self.assign(terms.name(s.array), f"[0] * {s.array.size:d}")
            else:
                zeros = self.linker.constant(array("q", [0] * s.array.size))  # a memoryview takes no list
                self.line(f"s[{s.array.offset:d}:{s.array.offset + s.array.size:d}] = {zeros}")
        elif type(s) is n.Fault:
            self.line(f"fail('rule', {s.site:d}, {self.values(s.values)})")
        elif type(s) is n.Halt:
            if self.halt:
                self.give(self.halt)
            else:
                self.line("raise Halted")
        elif type(s) is n.Record:
            self.line(f"r.extend(({self.values(s.values)}))")
        elif type(s) is n.Tally:
            self.line(f"tallies[{terms.value(s.counter)}] += 1")
        elif type(s) is n.RandomBelow:
            self.result(s.target, f"below(g, {terms.value(s.bound)})")
        elif type(s) is n.RandomMove:
            self.result(s.target, f"random_move(s, g, {terms.value(s.seat)})")
        else:
            assert type(s) is n.HostCall, s
            self.result(
                s.target, f"int({self.linker.constant(s.function)}(s, r, {self.values(s.arguments)}))"
            )

    def offer(self, s: n.Offer) -> None:
        move, weight = self.terms.value(s.move), self.terms.value(s.weight) if self.weighted else None
        if s.key is None:
            self.line(f"o.append({move}); w.append({weight})" if weight else f"o.append({move})")
        elif weight:
            self.line(f"offer_weighted(o, w, k, {move}, {self.terms.value(s.key)}, {weight})")
        else:
            self.line(f"u = {move}; t = {self.terms.value(s.key)}")
            self.line("if t not in k: k[t] = 0; o.append(u)")
