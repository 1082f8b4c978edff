"""Maps of linked places, and distances across any board."""

from __future__ import annotations

from collections import deque

from bgk.document.nodes import MapNode, Scalar, as_mapping
from bgk.language import schema, syntax
from bgk.language.lowering import expressions, world
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import Derived, Items, Listed, look_up
from bgk.language.lowering.meanings import Meaning, Value, condition, constant
from bgk.language.shapes import many, one
from bgk.language.syntax.nodes import scalars
from bgk.language.vocabulary import function, section
from bgk.machine import expressions as x
from bgk.machine.nodes import Expr, LocalArray
from bgk.machine.reader import inline
from bgk.model.catalog import Board, Place
from bgk.model.types import NUMBER, PLACE, numbers
from bgk.words.boards import growing, paths, places
from bgk.words.values import row_tables
from bgk.words.values.describing import description

UNREACHABLE = 9999

section(
    "maps",
    schema.named(
        schema.described(
            schema.record(
                {
                    **schema.SHOWN,
                    "places": row_tables.table(
                        "town_table",
                        "Its places, with any columns: a mapping, or a spreadsheet.",
                        {"mill": {"links": ["ford"]}, "ford": {}},
                        {"links": schema.words("The places next to it. A link leads both ways.", ["ford"])},
                    ),
                    "variables": places.VARIABLES,
                },
                "places",
            ),
            "One map.",
            {"places": {"mill": {"links": ["ford"]}, "ford": {}}},
        ),
        "Boards of named places, linked in any way.",
        {"valley": {"places": {"mill": {"links": ["ford"]}, "ford": {}}}},
    ),
)


def declare(c: Compilation) -> None:
    for name, node in c.document.mapping("maps").pairs():
        with c.recovering(name.text):
            _declare(c, name, as_mapping(node))


def _declare(c: Compilation, name: Scalar, node: MapNode) -> None:
    board = places.add_board(c, Board(**description(name, node), shape="map"), node)
    rows = row_tables.rows(node["places"])
    known = add_landmarks(c, board, rows, ("links",))
    for key, row in rows:
        for link in (each for written in row.items("links") for each in scalars(written)):
            with c.recovering():
                link_places(c, known[key.text], row_tables.named_row(link, known, "place on this map"))
    c.declare(name, "a map", places.Area(PLACE, board.places))


def add_landmarks(
    c: Compilation, board: Board, rows: list[tuple[Scalar, MapNode]], reserved: tuple[str, ...] = ()
) -> dict[str, int]:
    known = {}
    for key, row in rows:
        known[key.text] = places.add_place(c, Place(**description(key, row), board=board, landmark=True))
        c.declare(key, "a place", constant(PLACE, known[key.text]))
    members = [(known[key.text], c.catalog.named(PLACE, known[key.text]), row) for key, row in rows]
    c.part(row_tables.Columns).add(PLACE, members, reserved)
    return known


def link_places(c: Compilation, first: int, second: int) -> None:
    for here, other in ((first, second), (second, first)):
        place = c.catalog.places[here]
        place.neighbours = tuple(sorted({*place.neighbours, other} - {here}))


@function("distance", "from", "to", gives=one(NUMBER))
def distance(c: Compilation, call: syntax.Call) -> Meaning:
    """The steps between two places, over any pieces and holes; 9999 if none lead there."""
    origin, goal = (expressions.thing(c, each, PLACE) for each in call.arguments)
    origin, goal = Value(origin.type, c.code.simple(origin.code)), Value(goal.type, c.code.simple(goal.code))
    count = len(c.catalog.places)
    if count > 200 or growing.boards(c):
        return Value(numbers(0, UNREACHABLE), _far_distance(c, origin, goal))
    table = c.once("distances", lambda: c.table(steps for n in range(count) for steps in _steps_from(c, n)))
    return Value(numbers(0, UNREACHABLE), x.load(table, x.add(x.multiply(origin.code, count), goal.code)))


def _steps_from(c: Compilation, origin: int) -> list[int]:
    known = c.catalog.places
    if known[origin].board.shape in ("square", "hex"):
        return [_cell_distance(known[origin], each) for each in known]
    steps, queue = [UNREACHABLE] * len(known), deque([origin])
    steps[origin] = 0
    while queue:
        here = queue.popleft()
        for there in known[here].neighbours:
            if steps[there] == UNREACHABLE:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def _cell_distance(origin: Place, goal: Place) -> int:
    if origin.board is not goal.board:
        return UNREACHABLE
    (ax, ay), (bx, by) = origin.axial, goal.axial
    across, up = abs(bx - ax), abs(by - ay)
    if origin.board.shape == "hex":
        return max(across, up, abs((bx - ax) - (by - ay)))
    return max(across, up) if origin.board.diagonals else across + up


