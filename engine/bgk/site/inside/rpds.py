"""Stands in for `rpds`, which is compiled code, with as much of it as jsonschema's `referencing` uses."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class HashTrieMap(dict[Key, Value]):
    @classmethod
    def convert(cls, given: Any) -> HashTrieMap[Key, Value]:
        return given if isinstance(given, cls) else cls(given)

    def insert(self, key: Key, value: Value) -> HashTrieMap[Key, Value]:
        return self.update({key: value})

    def update(self, *others: Any) -> HashTrieMap[Key, Value]:  # type: ignore[override]
        return HashTrieMap(pair for each in (self, *others) for pair in dict(each).items())

    def remove(self, key: Key) -> HashTrieMap[Key, Value]:
        rest = HashTrieMap(self)
        del rest[key]
        return rest


class HashTrieSet(frozenset[Value]):
    def insert(self, value: Value) -> HashTrieSet[Value]:
        return HashTrieSet(self | {value})

    def discard(self, value: Value) -> HashTrieSet[Value]:
        return HashTrieSet(self - {value})

    def update(self, *others: Iterable[Value]) -> HashTrieSet[Value]:
        return HashTrieSet(self.union(*others))


class List(tuple[Value, ...]):
    def push_front(self, value: Value) -> List[Value]:
        return List((value, *self))
