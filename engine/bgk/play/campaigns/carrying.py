"""Carries what a campaign keeps from the end of one adventure into the next. Things go by their names."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from bgk.diagnostics import Diagnostic, RulesetError, Span
from bgk.model.catalog import Catalog, Variable
from bgk.model.episodes import KeptVariable, Passage
from bgk.model.types import PIECE, Category
from bgk.play.campaigns.unpacking import Unpacking
from bgk.play.stage import Cells, Stage


def carry(source: Stage, cells: Cells, goal: Stage, arrival: Cells) -> None:
    """`arrival` has the goal's pieces laid out, and its variables as they start."""
    gap = gap_between(source, goal)
    if gap.errors:
        raise RulesetError(gap.errors)
    moved = Unpacking(source, cells, goal, arrival).bring(gap.zones)
    pieces = {old: new for old, new in gap.numbers(PIECE).items() if new not in moved.values()} | moved

    def translated(category: Category, value: int) -> int | None:
        if not category.is_thing or not value:
            return value
        return (pieces if category is PIECE else gap.numbers(category)).get(value)

    for old, new in gap.variables:
        before, after = old.variable, new.variable
        for subject in old.subjects:
            holder = translated(before.subjects.category, subject) if before.subjects else 0
            for key in before.key_values or (0,) if holder in new.subjects else ():
                index = translated(before.keys.category, key) if before.keys else 0
                if holder is None or index is None or (after.keys and index not in after.key_values):
                    continue
                at, to = before.cell(subject, key), after.cell(holder, index)
                start = before.region.offset + at
                held = cells[start : start + before.width]
                values = held if before.capacity is None else held[1 : 1 + held[0]]
                fitted = [_fitted(gap, new, each, translated(before.type.category, each)) for each in values]
                if after.capacity is not None:
                    fitted = [each for each in fitted if each or not after.type.category.is_thing]
                    if len(fitted) > after.capacity:
                        raise RulesetError([gap.fault(f"`{after.name}` has too little room", new.span)])
                    fitted = [len(fitted), *fitted, *[0] * (after.capacity - len(fitted))]
                arrival[after.region.offset + to : after.region.offset + to + after.width] = fitted
                if before.shown_to and after.shown_to:
                    arrival[after.shown_to.offset + to] = cells[before.shown_to.offset + at]
    if gap.keeps_out:
        arrival[goal.layout.out.offset] = source.layout.out.read(cells)
        arrival[goal.layout.eliminated.offset] = source.layout.eliminated.read(cells)


def _fitted(gap: Gap, kept: KeptVariable, old: int, new: int | None) -> int:
    """A number stays within its bounds, as ever. A piece that stayed behind is none."""
    variable, held = kept.variable, kept.variable.type
    if new is None and held.category is PIECE:
        return 0
    if new is not None and not held.category.is_thing and not variable.choices:
        return max(held.low, min(held.high, new))
    if new is None or (new and new not in (variable.choices or held.members)):
        value = gap.source.catalog.plain(held.category, old)
        fault = gap.fault(f"`{variable.name}` cannot hold `{value}`", kept.span)
        if held.category in (Category.SYMBOL, Category.TEXT):
            help = (
                f"in the campaign's `keeps`, list all that it may hold: `{variable.name}: {{one_of: [...]}}`"
            )
            fault = replace(fault, help=help)
        raise RulesetError([fault])
    return new


class Gap:
    """How the kept things of two adventures correspond."""

    def __init__(self, source: Stage, goal: Stage) -> None:
        self.source, self.goal, self._numbers = source, goal, dict[Category, dict[int, int]]()
        old, new = _passage(source), _passage(goal)
        later = {_identity(each.variable): each for each in new.variables}
        self.variables = [
            (each, later[_identity(each.variable)])
            for each in old.variables
            if _identity(each.variable) in later
        ]
        self.keeps_out, places = old.keeps_out, self.numbers(Category.PLACE)
        self.zones = [(n, places[n]) for board in old.zones for n in board.places if n in places]
        self.errors = list(self._errors(old, new))

    def numbers(self, category: Category) -> dict[int, int]:
        if category not in self._numbers:
            later = {name: number for number, name in _names(self.goal.catalog, category)}
            named = _names(self.source.catalog, category)
            self._numbers[category] = {number: later[name] for number, name in named if name in later}
        return self._numbers[category]

    def fault(self, problem: str, span: Span | None, is_sure: bool = True) -> Diagnostic:
        titles = (each.catalog.about.title for each in (self.goal, self.source))
        message = "`{}` cannot take what is kept from `{}`: ".format(*titles) + problem
        help = "declare it once, in the campaign's `keeps` or in a file that both adventures extend"
        return Diagnostic("cannot-keep", message, span, help, "error" if is_sure else "warning")

    def _errors(self, old: Passage, new: Passage) -> Iterator[Diagnostic]:
        for before, after in self.variables:
            if _sort(before.variable) != _sort(after.variable):
                problem = f"`{after.variable.name}` is another sort of variable at {before.span}"
                yield self.fault(problem, after.span)
        for first, second in zip(old.zones, new.zones, strict=True):
            if any(n not in self.numbers(Category.PLACE) for n in first.places):
                yield self.fault(f"`{second.name}` is one `per` something else at {first.span}", second.span)
            elif first.seen_by != second.seen_by:
                yield self.fault(
                    f"`{second.name}` is `seen_by: {first.seen_by}` at {first.span}", second.span
                )


@lru_cache(64)
def gap_between(source: Stage, goal: Stage) -> Gap:
    return Gap(source, goal)


def _passage(stage: Stage) -> Passage:
    assert stage.compiled.passage
    return stage.compiled.passage


def _identity(variable: Variable) -> tuple[str, Category | None]:
    return variable.name, variable.subjects.category if variable.subjects else None


def _sort(variable: Variable) -> tuple[object, ...]:
    keys = variable.keys and variable.keys.category
    return variable.type.category, variable.capacity is None, keys, variable.seen_by, variable.from_face


def _names(catalog: Catalog, category: Category) -> Iterator[tuple[int, str]]:
    """A piece that can be hidden has no name of its own."""
    if category is PIECE:
        plain = (n for each in catalog.piece_types if not each.hideable for n in each.pieces)
        return ((n, catalog.piece_id(n)) for n in plain)
    things = {
        Category.PLAYER: catalog.seats,
        Category.PLACE: catalog.places,
        Category.LINE: catalog.lines,
        Category.FACE: catalog.faces,
        Category.TEXT: catalog.texts,
    }.get(category, catalog.symbols)
    return ((n, each.name) for n, each in enumerate(things) if n)
