"""The things of a game as a plugin's Python sees them, and their translation to and from integers."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from bgk import limits
from bgk.model.catalog import Catalog
from bgk.model.types import NUMBER, PIECE, PLACE, PLAYER, SYMBOL, TRUTH, Category


class Seat(str):
    """A player, by the seat's name."""

    __slots__ = ()


class Symbol(str):
    """A kind, a die's face or any other symbol, by its name."""

    __slots__ = ()


@dataclass(frozen=True)
class Place:
    """On a grid of a fixed size, `x` and `y` count from 1 at the bottom left. Elsewhere they are 0."""

    name: str
    board: str
    x: int
    y: int
    tags: frozenset[str]
    shape: str  # its board's
    # In these coordinates a direction is the same offset from any cell: (1, 0) is east, (1, 1) north-east.
    axial: tuple[int, int]
    _grid: _Grid = field(repr=False, compare=False)

    @property
    def cells(self) -> tuple[Place, ...]:
        """All the cells of its grid, row by row from the bottom. There are none elsewhere."""
        return self._grid.cells

    def cell(self, x: int, y: int) -> Place | None:
        """Another cell of the same grid, if there is one there."""
        return self._grid.by_column_and_row.get((x, y))

    def offset(self, q: int, r: int) -> Place | None:
        """The cell whose `axial` is this much more, if there is one there."""
        return self._grid.by_axial.get((self.axial[0] + q, self.axial[1] + r))


class _Grid:
    def hold(self, cells: Iterable[Place]) -> None:
        self.cells = tuple(cells)
        self.by_column_and_row = {(each.x, each.y): each for each in self.cells}
        self.by_axial = {each.axial: each for each in self.cells}


class _Growing(_Grid):
    def hold(self, cells: Iterable[Place]) -> None:
        """Where they lie is part of the state."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        raise ValueError("the cells of a grid that grows have no fixed positions; ask the game's `eval`")


@dataclass(frozen=True)
class Piece:
    """Good for one call. Pass it back to the handle to learn more: `game.eval("p.at", p=piece)`."""

    type: str
    _number: int = field(repr=False)


CATEGORIES: dict[object, Category] = {
    bool: TRUTH,
    int: NUMBER,
    Seat: PLAYER,
    Symbol: SYMBOL,
    Place: PLACE,
    Piece: PIECE,
}


class Translator:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.places: list[Place | None] = [None]
        for board in catalog.boards:
            grid = _Growing() if board.grows else _Grid()
            places = [
                Place(each.name, board.name, 0, 0, each.tags, board.shape, (0, 0), grid)
                if board.grows
                else Place(each.name, board.name, each.x, each.y, each.tags, board.shape, each.axial, grid)
                for each in (catalog.places[n] for n in board.places)
            ]
            grid.hold(each for each in places if each.x)
            self.places += places
        self.numbers = {
            category: {each.name: n for n, each in enumerate(named) if n}
            for category, named in (
                (PLAYER, catalog.seats),
                (SYMBOL, catalog.symbols),
                (PLACE, catalog.places),
            )
        }

    def outward(self, category: Category, value: int) -> object:
        if category is PLACE:
            return self.places[value]
        if category is PIECE and value:
            return Piece(self.catalog.type_of_piece(value).name, value)
        plain = self.catalog.plain(category, value)
        return (
            {PLAYER: Seat, SYMBOL: Symbol}[category](plain) if value and category in self.numbers else plain
        )

    def inward(self, category: Category, value: object) -> int:
        """Raises TypeError for a value that is not of the category."""
        if category is PLACE and isinstance(value, Place):
            return self.numbers[PLACE][value.name]
        if category is TRUTH and isinstance(value, bool):
            return int(value)
        if (
            category is NUMBER
            and type(value) is int
            and limits.SMALLEST_NUMBER <= value <= limits.LARGEST_NUMBER
        ):
            return value
        if value is None and category.is_thing:
            return 0
        if category is PIECE and isinstance(value, Piece):
            return value._number
        if isinstance(value, str) and value in self.numbers.get(category, ()):
            return self.numbers[category][value]
        raise TypeError(f"{value!r:.60} is not {category.value}")

    def category_of(self, value: object) -> Category:
        """A plain string is taken as the name of a seat, a symbol or a place."""
        by_name = (
            category for category, known in self.numbers.items() if isinstance(value, str) and value in known
        )
        category = Category.NOTHING if value is None else CATEGORIES.get(type(value)) or next(by_name, None)
        if category is None:
            raise TypeError(f"{value!r:.60} is nothing that this game has")
        return category
