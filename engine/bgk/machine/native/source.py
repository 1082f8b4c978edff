"""Writes one function as LLVM's text."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol

from bgk import limits
from bgk.machine import expressions as x
from bgk.machine import nodes as n
from bgk.machine.native import memory as m
from bgk.machine.native.terms import Constants, Terms
from bgk.machine.prepared import Prepared

POINTERS = "ptr %s, ptr %c, ptr %w"
PARAMETERS = "ptr noalias %s, ptr noalias %c, ptr noalias %w"


@dataclass(eq=False, slots=True)
class BuiltIn(n.Function):
    """A function that the module defines by this name, which is ours and never an author's."""


class Linker(Protocol):
    prepared: Prepared
    work: m.Work

    def table(self, table: n.Table) -> Constants: ...

    def function(self, function: n.Function, weighted: bool) -> str: ...


class Source(Terms):
    """`metered` is off only for the machine's own code, whose loops are not the ruleset's."""

    def __init__(self, linker: Linker, weighted: bool, metered: bool) -> None:
        super().__init__(linker.table, linker.work.take)
        self.linker, self.work = linker, linker.work
        self.weighted, self.metered = weighted, metered
        self.after: dict[n.Block, str] = {}
        self.result = n.Local("result")
        self.turns = n.Local("turns")  # kept in a register, and added to the meter on return

    def function(self, parameters: tuple[n.Local, ...], body: n.Body, reports_turns: bool) -> str:
        for position, parameter in enumerate(parameters):
            self.assign(parameter, f"%a{position}")
        self.body(body)
        self.go("done", "done")
        if reports_turns and self.turns in self.places:
            self.set(m.METER, self.meter())
        self.lines.append(f"ret i64 {self.value(self.result)}")
        if self.faults:
            self.begin("fault")
            self.set(m.REASON, self.emit(f"phi i64 {', '.join(self.faults)}"))
            self.lines.append("br label %stopped")
        self.lines.append(f"stopped:\nret i64 {m.STOPPED}")
        return "\n".join([*self.variables, "br label %body\nbody:", *self.lines])

    def assign(self, local: n.Local, value: str) -> None:
        self.lines.append(f"store i64 {value}, ptr {self.place(local)}")

    def get(self, control: int) -> str:
        return self.emit(f"load i64, ptr {self.slot('%c', control)}")

    def set(self, control: int, value: str) -> None:
        self.lines.append(f"store i64 {value}, ptr {self.slot('%c', control)}")

    def meter(self) -> str:
        return self.emit(f"add i64 {self.get(m.METER)}, {self.value(self.turns)}")

    def body(self, body: n.Body) -> None:
        for s in body:
            self.statement(s)

    def statement(self, s: n.Statement) -> None:
        match s:
            case n.Assign():
                self.assign(s.target, self.value(s.value))
            case n.Store():
                self.lines.append(f"store i64 {self.value(s.value)}, ptr {self.element(s.array, s.index)}")
            case n.If(test, [n.Offer(key=None) as offer], []) if _is_harmless(offer.move, offer.weight):
                # Whether a move is legal is hard to predict, so write it anyway and count it or not.
                self.offer(offer, self.emit(f"zext i1 {self.truth(test)} to i64"))
            case n.If():
                yes, no, done = self.label(), self.label(), self.label()
                self.branch(s.test, yes, no if s.otherwise else done)
                self.begin(yes)
                self.body(s.then)
                if s.otherwise:
                    self.go(done, no)
                    self.body(s.otherwise)
                self.go(done, done)
            case n.Block():
                done = self.after[s] = self.label()
                self.body(s.body)
                self.go(done, done)
            case n.Leave():
                self.go(self.after[s.block])
            case n.Return():
                self.assign(self.result, self.value(s.value))
                self.go("done")
            case n.For() | n.While():
                self.loop(s)
            case n.Call():
                self.call(
                    s.target, self.linker.function(s.function, self.weighted), *map(self.value, s.arguments)
                )
            case n.Clear():
                start, size = self.start(s.array), 8 * s.array.size
                self.lines.append(
                    f"call void @llvm.memset.p0.i64(ptr align 8 {start}, i8 0, i64 {size:d}, i1 false)"
                )
            case n.Offer():
                self.offer(s)
            case n.Halt():
                self.stop(m.HALTED)
            case n.Fault():
                for position, value in enumerate([self.value(value) for value in s.values]):
                    self.set(m.VALUES + position, value)
                self.set(m.VALUE_COUNT, str(len(s.values)))
                self.stop(m.reason("rule", s.site))
            case n.Record():
                for value in [self.value(value) for value in s.values]:
                    self.lines.append(f"call void @record(ptr %c, i64 {value})")
            case n.Tally():
                counter = self.element(self.work.tallies, s.counter)
                more = self.emit(f"add i64 {self.emit(f'load i64, ptr {counter}')}, 1")
                self.lines.append(f"store i64 {more}, ptr {counter}")
            case n.RandomBelow():
                self.call(s.target, "@below", self.value(s.bound))
            case n.RandomMove():
                self.call(s.target, "@random_move", self.value(s.seat))
            case n.HostCall():
                for position, argument in enumerate(s.arguments):
                    self.statement(n.Store(self.work.for_host, n.Const(position), argument))
                number = self.linker.prepared.hosts[s.function]
                self.call(s.target, "@host", str(number * (m.MOST_ARGUMENTS + 1) + len(s.arguments)))
            case _:
                raise AssertionError(s)

    def call(self, target: n.Local | None, name: str, *arguments: str) -> None:
        result = self.emit(f"call i64 {name}({', i64 '.join([POINTERS, *arguments])})")
        fine, going = self.label(), self.emit(f"icmp ne i64 {result}, {m.STOPPED}")
        self.lines.append(f"br i1 {going}, label %{fine}, label %stopped, !prof !0")
        self.begin(fine)
        if target is not None:
            self.assign(target, result)

    def loop(self, s: n.For | n.While) -> None:
        head, turn, done = self.label(), self.label(), self.label()
        began = self.meter() if self.metered and s.most is None else None
        if isinstance(s, n.For):
            following = n.Local("following")
            self.assign(following, self.value(s.start))
            stop = self.value(s.stop)
            self.go(head, head)
            counter = self.value(following)
            self.lines.append(
                f"br i1 {self.emit(f'icmp slt i64 {counter}, {stop}')}, label %{turn}, label %{done}"
            )
            self.begin(turn)
            self.assign(s.counter, counter)
            self.assign(following, self.emit(f"add nsw i64 {counter}, 1"))
        else:
            self.go(head, head)
            self.branch(s.test, turn, done)
            self.begin(turn)
        if self.metered:
            self.assign(self.turns, self.value(x.add(self.turns, 1)))
        if began:
            spent = self.emit(f"sub i64 {self.meter()}, {began}")
            self.require(
                self.emit(f"icmp sle i64 {spent}, {limits.LOOP_TURNS}"), m.reason("loop-limit", s.site)
            )
        self.body(s.body)
        self.go(head, done)

    def offer(self, s: n.Offer, counts: str = "1") -> None:
        move, key = self.value(s.move), s.key and self.value(s.key)
        weight = self.value(s.weight) if self.weighted else "0"
        if key:
            self.call(None, "@offer_once", move, key, weight)
            return
        count = self.get(m.OFFERED)
        position = self.emit(f"call i64 @llvm.umin.i64(i64 {count}, i64 {limits.LEGAL_MOVES})")
        self.lines.append(f"store i64 {move}, ptr {self.slot(self.start(self.work.moves), position)}")
        if self.weighted:
            self.lines.append(f"store i64 {weight}, ptr {self.slot(self.start(self.work.weights), position)}")
        self.set(m.OFFERED, self.emit(f"add i64 {count}, {counts}"))


def _is_harmless(*values: n.Expr) -> bool:
    """Whether working them out can never be a fault."""
    return all(
        isinstance(e, (n.Const, n.Local))
        or (
            type(e) is n.Binary
            and e.operator in ("+", "-", "*")
            and e.site is None
            and _is_harmless(e.left, e.right)
        )
        for e in values
    )
