"""The language reference, written from what the words declare."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from itertools import groupby

import yaml

from bgk.compiler import schemas
from bgk.language.lowering.steps import COMMON_KEYS
from bgk.language.schema import ASSUMED, LOOK, SHOWN, Schema
from bgk.language.vocabulary import BUILT_IN, Word

_INTRODUCTION = """\
# Language reference

Every key, step, function and name of format 1. [The language](language.md) explains how they fit together.
This page is generated from the words' own declarations: `python -m bgk.compiler.generate` rewrites it.

[Top-level keys](#top-level-keys) · [Steps](#steps) · [Functions](#functions) · [Names](#names) ·
[Members](#members)

In the tables, `NAME` stands for a name of your own, and a required key is in bold.
"""


def markdown() -> str:
    return "\n".join(_lines()).rstrip() + "\n"


def _lines() -> Iterator[str]:
    schema = schemas.assemble()
    yield from (_INTRODUCTION, "## Top-level keys", "")
    yield "Most things may carry these, which the tables below leave out:\n"
    yield from _table(
        _keys({"properties": {**SHOWN, "assumed": ASSUMED}}, schema["$defs"], "", is_common=True)
    )
    for name, section in schema["properties"].items():
        if section is not LOOK and section is not ASSUMED:
            yield from (f"### `{name}`", "", section["description"], "", _example(name, section), "")
            yield from _table(_keys(section, schema["$defs"], ""))
    yield from ("## Steps", "", "Any step may carry these:", "")
    yield from _table(_keys({"properties": COMMON_KEYS}, {}, "", is_common=True))
    for name, step in sorted(BUILT_IN.steps.items()):
        yield from (f"### `{name}`", "", _paragraph(step), "")
        yield from _table(
            _keys({"properties": step.keys, "required": [name, *step.required]}, {}, "", is_common=True)
        )
    yield from (
        "## Functions",
        "",
        "In an argument that follows a list, `it` is each item. `?` marks one that may be left out.",
        "",
    )
    yield from _glossary(
        (f"{word.name}({', '.join(word.usage)})", word) for _, word in sorted(BUILT_IN.functions.items())
    )
    yield from ("## Names", "")
    yield from _glossary(BUILT_IN.names.items())
    yield from (
        "## Members",
        "",
        "On a list, a member of its items gives the list of theirs: `me.hand.value`.",
        "",
    )
    members = sorted(
        BUILT_IN.members.items(), key=lambda each: (each[0][0].value if each[0][0] else "~", each[0][1])
    )
    for category, group in groupby(members, key=lambda each: each[0][0]):
        yield from (f"### Of {category.value if category else 'a list, or the pieces in a place'}", "")
        yield from _glossary(
            (f".{word.name}" + (f"({', '.join(word.usage)})" if word.usage else ""), word)
            for _, word in group
        )


def _paragraph(word: Word) -> str:
    return " ".join(word.description.split())


def _glossary(entries: Iterable[tuple[str, Word]]) -> Iterator[str]:
    yield from ("| Word | Meaning |", "|---|---|")
    for meaning, alike in groupby(entries, key=lambda each: _paragraph(each[1])):
        yield f"| {', '.join(f'`{usage}`' for usage, _ in alike)} | {meaning} |"
    yield ""


def _table(rows: Iterable[str]) -> Iterator[str]:
    if listed := list(rows):
        yield from ("| Key | Meaning | Example |", "|---|---|---|", *listed, "")


def _example(name: str, schema: Schema) -> str:
    return f"    {name}: {_flow(schema['examples'][0])}"


def _flow(value: object) -> str:
    return yaml.safe_dump(
        [value], default_flow_style=True, width=999, allow_unicode=True, sort_keys=False
    ).strip()[1:-1]


def _keys(schema: Schema, shapes: Schema, path: str, is_common: bool = False) -> Iterator[str]:
    """Steps have their own part, and variables are spelled out once, under their top-level key."""
    shape = schema.get("$ref", "").rpartition("/")[2]
    if shape in shapes and shape != "steps" and not (path and shape in ("variables", "legend")):
        yield from _keys(shapes[shape], shapes, path)
    for name, each in schema.get("properties", {}).items():
        if is_common or not any(each is common for common in (*SHOWN.values(), ASSUMED)):
            key = f"**`{path}{name}`**" if name in schema.get("required", ()) else f"`{path}{name}`"
            choices = (
                f" One of: {', '.join(f'`{choice}`' for choice in each['enum'])}." if "enum" in each else ""
            )
            example = (
                json.dumps(each["examples"][0])
                if "\n" in str(each["examples"][0])
                else _flow(each["examples"][0])
            )
            yield f"| {key} | {each['description']}{choices} | `{example}` |"
            yield from _keys(each, shapes, f"{path}{name}.")
    if isinstance(entry := schema.get("additionalProperties"), dict):
        yield from _keys(entry, shapes, f"{path}NAME.")
    parts = [schema[part] for part in ("then", "else", "items") if part in schema]
    yield from dict.fromkeys(row for part in parts for row in _keys(part, shapes, path))
