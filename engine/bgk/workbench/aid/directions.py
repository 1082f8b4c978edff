"""Puts a ruleset's steps into words, as directions to a player."""

from __future__ import annotations

from collections.abc import Iterator

from bgk.document import MapNode, Node, Scalar, as_list, as_mapping
from bgk.language import syntax
from bgk.language.lowering.steps import COMMON_KEYS, signature
from bgk.language.syntax.parser import parse_assignment
from bgk.language.vocabulary import BUILT_IN
from bgk.words.values.describing import title_of
from bgk.workbench.aid.english import English, joined, says, sentence
from bgk.workbench.aid.pages import Entry

OUTCOMES = ("win", "lose", "tie")

_BRANCHES = {
    "else": "Otherwise:",
    "reward": "If you pass:",
    "penalty": "If you fail:",
    "if_none": "If there is none:",
}
_CHANGES = {"=": "{0} becomes {1}", "+=": "add {1} to {0}", "-=": "take {1} from {0}",
            "*=": "multiply {0} by {1}", "/=": "divide {0} by {1}"}  # fmt: skip


class Directions:
    def __init__(self, document: MapNode, english: English) -> None:
        self.english = english
        self._procedures = {
            signature(key)[0].text: node for key, node in document.mapping("procedures").pairs()
        }
        self.explained: set[str] = set()
        self._bookkeeping = {each.name for each in english.catalog.variables if not each.shown}

    def of(self, steps: Node | None) -> tuple[Entry, ...]:
        return tuple(entry for step in as_list(steps) for entry in self._step(step))

    def change(self, written: Scalar) -> str:
        tree = parse_assignment(written)
        if isinstance(tree.target, syntax.Member) and tree.value.text in ("true", "false"):
            subject, state = self.english.tree(tree.target.subject), title_of(tree.target.name.name)
            return says(subject, "is now" if tree.value.text == "true" else "is no longer", state)
        return _CHANGES[tree.operator].format(self.english.tree(tree.target), self.english.tree(tree.value))

    def _step(self, written: Node) -> Iterator[Entry]:
        step = as_mapping(written)
        keys = [written.text] if isinstance(written, Scalar) else [*step.entries]
        keys = [key for key in keys if key not in COMMON_KEYS]
        word = next((key for key in keys if key in self._procedures or key in BUILT_IN.steps), None)
        if word in self._procedures:
            yield self._procedure(word, step)
        elif "text" in step and word not in OUTCOMES:
            yield Entry(text=step.text("text"))
        elif word in ("set", "let"):
            yield from self._changes(step, word)
        elif word:
            yield from self._built_in(step, word)
        elif keys and "say" not in step:  # a plugin's
            yield Entry(text=sentence(title_of(keys[0])))

    def _procedure(self, name: str, step: MapNode) -> Entry:
        written, given = self._procedures[name], step.get(name)
        has_values = given is not None and not (isinstance(given, Scalar) and given.value is None)
        label = title_of(name).capitalize() + (f" ({self.english.of(given)})" if given and has_values else "")
        if text := step.text("text") or as_mapping(written).text("text"):
            self.explained.add(name)
            return Entry(text=text)
        if name in self.explained:
            return Entry(text=f"{label}, as above.")
        self.explained.add(name)
        is_full = isinstance(written, MapNode) and set(written.entries) <= {"do", "name", "text", "assumed"}
        return _heading(label, self.of(as_mapping(written).get("do") if is_full else written))

    def _changes(self, step: MapNode, word: str) -> Iterator[Entry]:
        for each in step.items(word):
            assert isinstance(each, Scalar)
            tree = parse_assignment(each)
            target = tree.target.name if isinstance(tree.target, syntax.Member) else tree.target
            if word == "let":
                yield Entry(
                    text=sentence(f"let {title_of(tree.target.text)} be {self.english.tree(tree.value)}")
                )
            elif target.text not in self._bookkeeping:
                yield Entry(text=sentence(self.change(each)))

    def _built_in(self, step: MapNode, word: str) -> Iterator[Entry]:
        phrases = (self._phrase(step, each) for each in BUILT_IN.steps[word].reads)
        words = self._opening(step, word) + "".join(phrases)
        if "require" in step:
            clauses = (as_mapping(each).get("that") or each for each in step.items("require"))
            words += f", such that {joined(map(self.english.of, clauses))}"
        if "by" in step:
            words = f"{self.english.of(step['by'])}: {words}"
        if step.flag("sealed") or step.flag("secret"):
            words += ", in secret"
        inner = step.get("then") or step.get("do")
        if word == "take_turns" and step.text(word) != "turn":
            inner = step[word]
        parts = self.of(inner)
        branches = [
            _heading(title, found) for key, title in _BRANCHES.items() if (found := self.of(step.get(key)))
        ]
        if parts or branches or inner is None:
            yield _heading(words, parts or ((Entry(text="Nothing happens."),) if inner else ()))
        yield from branches

    def _opening(self, step: MapNode, word: str) -> str:
        if word == "choose":
            choices = step.mapping(word).entries.items()
            return "choose " + joined(
                f"{title_of(name)} from {self.english.of(among)}" for name, among in choices
            )
        if word in OUTCOMES:
            ranking = (
                f", and you are ranked by {self.english.of(step['rank_by'])}" if "rank_by" in step else ""
            )
            return self.english.outcome(word, step[word]) + ranking
        if word == "repeat":
            return "over and over" if step.text(word) == "forever" else self._times(step[word])
        if word != "offer":
            return ""
        names = [title_of(each.text) for each in step.items(word) if isinstance(each, Scalar)]
        what = "take an action" + ("" if names == ["actions"] else f" ({joined(names, 'or')})")
        if step.text("times") == "any":
            return f"{what}, as often as you like"
        return f"{what}, {self._times(step['times'])}" if "times" in step else what

    def _times(self, number: Node) -> str:
        words = self.english.of(number)
        return {"1": "once", "2": "twice"}.get(words, f"{words} times")

    def _phrase(self, step: MapNode, phrase: str) -> str:
        before, _, rest = phrase.partition("{")
        key, _, after = rest.partition("}")
        if key and key not in step:
            return ""
        if key == "for" and step.text(key) == "me":
            return f"{before}one, in turn,"
        return f"{before}{self.english.of(step[key])}{after}" if key else phrase


def _heading(words: str, parts: tuple[Entry, ...]) -> Entry:
    """A lone direction joins the line that leads to it."""
    words = words.removesuffix(":")
    if len(parts) == 1 and not parts[0].parts:
        only = parts[0].text
        return Entry(text=sentence(f"{words}: {only[:1].lower()}{only[1:]}"))
    return Entry(text=sentence(f"{words}:" if parts else words), parts=parts)
