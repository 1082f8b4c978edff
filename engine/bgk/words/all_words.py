"""Importing a module of words registers them, and this imports every one."""

from bgk.words.boards import advancing, directions, grids, maps, places, shapes, tracks, zones
from bgk.words.decisions import actions, choices, dice, offers, search, trials
from bgk.words.flow import (
    campaigns,
    checkpoints,
    control,
    elimination,
    endings,
    events,
    players,
    ranking,
    triggers,
    turns,
)
from bgk.words.pieces import hiding, owning, pieces, piles, placing
from bgk.words.secrets import hints
from bgk.words.tiles import features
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
    "elimination",
    "endings",
    "events",
    "features",
    "grids",
    "hiding",
    "hints",
    "maps",
    "offers",
    "options",
    "owning",
    "pieces",
    "piles",
    "places",
    "placing",
    "players",
    "queries",
    "ranking",
    "row_tables",
    "search",
    "shapes",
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
