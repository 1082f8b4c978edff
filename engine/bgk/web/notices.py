"""What stays above a table after an edit or an upgrade."""

from __future__ import annotations

from bgk.driver.driver import Driver
from bgk.messages import Phrase, Wording
from bgk.play.game import Game
from bgk.web.messages import Json


def held(driver: Driver, seats: list[str], wording: Wording) -> Json | None:
    """The moves that an edit holds back. The first is named only where it can tell no secret."""
    if not (hold := driver.hold):
        return None
    count, total = len(driver.match.moves), len(hold.whole.moves)
    is_open = [hold.refused.seat] == seats or not (
        driver.match.game.has_secrets() or hold.whole.game.has_secrets()
    )
    move, reason = (
        driver.match.state.spelling(wording).write(str(hold.refused)),
        wording.sentence(hold.reason),
    )
    news = Phrase("server-held", number=count + 1, total=total)
    text = wording.words(
        Phrase("server-held-because", **news.args, move=move, reason=reason) if is_open else news
    )
    return {"text": text, "count": total - count}


def set_aside(driver: Driver, wording: Wording) -> Json | None:
    """The moves of an earlier bgk that no longer fit."""
    if not (aside := driver.match.set_aside):
        return None
    return {
        "text": aside.told(wording),
        "after": aside.after,
        "moves": None if driver.match.game.has_secrets() else aside.moves,
    }


def new_warnings(edited: Game, before: Game) -> list[str]:
    known = {(each.code, each.message) for each in before.warnings} if edited.warnings else ()
    return [str(each) for each in edited.warnings if (each.code, each.message) not in known]
