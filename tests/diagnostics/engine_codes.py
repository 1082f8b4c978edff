"""Finds, in the engine's source, every code that it can give."""

import ast
import re
from functools import cache
from pathlib import Path

import bgk

_CODE = re.compile(r"[a-z]+(-[a-z]+)*")


def _names(node):
    """A function's parameters, or a class's fields."""
    if isinstance(node, ast.FunctionDef):
        return [each.arg for each in node.args.args if each.arg != "self"]
    if isinstance(node, ast.ClassDef):
        return [each.target.id for each in node.body if isinstance(each, ast.AnnAssign)]
    return []


def _takers(nodes):
    """What takes a `code` and a `message` or `help`, by name, with every position that the code has."""
    takers = {}
    for node, names in ((each, _names(each)) for each in nodes):
        if "code" in names and {"message", "help"} & set(names):
            takers.setdefault(node.name, set()).add(names.index("code"))
    return takers


def _candidates(node, takers, path):
    match node:
        case ast.Call(ast.Name("ProgramTooLarge"), [ast.Constant(limit), *_]):  # its code is made from this
            return [ast.Constant("limit-" + limit.lower().replace("_", "-"))]
        case ast.Call(func, arguments, keywords):
            positions = takers.get(getattr(func, "id", None) or getattr(func, "attr", None), ())
            named = (each.value for each in keywords if each.arg == "code")
            return [*(each for at, each in enumerate(arguments) if at in positions), *named]
        case ast.Assign([ast.Name("code")], value):
            return [value]
        case ast.Tuple([first, _, *_]) if path.stem.endswith(("faults", "repairs", "slips", "syntax")):
            return [first] if "-" in str(getattr(first, "value", "")) else []
    return []


@cache
def engine_codes():
    paths = Path(bgk.__file__).parent.rglob("*.py")
    nodes = [(path, node) for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]
    takers, codes = _takers(node for _, node in nodes), set()
    for found in (each for path, node in nodes for each in _candidates(node, takers, path)):
        for part in [found.body, found.orelse] if isinstance(found, ast.IfExp) else [found]:
            if isinstance(part, ast.Constant) and _CODE.fullmatch(str(part.value)):
                codes.add(part.value)
    return codes
