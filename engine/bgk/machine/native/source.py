"""Writes one function as LLVM's text."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol

from bgk import limits
from bgk.machine import expressions as x
from bgk.machine import nodes as n
from bgk.machine.native import memory as m
from bgk.machine.native import scans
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
                self.store(s.array, self.value(s.value), self.element(s.array, s.index))
            case n.If(test, [n.Offer(key=None) as offer], []) if _is_harmless(offer.move, offer.weight):
                # Whether a move is legal is hard to predict, so write it anyway and count it or not.
                self.offer(offer, self.emit(f"zext i1 {self.truth(test)} to i64"))
            case n.If(test, [*entries, n.Assign() as last], []) if _is_an_append(entries, last):
                self.append(test, entries, last)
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
            case n.For() if self.metered and (scan := scans.scan_in(s, self.linker.prepared.effects)):
                self.scan(s, scan)
            case n.For() | n.While():
                self.loop(s)
            case n.Call():
                self.call(
                    s.target, self.linker.function(s.function, self.weighted), *map(self.value, s.arguments)
                )
            case n.Clear(n.LocalArray(is_list=True)):
                pass
            case n.Clear():
                start = self.start(s.array)
                size = s.array.size * (s.array.bits // 8 if type(s.array) is n.LocalArray else 8)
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
            self.branch(s.test, turn, done, s.seldom)
            self.begin(turn)
        self.count_turns(s, "1", began)
        self.body(s.body)
        self.go(head, done)

    def scan(self, s: n.For, scan: scans.Scan) -> None:
        """Takes only the turns that may do something, but counts them all."""
        row, test, following, turn, ended, done = (self.label() for _ in range(6))
        first, bits, counted = n.Local("first"), n.Local("bits"), n.Local("counted")
        began = self.meter() if s.most is None else None
        start, stop = self.value(s.start), self.value(s.stop)
        self.assign(first, start)
        self.assign(counted, start)
        self.go(row, row)
        left = self.emit(f"sub i64 {stop}, {self.value(first)}")
        self.lines.append(f"br i1 {self.emit(f'icmp sgt i64 {left}, 0')}, label %{test}, label %{ended}")
        self.begin(test)
        self.assign(bits, scans.matches(self, scan, self.value(first), left))
        self.go(following, following)
        next_row = self.label()
        self.branch(bits, turn, next_row)
        self.begin(next_row)
        self.assign(first, self.value(x.add(first, scan.width)))
        self.go(row, turn)
        lowest = self.emit(f"call i64 @llvm.cttz.i64(i64 {self.value(bits)}, i1 true)")
        self.assign(s.counter, self.emit(f"add nsw i64 {self.value(first)}, {lowest}"))
        self.assign(bits, self.value(x.binary("&", bits, x.subtract(bits, 1))))
        self.count_turns(s, self.value(x.subtract(x.add(s.counter, 1), counted)), began)
        self.assign(counted, self.value(x.add(s.counter, 1)))
        self.body(s.body)
        self.go(following, ended)
        rest, finish = self.emit(f"sub i64 {stop}, {self.value(counted)}"), self.label()
        self.lines.append(f"br i1 {self.emit(f'icmp sgt i64 {rest}, 0')}, label %{finish}, label %{done}")
        self.begin(finish)
        self.count_turns(s, rest, began)
        self.go(done, done)

    def count_turns(self, s: n.For | n.While, turns: str, began: str | None) -> None:
        if self.metered:
            self.assign(self.turns, self.emit(f"add i64 {self.value(self.turns)}, {turns}"))
        if began:
            spent = self.emit(f"sub i64 {self.meter()}, {began}")
            self.require(
                self.emit(f"icmp sle i64 {spent}, {limits.LOOP_TURNS}"), m.reason("loop-limit", s.site)
            )

    def append(self, test: n.Expr, entries: n.Body, more: n.Assign) -> None:
        """As with an offer, it is quicker to write the entries anyway. Each array has room to spare."""
        holds, at = self.truth(test), self.value(more.target)
        for entry in entries:
            assert type(entry) is n.Store
            room = self.emit(f"add i64 {self.emit(f'zext i1 {holds} to i64')}, {at}")
            fits = [self.emit(f"icmp ule i64 {each}, {entry.array.size:d}") for each in (at, room)]
            self.require(self.emit(f"and i1 {', '.join(fits)}"), m.reason("bounds"))
            self.store(entry.array, self.value(entry.value), self.entry(entry.array, at))
        self.assign(more.target, self.emit(f"select i1 {holds}, i64 {self.value(more.value)}, i64 {at}"))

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


def _is_an_append(entries: n.Body, more: n.Assign) -> bool:
    """Whether they write just past the end of some lists, whose length then grows."""
    grown = more.value.left if type(more.value) is n.Binary and more.value.operator == "min" else more.value
    return (
        bool(entries)
        and grown == x.add(more.target, 1)
        and _is_harmless(more.value)
        and all(
            type(s) is n.Store
            and type(s.array) is n.LocalArray
            and s.array.is_list
            and s.index is more.target
            and _is_harmless(s.value)
            for s in entries
        )
    )


def _is_harmless(*values: n.Expr) -> bool:
    """Whether working them out can never be a fault."""
    return all(
        isinstance(e, (n.Const, n.Local))
        or (
            type(e) is n.Binary
            and e.operator in ("+", "-", "*", "min")
            and e.site is None
            and _is_harmless(e.left, e.right)
        )
        for e in values
    )
