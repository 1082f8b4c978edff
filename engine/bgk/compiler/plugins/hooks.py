"""What a plugin may register. Mark each implementation with `@bgk.hookimpl`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import pluggy

from bgk.messages import Language

GROUP = "bgk"
hookspec = pluggy.HookspecMarker(GROUP)
hookimpl = pluggy.HookimplMarker(GROUP)


@hookspec
def register_functions() -> Iterable[Callable[..., Any]] | None:
    """Typed functions for expressions. One whose first parameter is a `Handle` may read the game."""


@hookspec
def register_steps() -> Iterable[Callable[..., None]] | None:
    """Typed functions that change the game through their first parameter, a `Handle`."""


@hookspec
def register_rules() -> Path | None:
    """A YAML file with `define` and `procedures`. The plugin's translations lie beside it."""


@hookspec
def register_bots() -> Mapping[str, Callable[[], Any]] | None:
    """For each name, what makes such a bot."""


@hookspec
def register_rulesets() -> Path | None:
    """A folder of games, adventures and parts, which are then found by their names within it."""


@hookspec
def register_languages() -> Iterable[Language] | None:
    """Languages for the kernel to speak, each with a folder of Fluent catalogues."""
