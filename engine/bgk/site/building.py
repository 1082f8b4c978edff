"""Puts a site together.

Only `index.html` and `offline.js` keep their names from one export to the next. Every other address holds a
digest or a version, so no cache can mix two exports.
"""

from __future__ import annotations

import base64
import hashlib
import html
import json
from contextlib import suppress
from typing import NamedTuple

from bgk import cache
from bgk.diagnostics import RulesetError
from bgk.play.game import Game
from bgk.play.languages import kernel_languages, kernel_wording
from bgk.site import archive, belongings, packages
from bgk.site.inside.worker import GAME
from bgk.site.packages import Files
from bgk.site.runtime import VERSION, Runtime
from bgk.web.index import PAGE, index_page
from bgk.web.library import Ruleset
from bgk.web.messages import Json, encode

# The scripts that know of a server, and those that take their places.
SWAPPED = {
    "host/addresses.js": "site/addresses.js",
    "host/requests.js": "site/requests.js",
    "table/socket.js": "site/socket.js",
}


class Site(NamedTuple):
    files: Files  # the index last, so that it never names a file that is yet to come
    warnings: list[str]


def build(ruleset: Ruleset, runtime: Runtime, language: str, seed: int | None, kits: Files) -> Site:
    """`language` is for those who have not chosen their own. `kits` are PDFs, by language or under ""."""
    game = _with_all_its_files(ruleset)
    languages = list(dict.fromkeys(filter(None, [language, *game.languages])))
    titles = {code: game.wording(code).title(game.about) for code in languages}
    rules, pictures = belongings.rules(game.shelf), belongings.pictures(ruleset)
    plugins = archive.plugins(game)
    python = packages.engine() | plugins
    about: Json = {"name": ruleset.name, "players": ruleset.players, "options": ruleset.options, "seed": seed}
    order = {
        GAME: encode({**about, "entry": game.shelf.entry, "rules": rules, "language": language}).encode()
    }
    engine = archive.packed(python | order | archive.rehearsed(python | order, languages))
    kit_names = {code: f"kit/{_digest({'': pdf}, '')}.pdf" for code, pdf in kits.items()}
    settings = {
        "runtime": runtime.parts,
        "python": _digest(python, VERSION),  # what the bytecode in a browser is good for
        "engineSize": len(engine),
        "pictures": pictures.addresses,
        "kits": kit_names,
        "language": language,
        "titles": titles,
        "texts": {code: _texts(code) for code in ("en", *languages) if _speaks(code)},
    }
    own = {name: text.encode(errors="replace") for name, text in rules["files"].items()} | plugins
    own |= {name: pictures.files[address] for name, address in pictures.addresses.items()}
    return Site(
        {kit_names[code]: pdf for code, pdf in kits.items()}
        | _laid_out(_page() | {"engine.bin": engine}, pictures.files, runtime, settings),
        [*pictures.warnings, *belongings.mentions_of_home(own)],
    )


def _with_all_its_files(ruleset: Ruleset) -> Game:
    """Players may choose other adventures and seats than the command line did, and need their pictures."""
    game = ruleset.game()
    if game.campaign and len(game.campaign.adventures) < len(game.campaign.offered):
        game = ruleset.game(options={})
    with suppress(RulesetError):  # the options given may be for fewer
        ruleset.game(max(game.stage(0).catalog.player_counts), game.given_options)
    return game


def _laid_out(page: Files, pictures: Files, runtime: Runtime, settings: Json) -> Files:
    version = f"game-{_digest(page, encode(settings))}"
    first, offline = page.pop("site/first.js").decode(), page.pop("site/offline.js")
    files = pictures | {f"{version}/{name}": content for name, content in page.items()}
    needed = [*files, *(each["address"] for each in runtime.parts.values())]
    files |= runtime.files | {f"{version}/needed.json": json.dumps(needed).encode(), "offline.js": offline}
    return files | {"index.html": _index(settings | {"version": version}, first, list(page)).encode()}


def _digest(files: Files, text: str) -> str:
    parts = [(name, hashlib.sha256(files[name]).hexdigest()) for name in sorted(files)]
    return cache.key_for(repr(parts), text)[:12]


def _speaks(code: str) -> bool:
    return code in kernel_languages()


def _texts(code: str) -> dict[str, str]:
    wording = kernel_wording(code)
    return {id: wording.say(id) for id in wording.patterns("site")}


def _page() -> Files:
    paths = sorted(path for path in PAGE.rglob("*") if path.suffix in (".js", ".css", ".svg"))
    page = {path.relative_to(PAGE).as_posix(): path.read_text(encoding="utf-8").encode() for path in paths}
    return page | {name: f'export * from "../{other}";\n'.encode() for name, other in SWAPPED.items()}


def _index(settings: Json, first_script: str, names: list[str]) -> str:
    """Every script is fetched at once, so that an open page needs none that a later export has removed."""
    code, title = next(iter(settings["titles"].items()))
    wording, folder = kernel_wording(code if _speaks(code) else "en"), settings["version"]
    digest = base64.b64encode(hashlib.sha256(first_script.encode()).digest()).decode()
    policy = f"default-src 'self'; script-src 'self' 'sha256-{digest}'; base-uri 'none'; form-action 'none'"
    data = encode(settings).replace("<", "\\u003c")
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<meta name="referrer" content="no-referrer">',
        f'<script type="application/json" id="site">{data}</script>',
        f"<script>{first_script}</script>",
        f'<link rel="stylesheet" href="{folder}/site/site.css">',
        *(
            f'<link rel="modulepreload" href="{folder}/{name}">'
            for name in names
            if name.endswith(".js") and name != "site/worker.js"
        ),
    ]
    loading = (
        f'<main id="starting" class="paper"><h1>{html.escape(title)}</h1>'
        f'<progress max="1" aria-labelledby="doing"></progress>'
        f'<p id="doing" role="status">{html.escape(wording.say("site-fetching"))}</p></main>'
    )
    return index_page(wording, title, f"{folder}/", "".join(f"\n    {each}" for each in head), loading)
