"""Checking a document against a JSON Schema (2020-12).

jsonschema judges each value. The walk from a value to its parts is done here, on a stack: that keeps hold of
the nodes, skips the library's costly `$ref` machinery, and cannot run out of recursion.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any
from urllib.parse import unquote

from bgk.diagnostics import Diagnostic
from bgk.document.nodes import ListNode, MapNode, Node, Scalar, plain
from bgk.document.schema_faults import Fault, Site, describe

_MOST_FAULTS = 400
_WALKED = frozenset(
    "type $ref allOf if dependentSchemas required properties patternProperties additionalProperties "  # noqa: SIM905
    "propertyNames items prefixItems format".split()
)
_Task = tuple[Site, Any]


def validate(root: Node, schema: dict[str, Any]) -> list[Diagnostic]:
    """One diagnostic for each mistake, in the order of the files."""
    walk, data = _Walk(schema), plain(root)
    if not next(walk.faults(Site(root, data), schema, seen=set()), None):
        return []
    return describe(list(islice(walk.faults(Site(root, data), schema), _MOST_FAULTS)))


class _Walk:
    def __init__(self, schema: dict[str, Any]) -> None:
        from jsonschema import Draft202012Validator  # slow to import

        self.root = schema
        self.judge: Any = Draft202012Validator(schema)
        self.assertions = self.judge.VALIDATORS.keys() - _WALKED
        self.targets: dict[str, Any] = {}

    def faults(self, top: Site, top_schema: Any, seen: set[str] | None = None) -> Iterator[Fault]:
        """With `seen`, a short mapping that comes again, as the steps of cards do, is judged only once."""
        stack: list[_Task] = [(top, top_schema)]
        while stack:
            site, schema = stack.pop()
            if schema is True:
                continue
            if schema is False:
                yield Fault("not", site, {})
                continue
            if (
                seen is not None
                and isinstance(site.node, MapNode)
                and "$ref" in schema
                and len(site.data) < 5
            ):
                known = len(seen)
                seen.add(f"{id(schema)} {site.data!r}")
                if len(seen) == known:
                    continue
            site.examples = site.examples or schema.get("examples", ())
            if "type" in schema and not self._has_type(site.data, schema["type"]):
                yield Fault("type", site, schema)
            else:
                for keyword in schema:
                    if keyword in self.assertions and not self._holds(keyword, site, schema):
                        yield Fault(keyword, site, schema)
                tasks = self._also(site, schema)
                if isinstance(site.node, MapNode):
                    yield from self._keys(site, site.node, schema, tasks)
                elif isinstance(site.node, ListNode):
                    tasks += self._items(site, site.node, schema)
                stack += reversed(tasks)

    def _has_type(self, data: object, wanted: str | list[str]) -> bool:
        return any(
            self.judge.is_type(data, name) for name in ([wanted] if isinstance(wanted, str) else wanted)
        )

    def _holds(self, keyword: str, site: Site, schema: Any) -> bool:
        if keyword == "enum" and isinstance(site.data, str):
            return site.data in schema["enum"]
        errors = self.judge.VALIDATORS[keyword](self.judge, schema[keyword], site.data, schema)
        return next(iter(errors or ()), None) is None

    def _also(self, site: Site, schema: Any) -> list[_Task]:
        """The other schemas that this same value must meet."""
        others = list(schema.get("allOf", ()))
        if "$ref" in schema:
            others.append(self._target(schema["$ref"]))
        if "if" in schema:
            holds = next(self.faults(site, schema["if"]), None) is None
            others.append(schema.get("then" if holds else "else", True))
        if (dependent := schema.get("dependentSchemas")) and isinstance(site.data, dict):
            leading = [name for name in site.data if name in dependent]
            site.leading_keys = site.leading_keys or leading
            others += [dependent[name] for name in leading]
        return [(site, other) for other in others]

    def _target(self, reference: str) -> Any:
        if reference not in self.targets:
            if reference != "#" and not reference.startswith("#/"):
                raise ValueError(f"a schema can refer only to its own parts, not to {reference!r}")
            target: Any = self.root
            for part in unquote(reference).split("/")[1:]:
                name = part.replace("~1", "/").replace("~0", "~")
                target = target[int(name) if isinstance(target, list) else name]
            self.targets[reference] = target
        return self.targets[reference]

    def _examples(self, schema: Any) -> Any:
        if isinstance(schema, dict) and "examples" not in schema and "$ref" in schema:
            schema = self._target(schema["$ref"])
        return schema.get("examples", ()) if isinstance(schema, dict) else ()

    def _keys(self, site: Site, node: MapNode, schema: Any, tasks: list[_Task]) -> Iterator[Fault]:
        for name in schema.get("required", ()):
            if name not in node.entries:
                yield Fault(
                    "required", site, schema, name, self._examples(schema.get("properties", {}).get(name))
                )
        properties, patterns = schema.get("properties", {}), schema.get("patternProperties", {})
        others, names = schema.get("additionalProperties", True), schema.get("propertyNames", True)
        if not properties and not patterns and others is True and names is True:
            return
        for name, child in node.entries.items():
            key = node.keys.get(name) or Scalar(name, name, child.span)
            if names is not True:
                tasks.append((Site(key, name, key, site, is_key=True), names))
            matches = [part for pattern, part in patterns.items() if re.search(pattern, name)]
            if name in properties:
                matches.append(properties[name])
            inner = Site(child, site.data[name], key, site)
            if not matches and others is False:
                yield Fault("additionalProperties", inner, schema)
            else:
                tasks += [(inner, part) for part in matches or [others]]

    def _items(self, site: Site, node: ListNode, schema: Any) -> list[_Task]:
        first, rest = schema.get("prefixItems", ()), schema.get("items", True)
        if not first and rest is True:
            return []
        return [
            (Site(item, site.data[index], None, site), first[index] if index < len(first) else rest)
            for index, item in enumerate(node.items)
        ]
