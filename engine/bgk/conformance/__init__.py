"""What every game must do, whatever its rules. Run each of `CHECKS` on a loaded game, as in:

    @pytest.mark.parametrize("check", bgk.conformance.CHECKS)
    def test_conformance(check):
        check(bgk.load("my_game"))

A check raises AssertionError, saying at which move of which seeded game it failed.
"""

from bgk.conformance.secrets import samples_are_fair, seed_stays_secret
from bgk.conformance.states import (
    bad_moves_are_refused,
    copies_are_independent,
    saves_resume,
    sealed_choices_commute,
    seeds_repeat,
    undo_leaves_nothing,
)
from bgk.conformance.twins import twins_look_alike

CHECKS = (
    seeds_repeat,
    copies_are_independent,
    saves_resume,
    undo_leaves_nothing,
    bad_moves_are_refused,
    sealed_choices_commute,
    twins_look_alike,
    samples_are_fair,
    seed_stays_secret,
)

__all__ = ["CHECKS"]
