"""Pyodide, which is Python for browsers: from its makers' address, or from a copy that goes with the site."""

from __future__ import annotations

import gzip
import json
from pathlib import Path
from typing import NamedTuple

from bgk.web.messages import Json

VERSION = "314.0.8"  # as in .ci/page/package.json
ADDRESS = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
# By role: Pyodide's name, its size there, and its name in a site. Some hosts mistake the type of `.mjs`.
_FILES = {
    "loader": ("pyodide.mjs", 17_758, "pyodide.js"),
    "glue": ("pyodide.asm.mjs", 1_250_259, "pyodide.asm.js"),
    "wasm": ("pyodide.asm.wasm", 9_597_892, "pyodide.asm.bin"),
    "stdlib": ("python_stdlib.zip", 2_545_550, "python_stdlib.zip"),
    "lock": ("pyodide-lock.json", 119_077, "pyodide-lock.json"),
}
_NOTICE = f"""This folder holds Pyodide {VERSION}, under the Mozilla Public License 2.0.
It includes CPython, under the Python Software Foundation License.
Its source and licences are at https://github.com/pyodide/pyodide
"""


class WrongRuntime(Exception):
    """The message says why, for the user."""


class Runtime(NamedTuple):
    """`parts` tells the worker, for each role, an address and a size, and whether it is gzipped."""

    parts: dict[str, Json]
    files: dict[str, bytes]


def remote(address: str = ADDRESS) -> Runtime:
    return Runtime(
        {role: {"address": address + name, "size": size} for role, (name, size, _) in _FILES.items()}, {}
    )


def bundled(folder: Path) -> Runtime:
    """The largest file is packed, since a plain host sends what it has."""
    runtime, home = Runtime({}, {}), f"pyodide-{VERSION}"
    for role, (name, _, new_name) in _FILES.items():
        if not (folder / name).is_file():
            raise WrongRuntime(f"there is no {name} in {folder}")
        content = (folder / name).read_bytes()
        if role == "loader" and json.dumps(VERSION).encode() not in content:
            raise WrongRuntime(f"{folder} holds another version of Pyodide")
        if role == "wasm":
            content = gzip.compress(content, 6, mtime=0)
        runtime.files[f"{home}/{new_name}"] = content
        runtime.parts[role] = {
            "address": f"{home}/{new_name}",
            "size": len(content),
            "isPacked": role == "wasm",
        }
    runtime.files[f"{home}/NOTICE.txt"] = _NOTICE.encode()
    return runtime
