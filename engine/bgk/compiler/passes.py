"""Compiles a ruleset for one set of players and options."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from bgk.compiler import schemas
from bgk.compiler.spreadsheets import with_spreadsheets
from bgk.diagnostics import Diagnostic, RulesetError, error
from bgk.document import MapNode, Shelf
from bgk.language.lowering import routines
from bgk.language.lowering.context import Compilation, Request
from bgk.language.vocabulary import BUILT_IN
from bgk.machine import Prepared, ProgramTooLarge, prepare
from bgk.machine.nodes import Function, Program
from bgk.model.catalog import Catalog
from bgk.model.faults import explain
from bgk.words.boards import grids, maps, places, tracks, zones
from bgk.words.decisions import actions, dice, search, trials
from bgk.words.flow import checkpoints, endings, players, triggers, turns
from bgk.words.pieces import pieces, placing
from bgk.words.values import (
    about,
    definitions,
    options,
    row_tables,
    symbol_sets,
    variable_declarations,
    variables,
)

Pass = Callable[[Compilation], None]

# Each pass may use the names of those before it.
DECLARATIONS: tuple[Pass, ...] = (
    about.declare,
    players.declare,
    definitions.declare,
    symbol_sets.declare,
    options.declare,
    players.declare_teams,
    dice.declare,
    trials.declare_names,
    pieces.declare,
    grids.declare,
    maps.declare,
    tracks.declare,
    zones.declare,
    places.lay_out,
    tracks.lay_routes,
    turns.declare,
    endings.declare,
    checkpoints.declare,
    row_tables.declare,
    trials.declare,
    variable_declarations.declare,
    actions.declare,
    triggers.declare,
)
MAIN: tuple[Pass, ...] = (placing.start_pieces, variables.start_all, turns.play)
LAST: tuple[Pass, ...] = (search.export, triggers.write_drain)


@dataclass(frozen=True)
class Compiled:
    compilation: Compilation
    prepared: Prepared
    warnings: tuple[Diagnostic, ...]
    plugins: dict[str, str]  # their versions

    @property
    def catalog(self) -> Catalog:
        return self.compilation.catalog


def compile_ruleset(document: MapNode, shelf: Shelf, request: Request) -> Compiled:
    c, plugins = _begin(with_spreadsheets(document, shelf), shelf, request)
    main = Function("main", (), [])
    try:
        _run(c, DECLARATIONS)
        with routines.writing(c, main):
            _run(c, MAIN)
        _run(c, LAST)
        if c.has_errors:
            raise RulesetError([])
        prepared = prepare(Program(c.initial, main, c.exports, c.counters))
    except RulesetError as fault:
        raise RulesetError(_in_order([*c.diagnostics, *fault.diagnostics])) from None
    except ProgramTooLarge as fault:
        raise RulesetError([explain(c.catalog, fault)]) from None
    except RecursionError:
        raise error(
            "limit-nesting", "the rules are nested too deeply here", c.span, "break them into smaller parts"
        ) from None
    return Compiled(c, prepared, tuple(_in_order([*c.diagnostics])), plugins)


def _begin(document: MapNode, shelf: Shelf, request: Request) -> tuple[Compilation, dict[str, str]]:
    if "plugins" not in document:
        schemas.require_valid(document, [], request.after_setup, remember=bool(shelf.paths))
        return Compilation(document, shelf, BUILT_IN, request), {}
    from bgk.compiler.plugins import adopting  # slow to import, and most games have no use for it

    plugins = adopting.adopt(document, shelf)
    steps = [each.name for each in plugins.steps]
    schemas.require_valid(plugins.document, steps, request.after_setup, remember=bool(shelf.paths))
    c = Compilation(plugins.document, shelf, BUILT_IN.copy(), request)
    adopting.add_words(c, plugins)
    return c, plugins.versions


def _run(c: Compilation, passes: tuple[Pass, ...]) -> None:
    for each in passes:
        each(c)
        if any(found.code == "bad-option" for found in c.diagnostics):
            raise RulesetError([])  # the caller's mistake: all that follows from it is noise


def _in_order(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """One for each place and code: code that is compiled twice finds its faults twice."""
    distinct = {
        (each.span, each.code) if each.span else each: each for each in reversed(diagnostics)
    }.values()
    return sorted(
        distinct,
        key=lambda each: (
            (each.span.source.name, each.span.line, each.span.column) if each.span else ("", 0, 0)
        ),
    )
