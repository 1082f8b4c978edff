"""The terminal itself, or the pipes that stand in for it."""

from __future__ import annotations

import codecs
import contextlib
import getpass
import os
import shutil
import sys
import unicodedata
from collections.abc import Callable, Iterable
from itertools import groupby
from types import ModuleType
from typing import TextIO

import click

from bgk.diagnostics import cells, printable
from bgk.messages import Phrase, Wording, fold
from bgk.terminal.colours import terminal_colour
from bgk.terminal.text import PLAIN, Line, Style, trimmed

# Each sign that we draw with has a stand-in of the same width.
ASCII_SIGNS = str.maketrans("·─│┌┐└┘◆▶↑↓→…×•\u00a0", ".-|++++#>^v>~x+ ")  # noqa: RUF001
ASCII_SIGNS |= str.maketrans("━┃┗┏┣┛┻┓┫┳╋═║╚╔╠╝╩╗╣╦╬├┴┤┬┼", "-|+++++++++=!" + "+" * 14)
ASCII_SIGNS |= dict.fromkeys(range(0x2800, 0x2900), ord("."))
ASCII_SIGNS |= str.maketrans("\u00ab\u00bb\u00b0\u0153", '""oo')
_NARROWEST, _WIDEST, _LONGEST_ANSWER = 20, 120, 1000
_CLEAR, _SECOND_PAGE, _FIRST_PAGE = "\x1b[H\x1b[2J", "\x1b[?1049h", "\x1b[?1049l"


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


class Leaving(Exception):
    """The player asked to stop."""


