"""Says why a game stopped, with what the position adds to the bare fault."""

from __future__ import annotations

from dataclasses import replace

from bgk.diagnostics import Diagnostic
from bgk.machine import MachineFault
from bgk.machine.nodes import ASKED
from bgk.model.faults import explain
from bgk.model.types import PLACE
from bgk.play.reasons import Asked
from bgk.play.stage import Cells, Stage

_MOST_REASONS = 4


def stopped(stage: Stage, cells: Cells, fault: MachineFault) -> Diagnostic:
    found = explain(stage.catalog, fault)
    wants_a_place = found.code == "none-value" and found.message.endswith(f"{PLACE.value} is needed")
    is_taking_one = found.message.startswith(("`first(", "`last("))
    return _out_of_places(found) if wants_a_place and is_taking_one and _in_setup(stage, cells) else found


def dead_end(stage: Stage, cells: Cells, seat: int) -> Diagnostic:
    found = explain(stage.catalog, MachineFault("no-moves", stage.prepared.ask_sites[cells[ASKED]]))
    forms = stage.question(cells).forms
    if _in_setup(stage, cells) and any(
        each.type.category is PLACE for form in forms for each in form.parameters
    ):
        return _out_of_places(found)
    if not seat:
        return found
    refused = Asked(stage, cells, seat, []).as_json()["refused"]
    reasons = {each["action"]: each["reason"] for each in refused}
    lines = [f"`{form.name}`: {reasons.get(form.name, 'There is nothing to choose.')}" for form in forms]
    message = (
        f"a game can come to a dead end: `{stage.seats[seat - 1]}` must move here, and has no legal move"
    )
    return replace(found, message=message, help="\n".join([found.help or "", *lines[:_MOST_REASONS]]))


def _in_setup(stage: Stage, cells: Cells) -> bool:
    return not stage.layout.turns.read(cells) and "setup" in stage.document


def _out_of_places(found: Diagnostic) -> Diagnostic:
    help = "add more such places, or lower the `count` of players"
    return replace(found, code="too-few-places", message="the set-up runs out of places here", help=help)
