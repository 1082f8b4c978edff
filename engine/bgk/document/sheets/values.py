"""The values in one column. A cell is what it shows, and only a `=` makes it a calculation."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from dataclasses import replace

from bgk import limits
from bgk.diagnostics import RulesetError
from bgk.document.nodes import ListNode, MapNode, Node, Scalar, Shown, count_nodes
from bgk.document.sheets import cells as looks
from bgk.document.sheets.columns import Column
from bgk.document.sheets.embedded import parse_cell
from bgk.document.sheets.findings import Findings, about
from bgk.document.sheets.grid import Cell
from bgk.document.sheets.headings import as_name
from bgk.document.text import brief
from bgk.document.yaml_reader import too_many_values

PROSE_KEYS = ("name", "text", "assumed", "look.icon", "look.letter", "look.colour", "look.image")
_TIMES = re.compile(r"[xX\xd7] ?([0-9]{1,9})|([0-9]{1,9}) ?[xX\xd7]")
_BARE_STEP = re.compile(r"[a-z_]+: ")


class Values:
    """Reads the columns of one table. A cell that is left out of a result counts as empty."""

    def __init__(self, ids: Collection[str], findings: Findings) -> None:
        self.ids, self.findings = ids, findings
        self.unwritten: list[tuple[Column, Cell]] = []
        self.nodes = 0

    def read(self, column: Column, cells: list[Cell]) -> dict[Cell, Node]:
        cells = [cell for cell in cells if self._is_sound(cell)]
        if column.read_as == "text" or column.key in PROSE_KEYS:
            self.unwritten += [(column, cell) for cell in cells if _says_unwritten(cell)]
            return {cell: replace(_as_shown(cell.shown()), is_text=True) for cell in cells}
        filled = [cell for cell in cells if not looks.DASH.fullmatch(cell.text)]
        written = [cell for cell in filled if not looks.UNWRITTEN.fullmatch(cell.text)]
        if column.key == "count":
            found = self._counts(column, [cell for cell in cells if not looks.UNWRITTEN.fullmatch(cell.text)])
        elif column.key in ("tags", "links"):
            written = [cell for cell in filled if not _says_unwritten(cell)]
            found = self._lists(written, self._words)
        elif column.read_as == "calculation" or column.key == "starts_in" or column.key.startswith("per."):
            found = self._lists(written, lambda cell: _calculation(cell.shown()))
        elif _are_lists(written):
            written = self._without_prose(written)
            found = self._lists(written, lambda cell: _as_value(cell.shown()))
            found = {cell: _with_items_as_shown(node) for cell, node in found.items()}
        elif (numbers := self._numbers(column, written)) is not None:
            found = numbers
        else:
            self.unwritten += [(column, cell) for cell in cells if _says_unwritten(cell)]
            return {cell: self._word(cell) for cell in cells}
        done = set(written)
        self.unwritten += [(column, cell) for cell in filled if cell not in done]
        return found

    def _is_sound(self, cell: Cell) -> bool:
        if fault := looks.failed_formula(cell):
            self.findings.refuse(cell, [fault])
        elif looks.DATE.fullmatch(cell.text):
            message = f"the spreadsheet may have turned what you typed into the date `{cell.text}`"
            help = "format the column as text, and type it again"
            self.findings.add(about(cell, "looks-like-date", message, help, "warning"))
        return not fault

    def _word(self, cell: Cell) -> Scalar:
        is_gap = bool(looks.DASH.fullmatch(cell.text)) or _says_unwritten(cell) or not cell.text.strip("?")
        is_idle = cell.row in self.findings.idle_rows
        return _as_shown_or_calculation(replace(cell.shown(), is_gap=is_gap, is_idle=is_idle))

    def _counts(self, column: Column, cells: list[Cell]) -> dict[Cell, Node]:
        found: dict[Cell, Node] = {}
        for cell in cells:
            times = _TIMES.fullmatch(cell.text)
            number = int(times[1] or times[2]) if times else looks.value_of(cell.text)
            number = 0 if looks.DASH.fullmatch(cell.text) else number
            if type(number) is int:
                found[cell] = _plain(number, cell.shown())
            elif column.read_as == "calculation" or looks.is_calculation(cell.text) or _may_be_name(cell):
                found[cell] = _calculation(cell.shown())
            else:
                message = f"`{brief(cell.text)}` is not a whole number, so it cannot say how many there are"
                help = "write a number, or start a calculation with `=`, as in `=player_count + 1`"
                self.findings.add(looks.unclear_number(cell) or about(cell, "wrong-type", message, help))
        return found

    def _numbers(self, column: Column, cells: list[Cell]) -> dict[Cell, Node] | None:
        """None unless it is a column of numbers or of truths. Names among them are the compiler's matter."""
        values = {cell: _as_value(cell.shown()) for cell in cells}
        unclear = {cell: fault for cell in cells if (fault := looks.unclear_number(cell))}
        words = [cell for cell, value in values.items() if isinstance(value, Shown) and cell not in unclear]
        if not unclear and all(isinstance(value.value, str) for value in values.values()):
            self._note_text(words, is_mostly_numbers=False)
            return None
        if not self._are_strays(words, numbers=len(cells) - len(words)):
            return None
        odd = [cell for cell in words if not _may_be_name(cell)]
        for cell, fault in unclear.items():
            self.findings.refuse(cell, [fault])
        is_truths = any(type(value.value) is bool for value in values.values())
        for cell in odd:
            expected = "true or false" if is_truths else "a number"
            message = (
                f"`{brief(cell.text)}` is not {expected}, as the rest of `{brief(column.heading.text)}` is"
            )
            help = (
                f"write {expected} or a dash, or start a calculation with `=`\n"
                f"to keep the column as it is shown, say `text_columns: [{column.reference}]` in the ruleset"
            )
            self.findings.refuse(cell, [about(cell, "wrong-type", message, help)])
        refused = {*odd, *unclear, *(cell for cell in words if cell.row in self.findings.idle_rows)}
        return {cell: value for cell, value in values.items() if cell not in refused}

    def _are_strays(self, words: list[Cell], numbers: int) -> bool:
        """A few words among numbers are slips. More are meant, as among the ranks from 2 to ace."""
        live = [cell for cell in words if cell.row not in self.findings.idle_rows]
        odd = [cell for cell in live if not _may_be_name(cell)]
        is_meant = len(odd) > max(2, (numbers + len(words)) // 10) or any(
            looks.FRACTION_OR_CODE.fullmatch(cell.text) or looks.MARKED_TEXT.fullmatch(cell.text)
            for cell in odd
        )
        if (numbers > len(live) and not is_meant) or all(
            looks.NO_VALUE.fullmatch(cell.text) for cell in live
        ):
            return True
        self._note_text(odd, is_mostly_numbers=numbers > len(live))
        return False

    def _note_text(self, words: list[Cell], is_mostly_numbers: bool) -> None:
        if words and (is_mostly_numbers or all(looks.WITH_UNIT.fullmatch(cell.text) for cell in words)):
            message = f"`{brief(words[0].text)}` is not a whole number, so its whole column is read as text"
            help = "rules can show and compare text, but cannot calculate with it"
            self.findings.add(about(words[0], "text-column", message, help, "note"))

    def _without_prose(self, cells: list[Cell]) -> list[Cell]:
        """Among steps, a sentence is an effect that its author has yet to write as steps."""
        if not any(looks.STEPS.match(cell.text) for cell in cells):
            idle = self.findings.idle_rows
            return [
                cell
                for cell in cells
                if cell.row not in idle or _starts_as_list(cell) or " " not in cell.text
            ]
        for cell in cells:
            if _BARE_STEP.match(cell.text) or (
                cell.text.startswith("{") and looks.STEPS.match(f"[{cell.text}")
            ):
                help = f"put them in square brackets: `[{brief(cell.text)}]`"
                self.findings.refuse(cell, [about(cell, "wrong-type", "steps are written as a list", help)])
        return [
            cell
            for cell in cells
            if _starts_as_list(cell) or (_may_be_name(cell) and cell.row not in self.findings.idle_rows)
        ]

    def _lists(self, cells: list[Cell], otherwise: Callable[[Cell], Node]) -> dict[Cell, Node]:
        found: dict[Cell, Node] = {}
        for cell in cells:
            try:
                found[cell] = (
                    parse_cell(cell, self.findings.warnings) if _starts_as_list(cell) else otherwise(cell)
                )
            except RulesetError as refusal:
                if refusal.diagnostics[0].code == "too-many-values":
                    raise
                self.findings.refuse(cell, refusal.diagnostics)
            else:
                self.nodes += count_nodes(found[cell])
                if self.nodes > limits.YAML_NODES:
                    raise too_many_values(cell.span)
        return found

    def _words(self, cell: Cell) -> Node:
        """`Beast, Night Hunter` is two."""
        whole, words = cell.shown(), []
        for part in re.finditer(r"[^,;|/\s][^,;|/\n]*", cell.text):
            text = part[0].strip()
            name = text if text in self.ids else as_name(text) or text
            words.append(Scalar(name, name, whole.span_of(part.start(), part.start() + len(text))))
        return ListNode([*words], cell.span)


