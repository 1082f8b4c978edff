"""A campaign's score sheet, and the standings at the end of a game."""

from __future__ import annotations

from bgk.terminal.drawing.looks import Data, Looks
from bgk.terminal.text import BOLD, DIM, PLAIN, Line, capital, tabled, widest


def sheet(looks: Looks, campaign: Data, width: int) -> list[Line]:
    rows = [[Line(capital(campaign["score"]), BOLD), *map(looks.seat, looks.seats)]]
    for adventure in campaign["adventures"]:
        result = adventure["result"]
        scores = [Line(str(result["scores"][seat])) if result else Line("·", DIM) for seat in looks.seats]
        rows.append([Line(adventure["title"], PLAIN if result else DIM), *scores])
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
