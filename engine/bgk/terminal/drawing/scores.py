"""A campaign's score sheet, and the standings at the end of a game."""

from __future__ import annotations

from bgk.terminal.drawing.looks import Data, Looks
from bgk.terminal.text import BOLD, DIM, PLAIN, Line, capital, joined, tabled, widest


def sheet(looks: Looks, campaign: Data, width: int) -> list[Line]:
    if not campaign["scored"]:
        return _record(looks, campaign, width)
    rows = [[Line(capital(campaign["score"]), BOLD), *map(looks.seat, looks.seats)]]
    for adventure in (each for each in campaign["adventures"] if not each["interlude"]):
        result, title = None if adventure["retried"] else adventure["result"], adventure["title"]
        scores = [Line(str(result["scores"][seat])) if result else Line("·", DIM) for seat in looks.seats]
        title = looks.say("terminal-retried", title=title) if adventure["retried"] else title
        rows.append([Line(title, PLAIN if result else DIM), *scores])
    rows.append(
        [
            Line(looks.say("terminal-total"), BOLD),
            *(Line(str(campaign["totals"][seat]), BOLD) for seat in looks.seats),
        ]
    )
    if widest(tabled(rows)) + 2 > width:
        room = max(3, (width - 12) // len(looks.seats) - 2)
        rows = [[title, *(each.cut(room) for each in rest)] for title, *rest in rows]
        room = max(5, width - 4 - widest(tabled([row[1:] for row in rows])))
        rows = [[title.cut(room), *rest] for title, *rest in rows]
    *body, total = tabled(rows, numbers_from=1)
    return ["  " + line for line in (*body, Line("─" * total.width, DIM), total)]


def _record(looks: Looks, campaign: Data, width: int) -> list[Line]:
    """Where nothing is added up: how each adventure went."""

    def outcome(result: Data | None) -> Line:
        if not result:
            return Line("·", DIM)
        if 0 < len(result["winners"]) < len(looks.seats):
            return joined(map(looks.seat, result["winners"]))
        return Line(looks.say("terminal-won" if result["winners"] else "terminal-not-won"))

    rows = [
        [Line(each["title"]).cut(width // 2), outcome(each["result"])]
        for each in campaign["adventures"]
        if not each["interlude"]
    ]
    return ["  " + line for line in tabled(rows)] if rows else []


def standings(looks: Looks, result: Data) -> list[Line]:
    ranks, scores, winners = result["ranks"], result["scores"], result["winners"]
    verdict = looks.say("terminal-winners", winners=[looks.named("player", seat) for seat in winners])
    lines = [Line(verdict, looks.seat_style(winners[0]) if len(winners) == 1 else BOLD)]
    has_scores = not set(scores.values()) <= {0, 1}
    if has_scores or len(set(ranks.values())) > 2:
        rows = [
            [
                Line(looks.say("terminal-rank", rank=ranks[seat]), DIM),
                looks.seat(seat),
                Line(str(scores[seat]) if has_scores else ""),
            ]
            for seat in sorted(ranks, key=ranks.__getitem__)
        ]
        lines += ["  " + line for line in tabled(rows, numbers_from=2)]
    return lines
