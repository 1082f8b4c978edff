"""A workbook's value as its format shows it: dates, percentages, decimal places and leading zeros.

Currency signs and the marks between thousands are left off, so that a price stays a number.
"""

from __future__ import annotations

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal

_ASIDES = re.compile(r'\[[^\]]*\]|"[^"]*"|[\\_*].')
_DATE_PART = re.compile(r'\[[^\]]*\]|"([^"]*)"|\\(.)|(y+|m+|d+)', re.IGNORECASE)
_DIGITS = re.compile(r"[#,]*(0[0,]*)(?:\.(0{0,15})(#*))?")
_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


def as_shown(value: object, code: str) -> str:
    code = code.partition(";")[0]
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(Decimal(f"{value:.15g}"), _ASIDES.sub("", code))
    if isinstance(value, time):
        value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds or "s" in code else "")
    if (
        isinstance(value, date)
        and not isinstance(value, datetime)
        and re.fullmatch("[^hHsS]+", _ASIDES.sub("", code))
    ):
        return _DATE_PART.sub(lambda part: part[1] or part[2] or _date_part(value, part[3] or ""), code)
    return str(value)


def _number(number: Decimal, code: str) -> str:
    sign = "%" if "%" in code else ""
    number *= 100 if sign else 1
    digits = None if re.search("[Ee/]", code) else _DIGITS.search(code)
    if not digits or digits[3] or not number.is_finite() or abs(number) >= 10**12:
        return f"{number.normalize():f}{sign}"
    places = len(digits[2] or "")
    number = number.quantize(Decimal(10) ** -places, ROUND_HALF_UP) + 0  # the sum turns -0 into 0
    if number == int(number) and places > 2:  # `1.000` would look like a thousand
        number, places = Decimal(int(number)), 0
    return f"{number:0{digits[1].count('0') + bool(places) + places}f}{sign}"


def _date_part(day: date, code: str) -> str:
    letter, length = code[:1].lower(), len(code)
    if letter == "y":
        return str(day.year) if length > 2 else f"{day.year % 100:02}"
    if letter == "m" and length > 2:
        return _MONTHS[day.month - 1][: 3 if length == 3 else None]
    if letter == "d" and length > 2:
        return day.strftime("%a" if length == 3 else "%A")
    return f"{day.month if letter == 'm' else day.day:0{length}}" if letter else ""
