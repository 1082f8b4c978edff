"""A row for each game, and the spreadsheet that holds them."""

from __future__ import annotations

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import IO

from bgk.diagnostics import printable
from bgk.lab.simulation.adding_up import Columns, whole_matches
from bgk.lab.simulation.plan import Bench, Table
from bgk.lab.simulation.totals import Trouble
from bgk.lab.wording import plainly
from bgk.model.notes import Column
from bgk.model.types import PLACE, PLAYER, Category

_Field = tuple[str, Column, Callable[[int], object]]  # a heading, its column, and how a value is written


def headings(table: Table) -> list[str]:
    bots = [f"{seat} bot" for seat in table.game.seats]
    return ["game", "status", *bots, *(heading for _, (heading, _, _) in _fields(table))]


def rows_of(
    table: Table, games: range, adventures: list[Columns], troubles: dict[int, Trouble]
) -> list[list[object]]:
    parts = [*adventures, whole_matches(table, adventures)]
    fields = [
        map(written, parts[part].get(column) or [0] * len(games))
        for part, (_, column, written) in _fields(table)
    ]
    seats, rows = range(1, len(table.game.seats) + 1), list[list[object]]()
    for game, *values in zip(games, *fields, strict=True):
        status = (
            "finished" if game not in troubles else "faulty" if troubles[game].diagnostic else "unfinished"
        )
        bots = [table.plan.bot_at(seat, game) for seat in seats]
        rows.append([game + 1, status, *bots, *(values if status == "finished" else [None] * len(values))])
    return rows


def _fields(table: Table) -> Iterator[tuple[int, _Field]]:
    """Each with its adventure, or -1 for the whole match."""
    campaign = table.game.campaign
    if campaign:
        yield from ((-1, each) for each in _result(table.benches[0]))
    for index, bench in enumerate(table.benches):
        prefix = f"{index + 1}: " if campaign else ""
        for heading, column, written in (*_result(bench), *_details(bench)):
            yield index, (prefix + heading, column, written)


def _result(bench: Bench) -> Iterator[_Field]:
    yield "winners", ("winners", 0), lambda mask: " ".join(bench.stage.names_of(mask))
    for name in ("turns", "rounds", "moves"):
        yield name, (name, 0), int
    for name in ("rank", "score"):
        for seat, number in bench.stage.seat_numbers.items():
            yield f"{seat} {name}", (name, number), int


def _details(bench: Bench) -> Iterator[_Field]:
    catalog = bench.catalog

    def named(category: Category) -> Callable[[int], object]:
        return lambda value: catalog.plain(category, value)

    yield "ending", ("ending", 0), lambda number: catalog.endings[number].title
    yield "first", ("first", 0), named(PLAYER)
    for seat, number in bench.stage.seat_numbers.items():
        if ("start", number) in bench.slots:
            yield f"{seat} start", ("start", number), named(PLACE)
    for each in bench.tracked:
        for column in each.columns:
            whose = f"{catalog.seats[int(column[1])].name}: " if column[1] else ""
            yield f"end {whose}{each.expression}", column, named(each.category)


class Spreadsheet:
    """Rows wait on disk until the end, since a later variant of a sweep may bring more columns."""

    def __init__(self, spool: IO[str]) -> None:
        self.spool, self.headings = spool, dict[str, None]()

    def add(self, headings: list[str], rows: Iterable[Sequence[object]]) -> None:
        self.headings.update(dict.fromkeys(headings))
        cells = (dict(zip(headings, map(_inert, row), strict=True)) for row in rows)
        csv.DictWriter(self.spool, self.headings).writerows(cells)

    def write_to(self, file: IO[str]) -> None:
        self.spool.seek(0)
        writer = csv.writer(file)
        writer.writerow(map(_inert, self.headings))
        writer.writerows(row + [""] * (len(self.headings) - len(row)) for row in csv.reader(self.spool))


def _inert(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if not isinstance(value, str):
        return plainly(value) if isinstance(value, bool) else value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
