"""A ruleset's sources as JSON data, for a save to carry."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass, field
from typing import Any

from bgk.diagnostics import RulesetError, error

_FORMAT = 1
_LEAVES_FOLDER = re.compile(r"[/~]|\w:|(?:.*/)?\.\./")


@dataclass
class Bundle:
    """Texts by name, and the name that each reference led to from each file ("" stands for no file)."""

    files: dict[str, str] = field(default_factory=dict)
    links: dict[str, dict[str, str]] = field(default_factory=dict)

    def link(self, origin: str, reference: str, target: str) -> None:
        self.links.setdefault(origin, {}).setdefault(_key(reference), target)

    def unlink(self, origin: str, reference: str) -> None:
        self.links[origin].pop(_key(reference), None)

    def follow(self, origin: str, reference: str) -> str | None:
        target = self.links.get(origin, {}).get(_key(reference))
        return reference if target is None and not origin and reference in self.files else target

    def as_json(self) -> dict[str, Any]:
        links = {origin: dict(targets) for origin, targets in self.links.items()}
        return {"format": _FORMAT, "files": dict(self.files), "links": links}

    @classmethod
    def from_json(cls, data: object) -> Bundle:
        if not isinstance(data, dict) or type(data.get("format")) is not int:
            raise damaged("its list of files is missing")
        if data["format"] > _FORMAT:
            message = "this save was made by a newer version of bgk"
            raise error("newer-format", message, None, "update bgk to open it")
        files, links = data.get("files"), data.get("links")
        if data["format"] != _FORMAT or not isinstance(files, dict) or not _is_texts(files) or not files:
            raise damaged("its list of files is unreadable")
        if not all(0 < len(name) <= 1000 for name in files):
            raise damaged("a file has no proper name")
        if not isinstance(links, dict) or not all(map(_is_texts, links.values())):
            raise damaged("the links between its files are unreadable")
        if any(target not in files for targets in links.values() for target in targets.values()):
            raise damaged("one of its files is missing")
        return cls(dict(files), {origin: dict(targets) for origin, targets in links.items()})


def damaged(reason: str) -> RulesetError:
    message = f"the copy of the rules in this save is damaged: {reason}"
    return error("bad-bundle", message, None, "use another copy of the save")


def _is_texts(data: object) -> bool:
    return isinstance(data, dict) and all(isinstance(part, str) for pair in data.items() for part in pair)


def _key(reference: str) -> str:
    """Saves get passed around, so a path that could name its owner's folders is kept only as a digest."""
    if not _LEAVES_FOLDER.match(reference):
        return reference
    return "sha256:" + hashlib.sha256(reference.encode(errors="surrogatepass")).hexdigest()
