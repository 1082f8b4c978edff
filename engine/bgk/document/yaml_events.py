"""The events of the YAML parser, and where it gives up."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import yaml

from bgk import limits
from bgk.document.text import with_plain_spaces

_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # PyYAML can be built without libyaml

# To an author `?` is only ever text, as in `letter: ?`, but to YAML it may start a key. So the parser meets
# a stand-in: a code point that Unicode reserves for such private use.
QUESTION_MARK = "\ufdd0"


class Unreadable(Exception):
    """Where the parser gave up, and where the thing that it was reading began, as offsets in the text."""

    def __init__(self, problem: str, at: int, began: int) -> None:
        self.problem, self.at, self.began = problem, at, began


def events(text: str) -> Iterator[Any]:
    loader = _LOADER(with_plain_spaces(text).replace("?", QUESTION_MARK))
    try:
        yield from iter(loader.get_event, None)
    except yaml.MarkedYAMLError as fault:
        at = fault.problem_mark.index if fault.problem_mark else 0
        began = fault.context_mark.index if fault.context_mark else at
        raise Unreadable(f"{fault.context} {fault.problem}", at, began) from None
    except (ValueError, OverflowError):  # an escape past the end of Unicode
        at = getattr(loader, "index", 0)
        raise Unreadable("escape", at, at) from None
    finally:
        loader.dispose()


def first_stop(text: str) -> Unreadable | None:
    """Where parsing fails, if it does so before the nesting passes its limit."""
    depth = 0
    try:
        for event in events(text):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.YAML_DEPTH:
                break
    except Unreadable as stop:
        return stop
    return None
