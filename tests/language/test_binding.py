"""Names are bound before any code is made, and compiling ends in a value that never changes."""

import dataclasses
import gc
import random
from pathlib import Path

import pytest

import bgk
from bgk.compiler import passes
from bgk.document import Shelf
from bgk.language.binding.expressions import ExpressionBinder
from bgk.language.lowering import expressions
from bgk.language.lowering.context import Compilation
from bgk.language.lowering.items import Items
from bgk.language.lowering.meanings import Value
from bgk.model.rules import Reference
from bgk.model.types import NOTHING, PLAYER
from small_games import faults, load, play

NEWCOMERS = sorted((Path(__file__).parents[1] / "cases" / "newcomer").glob("*.yaml"))


@pytest.mark.parametrize("ruleset", [*Shelf().installed(), *NEWCOMERS], ids=lambda each: Path(each).stem)
def test_binding_resolves_every_name_and_lowering_agrees_on_its_type(ruleset, monkeypatch):
    bound, lowered, binders = {}, {}, []
    bind_tree, lower_tree, bind_rules = ExpressionBinder.tree, expressions._lower, passes.bind_rules

    def noting(table, function):
        def noted(context, tree):
            found = function(context, tree)
            table.setdefault((tree.scalar, tree.start, tree.end), []).append(found)
            return found

        return noted

    monkeypatch.setattr(ExpressionBinder, "tree", noting(bound, bind_tree))
    monkeypatch.setattr(expressions, "_lower", noting(lowered, lower_tree))
    monkeypatch.setattr(passes, "bind_rules", lambda c: binders.append(bind_rules(c)) or binders[-1])
    bgk.load(ruleset)
    assert [each.written.text for each in binders[0].unresolved] == []
    compared = 0
    for key in bound.keys() & lowered.keys():
        types = {(each.category, each.many) for each in bound[key]}
        for each in lowered[key]:
            if (
                isinstance(each, Value | Items)
                and each.type.category is not NOTHING
                and (None, False) not in types
            ):
                compared += 1
                assert (each.type.category, isinstance(each, Items)) in types, key[0].text[key[1] : key[2]]
    assert compared


def test_a_rule_knows_what_it_reads_and_writes():
    game = load("""
players: {count: 2, variables: {coins: 0}}
variables: {pot: 0, unread: 0}
define: {stake: pot + round}
actions:
  bet:
    text: Mind the unread clockwise.
    cost: {me.coins: stake}
    do: [let: unread = 1, set: [unread += 1, next_player = me]]
""")
    (bet,) = (each for each in game.stage(0).compiled.rules.rules if each.name == "bet")
    assert bet.writes == {Reference("declared", "coins", PLAYER), Reference("built in", "next_player")}
    assert {each.name for each in bet.reads} == {
        "coins",
        "stake",
        "pot",
        "round",
        "next_player",
        "let",
        "set",
    }


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        ("define: {idle: nothing_at_all}", "unknown-name"),
        ("define: {idle(a): a + typo}", "unknown-name"),
        ("define: {idle: me + 1}", "wrong-type"),
        ("define: {idle: 1}\nmodifiers: {more: {set: idle += me}}", "wrong-type"),
        ("procedures: {idle(a): [set: a.typo = 1]}", "unknown-name"),
        ("procedures: {idle(a): [{if: a, then: [win: 3]}]}", "wrong-type"),
        ("procedures: {idle: [idle]}", "recursion"),
        ("triggers: {idle: {after: move, do: [win: to]}}", "wrong-type"),
        ("trials: {idle: {do: [fail], reward: [typo]}}", "unknown-step"),
        ("tables: {idle: {1: 2, 2: red}}", "wrong-type"),
        ("pieces: {card: {kinds: {ace: {effect: [win: this]}}}}", "wrong-type"),
        ("turn: [offer: wait]\nactions: {wait: , idle: {choose: {n: 1..2}, require: n}}", "wrong-type"),
    ],
)
def test_a_rule_that_nothing_reaches_is_checked(rule, code):
    assert faults("players: 2\n" + rule) == [code]


def test_an_idle_procedure_may_hold_steps_that_need_a_caller():
    assert play("procedures: {veto: [cancel], flop: [fail], rounds: [take_turns: turn]}").to_move == ("red",)


ZOO = """
zones: {pen: }
pieces:
  hero: {per: player, starts_in: pen, variables: {hp: 3}}
  coin: {count: 2, starts_in: pen}
define: {is_hero(one): one is hero}
procedures: {wound(victim): [set: victim.hp -= 1]}
"""


