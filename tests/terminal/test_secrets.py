import re
from pathlib import Path

import pytest

from bgk.terminal import console

PRIVATE_PAGE = re.compile(r"\x1b\[\?1049h(.*?)\x1b\[\?1049l", re.DOTALL)
SHARED = "run kuhn_poker --seed 1 --seat all=human"
HANDS = """
bgk: 1
players: {seats: [red, blue]}
zones: {deck: {seen_by: nobody}, hand: {per: player, seen_by: owner}}
pieces: {card: {starts_in: deck, kinds: [jack, queen, king, ten]}}
setup: [shuffle: deck, {draw: 2, from: deck, to: red.hand}, {draw: 2, from: deck, to: blue.hand}]
actions: {lay: {choose: {laid: me.hand}, quietly: true, do: [{move: laid, to: deck}]}}
"""
GUESSING = """
bgk: 1
players: {seats: [red, blue]}
symbols: {beast: [heron, otter]}
turn:
  - {choose: {pick: beast}, by: players, sealed: true, verb: name}
"""


def cards_in(text):
    return set(re.findall("jack|queen|king", text))


def test_one_person_sees_only_their_own_card(bgk_says):
    assert len(cards_in(bgk_says("run kuhn_poker --seed 1", "log", "look hand", terminal=True).out)) == 1


def test_hands_appear_only_on_private_pages(bgk_says):
    out = bgk_says("run kuhn_poker --seed 1 --seat blue=human", "me", "bet", "me", "fold", terminal=True).out
    red, blue = map(cards_in, PRIVATE_PAGE.findall(out))
    assert len(red) == len(blue) == 1
    assert red != blue
    assert "Winner: Red" in out
    assert not cards_in(PRIVATE_PAGE.sub("", out))


def test_leaving_closes_the_private_page(bgk_says):
    out = bgk_says("run kuhn_poker --seed 1 --seat blue=human", "me", "quit", terminal=True).out
    assert cards_in(out)
    assert not cards_in(PRIVATE_PAGE.sub("", out))


def test_undoing_the_other_players_move_does_not_show_their_hand(bgk_says):
    out = bgk_says("run kuhn_poker --seed 1 --seat blue=human", "me", "bet", "me", "undo", terminal=True).out
    assert [len(cards_in(page)) for page in PRIVATE_PAGE.findall(out)] == [1, 1]
    assert out.count("Pass the keyboard to Red") == 2


def test_a_sealed_choice_is_not_left_on_the_screen(bgk_says):
    Path("guess.yaml").write_text(GUESSING)
    out = bgk_says("run guess.yaml --seat blue=human", "me", "otter", terminal=True).out
    assert "Pass the keyboard to Blue" in out
    assert "otter" not in PRIVATE_PAGE.sub("", out)


def test_a_game_without_secrets_has_no_handing_over(bgk_says):
    out = bgk_says("run tic_tac_toe --seat all=human", "a1", "b2", terminal=True).out
    assert "Nought>" in out
    assert "Pass the keyboard" not in out


def test_the_seed_is_never_shown(bgk_says):
    ran = bgk_says("run kuhn_poker --seed 987654321", "save", "log", "quit", terminal=True)
    assert "987654321" not in ran.out + ran.err


def test_enter_pressed_twice_or_held_does_not_open_the_next_page(bgk_says):
    out = bgk_says(SHARED, "me", "bet", *[""] * 30, "bet", "1", terminal=True).out
    assert "Pass the keyboard to Blue" in out
    assert len(cards_in(out)) == len(PRIVATE_PAGE.findall(out)) == 1


@pytest.fixture(params=["pipe", "dumb terminal", "old Windows console"])
def cannot_hide(request, bgk_says, monkeypatch):
    """Runs a command there. What `getpass` reads never reaches the screen."""
    monkeypatch.setattr("getpass.getpass", lambda prompt, stream: unseen.append(input()) or unseen[-1])
    monkeypatch.setenv("TERM", "dumb" if request.param == "dumb terminal" else "xterm")
    monkeypatch.setattr(console, "_is_old_console", lambda: request.param == "old Windows console")
    unseen = []

    def run(command, *typed):
        ran = bgk_says(command, *typed, terminal=request.param != "pipe")
        return ran.out, unseen if request.param != "pipe" else list(typed)

    return run


