"""Makes up expressions and steps from every word of the language, and a game's own names."""

from bgk.language.vocabulary import BUILT_IN

ATOMS = ["0", "1", "2", "7", "-1", "2147483647", "none", "true", "false", "[]", "'text'", "1..3", "it", "me"]
SIGNS = [*"+-*/%<>", "==", "!=", "<=", "..", "and", "or", "in", "not in", "is", "is not", "where"]
LONGEST = 160


class Phrases:
    """Those that `keep` is given become parts of later ones, so that they grow past the first type error."""

    def __init__(self, rng, compiled):
        self.rng, self.compiled = rng, compiled
        self.names = [*(each.name for each in compiled.declarations if not each.of), *BUILT_IN.names]
        self.members = [(name, word.usage or ()) for (_, name), word in BUILT_IN.members.items()]
        self.attributes = [each.name for each in compiled.declarations if each.of] or ["at"]
        self.kept = {"players": ["players"]}

    def keep(self, expression, sort):
        if len(expression) < LONGEST:
            self.kept.setdefault(sort, []).append(expression)

    def part(self):
        rng = self.rng
        if rng.random() < 0.6:
            return f"({rng.choice(rng.choice(list(self.kept.values())))})"
        return rng.choice(rng.choice([ATOMS, self.names, self.names]))

    def expression(self):
        rng, part = self.rng, self.part
        match rng.randrange(10):
            case 0 | 1:
                name, word = rng.choice(list(BUILT_IN.functions.items()))
                count = rng.randint(sum(each[-1].isalpha() for each in word.usage), len(word.usage))
                later = [rng.choice([part, self.about_it])() for _ in range(count - 1)]
                return f"{name}({', '.join([part(), *later])})"
            case 2 | 3:
                return part() + self._member()
            case 4 | 5:
                sign = rng.choice(SIGNS)
                return f"{part()} {sign} {self.about_it() if sign == 'where' else part()}"
            case 6:
                return rng.choice([f"not {part()}", f"-{part()}", f"{part()}[{part()}]"])
            case 7:
                return rng.choice([f"{part()} if {part()} else {part()}", f"[{part()}, {part()}]"])
            case 8:
                return f"first({part()})"
        return part()

    def about_it(self):
        subject = "it" + self.rng.choice(["", self._member()])
        return self.rng.choice([subject, f"{subject} {self.rng.choice(SIGNS[:-1])} {self.part()}"])

    def _member(self):
        if self.rng.random() < 0.3:
            return "." + self.rng.choice(self.attributes)
        name, usage = self.rng.choice(self.members)
        return f".{name}({', '.join(self.part() for _ in usage)})" if usage else f".{name}"

    def step(self, depth=0):
        word = self.rng.choice(list(BUILT_IN.steps.values()))
        keys = [key for key in word.keys if key in (word.name, *word.required) or self.rng.random() < 0.3]
        return {key: self._value(key, word.keys[key], depth) for key in keys} or word.name

    def _value(self, key, schema, depth):
        rng, catalog = self.rng, self.compiled.catalog
        if "#/$defs/steps" in repr(schema):
            return [self.step(depth + 1) for _ in range(rng.randrange(3) if depth < 2 else 0)]
        if "enum" in schema:
            return rng.choice(schema["enum"])
        if schema.get("type") == "boolean":
            return True
        made = {
            "choose": lambda: {name: self.part() for name in rng.sample(["x", "y"], rng.randint(1, 2))},
            "let": lambda: f"x = {self.part()}",
            "set": lambda: f"{self._target()} {rng.choice(['=', '+=', '-=', '*=', '/='])} {self._bound()}",
            "roll": lambda: rng.choice([*catalog.dice, "die"]),
            "offer": lambda: rng.choice([*self.compiled.document.mapping("actions").entries, "actions"]),
            **dict.fromkeys(["as", "for", "verb", "or"], lambda: rng.choice(["x", "y", "me", "done"])),
            **dict.fromkeys(["say", "text", "prompt"], lambda: f"{{{self._bound()}}}"),
        }
        return made.get(key, self._bound)()

    def _bound(self):
        return self.rng.choice(["x", "y", "me"]) if self.rng.random() < 0.2 else self.part()

    def _target(self):
        rng = self.rng
        return rng.choice(
            ["x", "next_player", "me.out", f"me.{rng.choice(self.attributes)}", self.part().strip("()")]
        )
