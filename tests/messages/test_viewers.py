"""One game, worded for each of its viewers."""

import json
import pickle
import random
import re
from pathlib import Path

import pytest

import bgk
from bgk import bundled

CASES = Path(__file__).parents[1] / "cases" / "words"
SHIPPED = sorted(path.stem for path in bundled.RULESETS.glob("*.yaml") if "." not in path.stem)


def told(state, *wording):
    return [each.replace("\u00a0", " ") for each in state.log("red", *wording)]


def test_english_is_not_guessed_at():
    state = bgk.load(CASES / "grammar.yaml").start()
    state.apply("draw_one")
    assert told(state)[1:4] == [
        "Red: Piocher une carte.",
        "A unicorn goes to the field.",
        "2 wolves go to the field.",
    ]


def test_a_french_ruleset_is_told_asked_and_refused_in_french():
    state = bgk.load(CASES / "french.yaml").start()
    assert [(each["label"], each["typed"]) for each in state.decision("red")["moves"]] == [
        ("Ramasser la clé dorée", "ramasser clé")
    ]
    with pytest.raises(bgk.IllegalMove, match="Le coup `ramaser` n'existe pas") as refusal:
        state.apply("ramaser clé")
    assert state.game.wording("en").sentence(refusal.value.message).startswith("There is no move `ramaser`.")
    assert pickle.loads(pickle.dumps(refusal.value)).reason == refusal.value.reason
    state.apply("Ramasser CLE")
    assert state.history[-1].notation == "ramasser clé"
    assert told(state) == [
        "Au tour de Rouge.",
        "Rouge ramasse la clé dorée.",
        "La clé dorée va dans le coffre de Rouge.",
        "Rouge gagne la partie !",
    ]


def test_typed_names_are_used_and_stay_text():
    state = bgk.load(CASES / "french.yaml").start()
    state.apply("ramasser clé")
    wording = state.game.wording(names={"red": "élo { $x } \x1b"})
    assert told(state, wording)[:2] == [
        "Au tour d'élo { $x } \ufffd.",
        "élo { $x } \ufffd ramasse la clé dorée.",
    ]
    assert [each["title"] for each in state.layout_in(wording)["seats"]] == ["élo { $x } \ufffd", "Bleu"]
    assert told(state)[0] == "Au tour de Rouge."


def test_a_name_made_with_per_keeps_its_grammar():
    state = bgk.load_text("""
        bgk: 1
        name: Cartes
        language: fr
        symbols: {couleur: {atout: {}, coeur: {name: cœur}}}
        zones: {table: {}, tas: {name: {word: tas, gender: masculine}}}
        pieces:
          carte:
            starts_in: table
            kinds: {"dame_{c}": {per: {c: couleur}, count: 2, name: {word: "dame de {c}", gender: feminine}}}
        actions: {ranger: {do: [{move: table, to: tas}]}}
        score: 0
        """).start()
    state.apply("ranger")
    assert "2 dames d'atout et 2 dames de cœur vont dans le tas." in told(state)


def test_the_api_does_not_depend_on_the_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    assert bgk.load("pig").start().log("red") == ["Red's turn."]


def test_an_unknown_language_is_refused():
    with pytest.raises(bgk.RulesetError, match="no language `fre`"):
        bgk.load("pig").wording("fre")


def worded(data):
    if isinstance(data, dict):
        yield from (
            data[key] for key in ("title", "text", "label", "prompt", "reason", "typed") if key in data
        )
        data = list(data.values())
    for each in data if isinstance(data, list) else ():
        yield from worded(each)


@pytest.mark.parametrize("name", SHIPPED)
def test_every_word_passes_through_the_wording(name):
    game, rng = bgk.load(name), random.Random(1)
    match, wording, shown = bgk.Match(game, 1), game.wording("pseudo"), []
    while len(match.moves) < 120 and not (match.resolve_chance() or match.state.is_over):
        seat = match.state.to_move[0]
        decision = match.state.decision(seat, wording)
        shown += [decision["prompt"], *(each["label"] for each in decision["moves"])]
        shown += [re.sub("`.*`", "", each["reason"]) for each in decision["refused"]]
        match.apply(rng.choice(decision["moves"])["move"], seat)
    state = match.state
    shown += worded(
        [state.story(game.seats[0], None, wording), state.layout_in(wording), game.setup(wording)]
    )
    assert len(shown) > 20
    assert [each for each in shown if re.search("[a-zA-Z]{2}", re.sub(r"\{.*?\}", "", each))] == []
    json.dumps(wording.patterns("story"))
