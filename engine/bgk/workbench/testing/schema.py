"""The JSON Schema of a file of rule tests. `python -m bgk.workbench.testing.schema` stores it for editors."""

from __future__ import annotations

from bgk import bundled
from bgk.compiler.schemas import RULESET_SCHEMA, as_text
from bgk.language import schema as s
from bgk.language.schema import Schema

TEST_SCHEMA = bundled.SCHEMAS / "test.schema.json"


def _some(description: str, example: str) -> Schema:
    """One or several. None at all, or a blank, would check nothing and always pass."""
    filled = {"type": "string", "pattern": r"\S", "errorMessage": "write some words here"}
    several = {"minItems": 1, "items": filled}
    return s.described({"if": {"type": "array"}, "then": several, "else": filled}, description, example)


_SEAT = {"seat": s.word("The seat that this is about.", "blue")}
_SEATS = {"seat": s.words("The seats that this is about; by default, each of them.", "blue")}
_NUMBERS = {"type": "object", "additionalProperties": {"type": "integer"}}
_FRACTION = {
    "type": ["string", "integer"],
    "pattern": "^[0-9]{1,9} */ *[1-9][0-9]{0,8}$",
    "errorMessage": "write a fraction, such as 1/6",
}
_RESULT = {
    "type": "object",
    "properties": {
        "winners": s.words("Exactly who won; `[]` for a draw.", ["red"]),
        "ranks": s.described(_NUMBERS, "The ranks of some seats, from 1.", {"red": 1}),
        "scores": s.described(_NUMBERS, "The scores of some seats.", {"red": 12}),
        "ending": s.text(
            "Words from the text of the ending, or the name of a campaign's.", "The board is full"
        ),
    },
    "additionalProperties": False,
}

# Each check: its own value, then the keys that may go with it.
CHECKS: dict[str, tuple[Schema, dict[str, Schema]]] = {
    "expect": (_some("A condition that must be true now, or several.", "red.score == 3"), {}),
    "refuse": (
        _some("A move that must be refused now, or several.", "keep tip"),
        {"because": s.text("Words that the reason must contain.", "is taken"), **_SEAT},
    ),
    "allow": (_some("A move that must be legal now, or several. It is not made.", "hold"), _SEAT),
    "legal": (
        s.described(
            {"type": ["string", "array", "integer"], "items": {"type": "string"}},
            "All the legal moves, in any order; or how many there are.",
            ["throw", "hold"],
        ),
        _SEAT,
    ),
    "chances": (
        s.described(
            {"type": "object", "minProperties": 1, "additionalProperties": _FRACTION},
            "Some outcomes of the next die or card, and how likely each is.",
            {"roll 6": "1/6"},
        ),
        {},
    ),
    "to_move": (s.words("Who must decide now: seats, `chance`, or `nobody` at the end.", "blue"), {}),
    "adventure": (s.word("In a campaign: the name of the adventure in play.", "tower"), {}),
    "result": (s.described(_RESULT, "The game must be over, and like this.", {"winners": "red"}), {}),
    "told": (_some("Words that the story so far must contain.", "takes a key"), _SEATS),
    "not_told": (_some("Words that the story so far must not contain.", "king"), _SEATS),
    "sees": (_some("A place, piece or variable that must be wholly visible.", "blue.hand"), _SEATS),
    "cannot_see": (_some("A place, piece or variable that must be wholly hidden.", "red.hand"), _SEATS),
}


def assemble(for_editors: bool = True) -> Schema:
    """Editors follow links to the ruleset's schema. bgk checks those parts later, as part of the ruleset."""

    def borrowed(part: str) -> Schema:
        return {"$ref": f"{RULESET_SCHEMA.name}#/{part}"} if for_editors else {}

    arrangement = {
        "setup": s.described(borrowed("$defs/steps"), "Steps that replace the ruleset's `setup`.", []),
        "given": s.described(
            borrowed("$defs/steps"), "Steps that run after setup.", [{"set": "red.score = 9"}]
        ),
        "rules": s.described(
            {"type": "object"},
            "Parts of the ruleset to change, merged over it as `extends` would.",
            {"grids": {"board": {"columns": 3}}},
        ),
    }
    shared = {
        "players": s.described(
            {"type": ["integer", "array"], "items": {"type": "string"}},
            "How many play, or their seats in order.",
            2,
        ),
        "options": s.named({}, "Values for the ruleset's options.", {"target": 20}),
        **arrangement,
        "from": s.text("In a campaign, the adventure to start with.", "tower"),
        "past": s.described(
            borrowed("$defs/steps"),
            "In a campaign, steps that set what has been kept. They run before the first setup.",
            [{"set": "red.amulet = true"}],
        ),
        "adventures": s.named(
            _only(arrangement),
            "In a campaign, what differs in one adventure, by its number or name.",
            {"2": {"given": [{"win": "blue"}]}},
        ),
    }
    test = {
        "name": s.text("What the test shows, as a sentence.", "a 1 loses the pot"),
        **shared,
        "play": s.described(
            {"type": "array", "minItems": 1, "items": _line()},
            "Moves and checks, in order.",
            ["throw", "roll 1", {"expect": "pot == 0"}],
        ),
    }
    top = {
        "bgk": s.described({"enum": [1]}, "The format of this file.", 1),
        "ruleset": s.word("The ruleset to test: a path from this file, or an installed name.", "pig.yaml"),
        **shared,
        "tests": s.described(
            {"type": "array", "minItems": 1, "items": _only(test, "name", "play")},
            "The tests. Each starts a new game.",
            [{"name": "red starts", "play": [{"to_move": "red"}]}],
        ),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Rule tests for a bgk ruleset",
        **_only(top, "ruleset", "tests"),
    }


def _only(keys: dict[str, Schema], *required: str) -> Schema:
    schema = {"type": "object", "properties": keys, "additionalProperties": False}
    return {**schema, "required": list(required)} if required else schema


def _line() -> Schema:
    summaries = {
        name: {key: value[key] for key in ("description", "examples")} for name, (value, _) in CHECKS.items()
    }
    return {
        "type": ["string", "object"],
        "description": "A move, a seat and its move, or a check.",
        "examples": ["roll 6", {"blue": "show rock"}],
        "properties": summaries,
        "dependentSchemas": {name: _only({name: value, **rest}) for name, (value, rest) in CHECKS.items()},
    }


if __name__ == "__main__":
    TEST_SCHEMA.write_text(as_text(assemble()), encoding="utf-8", newline="\n")
