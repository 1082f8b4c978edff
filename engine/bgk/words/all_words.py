"""Importing a module of words registers them, and this imports every one."""

from bgk.words.boards import advancing, directions, grids, maps, places, tracks, zones
from bgk.words.decisions import actions, choices, dice, offers, search, trials
from bgk.words.flow import campaigns, checkpoints, control, endings, players, triggers, turns
from bgk.words.pieces import hiding, pieces, piles, placing
from bgk.words.values import (
    about,
    definitions,
    options,
    queries,
    row_tables,
    symbol_sets,
    texts,
    variable_declarations,
    variables,
)

__all__ = [
    "about",
    "actions",
    "advancing",
    "campaigns",
    "checkpoints",
    "choices",
    "control",
    "definitions",
    "dice",
    "directions",
    "endings",
    "grids",
    "hiding",
    "maps",
    "offers",
    "options",
    "pieces",
    "piles",
    "places",
    "placing",
    "players",
    "queries",
    "row_tables",
    "search",
    "symbol_sets",
    "texts",
    "tracks",
    "trials",
    "triggers",
    "turns",
    "variable_declarations",
    "variables",
    "zones",
]
