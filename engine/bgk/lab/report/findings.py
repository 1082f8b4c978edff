"""Says in plain words what stands out in the figures, and nothing about what may be luck."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import NormalDist

from bgk.lab.data import Data
from bgk.lab.estimates import wilson
from bgk.lab.wording import counted, listed, percent, with_interval

SKILL_MATTERS = "Skill matters"
_FALSE_ALARMS = 0.002  # for each table, however many rows it has
_GAP_THAT_MATTERS = 0.02
_GAP_AMONG_USERS = 0.10  # wider, since those who are ahead anyway get to use more
_GAMES_TO_CALL_A_RULE_UNUSED = 100
_MOST_NAMED = 5


def findings(data: Data) -> list[str]:
    found = list(_troubles(data))
    if data["finished"]:
        found += [*_fairness(data), *_skill(data), *_outcomes(data), *_users(data)]
    if data["finished"] >= _GAMES_TO_CALL_A_RULE_UNUSED:
        found += _unused(data)
    return found


def _bounds(row: Data, rows: int) -> list[float]:
    """Wider than the interval that is shown: among many rows, one is sure to look odd by luck."""
    return wilson(row["win_rate"] or 0, row["games"], NormalDist().inv_cdf(1 - _FALSE_ALARMS / rows / 2))


def _standing_out(rows: Data, fair: float, gap: float = _GAP_THAT_MATTERS) -> list[Data]:
    """The furthest from the fair share come first, and of two as far the higher."""

    def stands_out(row: Data) -> bool:
        low, high = _bounds(row, len(rows))
        return bool(row["games"]) and not low <= fair <= high and abs(row["win_rate"] - fair) >= gap

    found = filter(stands_out, rows.values())
    return sorted(found, key=lambda row: (-round(abs(row["win_rate"] - fair), 9), -row["win_rate"]))


def _rate(row: Data) -> str:
    return with_interval(row["win_rate"], row["interval"])


def mirrors(rows: Data, others: Data) -> bool:
    """Whether two tables say the same, as seats and turn order do when one seat always starts."""
    first, second = (sorted((row["games"], row["wins"]) for row in each.values()) for each in (rows, others))
    return first == second


def _troubles(data: Data) -> Iterator[str]:
    if data.get("faulty"):
        yield f"{counted(data['faulty'], 'game')} of {data['games']:,} met a fault in the rules."
    if data.get("unfinished"):
        yield f"{counted(data['unfinished'], 'game')} of {data['games']:,} reached the limit on moves."


def _fairness(data: Data) -> Iterator[str]:
    fair, order, seats, starts = data["fair_share"], data["turn_order"], data["seats"], data.get("starts", {})
    against = f"a fair share is {percent(fair)}"
    if odd := _standing_out(order, fair):
        row = order["1"] if order["1"] in odd else odd[0]
        yield f"The {'first' if row is order['1'] else row['title']} player wins {_rate(row)}; {against}."
    if not mirrors(seats, order):
        for row in _standing_out(seats, fair)[:1]:
            yield f"{row['title'][:1].upper()}{row['title'][1:]} wins {_rate(row)}; {against}."
    if not mirrors(starts, seats):
        for row in _standing_out(starts, fair)[:2]:
            yield f"Whoever starts on {row['title']} wins {_rate(row)}; {against}."


def _skill(data: Data) -> Iterator[str]:
    bots = sorted((row for row in data["bots"].values() if row["games"]), key=lambda row: row["win_rate"])
    if len(bots) > 1 and _bounds(bots[-1], 1)[0] > _bounds(bots[0], 1)[1]:
        best, worst = bots[-1], bots[0]
        yield f"{SKILL_MATTERS}: {best['title']} wins {_rate(best)}, and {worst['title']} {_rate(worst)}."


def _outcomes(data: Data) -> Iterator[str]:
    draws, turns = data["draws"], data["turns"]
    if draws["interval"][0] > 0.1:
        yield f"Nobody wins {with_interval(draws['rate'], draws['interval'])} of the games."
    if data["finished"] >= 200 and turns["p95"] >= 3 * turns["median"] > 0:
        usual = counted(turns["median"], "turn")
        yield f"Some games drag: half end within {usual}, but one in twenty takes {turns['p95']:,} or more."
    for row in data.get("trials", {}).values():
        if row["interval"][1] < 0.1 or row["interval"][0] > 0.97:
            rate = with_interval(row["rate"], row["interval"])
            yield f"Players pass {row['title']} in {rate} of their attempts."


def _users(data: Data) -> Iterator[str]:
    fair = data["fair_share"]
    for row in _standing_out(data.get("pieces", {}), fair, _GAP_AMONG_USERS)[:2]:
        yield f"Players who use {row['title']} win {_rate(row)}; a fair share is {percent(fair)}."


def _unused(data: Data) -> Iterator[str]:
    names = [
        *(
            f"the {each['kind']} {each['name']}".replace("objective objective", "objective")
            for each in data.get("unused", ())
        ),
        *(row["title"] for row in data.get("pieces", {}).values() if not row["uses"]),
    ]
    if names:
        more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
        yield f"Never came into play: {listed(names[:_MOST_NAMED] + more)}."
