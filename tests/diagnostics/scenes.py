"""Ways to get the codes that need more than a tiny ruleset: large files, plugins or a faulty disk.

Each is named after its code, runs in an empty folder, and may take fixtures. It raises the diagnostic, or
returns a list that holds it.
"""

import shutil
from pathlib import Path

import bgk
from bgk import limits
from bgk.lab.adapters import observations
from bgk.paper import Settings, print_kit
from sheets.workbook_edits import edited
from small_games import load, play

OLD_SAVE = Path(__file__).parents[1] / "grids" / "format_1" / "lookout.json"
FUNCTION = "def {0}(n: int) -> int: return {1}\n@bgk.hookimpl\ndef register_functions(): return [{0}]"
CHOICE = "plugins: [extra]\nvariables: {n: 1}\nturn: [choose: {number: [f(n)]}]"


def _load_chain(length, padding=""):
    for number in range(length):
        Path(f"f{number}.yaml").write_text(f"bgk: 1\nextends: f{number + 1}\n{padding}", encoding="utf-8")
    Path(f"f{length}.yaml").write_text("bgk: 1", encoding="utf-8")
    bgk.load("f0.yaml")


def _load_workbook(data):
    Path("cards.xlsx").write_bytes(data)
    Path("game.yaml").write_text("bgk: 1\npieces: {card: {kinds: cards.xlsx}}", encoding="utf-8")
    bgk.load("game.yaml")


def bad_workbook():
    _load_workbook(b"Name\nWolf\n")


def unknown_sheet():
    _load_workbook(edited("beasts.xlsx"))


def cannot_save():
    bgk.save_game(bgk.Match(load("")), Path("no such folder", "game.json"))


def file_exists():
    path = shutil.copy(OLD_SAVE, "old.json")
    bgk.save_game(bgk.load_game(path).match, path)


def extends_too_deep():
    _load_chain(limits.EXTENDS_DEPTH + 1)


def file_too_large():
    _load_chain(1, "#" * limits.FILE_BYTES)


def ruleset_too_large():
    _load_chain(limits.RULESET_BYTES // limits.FILE_BYTES + 1, "#" * (limits.FILE_BYTES - 100))


def not_text():
    Path("game.yaml").write_bytes(b"bgk: 1\nname: " + bytes(range(32)) * 10)
    bgk.load("game.yaml")


def unreadable_file():
    Path("folder.yaml").mkdir()
    Path("game.yaml").write_text("bgk: 1\nextends: folder.yaml", encoding="utf-8")
    bgk.load("game.yaml")


def too_deep():
    load("name: " + "[" * 100 + "]" * 100)


def too_many_values():
    load("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)))


def limit_expression_depth():
    load(f"score: {'(' * 1000}1{')' * 1000}")


def limit_instructions(monkeypatch):
    monkeypatch.setattr(limits, "INSTRUCTIONS", 100)
    bgk.load("princess")


def limit_nested_loops():
    load("variables: {n: 0}\nsetup: " + "[{while: n < 1, do: " * 17 + "[set: n += 1]" + "}]" * 17)


def limit_nesting():
    load("setup: [p0]\nprocedures:\n" + "".join(f"  p{n}: [p{n + 1}]\n" for n in range(500)) + "  p500: []")


def limit_moves(monkeypatch):
    monkeypatch.setattr(limits, "MOVES_IN_A_GAME", 3)
    play("", *["wait"] * 4)


def limit_observation(monkeypatch):
    monkeypatch.setattr(observations, "_LONGEST", 10)
    observations.Observations(bgk.load("tic_tac_toe"))


def plugin_broken(install):
    install("extra", "import no_such_module")
    load(CHOICE)


def plugin_clash(install):
    install("extra", FUNCTION.format("can_see", 1))
    load("plugins: [sight, extra]")


def plugin_failed(install):
    install("extra", FUNCTION.format("f", "1 // 0"))
    play(CHOICE).legal_moves()


def plugin_changed(install):
    install("extra", FUNCTION.format("f", 1))
    match = bgk.Match(load(CHOICE))
    match.apply("choose 1")
    bgk.save_game(match, "game.json")
    install("extra", FUNCTION.format("f", 2), version="2.0")
    bgk.load_game("game.json")


def _printed(card):
    game = load(
        f"zones: {{deck: {{seen_by: nobody}}}}\npieces: {{card: {{starts_in: deck, kinds: {{one: {card}}}}}}}"
    )
    return print_kit([game], Settings(parts=("cards",))).warnings


def missing_picture():
    return _printed("{text: Hello., look: {image: nowhere.png}}")


def missing_font():
    return _printed("{text: \U000e1234}")


def crowded_card():
    return _printed(f"{{text: {'word ' * 900}}}")
