"""The key that makes a ruleset a campaign: a series of other rulesets, with one score sheet."""

from bgk.language import schema
from bgk.language.vocabulary import section

section(
    "campaign",
    schema.described(
        schema.record(
            {
                "adventures": schema.described(
                    {"type": "array", "minItems": 1, "items": {"type": "string"}},
                    "The rulesets, in order. Players pick among them with the option `adventures`.",
                    ["quests/1_gate", "quests/2_tower"],
                ),
                "score": schema.text(
                    "What the sheet calls the adventures' scores, which it adds up.", "glory"
                ),
                "ties": schema.one_of(
                    "How players with equal totals are ranked.", "shared", "latest_adventure_first"
                ),
            },
            "adventures",
        ),
        "Makes this a series of games for the same players. Its options are those of its adventures.",
        {"adventures": ["quests/1_gate", "quests/2_tower"], "score": "glory"},
    ),
)
