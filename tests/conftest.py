import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Compiled code goes to a scratch folder, never to the user's own cache."""
    os.environ["BGK_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session", autouse=True)
def english_locale():
    """Front ends follow the locale, and the tests must pass on a French computer too."""
    os.environ["LANGUAGE"] = "en"
