"""Puts the pieces of the kept zones among those that the next adventure has laid out.

Each takes the place of a like one: in a kept zone if there is any, or else out of play, or else wherever
the adventure starts it. What each seat knew of it comes too. What is left over would tell what was taken,
so a seat that does not know the one does not know the other.
"""

from __future__ import annotations

from collections import Counter, defaultdict

from bgk.diagnostics import RulesetError, error
from bgk.model.catalog import EVERYONE, PieceType
from bgk.model.state_layout import BITS, words_for
from bgk.play.stage import Cells, Stage
from bgk.words.pieces import chains

_MASKS = ("seen", "known", "shown", "layer")


class Unpacking:
    def __init__(self, source: Stage, cells: Cells, goal: Stage, arrival: Cells) -> None:
        self.source, self.cells, self.goal, self.arrival = source, cells, goal, arrival
        self.faces = {each.name: number for number, each in enumerate(goal.catalog.faces)}

    def bring(self, zones: list[tuple[int, int]]) -> dict[int, int]:
        """Gives each piece's new number, by its old one."""
        if not zones:
            return {}
        layout, arrival = self.goal.layout, self.arrival
        stretches = layout.at, layout.top, layout.under
        self.at, self.top, self.under = (arrival[each.offset : each.offset + each.size] for each in stretches)
        self.kept = {new for _, new in zones}
        packed = {piece: new for old, new in zones for piece in self.source.pieces_in(self.cells, old)}
        by_back: dict[tuple[PieceType, int], list[int]] = defaultdict(list)
        for piece, zone in packed.items():
            face = self.goal.catalog.faces[self._face(piece, zone)]
            by_back[face.type, face.owner if face.type.shows_owner else 0].append(piece)
        moved: dict[int, int] = {}
        for (piece_type, owner), pieces in by_back.items():
            moved |= self._match(piece_type, owner, {each: packed[each] for each in pieces})
        for piece in range(1, len(self.at)):
            if self.at[piece] in self.kept:
                chains.lift(self.at, self.top, self.under, piece)
        for piece, zone in reversed(packed.items()):
            chains.lift(self.at, self.top, self.under, moved[piece])
            chains.put_on_top(self.at, self.top, self.under, moved[piece], zone)
        for stretch, values in zip(stretches, (self.at, self.top, self.under), strict=True):
            arrival[stretch.offset : stretch.offset + stretch.size] = values
        return moved

    def _face(self, piece: int, zone: int) -> int:
        """As the goal numbers it."""
        face = self.faces.get(self._name(piece), 0)
        holds, piece_type = self.goal.catalog.places[zone].holds, self.goal.catalog.faces[face].type
        if not face or (holds is not None and piece_type.pieces.start not in holds):
            raise self._no_room(piece, zone)
        return face

    def _name(self, piece: int) -> str:
        return self.source.catalog.faces[self.source.face_seen(self.cells, piece, None)].name

    def _no_room(self, piece: int, zone: int) -> RulesetError:
        """It names no face, which may be a secret."""
        board, piece_type = self.goal.catalog.places[zone].board, self.source.catalog.type_of_piece(piece)
        message = (
            f"`{self.goal.catalog.about.title}` has no `{piece_type.name}` to stand for one "
            f"that is kept in `{board.name}`"
        )
        help = "declare the type once, in the campaign's `keeps` or in a file that all adventures extend"
        return error("cannot-keep", message, piece_type.span, help)

    def _match(self, piece_type: PieceType, owner: int, pieces: dict[int, int]) -> dict[int, int]:
        catalog = self.goal.catalog
        fellows = [
            n for n in piece_type.pieces if not owner or catalog.faces[catalog.first_faces[n]].owner == owner
        ]
        free: dict[int, list[int]] = defaultdict(list)
        for each in sorted(fellows, key=lambda n: (self.at[n] not in self.kept, bool(self.at[n]))):
            free[catalog.first_faces[each]].append(each)
        moved = {}
        # Those that may have changed come last, so that they take no piece that another needs.
        for piece, zone in sorted(pieces.items(), key=lambda each: not free[self._face(*each)]):
            face = self._face(piece, zone)
            changing = (each for first, each in free.items() if each and face in catalog.faces[first].may_be)
            if not (alike := free[face] or next(changing, [])):
                raise self._no_room(piece, zone)
            name = self.source.catalog.piece_id(piece)
            is_itself = (n for n in alike if not self.at[n] and catalog.piece_id(n) == name)
            moved[piece] = alike[0] if piece_type.hideable else next(is_itself, alike[0])
            alike.remove(moved[piece])
            if catalog.faces[catalog.first_faces[moved[piece]]].may_be and not piece_type.hideable:
                self.arrival[self.goal.layout.face.offset + moved[piece]] = face
        moved = {piece: moved[piece] for piece in pieces}
        return self._as_blanks(fellows, moved) if piece_type.hideable else moved

    def _as_blanks(self, fellows: list[int], moved: dict[int, int]) -> dict[int, int]:
        """Which blanks are taken depends only on how many leave each place, and never on their faces."""
        layout, catalog, known = self.goal.layout, self.goal.catalog, self.source.layout.known
        seats, unaware = (1 << len(catalog.seats)) - 1, 0
        for piece in moved:
            unaware |= seats & ~known.read(self.cells, piece) if self._was_hideable(piece) else 0
        taken, piles = set(moved.values()), defaultdict[int, list[int]](list)
        for each in fellows:
            piles[0 if self.at[each] in self.kept else self.at[each]].append(each)
        left_in_sight, blanks = self._left_in_sight(seats, moved), list[int]()
        for place, pile in piles.items():
            blanks += pile[: len(taken.intersection(pile))]
            rest = [catalog.first_faces[each] for each in pile if each not in taken]
            is_open = place and catalog.places[place].board.shape != "zone"
            doubting = 0 if is_open else unaware & ~(catalog.places[place].audience if place else 0)
            plain = Counter(rest) & left_in_sight if doubting else Counter[int]()
            left_in_sight -= plain
            rest = [*sorted(plain.elements()), *(Counter(rest) - plain).elements()] if doubting else rest
            for index, (blank, face) in enumerate(zip(pile[len(pile) - len(rest) :], rest, strict=True)):
                self.arrival[layout.face.offset + blank] = face
                for masks in (layout.seen, layout.known) if index >= plain.total() else ():
                    self.arrival[masks.offset + blank] &= ~doubting
        for piece, blank in zip(moved, sorted(blanks), strict=True):
            self._copy(piece, blank)
        return dict(zip(moved, sorted(blanks), strict=True))

    def _was_hideable(self, piece: int) -> bool:
        return self.source.catalog.type_of_piece(piece).hideable

    def _left_in_sight(self, seats: int, moved: dict[int, int]) -> Counter[int]:
        """The faces that everyone knows to have stayed behind."""
        pieces, known = self.source.catalog.type_of_piece(next(iter(moved))).pieces, self.source.layout.known
        return Counter(
            self.faces.get(self._name(each), 0)
            for each in pieces
            if each not in moved and known.read(self.cells, each) & seats == seats
        )

    def _copy(self, piece: int, blank: int) -> None:
        old, new = self.source.layout, self.goal.layout
        self.arrival[new.face.offset + blank] = self.faces[self._name(piece)]
        for name in _MASKS:
            if (stretch := getattr(new, name)).size:
                plain = EVERYONE if name in ("seen", "known") else 0
                value = getattr(old, name).read(self.cells, piece) if self._was_hideable(piece) else plain
                self.arrival[stretch.offset + blank] = value
        if old.ruled_out.size and new.ruled_out.size:
            catalog, faces = self.goal.catalog, self.source.catalog.faces
            for seat in range(len(catalog.seats)):
                row = (seat * len(catalog.first_faces) + blank) * words_for(len(catalog.faces))
                possible = self.source.faces_possible(self.cells, piece, seat)
                allowed = {self.faces.get(faces[each].name) for each in possible}
                own = self.source.catalog.type_of_piece(piece).faces
                for face in {self.faces.get(faces[each].name, 0) for each in own} - allowed - {0}:
                    self.arrival[new.ruled_out.offset + row + face // BITS] |= 1 << face % BITS