@pytest.mark.parametrize(
    "guarded",
    [
        "{if: thing is hero, then: [wound: thing]}",
        "{if: is_hero(thing) and thing.hp > 0, then: [wound: thing]}",
        "{if: thing is not hero or thing.hp == 0, then: [], else: [wound: thing]}",
        "{if: thing is coin, then: [stop]}, wound: thing",
        "{for: one, in: '[thing] where it is hero', do: [wound: one]}",
        "{if: (thing.hp if thing is hero else 0) > 0, then: [wound: red.hero]}",
    ],
)
def test_a_test_narrows_what_it_guards(guarded):
    rules = ZOO.replace("procedures: {", f"procedures: {{visit(thing): [{guarded}], ")
    if "is coin" in guarded:
        rules += "setup: [{for: one, in: pen, do: [visit: one]}]"
    else:
        rules += "setup: [visit: first(coin), visit: red.hero, visit: blue.hero]"
    assert play(rules).eval("sum(hero, it.hp)") == 4


def test_a_guard_narrows_what_an_action_chose():
    rules = ZOO + "actions: {hit: {choose: {one: pen}, require: one is coin, do: [wound: one]}}"
    assert faults(rules) == ["unknown-name"]


def fault_in(tmp_path, rules, *moves):
    (tmp_path / "own.yaml").write_text("bgk: 1\n" + rules)
    with pytest.raises(bgk.RulesetError) as caught:
        state, rng = bgk.load(tmp_path / "own.yaml").start(), random.Random(1)
        while not state.is_over:
            state.apply(rng.choice(state.legal_moves()))
    (fault,) = caught.value.diagnostics
    assert fault.span.source.name.endswith("own.yaml")
    return fault


@pytest.mark.parametrize(
    "victim", ["first(kama)", "first(hero where it.hp > 99)"], ids=["at load", "in play"]
)
def test_a_fault_in_an_installed_file_points_at_the_authors_call(tmp_path, victim):
    trigger = (
        f"triggers:\n  trap:\n    before: turn\n    do:\n      - wound: {{victim: '{victim}', damage: 1}}"
    )
    fault = fault_in(tmp_path, "extends: krosmaster/6_fireballs\n" + trigger)
    assert (fault.span.line, "wounds.yaml" in fault.help) == (7, True)


def test_or_at_the_name_that_the_author_redeclared(tmp_path):
    assert (
        fault_in(tmp_path, "extends: pig\noptions: {target: {default: true, range: delete}}").span.line == 3
    )


def test_declarations_may_come_in_any_order():
    rules = """
options: {size: 9 if long == mode else 3, mode: {default: long, one_of: [short, long]}}
variables: {pot: red.coins + bonus, bonus: size}
players: {count: 2, variables: {coins: 2}}
"""
    assert play(rules).eval("pot") == 11
    assert faults("variables: {hen: egg, egg: hen}") == ["recursion"]


def test_a_variable_can_hold_what_a_later_rule_declares():
    rules = """
grids: {board: {columns: 2, rows: 1}}
symbols: {moods: [calm]}
variables: {mood: calm, note: "'a'", sky: {one_of: [storm]}, door: {one_of: [a1, b1]}}
setup: [set: [mood = storm, "note = 'b'", door = b1]]
end: [{when: "mood in [storm] and note in ['b', 'c'] and door.x == 2", win: red}]
"""
    assert play(rules).is_over


def test_the_next_seat_is_known_before_play_though_players_may_drop_out():
    rules = "zones: {home: {per: player}}\npieces: {spy: {per: player, starts_in: me.next.home}}\n"
    rules += "turn: [set: me.out = true]\nscore: 0"
    assert play(rules).eval("red.spy.at") == "blue.home"


def test_the_compilation_does_not_outlive_compiling():
    gc.collect()
    before = sum(isinstance(each, Compilation) for each in gc.get_objects())
    game = bgk.load("krosmaster/6_fireballs")
    gc.collect()
    assert sum(isinstance(each, Compilation) for each in gc.get_objects()) == before
    assert game.start().to_move or game.start().is_chance


def test_nothing_changes_a_compiled_game():
    game = bgk.load("love_letter")
    compiled = game.stage(0).compiled
    before = dict(vars(compiled.catalog))
    assert game.start().eval("'a new text' if count(deck) > 0 else 'another'") == "a new text"
    assert vars(compiled.catalog) == before
    assert not any(isinstance(each, list | dict) for each in before.values())
    for frozen, name in ((compiled, "catalog"), (compiled.catalog, "events"), (compiled.layout, "turn")):
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(frozen, name, None)
