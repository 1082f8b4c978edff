"""Seeded changes to every shipped ruleset that must leave its play exactly as it is."""

import random
import re
from functools import cache

import pytest

import bgk
from bgk.compiler import schemas
from bgk.diagnostics import Source
from bgk.document import ListNode, MapNode, Scalar, Shelf, merge, parse_yaml
from bgk.language import syntax
from bgk.language.syntax.nodes import scalars, walk
from bgk.language.syntax.parser import parse
from bgk.language.vocabulary import BUILT_IN

GAMES = [name for name in Shelf().installed() if "campaign" not in Shelf().open(name)]
WORDS = sorted(
    {"me", "it", *BUILT_IN.names, *BUILT_IN.steps, *BUILT_IN.functions, *(n for _, n in BUILT_IN.members)}
)
RESERVED = set(re.findall(r"\w+", " ".join(WORDS))) | {
    "piece",
    "unit",
    "this",
    "chooser",
    "edges",
    "joins",
    "forever",
    "passed",
}
DESCRIBED = ("actions", "triggers", "modifiers", "trials", "pieces", "zones")


def course(game):
    """Who is asked, among how many moves and at what odds, and how it ends: all but the names."""
    seen = []
    for seed in range(2):
        match, rng = bgk.Match(game, seed), random.Random(seed)
        while not match.state.is_over and len(match.moves) < 250:
            state, moves = match.state, match.state.legal_moves()
            asked = [game.seats.index(seat) for seat in state.to_move]
            seen.append((asked, [each.probability for each in moves], state.view(None)["round"]))
            match.apply(match.chance_move() if state.is_chance else rng.choice(moves))
        result = match.state.result
        seen.append(
            result and ([*result.ranks.values()], [*result.scores.values()], match.state.view(None)["round"])
        )
    return seen


@cache
def original(name):
    game = bgk.load(name)
    return game, course(game)


def mapped(node, change):
    """With every scalar changed, keys too."""
    if isinstance(node, ListNode):
        return ListNode([mapped(each, change) for each in node], node.span)
    if isinstance(node, Scalar):
        text = change(node)
        return node if text == node.text else type(node)(text, text, node.span, lambda *_: node.span)
    keys = [mapped(key, change) for key, _ in node.pairs()]
    entries = {
        key.text: mapped(value, change) for key, value in zip(keys, node.entries.values(), strict=True)
    }
    return MapNode(entries, node.span, {key.text: key for key in keys})


def with_prose(compiled, rng):
    document = mapped(compiled.document, lambda each: each.text)
    described = [each for key in DESCRIBED for each in document.mapping(key).entries.values()]
    for node in (
        document,
        *described,
        *document.items("setup"),
        *document.items("turn"),
        *document.items("end"),
    ):
        for key in ("text", "assumed") if isinstance(node, MapNode) else ():
            words = " ".join(rng.sample(WORDS, len(WORDS)))
            node.entries[key], node.keys[key] = Scalar(words, words, node.span), Scalar(key, key, node.span)
    return document


def renamed(compiled, rng):
    """One top-level name becomes a word of the language that the game has no use for."""
    document = compiled.document
    keys = set(re.findall(r'"(\w+)"', schemas.as_text(schemas.assemble())))
    written = {word for each in scalars(document) for word in re.findall(r"\w+", each.text)}
    fragments = {
        part for each in scalars(document) if "{" in each.text for part in re.findall(r"[^\W_]+", each.text)
    }
    names = {each.name for each in compiled.declarations if each.what not in ("a seat", "a symbol")}
    names |= {each.name for each in compiled.rules.rules if each.kind in ("action", "procedure", "trigger")}
    names |= {name for each in compiled.rules.named.values() for name in each}
    names = sorted(names - keys - RESERVED - fragments - set(compiled.plugins) - signs(document))
    new = {name: f"{name[::-1].lstrip('0123456789_')}_{rng.randrange(1000)}" for name in names}
    definitions = [
        each for each in names if each in document.mapping("define") or each in document.mapping("variables")
    ]
    unused = sorted({"round", "clockwise", "next_player", "opponent"} - written)
    new |= dict(zip(rng.sample(definitions, len(definitions)), unused, strict=False))
    return mapped(document, lambda each: re.sub(r"\w+", lambda word: new.get(word[0], word[0]), each.text))


