"""The places that a walk can reach, and the ways there, as a page shows them."""

from __future__ import annotations

from bgk.driver.walks import Walks, Way, needs_asking, walks_of
from bgk.messages import Phrase, Wording
from bgk.play.state import State, position_of
from bgk.web.messages import Json


def ways(state: State, seat: str, decision: Json, wording: Wording) -> list[Json]:
    places = {each.name: each for each in position_of(state).stage.catalog.places}

    def shown(walks: Walks, way: Way) -> Json:
        by = [places[each] for each in way.places[:-1]]
        return {
            "places": way.places,
            "label": wording.sentence(Phrase("driver-way", places=by)) if by else "",
            "incidents": [each.place for each in way.incidents],
            "news": " ".join(walks.told(way)) or wording.say("driver-way-clear"),
        }

    return [
        {
            "action": walks.action,
            "origin": walks.origin,
            "place": place,
            "title": wording.words(places[place]),
            "question": needs_asking(found)
            and wording.sentence(Phrase("driver-which-way", count=len(found), place=places[place])),
            "ways": [shown(walks, each) for each in (found if needs_asking(found) else found[:1])],
        }
        for walks in walks_of(state, seat, decision, wording)
        for place, found in walks.reach.items()
    ]
