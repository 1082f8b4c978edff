"""What stands beside the board: each player's things, the shared piles, and a key to the letters."""

from __future__ import annotations

from collections.abc import Mapping

from bgk.terminal.drawing import characters, facts, maps, tracks
from bgk.terminal.drawing.looks import WITHIN_REACH, Data, Looks, alike, held, labelled, terrain_name
from bgk.terminal.text import BOLD, DIM, Line, bare, capital, flowed, joined, ordinal, widest


def draw(looks: Looks, view: Data, width: int, notes: Mapping[str, str]) -> list[Line]:
    """`notes` says who plays each seat."""
    lines = _players(looks, view, width, notes)
    for items in (
        characters.of(looks, view, None),
        [*facts.of(looks, "game", view["variables"]), *_shared(looks, view)],
    ):
        lines += flowed(Line("  "), items, width, 2, "   ") if items else []
    return lines + _dice(looks, view)


def _players(looks: Looks, view: Data, width: int, notes: Mapping[str, str]) -> list[Line]:
    players = [
        (
            _head(looks, view, seat, notes.get(seat, "")),
            _belongings(looks, view, seat),
            characters.of(looks, view, seat),
        )
        for seat in looks.seats
    ]
    if not any(things or pieces for _, things, pieces in players):
        return flowed(Line(), (head for head, _, _ in players), width)
    margin = widest(head for head, _, _ in players) + 2
    lines = []
    for head, things, pieces in players:
        lines += flowed(head.left(margin), things, width, margin if margin <= width // 3 else 4)
        lines += flowed(Line("    "), pieces, width, 4, "   ") if pieces else []
    return lines


def _head(looks: Looks, view: Data, seat: str, note: str) -> Line:
    is_up = not view["result"] and seat in ([view["turn"]] if view["turn"] else view["to_move"])
    return Line("▶ " if is_up else "  ", BOLD) + looks.seat(seat) + Line(f" ({note})" if note else "", DIM)


def _belongings(looks: Looks, view: Data, seat: str) -> list[Line]:
    player, campaign, teams = view["players"][seat], view["campaign"], looks.layout["teams"]
    items = [
        Line(name.replace("_", " "), DIM)
        for name, seats in teams.items()
        if seat in seats and 1 < len(seats) < len(looks.seats)
    ]
    is_match_over = campaign and view["result"]  # a place in the last adventure would then mislead
    if player["finished"] and not is_match_over:
        items.append(Line(f"finished {ordinal(player['finished'])}", BOLD))
    elif player["out"] and not is_match_over:
        items.append(Line("out", BOLD))
    if campaign:
        items.append(labelled(campaign["score"], str(campaign["totals"][seat])))
    items += facts.of(looks, "player", player["variables"])
    zones = looks.zones_of("player", seat)
    for zone in zones:
        if held(view, zone) or facts.of_place(looks, view, zone) or len(zones) == 1:
            items.append(_pile(looks, view, zone, bare(looks.board_of[zone]["title"])))
    if view["sealed"] and view["seat"] == seat:
        items.append(labelled("chose", view["sealed"]))
    return items


def _pile(looks: Looks, view: Data, place: str, label: str) -> Line:
    return labelled(
        label, joined([facts.contents(looks, view, place), *facts.of_place(looks, view, place)], ", ")
    )


def _shared(looks: Looks, view: Data) -> list[Line]:
    """The places that nothing else tells of."""
    items, in_play = [], {piece["id"] for _, piece in characters.on_boards(looks, view)}
    for name in view["places"]:
        place, shape = looks.places[name], looks.board_of[name]["shape"]
        holder, values = place["holder"] or {}, facts.of_place(looks, view, name)
        is_told = holder.get("category") == "player" or (
            holder.get("category") == "piece" and holder["name"] in in_play
        )
        if shape == "zone" and not is_told and (values or held(view, name)):
            items.append(_pile(looks, view, name, capital(bare(place["title"]))))
        elif shape not in ("zone", "map") and values:
            items.append(Line(bare(place["title"]) + " ") + joined(values, ", "))
    return items


def _dice(looks: Looks, view: Data) -> list[Line]:
    if not view["dice"]:
        return []
    symbols = looks.layout["symbols"]
    icons = [looks.icon(symbols[face]) if face in symbols else "" for face in view["dice"]["faces"]]
    faces = [
        Line("[", DIM)
        + Line((icon if all(icons) else "") + looks.title("symbol", face), BOLD)
        + Line("]", DIM)
        for icon, face in zip(icons, view["dice"]["faces"], strict=True)
    ]
    return ["  " + labelled("Dice", joined(faces))]


def key(looks: Looks, view: Data, width: int, has_reach: bool) -> list[Line]:
    """What the letters on the boards stand for, where that is not plain."""
    items = [
        looks.token(piece) + Line((" " if piece["face"] else " hidden ") + looks.piece_title(piece), DIM)
        for piece, _ in alike(piece for _, piece in characters.on_boards(looks, view))
        if not looks.is_self_evident(piece)
    ]
    terrains = {terrain_name(place): place for place in looks.places.values() if looks.terrain(place)}
    items += [looks.terrain(place) + Line(" " + bare(name), DIM) for name, place in terrains.items()]
    for board in (each for each in looks.layout["boards"] if each["shape"] == "map"):
        features = maps.features(board).items()
        items += [Line(f"{name.replace('_', ' ')}: {', '.join(places)}", DIM) for name, places in features]
    items += tracks.routes_over_grids(looks, view["seat"] or view["turn"])
    if has_reach:
        items.append(Line("•", WITHIN_REACH) + Line(" within reach", DIM))
    return flowed(Line("  "), items, width, 2) if items else []
