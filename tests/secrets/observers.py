"""A brute-force model of what a seat can know: all that is true in every history that looks the same to it.

Histories that differ in public never look the same again. So a trial picks one line of public events, and
follows every deal, secret choice and blind pick that fits it.
"""

import random
from collections import Counter
from itertools import permutations
from typing import NamedTuple

import bgk
from bgk.play.state import position_of

MOST_HISTORIES = 120  # a line ends once it has more
SAMPLED = 2  # groups, for each seat after each action


class History(NamedTuple):
    state: bgk.State
    zones: dict
    observed: dict  # by seat, with None for a spectator

    def __str__(self):
        return ", ".join(str(move) for move in self.state.history)


def truth(state):
    """The faces in each zone, from the top."""
    stage, cells = position_of(state)
    faces, places = stage.catalog.faces, stage.catalog.places
    out = (n for n in range(1, len(stage.catalog.first_faces)) if not stage.layout.at.read(cells, n))

    def named(pieces):
        return tuple(faces[stage.face_seen(cells, each, None)].name for each in pieces)

    return {places[n].name: named(stage.pieces_in(cells, n)) for n in range(1, len(places))} | {
        "out": tuple(sorted(named(out)))
    }


def outcomes(state, drawn=()):
    """Every way in which chance can go on, up to the next decision."""
    if not state.is_chance:
        yield state, drawn
    for move in state.legal_moves() if state.is_chance else ():
        yield from outcomes(after(state, move), (*drawn, str(move).split()[-1]))


def after(state, move):
    state = state.copy()
    state.apply(move)
    return state


def in_sight(zones, seat):
    return tuple(
        faces if zone in ("table", "out", f"{seat}.hand") else len(faces) for zone, faces in zones.items()
    )


def openings(game):
    for state, _ in outcomes(bgk.load_text(game.text()).start()):
        zones = truth(state)
        yield History(state, zones, {seat: in_sight(zones, seat) for seat in (*game.seats, None)})


def sequels(game, history, name):
    """Each history that follows by this action, with what each seat has observed of it."""
    before, action = history.state, game.actions.get(name)
    (me,) = before.to_move
    rival = game.seats[(game.seats.index(me) + 1) % len(game.seats)]

    def named(word):
        return word.replace("me", me, 1) if word.startswith("me") else word.replace("rival", rival)

    for move in before.legal_moves():
        verb, _, pick = str(move).partition(" ")
        if verb != name:
            continue
        # All see where a finger points in a pile. Of a hand, they see only whether the pick is blind.
        gesture = pick if pick.startswith("pile") or (action and action.choose == "table") else "." in pick
        for state, drawn in outcomes(after(before, move)):
            zones, told, audience = truth(state), None, ()
            if action and action.tells:
                audience = history.observed if action.to == "all" else [named(action.to)]
                if action.tells == "picked":
                    told = drawn or (_last_unshown(before, named(action.choose)) if "." in pick else (pick,))
                elif action.tells.startswith("me.hand."):
                    told = zones[f"{me}.hand"].count(action.tells.split(".")[-1])
                else:
                    told = zones.get(named(action.tells), (action.tells,))
                if action.whether:
                    fits = tuple(face in action.whether for face in told)
                    told = fits if action.tells == "pile" else sum(fits)
            yield History(
                state,
                zones,
                {
                    seat: (
                        past,
                        pick if seat == me else gesture,
                        in_sight(zones, seat),
                        seat in audience and (told,),
                    )
                    for seat, past in history.observed.items()
                },
            )


def _last_unshown(state, hand):
    """What a blind pick finds when chance has no say."""
    shown = (each["face"] for each in pieces(state.view(*state.to_move), hand) if "somewhere" not in each)
    (face,) = (Counter(truth(state)[hand]) - Counter(shown)).elements()
    return (face,)


def pieces(view, zone):
    if zone == "out":
        return [{"face": face} for face in sorted(Counter(view["spare"]).elements())]
    return view["places"].get(zone, {"pieces": []})["pieces"]


def fits(claim, face):
    return claim["face"] == face if claim["face"] else face in claim.get("could_be", [face])


def false_claims(view, zones):
    """The zones of which the view says something untrue. Another's hand may be in any order."""
    wrong = []
    for zone, faces in zones.items():
        claims = pieces(view, zone)
        is_loose = zone.endswith(".hand") and zone != f"{view['seat']}.hand"
        orders = permutations(faces) if is_loose else [faces]
        if len(claims) != len(faces) or not any(all(map(fits, claims, order)) for order in orders):
            wrong.append(zone)
    return wrong


def offered(state, seat):
    return state.view(seat), sorted(str(move) for move in state.legal_moves(seat)) if seat else []


def check_views(seat, group, tally):
    first, shown = group[0], offered(group[0].state, seat)
    for history in group[1:]:
        assert offered(history.state, seat) == shown, f"{seat} tells apart\n{first}\n{history}"
    for history in group:
        assert not false_claims(shown[0], history.zones), f"{seat} is misled\n{history}"
    if len(group) > 1:
        tally["groups"] += 1
        claims = (each for zone in first.zones for each in pieces(shown[0], zone))
        tally.update(key for each in claims for key in ("somewhere", "could_be") if key in each)


def check_samples(game, seat, group, rng, tally):
    first, seed, guesses = rng.choice(group), rng.random(), []
    shown = offered(first.state, seat)
    for history in (first, rng.choice(group)):
        sample = history.state.sample(seat, random.Random(seed))
        zones = truth(sample)
        assert offered(sample, seat) == shown, f"a sample looks different to {seat}\n{history}"
        assert Counter(sum(zones.values(), ())) == game.deck, f"a sample changes the cards\n{history}"
        assert not false_claims(shown[0], zones), f"a sample is impossible for {seat}\n{history}"
        guesses.append(zones)
        tally["samples"] += 1
    assert guesses[0] == guesses[1], f"the samples of {seat} depend on the truth\n{first}\n{history}"


def check(game, histories, rng, tally):
    tally["histories"] += len(histories)
    for seat in (*game.seats, None):
        groups = {}
        for history in histories:
            groups.setdefault(history.observed[seat], []).append(history)
        for group in groups.values():
            check_views(seat, group, tally)
        for group in rng.sample(list(groups.values()), min(SAMPLED, len(groups))):
            check_samples(game, seat, group, rng, tally)


def follow_a_line(game, histories, length, rng, tally):
    """Raises if a seat is ever told more than it has observed. `tally` counts what was compared."""
    for _ in range(length):
        name = rng.choice(
            sorted({str(move).split()[0] for move in rng.choice(histories).state.legal_moves()})
        )
        histories = [sequel for each in histories for sequel in sequels(game, each, name)]
        public = rng.choice(histories).observed[None]
        histories = [each for each in histories if each.observed[None] == public]
        if len(histories) > MOST_HISTORIES:
            return
        if name != "wait":
            check(game, histories, rng, tally)


def follow_all(game, names):
    """Checks every history of these actions, whatever happens in public."""
    histories, tally = list(openings(game)), Counter()
    for name in names.split():
        histories = [sequel for each in histories for sequel in sequels(game, each, name)]
        check(game, histories, random.Random(0), tally)
    return histories
