import pytest


@pytest.mark.parametrize(
    ("flags", "word", "answer"),
    [
        ("", "hint", "You could try `mark a3`, which is number 3."),
        ("--lang fr", "conseil", " a3`, le numéro 3."),
    ],
)
def test_a_hint_names_a_good_move_and_does_not_make_it(bgk_says, real_default_bot, flags, word, answer):
    ran = bgk_says(f"run tic_tac_toe --seat all=human {flags}", "a1", "b1", "a2", "b2", word, "c1", "b3")
    assert answer in ran.out
    assert ran.code == 0


def test_the_opponent_is_normal_unless_another_is_named(bgk_says, real_default_bot):
    assert "(normal)" in bgk_says("run tic_tac_toe --seed 1", "b2", "quit", terminal=True).out
