"""Text is UTF-8, unless the ruleset says otherwise."""

from pathlib import Path

import pytest

import bgk

RUSSIAN, FRENCH = "id,name\na,Меч\nb,Щит\n", "id,name\na,Axe\nb,Épée\n"


@pytest.mark.parametrize(
    ("text", "encoding", "line"),
    [
        (RUSSIAN, "windows-1251", 2),
        (FRENCH, "windows-1252", 3),
        (FRENCH, "mac-roman", 3),
        (RUSSIAN, "utf-16", 1),
    ],
    ids=range(4),
)
def test_another_encoding_is_refused_until_it_is_stated(deck, refused, text, encoding, line):
    data = text.replace("\n", "\r\n").encode(encoding)
    fault = refused(data)
    assert (fault.code, fault.span.line) == ("wrong-encoding", line)
    assert "save it as UTF-8" in fault.help and "encoding:" in fault.help
    cards = deck(data, f"encoding: {encoding}")
    assert cards.titles == [row[2:] for row in text.split()[1:]]
    bgk.save_game(bgk.Match(cards.game), "save.json")
    Path("cards.csv").unlink()
    assert bgk.load_game("save.json").match.state.layout["faces"] == cards.faces


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("windows-1251", "is written in UTF-8"),
        ("klingon", "no encoding is called"),
        ("rot13", "no encoding"),
        ("ascii", "line 2"),
    ],
)
def test_a_stated_encoding_that_does_not_fit(refused, encoding, words):
    assert words in refused(RUSSIAN, f"encoding: {encoding}").message


def test_one_stray_byte_in_a_ruleset(tmp_path):
    (tmp_path / "goat.yaml").write_bytes("bgk: 1\nname: Chèvre\n".encode() + b"# caf\xe9\n")
    with pytest.raises(bgk.RulesetError) as caught:
        bgk.load(tmp_path / "goat.yaml")
    (fault,) = caught.value.diagnostics
    assert (fault.span.line, fault.span.column, "UTF-8" in fault.help) == (3, 6, True)


def test_a_file_that_is_no_ruleset_is_not_quoted(tmp_path):
    (tmp_path / "other.yaml").write_bytes(b"token: hunter2\xe9\n")
    with pytest.raises(bgk.RulesetError, match="line 1") as caught:
        bgk.load(tmp_path / "other.yaml")
    assert "hunter2" not in str(caught.value)
