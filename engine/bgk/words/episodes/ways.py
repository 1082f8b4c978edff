"""Reads a `next`: names, joined by `or` and by `if ... else`."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from bgk.diagnostics import did_you_mean, error
from bgk.document.nodes import Scalar
from bgk.language import syntax
from bgk.language.lowering.context import check_name
from bgk.language.syntax.parser import IDENTIFIER

AGAIN = "retry"


def check(name: Scalar) -> None:
    """That a `next` could name it."""
    if not IDENTIFIER.fullmatch(name.text):
        help = f"give it a plain name, and say where it is: `my_name: {{file: {name.text}}}`"
        raise error(
            "bad-name", "a name is letters, digits and `_`, and starts with a letter", name.span, help
        )
    check_name(name)
    if name.text == AGAIN:
        raise error("bad-name", f"in `next`, `{AGAIN}` means another try", name.span, "choose another name")


def named_in(tree: syntax.Tree, known: Collection[str]) -> Iterator[syntax.Name]:
    """All that it may lead to. A branch behind a plain `true` or `false` leads nowhere."""
    match tree:
        case syntax.Name() if tree.name in known:
            yield tree
        case syntax.Name():
            help = (
                did_you_mean(tree.name, known) or "add it under `adventures`, or under `endings` if it is one"
            )
            raise error("unknown-name", f"there is no adventure or ending `{tree.name}`", tree.span, help)
        case syntax.Conditional():
            for branch, never in ((tree.if_true, "false"), (tree.if_false, "true")):
                found = list(named_in(branch, known))
                yield from found if tree.test.text != never else ()
        case syntax.Logic(operator="or"):
            for each in tree.operands:
                yield from named_in(each, known)
        case _:
            help = "write `tower`, `tower if won else retry`, or `tower or mine` to let the players choose"
            raise error("wrong-type", "this should name an adventure or an ending", tree.span, help)


def has_choice(tree: syntax.Tree) -> bool:
    if isinstance(tree, syntax.Conditional):
        return has_choice(tree.if_true) or has_choice(tree.if_false)
    return isinstance(tree, syntax.Logic)
