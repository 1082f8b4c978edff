"""A third party's plugin, which pushes a hero across a pit."""

from collections.abc import Callable

import bgk


def push(game: bgk.Handle, hero: bgk.Piece, cells: int, crash: Callable[[bgk.Piece, int], None]) -> None:
    """Eastwards, a cell at a time. A hero that meets the edge crashes with the force that is left."""
    for pushed in range(cells):
        here = game.eval("h.at", h=hero)
        if here is None:
            return
        ahead = here.offset(1, 0)
        if ahead is None:
            crash(hero, cells - pushed)
            break
        game.move(hero, ahead)
        if game.eval("h.at", h=hero) == here:
            break
        game.set("blown += 1")
    game.say("The wind drops.")


@bgk.hookimpl
def register_steps():
    return [push]
