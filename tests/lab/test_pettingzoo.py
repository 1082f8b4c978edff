import copy
import pickle

import pytest

import bgk
from bgk.document import Shelf

checks = pytest.importorskip("pettingzoo.test", reason="the adapters need the extra `rl`")
adapter = pytest.importorskip("bgk.lab.pettingzoo")

SEALED = """
actions: {wait: }
play:
  - {choose: {n: 1..3}, by: players, sealed: true}
  - win: highest(players, n[it])
"""


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", Shelf().installed())
def test_pettingzoo_accepts_every_ruleset(name):
    game = bgk.load(name)
    checks.api_test(adapter.Environment(game, "win", None), num_cycles=20)
    checks.seed_test(lambda: adapter.Environment(game, "win", None), num_cycles=10)


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copy_plays_on_the_same_and_alone(twin_of):
    def next_steps(table, count):
        seen = []
        for _ in range(count):
            observed, reward, is_over, _, _ = table.last()
            seen.append((table.agent_selection, list(observed["observation"]), reward))
            table.step(None if is_over else observed["action_mask"].argmax())
            if not table.agents:
                table.reset()
        return seen

    table = twin_of(adapter.env("love_letter", options={"target": 1}))
    table.reset(seed=1)
    next_steps(table, 2)
    twin = twin_of(table)
    assert next_steps(twin, 30) == next_steps(table, 30)


def test_a_whole_game_ends_with_rewards():
    env = adapter.env("tic_tac_toe", render_mode="ansi")
    env.reset(seed=1)
    numbers = {env.action_name(action): action for action in range(env.action_space("cross").n)}
    moves, totals = iter(["a1", "b1", "a2", "b2", "a3"]), {}
    for agent in env.agent_iter():
        _, totals[agent], is_over, _, _ = env.last()
        env.step(None if is_over else numbers[f"mark {next(moves)}"])
    assert totals == {"cross": 1, "nought": -1} and "wins" in env.render()


def test_a_sealed_choice_is_not_observed(ruleset):
    env, seen = adapter.env(ruleset(SEALED)), set()
    for action in range(3):
        env.reset()
        env.step(action)
        assert env.agent_selection == "blue"
        seen.add(b"".join(each.tobytes() for each in env.observe("blue").values()))
    assert len(seen) == 1


def test_an_illegal_action_changes_nothing():
    env = adapter.env("tic_tac_toe")
    env.reset()
    env.step(4)
    for action in (4, 9, -1, None):
        with pytest.raises(bgk.IllegalMove):
            env.step(action)
    assert env.agent_selection == "nought" and env.observe("nought")["action_mask"].sum() == 8


def test_games_after_one_seed_differ_and_repeat():
    def deals():
        env = adapter.env("kuhn_poker")
        return [env.reset(seed) or str(env.match.moves) for seed in [5, *[None] * 9]]

    first = deals()
    assert first == deals() and len(set(first)) > 2


def test_an_endless_game_is_truncated(ruleset, monkeypatch):
    monkeypatch.setattr(bgk.limits, "MOVES_IN_A_GAME", 4)
    env = adapter.env(ruleset("actions: {wait: }"))
    env.reset()
    for _ in range(4):
        env.step(0)
    assert all(env.truncations.values()) and not any(env.terminations.values())
