"""What is in the box: boards, piles, pieces, dice, and the numbers that are kept."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, zip_longest

from bgk.document import MapNode, as_mapping
from bgk.model.catalog import Board, Catalog, Named, PieceType, Place, Plain
from bgk.model.types import NUMBER, PLACE
from bgk.play.stage import Stage
from bgk.words.values import row_tables
from bgk.words.values.describing import title_of
from bgk.workbench.aid.english import English, joined, sentence
from bgk.workbench.aid.pages import Entry

_LONGEST_COLUMN = 8  # more kinds than this, with nothing to say of them, share a paragraph
_SEEN_BY = {
    "everyone": "",
    "owner": "Only its owner sees it.",
    "team": "Only its owner's team sees it.",
    "others": "Everyone sees it but its owner.",
    "nobody": "Nobody sees it.",
}


def components(stage: Stage, english: English) -> Iterator[Entry]:
    catalog = stage.catalog
    yield from (_board(stage, board) for board in catalog.boards)
    yield from (_pieces(catalog, each) for each in catalog.piece_types if each.pieces)
    for die in catalog.dice.values():
        if die.type:
            category = die.type.category
            named = [catalog.named(category, face) for face in die.faces] if category.is_thing else []
            faces = [each.title for each in named] or [
                str(catalog.plain(category, each)) for each in die.faces
            ]
            if len(faces) > 2 and die.faces == tuple(range(die.faces[0], die.faces[-1] + 1)) and not named:
                faces = [f"{faces[0]} to {faces[-1]}"]
            notes = tuple(Entry(_label(each), each.text) for each in dict.fromkeys(named) if each.text)
            yield Entry(_label(die), words(f"faces: {', '.join(faces)}", die.text), notes)
    yield from _variables(stage, english)
    yield from _tables(stage, english)


def _tables(stage: Stage, english: English) -> Iterator[Entry]:
    document = stage.document
    symbols = {each.name: each for each in stage.catalog.symbols}
    for key, written in document.mapping("symbols").pairs():
        named = (symbols[name.text] for name, _ in row_tables.rows(written))
        notes = tuple(Entry(_label(each), text) for each in named if (text := words(_facts(each), each.text)))
        if notes:
            yield Entry(title_of(key.text).capitalize(), "", notes)
    for key, written in document.mapping("tables").pairs():
        rows = (f"{english.of(value)} for {english.of(row)}" for row, value in as_mapping(written).pairs())
        yield Entry(title_of(key.text).capitalize(), sentence("; ".join(rows)))


def _variables(stage: Stage, english: English) -> Iterator[Entry]:
    document = stage.document
    holders = [("", document), ("each player", document.mapping("players"))]
    for section in ("pieces", "zones", "grids", "tracks", "maps"):
        lead = "each" if section == "pieces" else "each place of the"
        holders += [
            (f"{lead} {title_of(key.text)}", as_mapping(node))
            for key, node in document.mapping(section).pairs()
        ]
    by_span = {each.span: each for each in stage.catalog.variables}
    # Boards that declare the same name share one variable.
    of_places = {
        each.name: each
        for each in stage.catalog.variables
        if each.subjects and each.subjects.category is PLACE
    }
    for whose, holder in holders:
        for key, node in (*holder.mapping("variables").pairs(), *holder.mapping("points").pairs()):
            if (variable := by_span.get(key.span) or of_places.get(key.text)) and variable.shown:
                start = node.get("start") if isinstance(node, MapNode) else node
                amount = english.of(start) if start and variable.type.category is NUMBER else ""
                if variable.is_points:
                    kept = f"{whose} has {amount} to spend when it acts"
                else:
                    kept = ", ".join(
                        filter(None, [whose and f"kept for {whose}", amount and f"starting at {amount}"])
                    )
                yield Entry(_label(variable), words(variable.text, kept, _SEEN_BY[variable.seen_by]))


def words(*parts: str) -> str:
    return " ".join(sentence(each) for each in parts if each)


def shown(value: Plain) -> str:
    if isinstance(value, list):
        return joined(map(shown, value)) or "none"
    return (
        ("on" if value else "off")
        if isinstance(value, bool)
        else title_of(str("none" if value is None else value))
    )


def _label(named: Named) -> str:
    return named.title[:1].upper() + named.title[1:]


def _facts(named: Named) -> str:
    """Its columns and tags, but for what its name already says."""
    said = {each for each in named.name.split("_") if each != named.name and not each.isdigit()} | {"None"}
    columns = (
        f"{title_of(key)} {shown(value)}" for key, value in named.columns.items() if str(value) not in said
    )
    return ", ".join([*columns, *(f"counts as {title_of(tag)}" for tag in sorted(named.tags))])


def _pieces(catalog: Catalog, kind: PieceType) -> Entry:
    counts = Counter(catalog.first_faces[piece] for piece in kind.pieces)
    faces = [catalog.faces[face] for face in kind.faces]
    number = f"{len(kind.pieces)} in all"
    if (
        kind.per_player
        and len(
            {
                sum(counts[n] for n in kind.faces if catalog.faces[n].owner == seat)
                for seat in range(1, len(catalog.seats))
            }
        )
        == 1
    ):
        number = f"{len(kind.pieces) // catalog.player_count} for each player"
    kinds: dict[int, Entry] = {}
    for count, face in zip((counts[n] for n in kind.faces), faces, strict=True):
        if face.kind and count:
            title = face.title if not face.owner else catalog.symbols[face.kind].title
            text = face.text if face.text != kind.text else ""
            kinds.setdefault(
                face.kind, Entry(f"{title[:1].upper()}{title[1:]} ({count})", words(_facts(face), text))
            )
    listed = tuple(kinds.values())
    plain = [each.label for each in listed if not each.text]
    if len(plain) > _LONGEST_COLUMN:
        listed = (Entry(text=sentence(", ".join(plain))), *(each for each in listed if each.text))
    return Entry(_label(kind), words(number, kind.text, _SEEN_BY[kind.seen_by]), listed)


def _board(stage: Stage, board: Board) -> Entry:
    catalog = stage.catalog
    places = [catalog.places[n] for n in board.places]
    if board.shape == "zone":
        pile = (
            "a pile"
            if len(places) == 1
            else "a pile for each player"
            if places and places[0].owner
            else f"{len(places)} piles"
        )
        return Entry(_label(board), words(pile, _SEEN_BY[board.seen_by], board.text))
    if board.shape in ("square", "hex"):
        return _grid(stage, board)
    parts = [_route(catalog, seats, line) for seats, line in board.routes]
    if board.jumps:
        jumps = (f"{_spot(catalog.places[a])} to {_spot(catalog.places[b])}" for a, b in board.jumps.items())
        parts.append(Entry("Jumps", sentence(", ".join(jumps))))
    for place in places:
        links = joined(catalog.places[n].title for n in place.neighbours) if board.shape == "map" else ""
        if text := words(
            links and f"next to {links}", _facts(place), place.text if place.text != board.text else ""
        ):
            parts.append(Entry(_label(place), text))
    size = f"{len(places)} {'places' if board.shape == 'map' else 'spaces'}"
    return Entry(
        _label(board),
        words(size if places else "", board.text),
        tuple(each for each in dict.fromkeys(parts) if each.text),
    )


def _spot(place: Place) -> str:
    return place.label or place.title


def _route(catalog: Catalog, seats: tuple[int, ...], line: int) -> Entry:
    stretches: list[str] = []
    places = [catalog.places[n] for n in catalog.lines[line].places]
    for is_plain, run in groupby(places, lambda each: each.board.shape == "track" and not each.landmark):
        spaces = list(run)
        titles = [each.title for each in spaces]
        if is_plain and len(spaces) > 1 and all(each.label for each in spaces):
            stretches += _numbered_runs(spaces)
        else:
            stretches += [f"{len(titles)} space{'s' * (len(titles) > 1)}"] if is_plain else titles
    who = joined(catalog.seats[seat].title for seat in seats if seat)
    return Entry(
        f"Route for {who}" if who else "Route", sentence(", ".join(stretches)) if len(stretches) > 1 else ""
    )


def _numbered_runs(spaces: list[Place]) -> Iterator[str]:
    start = 0
    for end, (last, following) in enumerate(zip_longest(spaces, spaces[1:]), 1):
        if (
            not following
            or following.board is not last.board
            or abs(int(following.label) - int(last.label)) != 1
        ):
            yield spaces[start].title + (f" to {last.label}" if end - start > 1 else "")
            start = end


def _grid(stage: Stage, board: Board) -> Entry:
    catalog, (columns, rows), cells = stage.catalog, board.size, stage.opening[0]
    signs: dict[tuple[int, int], str] = {}
    key: dict[tuple[str, str], str] = {}
    for number in board.places:
        place, piece = catalog.places[number], next(iter(stage.pieces_in(cells, number)), 0)
        face = stage.face_seen(cells, piece, 0) if piece else 0
        named: Named = catalog.faces[face] if face else place
        title = named.title if face else "a hidden piece" if piece else place.terrain
        if title and (title, named.text) not in key:
            key[title, named.text] = _free_sign(str(named.look.get("letter", "")) + title, list(key.values()))
        signs[place.x, place.y] = key[title, named.text] if title else "."
    if board.shape == "hex":
        lines = _hex_rows([catalog.places[n] for n in board.places], signs)
    else:
        lines = [
            f"{y:>2}  " + " ".join(signs.get((x, y), " ") for x in range(1, columns + 1))
            for y in range(rows, 0, -1)
        ]
        if columns <= 26:
            lines.append("    " + " ".join(chr(ord("a") + x) for x in range(columns)))
    legend = tuple(Entry(sign, words(title, text)) for (title, text), sign in key.items())
    size = f"{len(signs)} hexes" if board.shape == "hex" else f"{columns} by {rows} cells"
    picture = "\n".join(line.rstrip() for line in lines)
    return Entry(_label(board), words(size, board.text), legend, picture)


def _hex_rows(cells: list[Place], signs: dict[tuple[int, int], str]) -> list[str]:
    """Columns slant or zigzag, so each row has the names of its ends beside it."""
    leftmost, width = min((each.across for each in cells), default=0), 0
    rows = []
    for _, grouped in groupby(cells, lambda each: each.y):
        row, line = list(grouped), ""
        for each in row:
            line = line.ljust(each.across - leftmost) + signs[each.x, each.y]
        rows.append((line, *(each.name.rpartition(".")[2] for each in (row[0], row[-1]))))
        width = max(width, len(line))
    return [f"{first:<4} {line:<{width}}  {last}" for line, first, last in reversed(rows)]


def _free_sign(wishes: str, taken: list[str]) -> str:
    letters = wishes + wishes.swapcase() + "123456789"
    return next((each for each in letters if each not in (*taken, ".", " ") and each.isascii()), "?")
