"""The one HTML page, which serves for the lobby and for a table."""

from __future__ import annotations

import html
from pathlib import Path
from string import Template

from bgk.messages import Wording

PAGE = Path(__file__).with_name("page")
_INDEX = (PAGE / "index.html").read_text(encoding="utf-8")


def index_page(
    wording: Wording,
    title: str = "bgk",
    folder: str = "/page/",
    head: str = "",
    loading: str = '<p class="loading">…</p>',
) -> str:
    """`head` and `loading` are HTML. `folder` is the address of the page's other files."""
    texts = {"language": wording.language.code, "no_script": wording.say("server-no-script"), "title": title}
    escaped = {name: html.escape(text) for name, text in texts.items()}
    return Template(_INDEX.replace('"/page/', f'"{folder}')).substitute(escaped, head=head, loading=loading)
