"""Turns LLVM's text into code for this processor.

It is also run as a script, by `compiling`, so it imports nothing of bgk's.
"""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
from enum import IntEnum
from functools import cache
from typing import Any

import llvmlite.binding as llvm


class Effort(IntEnum):
    """Each step down compiles several times faster, and runs at half the speed or less."""

    NONE = 0  # the only one whose time is sure to be in proportion to the text
    LITTLE = 1
    SOME = 2
    FULL = 3


OUT_OF_TIME = 75  # the script's exit code


@cache
def processor() -> tuple[str, str, str]:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        features = ""
    return llvm.get_process_triple(), llvm.get_host_cpu_name(), features


def target_machine(level: int) -> Any:
    triple, name, features = processor()
    return llvm.Target.from_triple(triple).create_target_machine(name, features, opt=level, jit=True)


def object_code(text: str, effort: Effort) -> bytes:
    target = target_machine(2 if effort >= Effort.SOME else 0)
    module = llvm.parse_assembly(text)
    module.triple, module.data_layout = target.triple, str(target.target_data)
    module.verify()
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    tuning.loop_vectorization = tuning.slp_vectorization = False
    builder = llvm.create_pass_builder(target, tuning)
    if effort is Effort.FULL:
        passes = builder.getModulePassManager()
    else:
        passes = llvm.create_new_module_pass_manager()
        passes.add_always_inliner_pass()
        if effort is not Effort.NONE:
            passes.add_sroa_pass()
            passes.add_simplify_cfg_pass()
    passes.run(module, builder)
    return bytes(target.emit_object(module))


def _serve() -> None:
    """Reads a line with the effort, the seconds allowed and the text's length; then the text."""
    # Ctrl-C is the parent's to handle, but on Windows it wakes only once this process has ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL if sys.platform == "win32" else signal.SIG_IGN)
    effort, seconds, length = sys.stdin.buffer.readline().split()
    text = sys.stdin.buffer.read(int(length)).decode()

    def follow_parent() -> None:
        os.read(sys.stdin.fileno(), 1)  # nothing more comes, so this ends when the parent does
        os._exit(1)

    def keep_time() -> None:
        # The processor's time, so that a busy computer does not make, and then keep, slow code.
        while (left := float(seconds) - time.process_time()) > 0:
            time.sleep(min(left, 1))
        os._exit(OUT_OF_TIME)

    for watch in (follow_parent, keep_time):
        threading.Thread(target=watch, daemon=True).start()
    sys.stdout.buffer.write(object_code(text, Effort(int(effort))))
    sys.stdout.buffer.flush()
    os._exit(0)


if __name__ == "__main__":
    _serve()
