"""What becomes of an author's names and verbs in each language."""

import pytest

from bgk.messages import BUILT_IN, Quote, Term, Wording, best_language, browser_languages, locale_languages
from bgk.model.catalog import Seat
from bgk.model.phrases import Phrase, move_with

ENGLISH, FRENCH = Wording(), Wording(BUILT_IN["fr"])


@pytest.mark.parametrize(
    "line",
    [
        "unicorn | a unicorn | unicorns",
        "uninvited guest | an uninvited guest | uninvited guests",
        "hour glass | an hour glass | hour glasses",
        "werewolf | a werewolf | werewolves",
        "Guardsman | a Guardsman | Guardsmen",
        "human | a human | humans",
        "spy | a spy | spies",
        "sheep | a sheep | sheep",
        "ace of hearts | an ace of hearts | aces of hearts",
        "8 of clubs | an 8 of clubs | ",
        "X | an X | ",
        "the crown | the crown | ",
    ],
)
def test_english_nouns(line):
    word, one, several = line.split(" | ")
    noun = ENGLISH.noun(Term(word))
    assert (noun.indefinite, noun.plural) == (one, several)


@pytest.mark.parametrize(
    "line",
    [
        "la clé dorée | la clé dorée | une clé dorée | clés dorées",
        "l'épée de feu | l'épée de feu | une épée de feu | épées de feu",
        "un cheval | le cheval | un cheval | chevaux",
        "le héros | le héros | un héros | héros",
        "hibou | le hibou | un hibou | hiboux",
        "herbe | l'herbe | une herbe | herbes",
        "coffre | le coffre | un coffre | coffres",
        "cage | la cage | une cage | cages",
        "village | le village | un village | villages",
        "bateau bleu | le bateau bleu | un bateau bleu | bateaux bleus",
        "une étoile | l'étoile | une étoile | étoiles",
        "carte d'or | la carte d'or | une carte d'or | cartes d'or",
        "les ciseaux | les ciseaux | des ciseaux | ciseaux",
    ],
)
def test_french_nouns(line):
    word, *forms = line.split(" | ")
    noun = FRENCH.noun(Term(word))
    assert [noun.definite, noun.indefinite, noun.plural] == forms


def test_a_name_may_carry_its_grammar():
    assert FRENCH.noun(Term("tour", gender="masculine")).definite == "le tour"
    assert FRENCH.noun(Term("yeuse", article="l'", gender="feminine")).definite == "l'yeuse"
    assert ENGLISH.noun(Term("octopus", plural="octopodes")).plural == "octopodes"
    assert ENGLISH.noun(Term("MP", article="an")).indefinite == "an MP"
    assert ENGLISH.noun(Term("gold", article="none")).indefinite == "gold"


@pytest.mark.parametrize(
    ("text", "name", "said"),
    [
        ("va à {x}", Term("le château"), "va au château"),
        ("À {x} !", Term("les grottes"), "Aux grottes\u00a0!"),
        ("sort de {x}", Term("le pont"), "sort du pont"),
        ("sort de {x}", Term("la grotte"), "sort de la grotte"),
        ("sort de {x}", Term("un trou"), "sort d'un trou"),
        ("près de {x}", Term("des arbres"), "près d'arbres"),
        ("le tour de {x}", "Erik", "le tour d'Erik"),
        ("le tour de {x}", "Le Chat", "le tour de Le Chat"),
        ("plus que {x}", "Anna", "plus qu'Anna"),
        ("part de {x}", "a1", "part de a1"),
        ("garde {x}", "Anna", "garde Anna"),
        ("déjà {x}", Term("le pont"), "déjà le pont"),
        ("va à {x}", [Term("le pont"), Term("la tour")], "va au pont et à la tour"),
        ("parle à {x}", ["Léa", "Tom"], "parle à Léa et Tom"),
        ("{x} et rien", [Term("une lame"), Term("une lame")], "2 lames et rien"),
        ("« {x} »", "a : b", "«\u00a0a : b\u00a0»"),
    ],
)
def test_french_words_meet(text, name, said):
    assert FRENCH.words(Quote(text, {"x": name})) == said


@pytest.mark.parametrize(
    ("wording", "verb", "said"),
    [
        (ENGLISH, Term("pick up", is_move=True), "Al picks up"),
        (ENGLISH, Term("Fly", is_move=True), "Al flies"),
        (ENGLISH, Term("foreign aid", is_move=True), "Al: foreign aid"),
        (ENGLISH, Term("yodel", is_move=True, told="yodels"), "Al yodels"),
        (FRENCH, Term("acheter un pain", is_move=True), "Al achète un pain"),
        (FRENCH, Term("Se cacher", is_move=True), "Al se cache"),
        (FRENCH, Term("panier", is_move=True), "Al\u00a0: panier"),
    ],
)
def test_only_a_known_verb_is_conjugated(wording, verb, said):
    assert wording.say("story-deed", by="Al", verb=verb) == said


def test_the_language_comes_from_a_locale_or_a_browser(monkeypatch):
    wanted = browser_languages("de;q=0.9, en;q=0.5,fr-CA, es;q=0, *;q=x")
    assert wanted[:1] == ["fr-CA"] and "es" not in wanted
    assert [best_language(wanted, each) for each in (["en", "fr"], ["it", "en"], ["it"])] == [
        "fr",
        "en",
        "it",
    ]
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "fr_BE.UTF-8@euro")
    assert best_language(locale_languages(), ["en", "fr"]) == "fr"
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    assert locale_languages() == []


def test_french_denies_a_deed_that_has_no_object():
    lea, deed = Seat("red", "Léa"), Phrase("story-deed", by="Léa", verb=Term("écrire", is_move=True))
    assert FRENCH.words(move_with(deed, [("cards", [])])) == "Léa n'écrit rien"
    assert FRENCH.words(Quote("{me} pioche {drawn}.", {"me": lea, "drawn": []})) == "Léa ne pioche rien."
