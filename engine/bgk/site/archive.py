"""The one archive that the worker unpacks: the Python, the rules, and what a rehearsal has worked out."""

from __future__ import annotations

import gzip
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from bgk.diagnostics import Span, error
from bgk.document import Scalar
from bgk.play.game import Game
from bgk.play.languages import spoken
from bgk.site import packages
from bgk.site.packages import Files

# These hold for any Python, and spare a browser from importing the checker and the parsers.
_CACHED = (".valid", ".parsed", ".messages")
_REHEARSE = (
    "import runpy, sys; sys.path.insert(0, sys.argv[1]);"
    "runpy.run_module('bgk.site.inside.rehearsal', run_name='__main__')"
)


class WouldNotStart(Exception):
    """The message says why, for the user."""


def plugins(game: Game) -> Files:
    """Those that the rules name, and those that bring a language of the game's."""
    from bgk.compiler.plugins import discovery  # slow to import

    documents = [each.document for each in game.campaign.offered] if game.campaign else [game.document]
    named = (each for document in documents for each in document.items("plugins"))
    wanted: dict[str, Span | None] = {each.text: each.span for each in named if isinstance(each, Scalar)}
    languages = list(map(spoken, game.languages))
    for plugin in discovery.installed():
        if any(each in languages for each in plugin.languages):
            wanted.setdefault(plugin.name, None)
    found: Files = {}
    for name, span in wanted.items():
        try:
            found |= packages.plugin(discovery.named(name, span).name)
        except packages.CannotGo as reason:
            message = f"the plugin `{name}` cannot go in a web page: {reason}"
            help = "a page takes pure Python only, with what it requires; `bgk serve` can use any plugin"
            raise error("plugin-broken", message, span, help) from None
    return found


def rehearsed(files: Files, languages: list[str]) -> Files:
    """Opens a table with these files alone, and gives what that has cached. Raises `WouldNotStart`."""
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        for path, content in files.items():
            (home / path).parent.mkdir(parents=True, exist_ok=True)
            (home / path).write_bytes(content)
        done = subprocess.run(
            [sys.executable, "-I", "-S", "-B", "-X", "utf8", "-c", _REHEARSE, name, *languages],
            env={**os.environ, "BGK_CACHE_DIR": str(home / "cache")},
            cwd=home,
            capture_output=True,
        )
        if done.returncode:
            raise WouldNotStart(done.stderr.decode(errors="replace").strip())
        return {
            f"cache/{each.name}": each.read_bytes() for each in home.glob("cache/*") if each.suffix in _CACHED
        }


def packed(files: Files) -> bytes:
    """A line of names and sizes, then the contents, gzipped: a browser undoes that sooner than a zip."""
    names = sorted(files)
    listing = json.dumps([(name, len(files[name])) for name in names]).encode()
    return gzip.compress(b"".join([listing, b"\n", *map(files.__getitem__, names)]), 6, mtime=0)
