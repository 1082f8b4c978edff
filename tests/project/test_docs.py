"""The examples on the general pages run, and every link leads somewhere."""

import doctest
import re
from pathlib import Path

import pytest

import bgk
from bgk import conformance

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/languages.md", "docs/python.md", "docs/views.md"])
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = "\n".join(re.findall(r"```pycon\n(.*?)```", text_of(page), re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(session, {}, page, page, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(examples)
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize(
    "page", ["README.md", "docs/language.md", "docs/languages.md", "docs/grids.md", "docs/arena.md"]
)
def test_whole_rulesets(page):
    rulesets = re.findall(r"```yaml\n(bgk: 1\n.*?)```", text_of(page), re.DOTALL)
    assert rulesets
    for text in rulesets:
        game = bgk.load_text(text)
        for check in conformance.CHECKS:
            check(game)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\(([^)#:\s]+)(?:#[^)]*)?\)", text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of("README.md")] == []
