"""Compiles a program with LLVM, or finds it in the cache, and loads it into this process."""

from __future__ import annotations

import ctypes
import threading
from collections.abc import Callable

import llvmlite
import llvmlite.binding as llvm

from bgk import cache as stored
from bgk.machine.native.fingerprint import fingerprint
from bgk.machine.native.object_code import processor, target_machine
from bgk.machine.prepared import Prepared
from bgk.machine.walk import deep_recursion

_ENTRY = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p)
_llvm_in_use = threading.Lock()
# Freeing code while another thread, or the interpreter's shutdown, may still reach it is not safe.
_loaded: dict[str, Library] = {}


def check_system() -> None:
    """Raises `OSError` if this system does not let a process run code that it has made."""
    llvm.check_jit_execution()


class Library:
    def __init__(self, content: bytes) -> None:
        self.work_slots = int.from_bytes(content[:8])
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine(0))
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(content[8:]))
        self._engine.finalize_object()
        self._entries: dict[str, Callable[[int, int, int], int]] = {}

    def entry(self, name: str) -> Callable[[int, int, int], int]:
        if name not in self._entries:
            with _llvm_in_use:
                address = self._engine.get_function_address(f"bgk_{name}")
            assert address, name
            self._entries[name] = _ENTRY(address)
        return self._entries[name]


def load(prepared: Prepared, channels: frozenset[str], entries: list[str]) -> Library:
    with deep_recursion():
        key = fingerprint(prepared.program, sorted(channels), entries, llvmlite.__version__, processor())
    with _llvm_in_use:
        if key not in _loaded:
            content = stored.read(key)
            if content is None:
                content = _compile(prepared, channels, entries)
                stored.write(key, content)
            _loaded[key] = Library(content)
        return _loaded[key]


def _compile(prepared: Prepared, channels: frozenset[str], entries: list[str]) -> bytes:
    from bgk.machine.native.compiling import compiled  # a cached start does without

    return compiled(prepared, channels, entries)
