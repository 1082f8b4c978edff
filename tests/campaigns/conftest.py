from pathlib import Path
from textwrap import dedent

import pytest

import bgk

SAGA = Path(__file__).parent / "lanterns" / "saga.yaml"
QUICK = "actions: {wait: , triumph: {do: [win: players]}, fail: {do: [lose: players]}}\n"


@pytest.fixture(scope="session")
def saga():
    return bgk.load(SAGA)


@pytest.fixture
def written(tmp_path):
    """A campaign's path. An adventure with no actions gets three: `wait`, `triumph` and `fail`."""

    def write(campaign, **adventures):
        for name, rules in adventures.items():
            rules = dedent(rules)
            usual = "" if "actions:" in rules or "extends:" in rules else QUICK
            (tmp_path / f"{name}.yaml").write_text(f"bgk: 1\n{usual}{rules}\n", encoding="utf-8")
        (tmp_path / "game.yaml").write_text(f"bgk: 1\ncampaign:\n{campaign}", encoding="utf-8")
        return str(tmp_path / "game.yaml")

    return write
