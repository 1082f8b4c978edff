"""Puts a ruleset's expressions into words. `me` is the reader."""

from __future__ import annotations

from collections.abc import Iterable

from bgk.document import ListNode, MapNode, Node, Scalar, as_mapping
from bgk.language import syntax
from bgk.language.lowering.steps import signature
from bgk.language.syntax import Tree
from bgk.language.syntax.parser import parse
from bgk.model.catalog import Catalog
from bgk.words.values.describing import title_of

# Each comparison, then its denial.
_COMPARISONS = {
    "==": ("is", "is not"),
    "!=": ("is not", "is"),
    "is": ("is", "is not"),
    "in": ("is in", "is not in"),
    ">=": ("is at least", "is less than"),
    "<": ("is less than", "is at least"),
    "<=": ("is at most", "is more than"),
    ">": ("is more than", "is at most"),
}
_ARITHMETIC = {"+": "plus", "-": "minus", "*": "times", "/": "divided by", "%": "modulo", "..": "to"}
_NAMES = {
    "me": "you",
    "opponent": "your opponent",
    "players": "the players",
    "other_players": "the other players",
    "current_player": "the player whose turn it is",
    "next_player": "the next player",
    "player_count": "the number of players",
    "round": "the round",
    "unit": "the acting piece",
    "chooser": "the chooser",
}
# By a function's name and its number of arguments.
_CALLS = {
    ("count", 1): "the number of {0}",
    ("count", 2): "the number of {0} where {1}",
    ("first", 1): "the first of {0}",
    ("last", 1): "the last of {0}",
    ("sum", 1): "the total of {0}",
    ("sum", 2): "the total, over {0}, of {1}",
    ("min", 2): "the lower of {0} and {1}",
    ("max", 2): "the higher of {0} and {1}",
    ("all", 2): "for each of {0}, {1}",
    ("any", 1): "there is any of {0}",
    ("any", 2): "for one of {0}, {1}",
    ("highest", 2): "whichever of {0} is highest by {1}",
    ("lowest", 2): "whichever of {0} is lowest by {1}",
    ("min", 1): "the lowest of {0}",
    ("max", 1): "the highest of {0}",
    ("unique", 1): "the different ones of {0}",
    ("reversed", 1): "{0} from the last to the first",
    ("sorted", 1): "{0} from the lowest up",
    ("take", 2): "the first {0} of {1}",
    ("each", 2): "{1}, for each of {0}",
    ("spare", 1): "the number of {0} out of play",
    ("highest", 3): "whichever of {0} is highest by {1}, and then by {2}",
    ("lowest", 3): "whichever of {0} is lowest by {1}, and then by {2}",
    ("distance", 2): "the distance from {0} to {1}",
    ("in_a_row", 2): "the longest line through {0} that belongs to {1}",
}
_PREPOSITIONS = frozenset({"after", "at", "before", "by", "for", "from", "in", "of", "on", "to"})
# Functions whose words end in an expression, so that what follows would seem a part of it.
_OPEN_ENDED = frozenset({"sum", "count", "min", "max", "each", "any", "all"})
_STATES = frozenset({"empty", "full", "out", "finished"})


def joined(words: Iterable[str], last: str = "and") -> str:
    listed = list(words)
    return f" {last} ".join(filter(None, [", ".join(listed[:-1]), *listed[-1:]]))


def sentence(words: str) -> str:
    words = words.strip()
    return words[:1].upper() + words[1:] + ("" if not words or words[-1] in ".!?:" else ".")


