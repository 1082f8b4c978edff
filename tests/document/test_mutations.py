"""Whatever is done to a file, the outcome is a document or located errors."""

import random

from jsonschema import Draft202012Validator

from bgk.diagnostics import RulesetError, Source
from bgk.document import ListNode, Scalar, parse_yaml, plain, validate
from bgk.document.sheets.table import parse_table
from document.sample import GAME, SCHEMA, TABLE

PIECES = [
    *"[]{}:,;-#&*|>'\"%@`?\\\t\n \xa0é😀\x1b",
    ": ",
    "- ",
    "<<: ",
    "---\n",
    "\n  ",
    " #",
    "3",
    "",
    "",
    "",
]


def mutants(text, count):
    rng = random.Random(7)
    for _ in range(count):
        lines = text.splitlines(keepends=True)
        if rng.random() < 0.3:
            lines.insert(rng.randrange(len(lines)), lines.pop(rng.randrange(len(lines))))
        mutant = "".join(lines)
        for _ in range(rng.randint(1, 2)):
            at = rng.randint(0, len(mutant))
            mutant = mutant[:at] + rng.choice(PIECES) + mutant[at + rng.choice([0, 0, 1, 4, 9, 999]) :]
        yield Source("game", mutant)


def outcome(read, source):
    warnings = []
    try:
        node = read(source, warnings)
    except RulesetError as refusal:
        assert refusal.diagnostics
        return None, list(map(located, refusal.diagnostics))
    return node, list(map(located, warnings)) + list(places(node))


def located(diagnostic):
    span = diagnostic.span
    assert 1 <= span.column <= len(span.source.lines[span.line - 1]) + 1
    assert diagnostic.help and "\x1b" not in str(diagnostic)
    return str(diagnostic)


def places(node):
    yield node.span
    if isinstance(node, Scalar):
        yield node.value, node.span_of(len(node.text) // 2, len(node.text))
    else:
        for child in node if isinstance(node, ListNode) else [*node.keys.values(), *node.entries.values()]:
            yield from places(child)


def test_yaml():
    read = [outcome(parse_yaml, source)[0] is not None for source in mutants(GAME, 400)]
    assert min(read.count(True), read.count(False)) > 50


def test_validation_agrees_with_plain_jsonschema():
    oracle = Draft202012Validator(SCHEMA)
    verdicts = []
    for source in mutants(GAME, 400):
        if node := outcome(parse_yaml, source)[0]:
            verdicts.append(not list(map(located, validate(node, SCHEMA))))
            assert verdicts[-1] == oracle.is_valid(plain(node)), source.text
    assert min(verdicts.count(True), verdicts.count(False)) > 30


def test_tables():
    read = [outcome(parse_table, source)[0] is not None for source in mutants(TABLE, 1000)]
    assert min(read.count(True), read.count(False)) > 100
