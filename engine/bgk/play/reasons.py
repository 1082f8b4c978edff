"""What a player is asked, what their moves mean, and why other moves are refused."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from bgk.diagnostics import Span, closest, printable
from bgk.language.lowering.story import PREPOSITIONS
from bgk.machine import MachineFault
from bgk.model.catalog import WHY, Form, Place
from bgk.model.events import Happening, Sighting, happenings
from bgk.model.types import LINE, PIECE, PLACE, Category
from bgk.play import narration, notation
from bgk.play.moves import IllegalMove, Move
from bgk.play.stage import Cells, Stage

_MOST_SUGGESTIONS = 12


@dataclass(frozen=True)
class Refusal:
    """Every move of this form that starts with these arguments is refused."""

    form: Form
    values: tuple[int, ...]
    reason: str
    rule: Span


class Asked:
    """One seat's part in the question that a state is asking. Seat 0 is chance."""

    def __init__(self, stage: Stage, cells: Cells, seat: int, moves: Sequence[Move]) -> None:
        self.stage, self.cells, self.seat, self.moves = stage, cells, seat, moves

    def _asides(self) -> list[Happening]:
        record = Cells()
        if self.seat:
            try:
                self.stage.machine(WHY).moves(self.cells, self.seat, record)
            except MachineFault as fault:
                raise self.stage.error(fault) from None
        return happenings(self.stage.catalog, record)

    def _refusals(self, asides: list[Happening]) -> list[Refusal]:
        found = []
        for each in asides:
            if form := each.event.form:
                bound = each.values[: each.event.bound]
                values = tuple(
                    value.piece if isinstance(value, Sighting) else value
                    for value in bound
                    if not isinstance(value, list)
                )
                found.append(
                    Refusal(
                        form, values, narration.sentence(self.stage.catalog, each, self.seat), each.event.span
                    )
                )
        return found

    def as_json(self) -> dict[str, Any]:
        asides = self._asides()
        prompts = (
            narration.sentence(self.stage.catalog, each, self.seat)
            for each in asides
            if each.event.kind == "prompt"
        )
        return {
            "prompt": next(prompts, ""),
            "sealed": self.stage.question(self.cells).sealed,
            "moves": [self._move(move) for move in self.moves],
            "refused": [
                {
                    "action": each.form.name,
                    "args": self._arguments(each.form, each.values),
                    "reason": each.reason,
                }
                for each in self._refusals(asides)
            ],
        }

    def _move(self, move: Move) -> dict[str, Any]:
        form = self.stage.form_of(move.number)
        arguments = self._arguments(form, form.arguments(move.number))
        words = [form.name if form.role == "roll" else form.title]
        for index, each in enumerate(arguments):
            words += [
                f" {each['name']} " if each["name"] in PREPOSITIONS else ", " if index else " ",
                each["title"],
            ]
        label = "".join(words) if arguments or form.subsets is None else f"{form.title} {notation.NOTHING}"
        return {
            "move": move.notation,
            "action": form.name,
            "role": form.role,
            "title": form.title,
            "label": label[:1].upper() + label[1:],
            "args": arguments,
        }

    def _arguments(self, form: Form, values: Sequence[int]) -> list[dict[str, Any]]:
        names = [each.name for each in form.parameters] * (len(values) if form.subsets is not None else 1)
        kinds = notation.categories(form, len(values))
        return [self._argument(*each) for each in zip(names, kinds, values, strict=False)]

    def _argument(self, name: str, category: Category, value: int) -> dict[str, Any]:
        stage, catalog = self.stage, self.stage.catalog
        argument: dict[str, Any] = {"name": name, "category": category.name.lower()}
        if category is LINE:
            argument["places"] = [catalog.places[n].name for n in catalog.lines[value].places]
        if category is not PIECE:
            title = narration.phrase(catalog, category, value, self.seat)
            return {**argument, "value": catalog.plain(category, value), "title": title}
        at, face = stage.layout.at.read(self.cells, value), stage.face_seen(self.cells, value, self.seat)
        index, title = (
            [*stage.pieces_in(self.cells, at), value].index(value),
            narration.piece_phrase(catalog, value, face),
        )
        if at and catalog.places[at].board.shape != "zone":
            title += f" at {catalog.places[at].title}"
        elif not face:
            title = f"{catalog.type_of_piece(value).title} {index + 1} of {catalog.places[at].title}"
        piece = {**narration.piece_data(catalog, value, face), "at": catalog.plain(PLACE, at), "index": index}
        return {**argument, "value": piece, "title": title}

    def fitting(self, words: list[str]) -> list[Move]:
        """The legal moves that may be meant, forgiving case, the order of kept dice, and extra detail."""
        verb, *rest = (each.casefold() for each in words)
        return [move for move in self.moves if move.action.casefold() == verb and self._fits(move, rest)]

    def match(self, words: list[str]) -> Move | None:
        fitting = self.fitting(words)
        if len(fitting) > 1:
            raise IllegalMove(f"That could mean {_either(move.notation for move in fitting)}.")
        return fitting[0] if fitting else None

    def _fits(self, move: Move, words: list[str]) -> bool:
        form = self.stage.form_of(move.number)
        if form.subsets is not None:
            return sorted(each for each in words if each not in (notation.NOTHING, "none")) == sorted(
                str(each).casefold() for each in move.args
            )
        values = form.arguments(move.number)
        return len(words) == len(values) and self._starts(form, values, words)

    def _starts(self, form: Form, values: Sequence[int], words: list[str]) -> bool:
        pairs = zip(notation.categories(form, len(values)), values, words, strict=False)
        return all(word in self._spellings(category, value) for category, value, word in pairs)

    def _spellings(self, category: Category, value: int) -> set[str]:
        stage = self.stage
        if category is PLACE:
            return _place_spellings(stage.catalog.places[value])
        if category is not PIECE:
            word = str(notation.word(stage.catalog, category, value)).casefold()
            return {word, word.rpartition(".")[2]} if category is LINE else {word}  # on one grid of several
        words = {notation.piece_word(stage, self.cells, self.seat, value, detail) for detail in range(3)}
        place = stage.catalog.places[at] if (at := stage.layout.at.read(self.cells, value)) else None
        if place and place.name in words:
            words |= _place_spellings(place)
        if place and place.board.shape == "zone" and not stage.face_seen(self.cells, value, self.seat):
            words.add(str(stage.pieces_in(self.cells, at).index(value) + 1))
        if face := stage.face_seen(self.cells, value, self.seat):
            words |= {stage.catalog.faces[face].name, stage.catalog.faces[face].name.rpartition(".")[2]}
        return {each.casefold() for each in words}

    def refuse(self, words: list[str]) -> IllegalMove:
        verb, given = words[0].casefold(), [each.casefold() for each in words[1:]]
        forms = self.stage.question(self.cells).forms
        form = next((each for each in forms if each.name.casefold() == verb), None)
        legal = [move for move in self.moves if form and move.action == form.name]
        if form is None:
            return self._wrong_verb(printable(words[0][:40]))
        for refusal in self._refusals(self._asides()):
            if (
                refusal.form is form
                and len(given) >= len(refusal.values)
                and self._starts(form, refusal.values, given)
            ):
                return IllegalMove(refusal.reason, refusal.rule)
        options = f" Try {_either(move.notation for move in legal)}." if legal else ""
        if form.subsets is not None:
            return IllegalMove(f"Those dice are not there to keep.{options}", form.span)
        if len(given) != len(form.parameters):
            usage = " ".join([form.name, *(each.name.upper() for each in form.parameters)])
            return IllegalMove(f"That move is written `{usage}`.{options}")
        if form.role in ("roll", "draw", "lot"):
            return IllegalMove(f"That cannot come up.{options}", form.span)
        return self._wrong_argument(form, legal, given, options)

    def _wrong_verb(self, verb: str) -> IllegalMove:
        verbs = list(dict.fromkeys(move.action for move in self.moves))
        is_known = any(form.name.casefold() == verb.casefold() for form in self.stage.catalog.forms)
        if not is_known and (near := closest(verb, verbs)):
            return IllegalMove(f"There is no move `{verb}`. Did you mean `{near}`?")
        problem = f"`{verb}` cannot be played now." if is_known else f"There is no move `{verb}`."
        return IllegalMove(f"{problem} The move must be {_either(verbs)}.")

    def _wrong_argument(self, form: Form, legal: list[Move], given: list[str], options: str) -> IllegalMove:
        known = [form.arguments(move.number) for move in legal]
        for index, parameter in enumerate(form.parameters):
            known = [values for values in known if self._starts(form, values[: index + 1], given)]
            if not known:
                word = printable(given[index][:40])
                problem = f"`{word}` is not a choice for `{parameter.name}`."
                return IllegalMove(problem + options, form.span)
        return IllegalMove(f"`{form.name}` cannot be played now.", form.span)


def _place_spellings(place: Place) -> set[str]:
    """A numbered space is `road_8` in notation, but people type the `8` that they see."""
    is_numbered = place.board.shape == "track" and place.label.isdecimal()
    short = [place.label, f"{place.name.rpartition('_')[0]}[{place.label}]"] if is_numbered else []
    short += [place.name.rpartition(".")[2]] if place.x else []  # a cell, on one grid of several
    return {"_".join(each.split()).casefold() for each in (place.name, *short)}


def _either(words: Iterable[str]) -> str:
    quoted = [f"`{each}`" for each in words]
    if len(quoted) > _MOST_SUGGESTIONS:
        return ", ".join(quoted[:_MOST_SUGGESTIONS]) + " and so on"
    return " or ".join(filter(None, [", ".join(quoted[:-1]), quoted[-1]]))