class English:
    """`terms` gathers the definitions that have been mentioned, for a glossary."""

    def __init__(self, document: MapNode, catalog: Catalog) -> None:
        self.catalog = catalog
        self.definitions = {
            signature(key)[0].text: (signature(key)[1], node)
            for key, node in document.mapping("define").pairs()
        }
        self.terms: list[str] = []
        named = [*catalog.symbols[1:], *catalog.piece_types, *catalog.places[1:], *catalog.seats[1:]]
        self._titles = {
            **{each.name: _with_article(each.title) for each in catalog.variables if not each.subjects},
            **{each.name: each.title for each in named},
            **{each.name: _with_article(each.title) for each in catalog.boards},
            **{key.text: as_mapping(node).text("name") for key, node in document.mapping("trials").pairs()},
            **_NAMES,
        }
        self._nouns = {each.name: each.title for each in (*catalog.boards, *catalog.variables)}

    def of(self, node: Node, last: str = "and") -> str:
        if isinstance(node, Scalar):
            return self.tree(parse(node)) if node.text else "nothing"
        parts = node.items if isinstance(node, ListNode) else node.entries.values()
        return joined((self.of(each) for each in parts), last) or "nothing"

    def outcome(self, word: str, players: Node) -> str:
        who = self.of(players)
        if word == "tie":
            return "the game is a draw" + ("" if who == _NAMES["players"] else f" between {who}")
        return (
            f"you {word}"
            if who == "you"
            else f"the game is {'won by' if word == 'win' else 'lost for'} {who}"
        )

    def name(self, name: str) -> str:
        if option := self.catalog.options.get(name):
            is_switch = isinstance(option.value, bool)
            return f"the option {option.title} is on" if is_switch else title_of(str(option.value))
        if name in self.definitions and name not in self.terms:
            self.terms.append(name)
        return self._titles.get(name) or title_of(name)

    def tree(self, tree: Tree) -> str:
        return self._claim(tree, denied=False) or self._thing(tree)

    def _claim(self, tree: Tree, denied: bool) -> str | None:
        """The forms that can take a `not` in their stride."""
        no = " not" if denied else ""
        match tree:
            case syntax.Prefix(operator="not"):
                if claim := self._claim(tree.operand, not denied):
                    return claim
                return self.tree(tree.operand) if denied else f"not {self._inner(tree.operand)}"
            case syntax.Infix(operator="==" | "!=", right=syntax.Name(name="none")):
                is_missing = (tree.operator == "==") != denied
                if isinstance(tree.left, syntax.Member) and tree.left.name.name == "at":
                    return f"{self.tree(tree.left.subject)} is {'out of' if is_missing else 'in'} play"
                return f"there is {'no' if is_missing else 'a'} {self.tree(tree.left).removeprefix('the ')}"
            case syntax.Infix(
                operator="==" | "!=" | "in", left=syntax.Member(name=syntax.Name(name="at")) as at
            ):
                verb = _COMPARISONS[tree.operator][denied] + ("" if tree.operator == "in" else " at")
                return f"{self.tree(at.subject)} {verb} {self.tree(tree.right)}"
            case syntax.Infix() if tree.operator in _COMPARISONS:
                return says(
                    self._side(tree.left), _COMPARISONS[tree.operator][denied], self._side(tree.right)
                )
            case syntax.Member(arguments=None) if tree.name.name in _STATES:
                return says(self.tree(tree.subject), f"is{no}", tree.name.name)
            case syntax.Member(name=syntax.Name(name="has"), arguments=[what]):
                return f"{self.tree(tree.subject)} {'does not hold' if denied else 'holds'} {self.tree(what)}"
            case syntax.Call(name=syntax.Name(name="any"), arguments=[things]) if denied:
                return f"there is none of {self.tree(things)}"
            case syntax.Call(name=syntax.Name(name="any"), arguments=[things, test]) if denied:
                return f"for none of {self.tree(things)}, {self.tree(test)}"
            case syntax.Name() if denied and tree.name in self.catalog.options:
                return self.name(tree.name).removesuffix("on") + "off"
        return None

    def _thing(self, tree: Tree) -> str:
        match tree:
            case syntax.Name():
                return self.name(tree.name)
            case syntax.Listing():
                return joined(map(self.tree, tree.items)) or "nothing"
            case syntax.Member():
                return self._member(tree)
            case syntax.Call():
                return self._call(tree)
            case syntax.Index():
                return f"{self.tree(tree.subject)} for {self._inner(tree.key)}"
            case syntax.Prefix():
                return f"minus {self._inner(tree.operand)}"
            case syntax.Infix():
                operator = _ARITHMETIC.get(tree.operator, tree.operator)
                return f"{self._inner(tree.left)} {operator} {self._inner(tree.right)}"
            case syntax.Logic():
                return f" {tree.operator} ".join(map(self._inner, tree.operands))
            case syntax.Conditional():
                return "{} if {}; otherwise {}".format(*map(self.tree, syntax.children(tree)))
            case syntax.Where():
                return f"{self.tree(tree.source)} where {self.tree(tree.test)}"
            case syntax.Alias():
                return f"{self.tree(tree.source)} (each a {title_of(tree.name.name)})"
        return tree.text

    def _side(self, tree: Tree) -> str:
        """Of a comparison, where a sum needs no brackets."""
        return self.tree(tree) if _is_sum(tree) else self._inner(tree)

    def _inner(self, tree: Tree) -> str:
        is_open_ended = isinstance(tree, syntax.Call) and tree.name.name in _OPEN_ENDED and tree.arguments[1:]
        is_loose = (
            _is_sum(tree)
            or is_open_ended
            or isinstance(tree, syntax.Logic | syntax.Conditional | syntax.Where)
        )
        return f"({self.tree(tree)})" if is_loose else self.tree(tree)

    def _member(self, tree: syntax.Member) -> str:
        subject, name = self._inner(tree.subject), tree.name.name
        arguments = joined(map(self.tree, tree.arguments or []))
        if name == "all":
            owners = {"you": "your", _NAMES["opponent"]: "your opponent's"}
            if arguments in owners:
                return f"{owners[arguments]} pieces in {subject}"
            return f"each {arguments} of {subject}"
        if name in ("next", "previous"):
            return f"the player {'after' if name == 'next' else 'before'} {subject}"
        noun = "place" if name == "at" else self._nouns.get(name) or title_of(name)
        if isinstance(tree.subject, syntax.Name) or (subject.startswith("your ") and subject.count(" ") == 1):
            words = {"you": "your", "it": "its"}.get(
                subject, subject + ("'" if subject.endswith("s") else "'s")
            ) + f" {noun}"
        else:
            words = f"the {noun} of {subject}"
        return f"{words} ({arguments})" if arguments else words

    def _call(self, tree: syntax.Call) -> str:
        name, arguments = tree.name.name, [self.tree(each) for each in tree.arguments]
        is_over_a_list = any(
            each.name == "it" for part in tree.arguments[1:] for each in syntax.names_in(part)
        )
        if name in ("min", "max") and name not in self.definitions and is_over_a_list:
            return f"the {'lowest' if name == 'min' else 'highest'}, over {arguments[0]}, of {arguments[1]}"
        if name not in self.definitions and (form := _CALLS.get((name, len(arguments)))):
            return form.format(*arguments)
        words = self.name(name)
        if len(arguments) == 1 and words.rpartition(" ")[2] in _PREPOSITIONS:
            return f"{words} {arguments[0]}"
        if arguments == ["you"] and words.partition(" ")[0] not in _PREPOSITIONS | {"is", "can", "has"}:
            return f"your {words}"
        return f"{words} ({', '.join(arguments)})"


def says(subject: str, verb: str, rest: str) -> str:
    return f"you {verb.replace('is', 'are', 1)} {rest}" if subject == "you" else f"{subject} {verb} {rest}"


def _is_sum(tree: Tree) -> bool:
    return isinstance(tree, syntax.Infix) and tree.operator in _ARITHMETIC


def _with_article(title: str) -> str:
    return f"the {title[4:] if title.lower().startswith('the ') else title}"
