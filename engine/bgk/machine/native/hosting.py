"""Lets native code call Python, for a `HostCall`. The function gets a view of the very state in play."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Generator
from typing import NoReturn

from bgk.machine.native import memory as m
from bgk.machine.native.recall import Grower, Traced
from bgk.machine.nodes import Steady

# Native code passes its three pointers too, only so that LLVM knows that their memory may change.
_CALLBACK = ctypes.CFUNCTYPE(None, ctypes.c_int64)


class Host:
    """Answers the calls that are made in one stretch of memory."""

    def __init__(
        self, functions: list[Callable[..., int]], control: memoryview, state: memoryview, given: memoryview
    ) -> None:
        self.functions, self.control, self.state, self.given = functions, control, state, given
        self.listen(None)

    def listen(self, grower: Grower | None) -> None:
        self.grower = grower
        self.raised: list[BaseException] = []
        server = _serve(self.functions, self.control, self.state, self.given, grower, self.raised)
        next(server)
        self.callback = _CALLBACK(server.send)
        self.control[m.HOST] = ctypes.c_int64.from_buffer(self.callback).value
        self.control[m.ANSWER] = 0

    def pass_on(self) -> NoReturn:
        """Raises what stopped the last call. Only a second Ctrl-C can keep that from being noted."""
        raised = self.raised
        self.listen(self.grower)
        raise raised.pop() if raised else KeyboardInterrupt


def _serve(
    functions: list[Callable[..., int]],
    control: memoryview,
    state: memoryview,
    given: memoryview,
    grower: Grower | None,
    raised: list[BaseException],
) -> Generator[None, int, None]:
    """A generator wakes within its `try`. A function would meet a waiting Ctrl-C on entry, and lose it."""
    record: list[int] = []
    try:
        while True:
            call = yield
            number, count = divmod(call, m.MOST_ARGUMENTS + 1)
            function, arguments = functions[number], given[:count].tolist()
            if grower and grower.is_growing and type(function) is Steady:
                answer = function(traced := Traced(state), record, *arguments)
                grower.add(call, arguments, traced, answer)
            else:
                answer = function(state, record, *arguments)
            if record:
                _add_to_record(control, record)
                record.clear()
            control[m.ANSWER] = answer
    except GeneratorExit:
        return
    except BaseException as fault:
        control[m.ANSWER] = m.STOPPED  # Ctrl-C may come just after an answer
        control[m.REASON] = m.reason("rule")  # anything but a halt
        raised.append(fault)
    yield


def _add_to_record(control: memoryview, numbers: list[int]) -> None:
    """As `@record` does, it counts on past the end of the buffer."""
    start = control[m.RECORDED]
    stop = control[m.RECORDED] = start + len(numbers)
    if stop <= control[m.RECORD_ROOM]:
        (ctypes.c_int64 * stop).from_address(control[m.RECORD_ADDRESS])[start:] = [*numbers]
