"""Which language a person wants, going by their computer or their browser."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable, Sequence

_WEIGHT = re.compile(r";\s*q\s*=\s*(\d(?:\.\d*)?)")


def best_language(wanted: Iterable[str], offered: Sequence[str]) -> str:
    """The first that is wanted and offered, so that `fr_CA.UTF-8` finds `fr`; else the first offered."""
    known = {code.lower(): code for code in offered}
    for each in wanted:
        code = re.split(r"[.@]", each.strip())[0].replace("_", "-").lower()
        main = code.partition("-")[0]
        relatives = (other for other in known if other.partition("-")[0] == main)
        if found := next((other for other in (code, main, *relatives) if other in known), None):
            return known[found]
    return offered[0]


def locale_languages() -> list[str]:
    """In the order that gettext reads them. Only front ends ask this: the Python API never does."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if locale.partition(".")[0] in ("C", "POSIX"):
        return []
    return [each for each in (*os.environ.get("LANGUAGE", "").split(":"), locale or _of_windows()) if each]


def _of_windows() -> str:
    if sys.platform != "win32":
        return ""
    import ctypes
    import locale

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")


def browser_languages(accept_language: str) -> list[str]:
    """From an `Accept-Language` header, the most wanted first."""
    weights = {
        each.partition(";")[0].strip(): float(weight[1]) if (weight := _WEIGHT.search(each)) else 1.0
        for each in accept_language.split(",")
    }
    return sorted((code for code in weights if code and weights[code]), key=lambda code: -weights[code])
