"""`bgk translate`"""

from __future__ import annotations

import re

import click

from bgk.diagnostics import printable
from bgk.document.translations import LANGUAGE_CODE
from bgk.workbench.translating.updating import update


@click.command()
@click.argument("ruleset")
@click.argument("language")
def command(ruleset: str, language: str) -> None:
    """Write or update the files for a translation. LANGUAGE is a code, such as fr."""
    if not re.fullmatch(LANGUAGE_CODE, language):
        raise click.BadParameter("write a language's code, such as fr or pt-BR", param_hint="LANGUAGE")
    done = update(ruleset, language)
    for name, count in done.added.items():
        click.echo(printable(f"{name}: {count:,} added"))
    click.echo(f"Left to translate: {len(done.before.missing):,}.")
    if done.before.stale:
        click.echo(f"No longer in the rules, but kept: {len(done.before.stale):,}. `bgk check` shows them.")
