"""What compiling ends in: a frozen value, which is all that the rest of bgk knows of a ruleset."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from types import MappingProxyType
from typing import cast

from bgk.compiler.inquiries import Inquiries
from bgk.diagnostics import Diagnostic
from bgk.document import ListNode, MapNode, as_mapping
from bgk.language.lowering.context import Compilation
from bgk.machine import Prepared
from bgk.model.catalog import Catalog
from bgk.model.episodes import Passage
from bgk.model.notes import Notes
from bgk.model.request import Request
from bgk.model.rules import BoundRules, Declaration, Rule
from bgk.model.state_layout import RegionName, StateLayout, Stretch
from bgk.words.decisions.dice import OnTheTable
from bgk.words.secrets.sampling import Sealed
from bgk.words.values.row_tables import Columns


@dataclass(frozen=True)
class Compiled:
    document: MapNode  # with its sheets and its plugins' rules filled in
    request: Request
    catalog: Catalog
    layout: StateLayout
    prepared: Prepared
    rules: BoundRules
    idle_rules: tuple[Rule, ...]  # those that nothing leads to
    declarations: tuple[Declaration, ...]
    notes: Notes
    warnings: tuple[Diagnostic, ...]
    plugins: Mapping[str, str]  # their versions
    inquiries: Inquiries
    passage: Passage | None  # in a campaign that keeps anything, or has a story


def layout_of(c: Compilation) -> StateLayout:
    def stretch(name: str) -> Stretch:
        region = c.regions.get(cast(RegionName, name))
        return Stretch(region.offset, region.size) if region else Stretch()

    dice = {key: Stretch(each.offset, each.size) for key, each in c.part(OnTheTable).regions.items()}
    sealed = {room: Stretch(each.offset, each.size) for room, each in c.part(Sealed).regions.items()}
    kernel = {each.name: stretch(each.name) for each in fields(StateLayout) if each.type == "Stretch"}
    return StateLayout(
        declared_size=len(c.initial), dice=MappingProxyType(dice), sealed=MappingProxyType(sealed), **kernel
    )


def declarations_of(c: Compilation) -> Iterator[Declaration]:
    for name, declared in c.names.items():
        yield Declaration(declared.what, name, declared.span, declared.used)
    cells = c.part(Columns).cells
    lists = {
        name for (_, name), each in cells.items() if any(isinstance(cell.written, ListNode) for cell in each)
    }
    types = map(as_mapping, c.document.mapping("pieces").entries.values())
    rows = (as_mapping(row) for each in types for row in each.mapping("kinds").entries.values())
    making_kinds = {name for row in rows for name in row.mapping("per").entries}
    for (category, name), each in c.attributes.items():
        is_used = each.used or (each.what == "a column" and name in making_kinds)
        yield Declaration(each.what, name, each.span, is_used, category, name in lists)
