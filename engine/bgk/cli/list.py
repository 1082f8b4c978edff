"""`bgk list`"""

from __future__ import annotations

import sys
from typing import Any

import click

from bgk.bots import registry
from bgk.cli.shared import json_flag, print_json
from bgk.compiler.plugins import discovery
from bgk.diagnostics import RulesetError
from bgk.document import Shelf
from bgk.play.game import new_shelf
from bgk.terminal.console import Screen
from bgk.terminal.text import BOLD, DIM, Line, Style, widest
from bgk.words.values.describing import one_line


@click.command()
@json_flag
def command(as_json: bool) -> None:
    """Show the rulesets, plugins and bots that are installed."""
    shelf = new_shelf()
    rulesets = [_ruleset(shelf, name) for name in shelf.installed()]
    plugins = [
        {"name": each.name, "version": each.version, "text": each.text, "fault": each.fault or None}
        for each in discovery.installed()
    ]
    bots = [{"name": name, "text": text} for name, text in registry.available().items()]
    if as_json:
        return print_json({"rulesets": rulesets, "plugins": plugins, "bots": bots})
    screen = Screen(sys.stdout, None)
    sections = {"Rulesets": rulesets, "Plugins": plugins, "Bots": bots}
    margin = widest(Line(each["name"]) for entries in sections.values() for each in entries) + 4
    margin = min(margin, screen.width // 3 + 4)
    for heading, entries in sections.items():
        screen.say(heading, BOLD)
        for each in entries:
            line = Line(f"  {each['name']}  ", Style("cyan")).left(margin) + _about(each)
            screen.show([line if each.get("fault") else line.cut(max(screen.width, margin + 20))], margin)
        screen.gap()
    return screen.say("Play one with `bgk run NAME`.", DIM)


def _ruleset(shelf: Shelf, name: str) -> dict[str, Any]:
    """From its file alone, since compiling them all would be slow."""
    try:
        document = shelf.open(name)
    except RulesetError as fault:
        return {
            "name": name,
            "title": name,
            "text": "",
            "fault": f"is broken: {fault.diagnostics[0].message}",
        }
    title, text = one_line(document.text("name", name)), one_line(document.text("text"))
    return {"name": name, "title": title, "text": text, "fault": None}


def _about(entry: dict[str, Any]) -> Line:
    if entry.get("fault"):
        return Line(entry["fault"], Style("red"))
    lead = entry.get("title") or entry.get("version")
    return Line(f"{lead}  ") + Line(entry["text"], DIM) if lead else Line(entry["text"])
