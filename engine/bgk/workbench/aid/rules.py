"""The sections of the aid for one game or one adventure."""

from __future__ import annotations

from collections.abc import Iterator

from bgk.document import MapNode, Node, Scalar, as_mapping
from bgk.language.lowering.steps import signature
from bgk.play.stage import Stage
from bgk.words.values.describing import title_of
from bgk.workbench.aid.components import components, shown, words
from bgk.workbench.aid.directions import OUTCOMES, Directions
from bgk.workbench.aid.english import English, joined, sentence
from bgk.workbench.aid.pages import Entry


def sections_of(stage: Stage) -> dict[str, tuple[Entry, ...]]:
    """An author's `text` takes the place of the wording made from the rules."""
    return _Writer(stage).sections()


class _Writer:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.catalog = stage, stage.catalog
        self.document = stage.document
        self.english = English(self.document, self.catalog)
        self.directions = Directions(self.document, self.english)

    def sections(self) -> dict[str, tuple[Entry, ...]]:
        document, steps = self.document, self.directions.of
        return {
            "Objective": (Entry(text=self._objective()),) if self._objective() else (),
            "Components": tuple(components(self.stage, self.english)),
            "Setting up": steps(document.get("setup")),
            "Order of play": steps(document.get("play"))
            or (Entry(text="Take turns, in the order of the seats."),),
            "Your turn": steps(document.get("turn"))
            or ((Entry(text="Take one action."),) if self._has_turns() else ()),
            "Actions": tuple(self._action(*each) for each in self._named("actions")),
            "Trials": tuple(self._trial(*each) for each in self._named("trials")),
            "Standing rules": (*self._standing_rules(), *self._procedures()),
            "The end": tuple(self._endings()),
            "Terms": tuple(self._terms()),
            "Options": tuple(self._options()),
        }

    def _has_turns(self) -> bool:
        return "play" not in self.document or any(
            as_mapping(each).text("take_turns") == "turn" for each in self.document.items("play")
        )

    def _named(self, section: str) -> list[tuple[str, MapNode]]:
        return [(name, as_mapping(node)) for name, node in self.document.mapping(section).entries.items()]

    def _objective(self) -> str:
        objective = self.document.mapping("objective")
        if "when" not in objective:
            return self.catalog.objective
        return self.catalog.objective or sentence(
            f"be the first for whom {self.english.of(objective['when'])}"
        )

    def _action(self, name: str, action: MapNode) -> Entry:
        of = self.english.of
        costs = [
            f"{of(price)} {self._purse(purse)}" for purse, price in action.mapping("cost").entries.items()
        ]
        terms = [
            f"for a {of(action['for'], 'or')}" if "for" in action else "",
            f"costs {joined(costs)}" if costs else "",
            f"at most {action.text('limit')}" if "limit" in action else "",
        ]
        notation = " ".join([name, *(each.upper() for each in action.mapping("choose").entries)])
        label = _label(name, action)
        text = words(action.text("text"), "; ".join(filter(None, terms)))
        if notation.casefold() != label.casefold():
            text = f"{text} Type: {notation}".strip()
        return Entry(label, text, () if "text" in action else tuple(self._workings(action)))

    def _purse(self, written: str) -> str:
        name = written.rpartition(".")[2]
        return next((each.title for each in self.catalog.variables if each.name == name), title_of(name))

    def _workings(self, action: MapNode) -> Iterator[Entry]:
        yield from map(self._condition, action.items("when"))
        for name, among in action.mapping("choose").entries.items():
            yield Entry(text=sentence(f"choose {title_of(name)} from {self.english.of(among)}"))
        yield from map(self._condition, action.items("require"))
        yield from self.directions.of(action.get("do"))

    def _condition(self, clause: Node) -> Entry:
        return Entry(text=sentence(f"only if {self.english.of(as_mapping(clause).get('that') or clause)}"))

    def _trial(self, name: str, trial: MapNode) -> Entry:
        parts = [] if "text" in trial else [*self.directions.of(trial.get("do"))]
        if "text" not in trial and "success" in trial:
            parts.append(Entry(text=sentence(f"you pass if {self.english.of(trial['success'])}")))
        for key in ("reward", "penalty"):
            if "text" not in trial and (steps := self.directions.of(trial.get(key))):
                parts.append(Entry(text=f"{key.capitalize()}:", parts=steps))
        where = f"at {self.english.of(trial['at'], 'or')}" if "at" in trial else ""
        return Entry(_label(name, trial), words(where, trial.text("text")), tuple(parts))

    def _standing_rules(self) -> Iterator[Entry]:
        for name, rule in (*self._named("triggers"), *self._named("modifiers")):
            if "text" in rule:
                yield Entry(_label(name, rule), rule.text("text"))
                continue
            occasion = [
                f"{key} each {title_of(rule.text(key))}" for key in ("before", "after") if key in rule
            ]
            occasion += [
                f"{lead} {self.english.of(rule[key])}"
                for key, lead in (("for", "for each of"), ("when", "when"))
                if key in rule
            ]
            occasion += [f"at most {rule.text('limit')}"] if "limit" in rule else []
            changes = [
                Entry(text=sentence(self.directions.change(each)))
                for each in rule.items("set")
                if isinstance(each, Scalar)
            ]
            if parts := (*changes, *self.directions.of(rule.get("do"))):
                yield Entry(_label(name, rule), sentence(f"{', '.join(occasion) or 'always'}:"), parts)

    def _procedures(self) -> Iterator[Entry]:
        """Those with a `text` that no direction has quoted, as when an action's own `text` hides them."""
        idle = {each.name for each in self.stage.compiled.idle_rules if each.kind == "procedure"}
        for key, node in self.document.mapping("procedures").pairs():
            name, full = signature(key)[0].text, as_mapping(node)
            if "text" in full and name not in idle and name not in self.directions.explained:
                yield Entry(_label(name, full), full.text("text"))

    def _endings(self) -> Iterator[Entry]:
        of, listed = self.english.of, [as_mapping(each) for each in self.document.items("end")]
        for ending in listed:
            outcomes = [self.english.outcome(key, ending[key]) for key in OUTCOMES if key in ending]
            outcomes += [f"you are ranked by {of(ending['rank_by'])}"] if "rank_by" in ending else []
            # No `text` can give a number that the players may change.
            read = self.stage.compiled.rules.declared_read_by(ending["when"])
            is_needed = "text" not in ending or not read.isdisjoint(self.catalog.options)
            rule = f"when {of(ending['when'])}, {joined(outcomes) or 'the game ends'}" if is_needed else ""
            yield Entry(text=words(ending.text("text"), rule))
        spans = [each.span for each in listed]
        texts = (each.title for each in self.catalog.endings[1:] if each.span not in spans)
        yield from (Entry(text=each) for each in dict.fromkeys(texts) if each.endswith((".", "!")))
        if "when" in self.document.mapping("objective"):
            yield Entry(text="The game ends once everyone has met the objective.")
        if "score" in self.document and self.document.text("score") != "me.score":
            yield Entry(text=sentence(f"your score is {of(self.document['score'])}"))

    def _terms(self) -> Iterator[Entry]:
        for name in self.english.terms:  # the list grows as one term mentions another
            parameters, written = self.english.definitions[name]
            full = as_mapping(written)
            label = _label(name, full) + (f" ({', '.join(map(title_of, parameters))})" if parameters else "")
            yield Entry(label, full.text("text") or sentence(self.english.of(full.get("is") or written)))

    def _options(self) -> Iterator[Entry]:
        for option in self.catalog.options.values():
            choices = joined(map(shown, option.choices), "or")
            allowed = f"{option.bounds[0]} to {option.bounds[1]}" if option.bounds else choices
            is_switch = isinstance(option.value, bool)
            now = f"here {shown(option.value)}" + (
                f"; it may be {allowed}" if allowed and not is_switch else ""
            )
            yield Entry(option.name, words(option.text, now))


def _label(name: str, node: MapNode) -> str:
    title = node.text("name") or title_of(name)
    return title[:1].upper() + title[1:]
