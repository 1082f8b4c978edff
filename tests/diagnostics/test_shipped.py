import pytest

from bgk.document import Shelf
from bgk.workbench.checking import check
from small_games import only_count


# A campaign's adventures are checked with it.
@pytest.mark.parametrize("name", [each for each in Shelf().installed() if "/" not in each])
def test_no_alarm_on_a_shipped_ruleset(name):
    report = check(name, players=only_count(name, 1), games=1)
    assert [str(each.diagnostic) for each in report.findings] == []
    assert report.games >= len(report.settings)
