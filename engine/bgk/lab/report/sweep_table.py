"""A sweep's variants side by side, for the terminal and the page."""

from __future__ import annotations

from bgk.diagnostics import printable
from bgk.lab.data import Data
from bgk.lab.report import sections
from bgk.lab.report.cards import WAYS
from bgk.lab.report.sections import Section, tracked_parts
from bgk.lab.report.targets import mean_of, shares
from bgk.lab.wording import counted, listed, mean_with_interval, percent, with_interval

_MOST_CARDS = 3


def headline(data: Data) -> str:
    played = sum("error" in each or each["games"] == data["games_wanted"] for each in data["variants"])
    short = f" (stopped short of {data['variants_wanted']:,})" if played < data["variants_wanted"] else ""
    games, bots = counted(data["games_wanted"], "game"), listed(data["bots"])
    variants = counted(played, "variant") + short
    return f"{data['name']}: {variants}, {games} each, played by {bots}, seed {data['seed']}"


def columns(figures: Data) -> dict[str, tuple[float | None, list[float] | None, bool]]:
    """The figures that variants are compared by: each a value, its interval, and whether it is a rate."""
    found: dict[str, tuple[float | None, list[float] | None, bool]] = {}
    if len(figures["seats"]) > 1 and (first := figures["turn_order"].get("1")):
        found["First player wins"] = first["win_rate"], first["interval"], True
    found["Nobody wins"] = figures["draws"]["rate"], figures["draws"]["interval"], True
    length = "rounds" if figures["rounds"]["max"] else "turns"
    found[length.capitalize()] = figures[length]["mean"], figures[length]["interval"], False
    for row in list(figures["bots"].values())[:-1]:
        found[f"{row['title']} wins"] = row["win_rate"], row["interval"], True
    for row in figures.get("cards", {}).get("ranking", ())[:_MOST_CARDS]:
        way, measure = next(each for each in WAYS if each in row), figures["cards"]["judged_by"]
        gain = row[way][measure]
        found[f"{row['title']} {way}: {measure}"] = gain["gain"], gain["interval"], measure == "wins"
    for title, part in tracked_parts(figures):
        if "mean" in part or part["values"].keys() <= {"true", "false"}:
            mean, interval = (part["mean"], part["interval"]) if "mean" in part else mean_of(part)
            found[title] = mean, interval, "values" in part
    return found


def compared(data: Data) -> tuple[list[Data], list[Data], list[str]]:
    """The variants that have figures, their columns, and the headings of those that say anything."""
    played = [each for each in data["variants"] if each.get("finished")]
    cells: list[Data] = [columns(each) for each in played]
    return played, cells, list(dict.fromkeys(name for row in cells for name in row if row[name][0]))


def section(data: Data) -> Section:
    played, cells, names = compared(data)
    rows = []
    for each, row in zip(played, cells, strict=True):
        texts = {
            name: (with_interval if is_rate else mean_with_interval)(*value)
            for name, (*value, is_rate) in row.items()
        }
        fair = each["fair_share"]
        who, worst = max(shares(each), key=lambda pair: round(abs(pair[1]["win_rate"] - fair), 9))
        furthest = f"{who}: {percent(worst['win_rate'])}, not {percent(fair)}"
        rows.append([*each["set"].values(), *(texts.get(name, "-") for name in names), furthest])
    axes = list(played[0]["set"]) if played else []
    return Section("variants", [*axes, *names, "Furthest from a fair share"], rows)


def as_text(data: Data) -> str:
    table = section(data)
    parts = [headline(data), sections.as_text(table) if table.rows else "", "\n".join(data["findings"])]
    return printable("\n\n".join(filter(None, parts)))
