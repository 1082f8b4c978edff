"""How to roll each of a game's dice with ordinary ones."""

from __future__ import annotations

from collections.abc import Iterator

from bgk.model.catalog import Die
from bgk.paper import blocks
from bgk.paper.gallery import Gallery
from bgk.paper.survey import Edition, Survey
from bgk.scene.marks import Data

_MOST_DICE = 3


def dice_of(edition: Edition) -> list[tuple[Survey, Die]]:
    found = {
        (die.name, tuple(survey.scene["dice"][die.name]["faces"])): (survey, die)
        for survey in edition.surveys
        for die in survey.catalog.dice.values()
        if die in survey.used
    }
    return list(found.values())


def is_ordinary(survey: Survey, die: Die) -> bool:
    return sorted(map(repr, survey.scene["dice"][die.name]["faces"])) == list("123456")


def key(sides: int) -> list[tuple[int, list[int], list[int]]]:
    """For each side: the first and the last throw that give it. The last, side -1, means "throw again".

    Several dice are read in order, as the digits of a number. Every side gets as many throws.
    """
    dice = next(n for n in range(1, _MOST_DICE + 1) if 6**n >= sides)
    share = 6**dice // sides

    def throw(number: int) -> list[int]:
        return [number // 6**power % 6 + 1 for power in reversed(range(dice))]

    found = [(side, throw(side * share), throw((side + 1) * share - 1)) for side in range(sides)]
    return [*found, (-1, throw(sides * share), [6] * dice)] if sides * share < 6**dice else found


def keys(edition: Edition, gallery: Gallery) -> Iterator[Data]:
    wording = edition.wording
    for survey, die in dice_of(edition):
        if is_ordinary(survey, die):
            continue
        faces = survey.scene["dice"][die.name]["faces"]
        yield blocks.heading(wording.sentence(wording.title(die)), 3)
        if len(faces) > 6**_MOST_DICE:
            yield blocks.paragraph(wording.say("paper-die-large", sides=len(faces)))
            continue
        throws, cells = key(len(faces)), []
        for side, first, last in throws:
            symbol = survey.scene["symbols"].get(faces[side]) if side >= 0 else None
            label = (
                wording.say("paper-die-again")
                if side < 0
                else symbol["title"]
                if symbol
                else str(faces[side])
            )
            art = symbol and gallery.of_look(symbol["look"])
            cells.append({"first": first, "last": last, "art": art, "label": wording.sentence(label)})
        yield blocks.paragraph(wording.say("paper-die-help", dice=len(throws[0][1])))
        yield {"is": "die", "cells": cells}


def needed(edition: Edition) -> int:
    """How many ordinary dice are thrown at once."""
    most = 0
    for survey, die in dice_of(edition):
        rolls = (each for each in survey.steps("roll") if each.text("roll") == die.name and "count" in each)
        counts = [survey.prose.of(each["count"]).value for each in rolls]
        most = max([most, 1, *(each if isinstance(each, int) else 2 for each in counts)])
    return most
