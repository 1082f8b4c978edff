"""Rewrites the files that come from the words' own declarations: `python -m bgk.compiler.generate`."""

from pathlib import Path

from bgk import bundled
from bgk.compiler import reference, schemas
from bgk.compiler.editor_schema import for_editors


def generated() -> dict[Path, str]:
    return {
        schemas.RULESET_SCHEMA: schemas.as_text(for_editors(schemas.assemble())),
        bundled.SCHEMAS.with_name("docs") / "reference.md": reference.markdown(),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