def signs(document):
    maps = (each["map"] for each in walk(document) if isinstance(each, MapNode) and "map" in each)
    return {sign for each in maps for sign in each.text.split()}


def with_idle_rules(compiled, rng):
    names = sorted({name for each in compiled.rules.named.values() for name in each} - {"me"})
    steps = ["set: next_player = me", "set: me.out = round > 1", "set: clockwise = false", "eliminate: me"]
    steps += [
        "end_turn",
        "lose: me",
        *(f"{{if: true, then: [let: {each} = 1, set: {each} += 1]}}" for each in names),
    ]
    idle = f"procedures: {{never_called: [{', '.join(rng.sample(steps, len(steps)))}]}}"
    return merge(
        compiled.document, parse_yaml(Source("idle.yaml", idle + "\ndefine: {never_read: me.next}"), [])
    )


def inlined(compiled, rng):
    """Some definitions that no modifier changes and no local name hides, in every expression."""
    document, rules = compiled.document, compiled.rules
    keys = {key for each in walk(document) if isinstance(each, MapNode) for key in each.keys.values()}
    signatures = [
        re.findall(r"\w+", key)
        for section in ("define", "procedures")
        for key in document.mapping(section).entries
    ]
    local = {name for each in rules.named.values() for name in each} | {
        name for each in signatures for name in each[1:]
    }
    modified = {
        re.match(r"\w+", each.text("set"))[0] for each in document.mapping("modifiers").entries.values()
    }
    bodies = {}
    for key, node in document.mapping("define").pairs():
        name, *parameters = re.findall(r"\w+", key.text)
        body = node["is"] if isinstance(node, MapNode) else node
        if (
            isinstance(body, Scalar)
            and name not in modified | local
            and not rules.declared_read_by(body) & local
        ):
            bodies[name] = parameters, body
    chosen = dict(rng.sample(sorted(bodies.items()), len(bodies) - len(bodies) // 4))

    def substituted(scalar, replacement):
        text, found = scalar.text, []
        for part in syntax.parts_of(parse(scalar)):
            if (new := replacement(part)) and not any(
                each.start <= part.start < each.end for each, _ in found
            ):
                found.append((part, new))
        for part, new in sorted(found, key=lambda each: -each[0].start):
            text = f"{text[: part.start]}({new}){text[part.end :]}"
        return text

    def written_out(part):
        if isinstance(part, syntax.Name) and part.name in chosen:
            return chosen[part.name][1].text
        if isinstance(part, syntax.Call) and part.name.name in chosen:
            parameters, body = chosen[part.name.name]
            given = dict(zip(parameters, (each.text for each in part.arguments), strict=True))
            if not set(re.findall(r"\w+", " ".join(given.values()))) & set(
                re.findall(r"\w+", body.text + " it")
            ):
                return substituted(body, lambda each: isinstance(each, syntax.Name) and given.get(each.name))
        return None

    def change(scalar):
        is_expression = scalar in rules.expressions and scalar not in keys and isinstance(scalar.value, str)
        return substituted(scalar, written_out) if is_expression else scalar.text

    return mapped(document, change)


@pytest.mark.parametrize("change", [with_prose, renamed, with_idle_rules, inlined])
@pytest.mark.parametrize("name", GAMES)
def test_play_is_unchanged(name, change):
    game, expected = original(name)
    document = change(game.stage(0).compiled, random.Random(name))
    assert course(bgk.Game(document, game.shelf)) == expected


@pytest.mark.parametrize("change", [with_prose, renamed, with_idle_rules, inlined])
def test_each_change_really_changes_the_rules(change):
    compiled = original("krosmaster/7_showdown")[0].stage(0).compiled
    before, after = (
        {each.text for each in scalars(rules)}
        for rules in (compiled.document, change(compiled, random.Random(1)))
    )
    assert len(after - before) >= 10
