"""The files that `bgk new` starts an author with: a ruleset, its tests, and the schemas for an editor."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from bgk import bundled
from bgk.workbench.testing.recording import as_yaml

KINDS = ("race", "arena", "cards", "quest")
_NAME = re.compile(r"\w[\w-]{0,79}")


@dataclass(frozen=True)
class Draft:
    """`TITLE` stands for the game's name, and `RULESET` for its file."""

    ruleset: str
    tests: str


def draft(kind: str) -> Draft:
    folder = Path(__file__).parent
    return Draft(*((folder / f"{kind}{part}.yaml.in").read_text(encoding="utf-8") for part in ("", ".test")))


def write(draft: Draft, name: str) -> list[Path]:
    """Makes NAME.yaml and NAME.test.yaml. If it cannot, it raises ValueError and leaves neither."""
    folder, stem = os.path.split(name.removesuffix(".yaml"))
    if not _NAME.fullmatch(stem):
        raise ValueError(f"a game's name is letters, digits, `_` and `-`, like `dragon_race`; not {stem!r}")
    title = " ".join(stem.replace("_", " ").replace("-", " ").split()) or stem
    words = {"TITLE": as_yaml(title[0].upper() + title[1:]), "RULESET": as_yaml(f"{stem}.yaml")}
    # A copy works offline and on a friend's computer, where the path of this installation would not.
    schemas = f".bgk/schemas-{version('bgk')}"
    texts = {
        Path(
            folder, f"{stem}{part}.yaml"
        ): f"# yaml-language-server: $schema={schemas}/{schema}.schema.json\n"
        + re.sub(r"(?m)(?<=: )(TITLE|RULESET)$", lambda match: words[match[0]], text)
        for part, schema, text in (("", "ruleset", draft.ruleset), (".test", "test", draft.tests))
    }
    for path in filter(os.path.lexists, texts):
        raise ValueError(f"{path} is there already; choose another name")
    copies = {Path(folder, schemas, each.name): each for each in bundled.SCHEMAS.glob("*.schema.json")}
    missing = {
        path: each.read_text(encoding="utf-8") for path, each in copies.items() if not os.path.lexists(path)
    }
    _create({**missing, **texts})
    return list(texts)


def _create(texts: dict[Path, str]) -> None:
    made: list[Path] = []
    for path, text in texts.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8", newline="\n") as file:
                made.append(path)
                file.write(text)
        except OSError as fault:
            for each in made:
                each.unlink()
            reason = (fault.strerror or "the system refused").lower()
            raise ValueError(f"{fault.filename or path} cannot be written: {reason}") from None
