"""The JSON that passes to and from a page: writing it, reading it without trust, and refusing it."""

from __future__ import annotations

import json
from typing import Any, TypeVar

from bgk.messages import Phrase, Wording
from bgk.model.phrases import Words

Json = dict[str, Any]
Value = TypeVar("Value")


class Refused(Exception):
    """Its message is shown to the player, in their language. Nothing has changed."""

    def __init__(self, message: Words | str) -> None:
        super().__init__(Wording().sentence(message))
        self.message = message


def parse(text: str | bytes) -> Json:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise Refused(Phrase("server-not-json"))
    return data


def field(data: Json, name: str, kind: type[Value], default: Value | None = None) -> Value:
    value = data.get(name, default)
    if type(value) is not kind:
        raise Refused(Phrase("server-garbled", field=name))
    return value


def texts(data: Json, name: str) -> list[str]:
    """One or more."""
    values = field(data, name, list)
    if not values or any(type(each) is not str for each in values):
        raise Refused(Phrase("server-garbled", field=name))
    return values


def encode(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))