def _says_unwritten(cell: Cell) -> bool:
    """Among texts and words, `?` and `todo` may be meant."""
    return cell.text[:2].isupper() and looks.UNWRITTEN.fullmatch(cell.text) is not None


def _may_be_name(cell: Cell) -> bool:
    return (
        cell.text.isidentifier()
        and cell.text == cell.text.lower()
        and not looks.NO_VALUE.fullmatch(cell.text)
    )


def _starts_as_list(cell: Cell) -> bool:
    return cell.text.startswith(("[", "- "))


def _are_lists(cells: list[Cell]) -> bool:
    """Card text is full of brackets too, as in `[Action] Draw a card` and `[b]Hew[/b]`."""
    if any(looks.STEPS.match(cell.text) for cell in cells):
        return True
    others = [cell for cell in cells if not looks.LIST.fullmatch(cell.text)]
    are_items = all(re.fullmatch(r"=.*|[-+]?\w+", cell.text) for cell in others)
    return len(others) < len(cells) and (are_items or 2 * len(others) < len(cells))


def _with_items_as_shown(node: Node) -> Node:
    if not isinstance(node, ListNode) or any(isinstance(each, MapNode) for each in node):
        return node
    return ListNode(
        [
            _as_shown_or_calculation(Shown(each.value, each.text, each.span, each.locate))
            if isinstance(each, Scalar) and isinstance(each.value, str)
            else each
            for each in node
        ],
        node.span,
    )


def _as_value(shown: Shown) -> Scalar:
    value = looks.value_of(shown.text)
    return _as_shown_or_calculation(shown) if value is None else _plain(value, shown)


def _plain(value: int, shown: Shown) -> Scalar:
    return Scalar(value, str(value).lower(), shown.span, lambda *_: shown.span)


def _as_shown_or_calculation(shown: Shown) -> Scalar:
    if looks.is_calculation(shown.text):
        return _calculation(shown)
    value = looks.value_of(shown.text)
    return _as_shown(shown) if value is None else replace(shown, value=value)


def _as_shown(shown: Shown) -> Shown:
    if marked := looks.MARKED_TEXT.fullmatch(shown.text):
        text = marked[2] or marked[1].replace('""', '"')
        return Shown(text, text, shown.span, lambda *_: shown.span, is_text=True)
    return shown


def _calculation(shown: Shown) -> Scalar:
    if (value := looks.value_of(shown.text)) is not None:
        return _plain(value, shown)
    text = shown.text.removeprefix("=").lstrip() or shown.text
    skip = len(shown.text) - len(text)
    return Scalar(text, text, shown.span, lambda start, end: shown.span_of(start + skip, end + skip))
