import gc
import os

import pytest

from bgk.bots import registry

gc.set_threshold(100_000)  # as the command line does: compiling makes many objects, and almost no garbage


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Compiled code goes to a scratch folder, never to the user's own cache."""
    os.environ["BGK_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session", autouse=True)
def english_locale():
    """Front ends follow the locale, and the tests must pass on a French computer too."""
    os.environ["LANGUAGE"] = "en"


@pytest.fixture(scope="session", autouse=True)
def cheap_default_bot():
    """The real one takes seconds to learn each game. Its own tests ask for `real_default_bot`."""
    real, registry.DEFAULT = registry.DEFAULT, "greedy"
    return real


@pytest.fixture
def real_default_bot(cheap_default_bot, monkeypatch):
    monkeypatch.setattr(registry, "DEFAULT", cheap_default_bot)
