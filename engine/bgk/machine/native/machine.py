"""Runs a prepared program as native code."""

from __future__ import annotations

import ctypes
import mmap
import threading
from array import array
from collections.abc import MutableSequence
from typing import cast

from bgk.machine.effects import DRAWS
from bgk.machine.errors import MachineFault
from bgk.machine.loops.runner import Loop, Runner
from bgk.machine.native import library
from bgk.machine.native import memory as m
from bgk.machine.native.hosting import Host
from bgk.machine.native.recall import Grower
from bgk.machine.nodes import ASKED
from bgk.machine.prepared import Prepared
from bgk.machine.protocol import Generator
from bgk.machine.python.machine import PythonMachine

_tallying = threading.Lock()


class NativeMachine:
    """`bgk.machine.Machine` says what each method promises. Threads may share one.

    It pays off in whole loops. A single step copies the state in and out, which costs more than most steps.
    """

    def __init__(self, prepared: Prepared, channels: frozenset[str] = frozenset()) -> None:
        library.check_system()
        self.prepared, self.channels = prepared, channels
        self._python = PythonMachine(prepared, channels)
        self.tallies = self._python.tallies
        self._exports = {name: f"export{position}" for position, name in enumerate(prepared.program.exports)}
        self._libraries: dict[Loop | None, library.Library] = {}
        self._threads = threading.local()

    def advance(self, state: list[int], seat: int, move: int, record: list[int] | None = None) -> None:
        space = self._space()
        space.step("advance", state, (seat, move), record)
        state[:] = space.state.tolist()

    def moves(self, state: list[int], seat: int, record: list[int] | None = None) -> list[int]:
        space = self._space()
        return space.moves[: space.step("moves", state, (seat,), record)].tolist()

    def draw(self, state: list[int], seat: int, rng: Generator) -> int:
        return self._python.draw(state, seat, rng)

    def outcomes(self, state: list[int]) -> tuple[list[int], list[int]]:
        if state[ASKED] not in self.prepared.chance_asks:
            return [], []
        moves = self.moves(state, 0)
        return moves, self._space().weights[: len(moves)].tolist()

    def call(
        self,
        name: str,
        state: list[int],
        *arguments: int,
        record: list[int] | None = None,
        rng: Generator | None = None,
    ) -> int:
        if self.prepared.effects[self.prepared.program.exports[name]] & DRAWS:
            # The caller's generator is Python's; native code only draws from its own, within a search.
            return self._python.call(name, state, *arguments, record=record, rng=rng)
        space = self._space()
        result = space.step(self._exports[name], state, arguments, record)
        state[:] = space.state.tolist()
        return result

    def runner(self, loop: Loop, start: list[int], slots: int) -> Runner:
        space = _Space(self, self._library(loop), loop)
        if space.host:
            space.host.listen(Grower(space.recalled))  # only in a loop, which keeps no record
        space.start[:] = array("q", start)
        return space

    def _library(self, loop: Loop | None) -> library.Library:
        """Compiles only what is wanted. A search also takes single steps, so its library serves for those."""
        if loop is None and "search" in self._libraries:
            loop = "search"
        if loop not in self._libraries:
            steps = ["advance", "moves", *self._exports.values()] if loop in (None, "search") else []
            self._libraries[loop] = library.load(
                self.prepared, self.channels, [*steps, loop] if loop else steps
            )
        return self._libraries[loop]

    def _space(self) -> _Space:
        if not hasattr(self._threads, "space"):
            self._threads.space = _Space(self, self._library(None))
        return cast(_Space, self._threads.space)


class _Space:
    """The memory for one thread's steps, or for one run of a loop."""

    def __init__(self, machine: NativeMachine, code: library.Library, loop: Loop = "search") -> None:
        self.loop = loop
        self.prepared, self.totals, self.code = machine.prepared, machine.tallies, code
        state_end = m.CONTROL_SLOTS + self.prepared.size
        work_at = state_end + m.OVERRUN
        pages = mmap.mmap(-1, 8 * (work_at + code.work_slots), access=mmap.ACCESS_COPY)
        address = ctypes.addressof(ctypes.c_char.from_buffer(pages))
        self.pointers = address + 8 * m.CONTROL_SLOTS, address, address + 8 * work_at
        slots, work = memoryview(pages).cast("q"), m.Work(self.prepared)

        def view(area: m.Area) -> memoryview:
            return slots[work_at + area.offset : work_at + area.offset + area.size]

        self.control, self.state = slots[: m.CONTROL_SLOTS], slots[m.CONTROL_SLOTS : state_end]
        self.arguments, self.tallies = view(work.arguments), view(work.tallies)
        self.start = cast("MutableSequence[int]", view(work.start))
        self.moves, self.weights = view(work.moves), view(work.weights)
        self.job = cast("MutableSequence[int]", view(work.job))
        self.memory = cast("MutableSequence[int]", view(work.memory))
        self.mind = cast("MutableSequence[int]", view(work.mind))
        self.scratch = cast("MutableSequence[int]", view(work.scratch))
        self.generator = cast("MutableSequence[int]", self.control[m.GENERATOR : m.GENERATOR + 1])
        self.recorded = array("q")
        self.no_tallies = memoryview(array("q", bytes(8 * work.tallies.size)))
        self.recalled = view(work.recalled)
        hosts = list(self.prepared.hosts)
        self.host = Host(hosts, self.control, self.state, view(work.for_host)) if hosts else None

    def run(self) -> None:
        self.finish(self.code.entry(self.loop)(*self.pointers))

    def step(self, entry: str, state: list[int], arguments: tuple[int, ...], record: list[int] | None) -> int:
        control = self.control
        self.arguments[: len(arguments)] = array("q", arguments)
        while True:
            self.state[:] = array("q", state)
            control[m.RECORDED] = 0
            result = self.code.entry(entry)(*self.pointers)
            count = control[m.RECORDED]
            if record is None or count <= len(self.recorded) or control[m.ANSWER] == m.STOPPED:
                break
            # The record did not fit: make room, and take the step again.
            self.recorded = array("q", bytes(16 * count))
            control[m.RECORD_ADDRESS], control[m.RECORD_ROOM] = self.recorded.buffer_info()
            self.tallies[:] = self.no_tallies
        if record is not None:
            record += self.recorded[:count]
        return self.finish(result)

    def finish(self, result: int) -> int:
        if self.tallies != self.no_tallies:
            with _tallying:
                self.totals[:] = map(int.__add__, self.totals, self.tallies)
            self.tallies[:] = self.no_tallies
        if result != m.STOPPED:
            return result
        if self.host and self.control[m.ANSWER] == m.STOPPED:
            self.host.pass_on()
        site, number = divmod(self.control[m.REASON], 1 << m.KIND_BITS)
        kind = m.KINDS[number]
        if kind in ("too-many-moves", "no-moves"):
            site = self.prepared.ask_sites[self.state[ASKED]]
        count = self.control[m.VALUE_COUNT] if kind == "rule" else 0
        raise MachineFault(kind, site, tuple(self.control[m.VALUES : m.VALUES + count]))
