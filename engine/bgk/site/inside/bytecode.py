"""Keeps what Python compiles for the next visit. The author's Python cannot make it: its version differs.

It runs as `sitecustomize`, ahead of Pyodide's own modules, and also spares `zipimport` from compiling each
of them twice. It reaches into the import system, which holds because the runtime is pinned.
"""

import gc
import marshal
import sys
import zipimport

_compile = vars(zipimport)["_compile_source"]
with open("/bytecode", "rb") as _file:
    _by_path: dict[str, bytes] = marshal.loads(_file.read() or marshal.dumps({}))
_fresh: list[str] = []


def _code(path: str, source: bytes) -> object:
    if path not in _by_path:
        _by_path[path] = marshal.dumps(_compile(path, source))
        _fresh.append(path)
    return marshal.loads(_by_path[path])


def to_keep() -> bytes | None:
    """None if nothing has been compiled since it was last asked."""
    if not _fresh:
        return None
    _fresh.clear()
    return marshal.dumps(_by_path)


gc.set_threshold(100_000)  # importing and compiling make many objects, and almost no garbage
sys.dont_write_bytecode = True
vars(zipimport)["_compile_source"] = _code
_loader = sys.modules["_frozen_importlib_external"].SourceFileLoader
_loader.source_to_code = lambda _, source, path, *rest, **how: _code(path, source)
