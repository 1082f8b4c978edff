"""The kernel's catalogues: whole, alike in every language, and meaning what Fluent says they mean."""

import itertools
import re
from pathlib import Path

import babel
import pytest
from fluent.runtime import FluentBundle, FluentResource

import bgk
from bgk.messages import BUILT_IN, ENGLISH, Language, Wording
from bgk.messages.fluent_files import parsed
from bgk.messages.languages import area_of
from bgk.messages.nouns import FORMS

AREAS = sorted(path.stem for path in ENGLISH.folder.glob("*.ftl"))
FUNCTIONS = [*FORMS, "OR", "SERIES"]
every_catalogue = pytest.mark.parametrize(("code", "area"), list(itertools.product(BUILT_IN, AREAS)))


def parts_of(pattern, language):
    for part in pattern:
        if not isinstance(part, str):
            yield part
            if part[0] == "select":
                yield from parts_of([part[1], *itertools.chain(*part[2].values())], language)
            elif part[0] == "call":
                yield from parts_of(part[2:], language)
            elif part[0] == "message" and not part[1].startswith("-"):
                yield from parts_of(language.pattern(part[1]), language)


def names_in(kind, pattern, language):
    return {part[1] for part in parts_of(pattern, language) if part[0] == kind}


@every_catalogue
def test_a_catalogue_has_every_message_and_asks_only_for_what_english_is_given(code, area):
    language = BUILT_IN[code]
    patterns, faults = parsed((language.folder / f"{area}.ftl").read_text(encoding="utf-8"))
    assert faults == []
    assert {area_of(id) for id in patterns} == {area}
    assert [id for id in ENGLISH.area(area) if id not in patterns and not id.startswith("-")] == []
    for id, pattern in patterns.items():
        assert names_in("call", pattern, language) <= {*FUNCTIONS, "NUMBER"}, id
        if original := ENGLISH.area(area).get(id.partition(".")[0]):
            assert names_in("variable", pattern, language) <= names_in("variable", original, ENGLISH), id


def test_the_code_asks_only_for_messages_that_exist():
    asked = re.compile(
        rf"""(?:Phrase|say|line|entitle|tell)\([^)]*?"((?:{"|".join(AREAS)})-[a-z0-9-]+)"[,)]"""
    )
    sources = Path(bgk.__file__).parent.rglob("*.py")
    ids = {id for path in sources for id in asked.findall(path.read_text(encoding="utf-8"))}
    assert len(ids) > 60
    assert [id for id in ids if id not in ENGLISH.area(area_of(id))] == []


@every_catalogue
def test_messages_resolve_as_in_the_reference_runtime(code, area):
    built_in = BUILT_IN[code]
    grammar = type("Plain", (type(Language("", "", Path()).grammar),), {})()
    grammar.plural_category = built_in.grammar.plural_category
    wording = Wording(Language(code, "", built_in.folder, grammar))
    functions = dict.fromkeys(FUNCTIONS, lambda value: value)
    functions |= {"SORT": lambda _: "", "GENDER": lambda _: ""}
    functions["COUNT"] = lambda value: value if isinstance(value, int) else 1
    bundle = FluentBundle([code], functions=functions, use_isolating=False)
    for path in built_in.folder.glob("*.ftl"):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    for id, pattern in built_in.area(area).items():
        if "." not in id and not id.startswith("-"):
            selects = (part for part in parts_of(pattern, built_in) if part[0] == "select")
            keys = {key for part in selects for key in part[2] if not key.isdecimal()} - {"one", "many"}
            for value in (0, 1, 2, 15, "x", *keys):
                args = dict.fromkeys(names_in("variable", pattern, built_in), value)
                assert (wording.say(id, **args), []) == bundle.format_pattern(
                    bundle.get_message(id).value, args
                )


@pytest.mark.parametrize("code", BUILT_IN)
def test_plural_rules_are_those_of_unicode(code):
    numbers = [*range(-3, 130), 1000, 1_000_000, 1_000_001, 2_000_000]
    rule = babel.Locale.parse(code).plural_form
    assert list(map(BUILT_IN[code].grammar.plural_category, numbers)) == list(map(rule, numbers))


def test_a_message_that_a_language_lacks_or_garbles_is_said_in_english(tmp_path):
    (tmp_path / "story.ftl").write_text(
        "story-turn = { $player } ist dran.\nstory-out = { $nobody }\n"
        "story-fail = { story-fail }\nstory-pass = {\n"
    )
    wording = Wording(Language("de", "Deutsch", tmp_path))
    said = [
        wording.say(f"story-{each}", player="Ute") for each in ("turn", "out", "fail", "pass", "eliminated")
    ]
    assert said == ["Ute ist dran.", "Ute is out.", "Ute fails.", "Ute succeeds.", "Ute is out of the game."]
