"""Why YAML did not parse, in the author's terms.

A parser often stops a line or two past the mistake. So each guess is tried: it is believed only if, with
its patch applied, parsing gets further. The patch then lets the search go on to the next mistake.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from bgk.diagnostics import Diagnostic, Source
from bgk.document.text import span_at, with_plain_spaces
from bgk.document.yaml_events import Unreadable, first_stop
from bgk.document.yaml_repairs import NO_DASH, Repair, open_bracket, open_quote, repairs

_BLOCK_HEADER = re.compile(r"( *+(?:- ++)*+)\w.*: +([|>])[-+]? *(?:#.*)?")
_MOST_REPAIRS = 10
_MOST_GUESSES = 12
_LETTERS_TO_REREAD = 200_000
_LONGEST_LINE = 2000
_LINES_BACK = 200


def explain(source: Source, stop: Unreadable) -> tuple[list[Diagnostic], str]:
    """The mistakes, and the text with as many of them patched over as could be."""
    text = with_plain_spaces(source.text)
    faults = []
    for rounds_left in reversed(range(min(_MOST_REPAIRS, 1 + _LETTERS_TO_REREAD // len(text)))):
        repair = _diagnose(text, stop)
        span = span_at(source, repair.start, repair.end)
        faults.append(Diagnostic(repair.code, repair.message, span, repair.help))
        text = repair.apply(text)
        following = first_stop(text) if repair.patch and rounds_left else None
        if following is None:
            break
        stop = following
    return faults, text


def _diagnose(text: str, stop: Unreadable) -> Repair:
    if "escape" in stop.problem:
        start = max(0, text.rfind("\\", 0, stop.at + 1))
        help = "write it twice, `\\\\`, or put the text in 'single quotes'"
        return Repair(
            "bad-escape", "inside double quotes, `\\` starts a special code", help, start, start + 2, ""
        )
    lines = list(islice(_lines_back(text, stop.at), _LINES_BACK))
    if lines and text.startswith("```", lines[0][0]):
        start, end = lines[0]
        message = "this line marks code in a chat or on a web page, and is not part of the file"
        return Repair("extra-mark", message, "remove it", start, end, " " * (end - start))
    quotes = (open_quote(text, start, end) for start, end in lines if end - start < _LONGEST_LINE)
    for repair in islice(filter(None, quotes), 2):
        if _helps(repair, text, stop):
            return repair
    in_brackets = "flow" in stop.problem
    if certain := (in_brackets and open_bracket(text, stop.began)) or _ragged_block(text, lines):
        return certain
    in_brackets = in_brackets and "\n" in text[stop.began : stop.at]
    suspects = dict.fromkeys([*lines[:1], *islice(_lines_back(text, stop.began), 1), *lines[1:2]])
    for start, end in suspects:
        guesses = repairs(text, start, end, in_brackets) if end - start < _LONGEST_LINE else ()
        for repair in islice(guesses, _MOST_GUESSES if len(text) < _LETTERS_TO_REREAD else 2):
            if _helps(repair, text, stop):
                return repair
    return _last_resort(text, stop, lines)


def _helps(repair: Repair, text: str, stop: Unreadable) -> bool:
    after = first_stop(repair.apply(text))
    if after is None:
        return True
    if "simple key" in after.problem:  # reported only once the parser has moved on
        after.at = after.began
    reached = stop.began if stop.at >= len(text) or "simple key" in stop.problem else stop.at
    if after.at <= max(reached, repair.end):
        return False
    is_same_line = "\n" not in text[reached : after.at]
    return not is_same_line or repair.start <= reached <= repair.end


def _lines_back(text: str, offset: int) -> Iterator[tuple[int, int]]:
    """The stretch of the line at that offset and of each one above, but for blanks and comments."""
    end = text.find("\n", offset)
    end = len(text) if end < 0 else end
    while end > 0:
        start = text.rfind("\n", 0, end) + 1
        if text[start:end].strip()[:1] not in ("", "#"):
            yield start, end
        end = start - 1


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _indents_below(text: str, offset: int, margin: int) -> list[int]:
    """Of the rest of a block."""
    indents = (_indent(each) for each in text[offset:].split("\n", _LINES_BACK) if each.strip())
    return list(takewhile(lambda indent: indent > margin, indents))


def _ragged_block(text: str, lines: list[tuple[int, int]]) -> Repair | None:
    """A drawing under `|` whose first row is not its leftmost, as on a hex map."""
    indents: list[int] = []
    for start, end in lines:
        header = _BLOCK_HEADER.fullmatch(text[start:end][:_LONGEST_LINE])
        if header and indents:
            step = min(indents + _indents_below(text, lines[0][1], len(header[1]))) - len(header[1])
            if not 0 < step <= 9 or indents[0] >= indents[-1]:
                return None
            message = f"this line starts further left than the first line under `{header[2]}`"
            help = f"line them up, or write `{header[2]}{step}` to say that the block is indented by {step}"
            return Repair("bad-indent", message, help, lines[0][0] + indents[0], lines[0][1], "")
        indents.append(_indent(text[start:end]))
    return None


def _last_resort(text: str, stop: Unreadable, lines: list[tuple[int, int]]) -> Repair:
    at = min(stop.at, len(text.rstrip()) - 1)
    if "quoted scalar" in stop.problem:
        help = "end the text with the same kind of quote"
        return Repair("unclosed-quote", "this quote is never closed", help, stop.began, stop.began + 1, "")
    if "flow" in stop.problem:
        help = "end each item with a comma, and put quotes round any that holds punctuation"
        return Repair("yaml-syntax", "this does not fit in the brackets around it", help, at, at + 1, "")
    if len(lines) > 1:
        line, *above = (text[start:end] for start, end in lines)
        start, end = lines[0][0] + _indent(line), lines[0][0] + len(line.rstrip())
        if at == start or (_indent(line) > _indent(above[0]) and "mapping values" in stop.problem):
            return Repair(*_misplaced(line, above), start, end, "")
    help = "write each line as `key: value` or `- item`, and put quotes round text that holds punctuation"
    return Repair("yaml-syntax", "this line cannot be understood", help, at, at + 1, "")


def _misplaced(line: str, above: list[str]) -> tuple[str, str, str]:
    indent, is_item = _indent(line), line.lstrip().startswith("-")
    level = next((row for row in above if _indent(row) <= indent), "")
    if _indent(level) == indent and level.lstrip().startswith("-") != is_item:
        if is_item:
            help = "remove the dash, or indent it under the key of its list"
            return "bad-indent", "this item of a list stands among keys", help
        return "missing-dash", NO_DASH, "start it with `- `, or indent it to join the item above"
    is_second = len(above) > 1 and above[1].rstrip().endswith(":") and _indent(above[0]) > _indent(above[1])
    doubt = (
        "\nif this line is right, check the indentation and the dash of the line above" if is_second else ""
    )
    if indent > len(above[0]) - len(above[0].lstrip(" -")):
        help = "line it up with the key above; only a key with nothing after its colon has lines under it"
        return "bad-indent", "this line is indented too far", help + doubt
    help = "indent it exactly as far as the lines that it belongs with"
    return "bad-indent", "this line does not line up with those above it", help + doubt
