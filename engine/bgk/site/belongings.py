"""A ruleset's own files, as they are published: its rules and its pictures, with no path of the author's."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from bgk.document import Shelf
from bgk.document.bundle import Bundle
from bgk.web import bounds
from bgk.web.library import Ruleset
from bgk.web.messages import Json

# Inkscape notes where a drawing was kept, and where it was last exported to.
_EDITORS_PATHS = re.compile(
    rb"""\s(?:inkscape:export-filename|sodipodi:(?:absref|docbase))=(?:"[^"]*"|'[^']*')"""
)


class Pictures(NamedTuple):
    addresses: dict[str, str]  # by the name that a `look` gives
    files: dict[str, bytes]
    warnings: list[str]


def rules(shelf: Shelf) -> Json:
    """As in a save, but a file that is named by its whole path gets its bare name, in the text too."""
    bundle = Bundle.from_json(shelf.bundle())
    bundle.links[""] = {target: target for target in bundle.links[""].values()}
    for origin, reference, target in shelf.references():
        if origin and (path := re.match(r"(?:[/~]|\w:)[^\[]*", reference)):
            name, written = target.partition("[")[0], r"(?:/|\\+)".join(map(re.escape, path[0].split("/")))
            bundle.files[origin] = name.join(re.split(written, bundle.files[origin]))
            bundle.unlink(origin, reference)
            bundle.link(origin, name + reference[path.end() :], target)
    return bundle.as_json()


def pictures(ruleset: Ruleset) -> Pictures:
    """Each is named by its content, so that a browser never has a stale one."""
    found = Pictures({}, {}, [])
    for name in ruleset.images:
        if path := ruleset.image(name):
            content, suffix = path.read_bytes(), path.suffix.lower()
            content = _EDITORS_PATHS.sub(b"", content) if suffix == ".svg" else content
            found.addresses[name] = f"art/{hashlib.sha256(content).hexdigest()[:16]}{suffix}"
            found.files[found.addresses[name]] = content
        else:
            found.warnings.append(
                f"the picture `{name}` is left out: it must be a PNG, JPEG, GIF, WebP or SVG file of at most "
                f"{bounds.IMAGE_BYTES >> 20} MiB, in the ruleset's folder or below it"
            )
    return found


def mentions_of_home(files: Mapping[str, bytes]) -> Iterator[str]:
    """What the author wrote, or a program hid in a picture, is not bgk's to change."""
    home = Path.home()
    for name, content in files.items() if home.name else ():
        if re.search(
            rb"[/\\]+".join(re.escape(part.encode()) for part in ("", *home.parts[1:], "")), content
        ):
            yield f"`{name}` names your home folder, {home}, and anyone who opens the site can read it"