class Screen:
    """One with no output shows nothing. `wording` is that of whoever is reading it now."""

    def __init__(self, output: TextIO | None, keyboard: TextIO | None) -> None:
        self._output, self._keyboard = output, keyboard
        self.is_terminal = is_terminal(output)
        self.is_live = self.is_terminal and is_terminal(keyboard)
        self._obeys_codes = self.is_terminal and os.environ.get("TERM") != "dumb" and not _is_old_console()
        wants_colour = self._obeys_codes or bool(os.environ.get("FORCE_COLOR"))
        self._has_colour = wants_colour and not os.environ.get("NO_COLOR")
        self._encoding = getattr(output, "encoding", None) or "utf-8"
        self.has_icons = self._obeys_codes and self._encoding.lower().startswith("utf")
        self.can_hide = self.is_live and self._obeys_codes
        self.rows_written = 0
        self.wording = Wording()
        self.completions: Callable[[], Iterable[str]] = list
        self._editor: ModuleType | None = None
        self._is_after_gap = True

    @property
    def width(self) -> int:
        """Asked afresh each time, since a window can be resized."""
        return min(max(self._size().columns, _NARROWEST), _WIDEST)

    @property
    def height(self) -> int:
        return self._size().lines

    def show(self, lines: Iterable[Line], indent: int = 0) -> None:
        width = self.width
        rows = [trimmed(row) for line in lines for row in trimmed(line).wrapped(width, indent)]
        if rows:
            self._write("".join(self._painted(row) + "\n" for row in rows))
            self.rows_written += len(rows)
            self._is_after_gap = not rows[-1]

    def say(self, text: Phrase | str, style: Style = PLAIN) -> None:
        self.show(Line(each, style) for each in self.wording.words(text).split("\n"))

    def quote(self, text: str, style: Style = PLAIN) -> None:
        """For what must not be wrapped: a command to copy, or source with carets under it."""
        for each in text.split("\n"):
            self._write(self._painted(Line(each, style)) + "\n")
            self.rows_written += 1
        self._is_after_gap = False

    def gap(self) -> None:
        if not self._is_after_gap:
            self.show([Line()])

    def ask(self, prompt: Line, is_secret: bool = False) -> str:
        """Raises EOFError at the end of the input. A secret answer is left on no page but a private one."""
        self.rows_written += 1
        self._is_after_gap = False
        # A Windows console would keep it in a line history, which we cannot clear.
        is_unseen = (
            is_secret and is_terminal(self._keyboard) and (not self.can_hide or sys.platform == "win32")
        )
        read = self._read_unseen if is_unseen else self._read
        try:
            answer = printable(read(prompt)[:_LONGEST_ANSWER].replace("\t", " ").strip())
        except (EOFError, KeyboardInterrupt):
            self._write("\n")
            raise
        if not self.is_live and not is_unseen:
            self._write(self._painted(Line("" if is_secret else answer)) + "\n")
        return answer

    def open_private_page(self) -> None:
        """A terminal's second page has no scrollback, so nothing on it can be found later."""
        self._write(_SECOND_PAGE + _CLEAR)
        self._is_after_gap = True

    def close_private_page(self) -> None:
        self._write(_CLEAR + _FIRST_PAGE)
        if self._editor:
            self._editor.clear_history()

    def _size(self) -> os.terminal_size:
        if self._output and self.is_terminal and "COLUMNS" not in os.environ:
            with contextlib.suppress(OSError, ValueError):
                if all(size := os.get_terminal_size(self._output.fileno())):
                    return size
        return shutil.get_terminal_size() if "COLUMNS" in os.environ else os.terminal_size((80, 24))

    def _read(self, prompt: Line) -> str:
        if self.is_live and self._keyboard is sys.stdin and self._output is sys.stdout:
            self._start_editor()
            try:
                return input(self._writable(str(prompt)))  # line editors miscount a prompt in colour
            except UnicodeDecodeError:
                return "\ufffd"
        self._write(self._painted(prompt))
        try:
            line = self._keyboard.readline() if self._keyboard else ""
        except UnicodeDecodeError:
            return "\ufffd"
        except OSError:
            line = ""
        if not line:
            raise EOFError
        return line

    def _read_unseen(self, prompt: Line) -> str:
        try:
            return getpass.getpass(self._writable(str(prompt)), self._output)
        except UnicodeDecodeError:
            return "\ufffd"

    def _start_editor(self) -> None:
        """Arrow keys, and Tab to finish a move, wherever Python has them."""
        if sys.platform == "win32" or self._editor or not self._obeys_codes:
            return
        try:
            import readline
        except ImportError:
            return
        self._editor = readline
        readline.set_completer_delims("")
        readline.set_completer(self._complete)
        is_libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")

    def _complete(self, typed: str, index: int) -> str | None:
        fitting = [each for each in self.completions() if fold(each).startswith(fold(typed))]
        return fitting[index] if index < len(fitting) else None

    def _painted(self, line: Line) -> str:
        runs = groupby(line.runs, lambda run: run[1] if self._has_colour else PLAIN)
        return "".join(
            _styled(self._writable("".join(text for text, _ in run)), style) for style, run in runs
        )

    def _writable(self, text: str) -> str:
        return text.encode(self._encoding, "bgk-stand-in").decode(self._encoding)

    def _write(self, text: str) -> None:
        if self._output:
            click.echo(text, self._output, nl=False, color=True)


def _styled(text: str, style: Style) -> str:
    if style == PLAIN:
        return text
    colour = terminal_colour(style.colour)
    return click.style(
        text, colour, bold=style.bold or None, dim=style.dim or None, reverse=style.reverse or None
    )


def _is_old_console() -> bool:
    """Such a Windows console prints escape codes as they are, and click no longer translates them."""
    if os.name != "nt":
        return False
    from rich.console import detect_legacy_windows

    return detect_legacy_windows()


def _stand_ins(fault: UnicodeError) -> tuple[str, int]:
    """For a letter that the terminal lacks: ASCII of the same width."""
    assert isinstance(fault, UnicodeEncodeError)
    letter = fault.object[fault.start]
    plain = unicodedata.normalize("NFD", letter.translate(ASCII_SIGNS))[0]
    return plain if plain.isascii() else "?" * cells(letter), fault.start + 1


codecs.register_error("bgk-stand-in", _stand_ins)