def _far_distance(c: Compilation, origin: Value, goal: Value) -> Expr:
    """On large boards a table of every pair would be too big."""
    known, result = c.catalog.places, c.code.local(UNREACHABLE)
    is_cell = look_up(c, origin, lambda n: known[n].board.shape in ("square", "hex"))
    with c.code.into([]) as on_grid:
        across = c.code.keep(
            x.subtract(*(growing.coordinate(c, end, 0, lambda cell: cell.axial[0]) for end in (goal, origin)))
        )
        up = c.code.keep(
            x.subtract(*(growing.coordinate(c, end, 1, lambda cell: cell.y) for end in (goal, origin)))
        )
        wide, tall, slant = (
            x.binary("max", each, x.subtract(0, each)) for each in (across, up, x.subtract(across, up))
        )
        longer = x.binary("max", wide, tall)
        square = x.select(look_up(c, origin, lambda n: known[n].board.diagonals), longer, x.add(wide, tall))
        is_hex = look_up(c, origin, lambda n: known[n].board.shape == "hex")
        with c.code.when(
            x.equal(*(look_up(c, end, lambda n: known[n].board.places.start) for end in (origin, goal)))
        ):
            c.code.assign(result, x.select(is_hex, x.binary("max", longer, slant), square))
    with c.code.into([]) as elsewhere:
        goals = c.code.array(len(known))
        c.code.store(goals, goal.code, 1)
        c.code.assign(result, _spread(c, origin, c.code.array(len(known)), goals, x.expr(UNREACHABLE), None))
    c.code.branch(is_cell, on_grid, elsewhere)
    return result


def _spread(
    c: Compilation,
    origin: Value,
    steps: LocalArray,
    goals: LocalArray,
    reach: Expr,
    obstacle: syntax.Tree | None,
    is_way: bool = False,
) -> Expr:
    """With `is_way`, it is the places that lack the obstacle which block."""
    starts, links = [0], list[int]()
    for place in c.catalog.places:
        links += place.neighbours
        starts.append(len(links))
    pattern = expressions.evaluate(c, obstacle) if obstacle else None
    marked = None
    if isinstance(pattern, Items) and pattern.type.category is PLACE and pattern.constants is None:
        marked = c.code.array(len(c.catalog.places))  # or the list would be searched at every step
        with pattern.each(c) as each:
            c.code.store(marked, each.code, 1)

    def is_blocked(place: Expr) -> Expr:
        if marked:
            has = x.load(marked, place)
        else:
            has = world.place_has(c, Value(c.every(PLACE), place), pattern, c.span) if pattern else x.FALSE
        return x.negate(has) if is_way else has

    ways = growing.links(c) if growing.boards(c, origin.type) else (c.table(starts), c.table(links))
    found = inline(c.code, paths.spread, *ways, steps, goals, origin.code, reach, is_blocked)
    found = c.code.simple(found)
    return x.select(x.less(found, 0), UNREACHABLE, found)


@function("path_distance", "from", "to", "obstacle?", gives=one(NUMBER))
def path_distance(c: Compilation, call: syntax.Call) -> Meaning:
    """The steps to a place, or to the nearest of a list, going round whatever `has` the obstacle.

    The two ends may themselves be obstacles. It is 9999 if there is no way.
    """
    origin, count = expressions.thing(c, call.arguments[0], PLACE), len(c.catalog.places)
    wanted, goals = expressions.items(c, call.arguments[1], PLACE), c.code.array(count)
    with wanted.each(c) as goal:
        c.code.store(goals, goal.code, 1)
    obstacle = call.arguments[2] if call.arguments[2:] else None
    return Value(
        numbers(0, UNREACHABLE), _spread(c, origin, c.code.array(count), goals, x.expr(UNREACHABLE), obstacle)
    )


@function("reachable", "from", "steps", "obstacle?", gives=many(PLACE))
def reachable(c: Compilation, call: syntax.Call) -> Meaning:
    """The other places within so many steps, going round whatever `has` the obstacle.

    Here and in `path_distance`, the obstacle may also be a list of places.
    """
    origin, count = expressions.thing(c, call.arguments[0], PLACE), len(c.catalog.places)
    reach, steps = expressions.number(c, call.arguments[1]), c.code.array(count)
    _spread(
        c, origin, steps, c.code.array(count), reach.code, call.arguments[2] if call.arguments[2:] else None
    )
    linked = Listed(
        PLACE, (n for n, place in enumerate(c.catalog.places) if place.neighbours or place.board.grows)
    )
    return Derived(c, linked, lambda place: condition(x.less(1, x.load(steps, place.code))), is_filter=True)


@function("connected", "place", "what", gives=many(PLACE))
def connected(c: Compilation, call: syntax.Call) -> Meaning:
    """The place, and all joined to it through neighbours that each `has(what)`: a group of stones."""
    origin, count = expressions.thing(c, call.arguments[0], PLACE), len(c.catalog.places)
    steps = c.code.array(count)
    _spread(c, origin, steps, c.code.array(count), x.expr(UNREACHABLE), call.arguments[1], is_way=True)
    boards = {c.catalog.places[n].board for n in origin.type.members}
    near = (
        n for n, place in enumerate(c.catalog.places) if n and (place.neighbours or place.board in boards)
    )
    return Derived(
        c, Listed(PLACE, near), lambda place: condition(x.less(0, x.load(steps, place.code))), True
    )