def test_where_nothing_can_be_hidden_no_secret_is_shown(cannot_hide):
    Path("hands.yaml").write_text(HANDS)
    typed = ["help", "moves", "why lay", "look hand", "log", "board", "lay", "lay ace", "1", "undo", "redo"]
    out, unseen = cannot_hide("run hands.yaml --seat all=human", *typed)
    assert (
        "Secrets are not shown" in out
        and "That is refused." in out
        and "Red's last move is made again" in out
    )
    assert not re.search("jack|queen|king|ace", out.replace("place", ""), re.IGNORECASE)
    assert unseen == typed


def test_an_author_may_see_them_there(cannot_hide):
    assert len(cards_in(cannot_hide(f"{SHARED} --author", "bet")[0])) == 2


def test_a_sealed_choice_is_listed_there_and_its_answer_is_not(cannot_hide):
    Path("guess.yaml").write_text(GUESSING)
    outs = [cannot_hide("run guess.yaml --seat all=human", each) for each in ("heron", "otter")]
    assert outs[0][0] == outs[1][0] and "name otter" in outs[0][0]
    assert outs[1][1][-1] == "otter"


def test_the_wait_between_adventures_lists_nobodys_moves(bgk_says):
    Path("hands.yaml").write_text(HANDS + "end: [{when: round > 1, tie: players}]")
    Path("twice.yaml").write_text("bgk: 1\ncampaign: {adventures: [hands, hands]}")
    command = "run twice.yaml --players 2 --set adventures=1,2 --seat blue=random"
    out = bgk_says(command, "1", "help", "moves", terminal=True).out.partition("Press Enter to begin")[2]
    assert "could show secrets" in out and not cards_in(out)


def test_a_card_that_was_passed_and_a_suit_that_was_not_followed_are_shown(bgk_says):
    out = bgk_says("run hearts --seat all=random --seat red=human --seed 2", *["1"] * 12).out
    hands = " ".join(out.split())
    assert "(somewhere in there)" in hands and re.search(
        r"hidden \([^)]*(clubs|diamonds|hearts|spades)", hands
    )


def test_an_unseen_piece_is_listed_and_its_hideouts_are_marked(bgk_says):
    out = bgk_says("run night_fox --seat all=random --seat farmer=human --seed 2", "look fox").out
    assert "Fox unseen, in one of 36 places" in out and "Fox unseen, at a1, b1," in out
    assert sum(line[:26].count("~") for line in out.splitlines() if "│" in line) == 36


TEAM = """bgk: 1
players: {seats: [ann, bob], teams: {crew: players}}
zones:
  deck: {seen_by: nobody}
  hand: {per: player, seen_by: team}
  sleeve: {per: player, seen_by: owner}
pieces: {card: {starts_in: deck, kinds: [jack, queen, king]}}
setup: [shuffle: deck]
actions:
  share: {do: [{draw: 1, from: deck, to: me.hand}]}
  peek: {do: [{draw: 1, from: deck, to: me.sleeve}]}
"""


def test_open_hands_need_no_curtain_until_a_team_mate_has_a_secret(bgk_says):
    Path("team.yaml").write_text(TEAM)
    shown = bgk_says("run team.yaml --seed 1 --seat all=human", "share", "share", terminal=True).out
    assert len(cards_in(shown)) == 2 and "keyboard" not in shown
    shown = bgk_says("run team.yaml --seed 1 --seat all=human", "peek", terminal=True).out
    assert not cards_in(shown)
    shown = bgk_says("run team.yaml --seed 1 --seat all=human", "share", "peek", terminal=True).out
    assert len(cards_in(shown)) == 1 and "keyboard" in shown
