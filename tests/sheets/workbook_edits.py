"""The two workbooks were saved by LibreOffice 7.4. They hold the same four sheets."""

import io
import zipfile
from pathlib import Path

BOOKS = Path(__file__).with_name("workbooks")


def edited(file, *changes):
    """With those replacements in its XML."""
    data, made = io.BytesIO(), set()
    with zipfile.ZipFile(BOOKS / file) as old, zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            content = old.read(name)
            for before, after in changes:
                made |= {before} if before in content else set()
                content = content.replace(before, after)
            new.writestr(name, content)
    assert len(made) == len(changes)
    return data.getvalue()
