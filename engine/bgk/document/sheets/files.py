"""From the bytes of a CSV file or a workbook to the text of one sheet, which is all that a save keeps."""

from __future__ import annotations

from bgk.diagnostics import Diagnostic, Source, error
from bgk.document.disk import WORKBOOKS
from bgk.document.nodes import MapNode
from bgk.document.text import clean, decode, refuse_large

_CURE = (
    "save it as UTF-8: in Excel, choose Save As and then CSV UTF-8\n"
    "or state its encoding in the ruleset: `{{file: {}, encoding: ...}}`, such as `windows-1252`"
)


def sheet_text(name: str, suffix: str, data: bytes, said: MapNode, warnings: list[Diagnostic]) -> Source:
    """A workbook's sheet is named as in `cards.xlsx[Spells]`."""
    is_workbook = suffix.lower() in WORKBOOKS
    for key in ("encoding", "separator") if is_workbook else ("sheet",):
        if key in said:
            message = f"`{key}` is only for {'CSV files' if is_workbook else 'workbooks'}"
            raise error("unknown-key", message, said.keys[key].span, "remove it")
    if is_workbook:
        from bgk.document.sheets.workbooks import read_sheet  # most games have no use for its imports

        source = read_sheet(name, data, said, warnings)
        refuse_large(source.name, len(source.text))
        return clean(source)
    if "encoding" not in said:
        return decode(name, data, _CURE.format(said.text("file")))
    stated = said.scalar("encoding")
    try:
        source = decode(name, data, "state the encoding that it has, or save it as UTF-8", stated.text)
    except LookupError:
        help = "write one such as `windows-1252`, `windows-1251`, `mac-roman`, `shift-jis` or `utf-16`"
        raise error("wrong-encoding", f"no encoding is called `{stated.text}`", stated.span, help) from None
    as_utf_8 = data.decode(errors="replace")
    if (
        not data.isascii()
        and "\ufffd" not in as_utf_8
        and "\0" not in as_utf_8
        and clean(Source(name, as_utf_8)) != source
    ):
        message = f"`{name}` is written in UTF-8, which `{stated.text}` would garble"
        raise error("wrong-encoding", message, stated.span, "remove `encoding`")
    return source
