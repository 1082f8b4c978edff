"""Runs `grammar.lark` on a text. Lark is slow to import, so a caller may have its results remembered."""

from __future__ import annotations

import io
import marshal
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Any

from bgk import cache

_LONGEST_REMEMBERED = 300  # in words and signs; a longer text may nest too deep to copy
_FORM = "1"  # raise it when the shape of what is remembered changes
_memory: ContextVar[tuple[dict[str, Any], dict[str, Any]] | None] = ContextVar("memory", default=None)


class Unparsable(Exception):
    """`token` is the one that could not stand there, or None for a sign that starts none."""

    def __init__(self, at: int, token: Any) -> None:
        self.at, self.token = at, token


class Token(str):
    """As much of Lark's as is read."""

    start_pos: int
    end_pos: int


class _Branch:
    def __init__(self, data: str, children: list[Any]) -> None:
        self.data, self.children = data, children


@contextmanager
def remembering(name: str) -> Iterator[None]:
    """What is parsed within is kept under this name. Each entry is found by its text, so none goes stale."""
    key, used = cache.key_for(_FORM, _grammar(), name), dict[str, Any]()
    known = marshal.loads(stored) if (stored := cache.read(key, "parsed")) else {}
    outer = _memory.set((known, used))
    try:
        yield
    finally:
        _memory.reset(outer)
    if used.keys() - known.keys():
        cache.write(key, marshal.dumps(used, 2), "parsed")  # a format that every Python reads


def parsed(text: str) -> Any:
    """A tree of `data` and `children`, whose leaves are tokens. Raises `Unparsable`."""
    if not (memory := _memory.get()) or _is_too_long(text):
        return _by_lark(text)
    known, used = memory
    if text not in used:
        used[text] = known.get(text) or _packed(_by_lark(text))
    return _unpacked(used[text])


def _is_too_long(text: str) -> bool:
    return len(text) > _LONGEST_REMEMBERED and len(re.findall(r"\w+|\S", text)) > _LONGEST_REMEMBERED


def _packed(node: Any) -> tuple[Any, ...]:
    if isinstance(node, str):
        token: Any = node
        return str(token), token.start_pos, token.end_pos
    return str(node.data), list(map(_packed, node.children))


def _unpacked(packed: tuple[Any, ...]) -> _Branch | Token:
    if len(packed) == 2:
        return _Branch(packed[0], list(map(_unpacked, packed[1])))
    token = Token(packed[0])
    token.start_pos, token.end_pos = packed[1:]
    return token


@lru_cache(maxsize=4096)
def _by_lark(text: str) -> Any:
    """A definition is read again at each use."""
    import lark

    try:
        return _parser().parse(text)
    except lark.UnexpectedInput as fault:
        raise Unparsable(fault.pos_in_stream or 0, getattr(fault, "token", None)) from None


def _grammar() -> str:
    return Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")


@lru_cache(maxsize=1)
def _parser() -> Any:
    """Building Lark's tables takes as long as loading a game, so they are kept, as plain data."""
    import pickle

    import lark

    key = cache.key_for(_grammar(), lark.__version__, sys.version)
    if stored := cache.read(key, "grammar"):
        return lark.Lark.load(io.BytesIO(pickle.dumps(marshal.loads(stored))))
    parser = lark.Lark(_grammar(), parser="lalr", lexer="basic")
    saved = io.BytesIO()
    parser.save(saved)
    with suppress(ValueError):  # if some version of Lark keeps more than plain data
        cache.write(key, marshal.dumps(pickle.loads(saved.getvalue())), "grammar")
    return parser
