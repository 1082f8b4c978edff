import pytest


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file under a fresh working folder."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.replace("⏎", "\n").encode())
        return path

    return write
