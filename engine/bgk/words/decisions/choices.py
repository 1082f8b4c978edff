"""Asking players, or chance, to choose in the middle of any steps."""

from __future__ import annotations

from dataclasses import replace

from bgk.diagnostics import Span, error
from bgk.document.nodes import MapNode, Node, Scalar
from bgk.language import schema
from bgk.language.binding.binder import Binder
from bgk.language.lowering import asking, expressions, story, world
from bgk.language.lowering.context import Compilation, check_name
from bgk.language.lowering.items import Collector, Derived, Items, Stored, snapshot
from bgk.language.lowering.local_names import bind
from bgk.language.lowering.meanings import Lookup, Meaning, Value, condition
from bgk.language.shapes import ANYTHING, Shape, one
from bgk.language.vocabulary import binding, step
from bgk.machine import expressions as x
from bgk.machine.nodes import Clear, Const, Expr, Local, LocalArray
from bgk.model.catalog import AUDIT, EVERYONE, STORY, WHY, Form
from bgk.model.phrases import PREPOSITIONS, Phrase, Slot, Term, move_with
from bgk.model.types import NUMBER, PIECE, PLAYER
from bgk.words.decisions import guards
from bgk.words.flow import players
from bgk.words.pieces import hiding, placing
from bgk.words.values.describing import term_for, title_of

PROMPT = schema.text("What the player is asked.", "Whom will you challenge?")


def prompt(c: Compilation, written: Node | None, usual: story.Line) -> None:
    """Within a listing."""
    with c.code.aside(WHY):
        story.record(c, "prompt", expressions.wording(c, written) if isinstance(written, Scalar) else usual)


def stop_form(c: Compilation, name: str) -> Form:
    words = None if name == "done" else Term(title_of(name), c.span, is_move=True)
    return c.once(
        ("stop", name),
        lambda: asking.register(c, Form(name, title_of(name), c.span, words=words, role="stop")),
    )


def announce(
    c: Compilation,
    form: Form,
    actor: Value,
    values: dict[str, Meaning],
    audience: x.Operand = EVERYONE,
    said: Node | None = None,
) -> None:
    """Tells of a move as a sentence, made from its verb and the things chosen."""
    deed = Phrase("story-deed", by=Slot("by"), verb=form.verb)
    usual = Phrase("story-action", move=move_with(deed, [(name, Slot(name)) for name in values]))
    with c.code.aside(STORY):
        told = story.Line(None if c.mode.quiet else usual, {})
        told = expressions.wording(c, said) if isinstance(said, Scalar) else told
        event = story.record(c, "action", told, audience, {"by": actor, **values})
        event.subject, event.bound = form.name, 1 + len(values)


def note_secret(c: Compilation, name: str, bound: Meaning, audience: x.Operand) -> None:
    """Within an audit: a name now holds something that only this audience knows."""
    holder = bound.code if isinstance(bound, Value) else bound.array if isinstance(bound, Stored) else None
    if isinstance(holder, Local | LocalArray):
        event = story.record(c, "secret", audience=audience)
        event.subject, event.holder = name, holder


@step(
    "choose",
    {
        "choose": guards.CHOOSE,
        "require": guards.REQUIRE,
        "by": schema.expression("Who chooses, as `chooser`: a player, a list of them, or `chance`.", "rival"),
        "sealed": schema.flag("They choose in any order, and nobody sees a choice until all are made."),
        "secret": schema.flag("The others are not told what was chosen. Keep it in a secret variable."),
        "count": schema.expression(
            "One chooser picks so many things, one by one, or any number in a range; fewer if they run out.",
            "0..2",
        ),
        "verb": schema.word("The move's first word, in place of `choose`.", "challenge"),
        "prompt": PROMPT,
        "if_none": placing.IF_NONE,
    },
)
def choose(c: Compilation, node: MapNode) -> None:
    """Asks for one move that binds all the names, for the steps that follow.

    With a list in `by`, each name has a value for each chooser: `sign[rival]`. With `count`, the
    name is a list. A player who is out is not asked, and has nothing to choose.
    """
    is_chance = node.text("by") == "chance" and "chance" not in c.names
    if "verb" in node:
        check_name(node.scalar("verb"))
    verb = node.text("verb", "pick" if is_chance else "choose")
    form = Form(verb, title_of(verb), node.span, role="lot" if is_chance else "choice")
    form.words = term_for(node.scalar("verb"), is_move=True) if "verb" in node else None
    who = None if is_chance else expressions.evaluate(c, node["by"]) if "by" in node else players.me(c)
    if node.flag("sealed") and not isinstance(who, Items):
        raise error(
            "wrong-arguments", "a sealed choice needs a list of players in `by`", node.keys["sealed"].span
        )
    if isinstance(who, Items):
        if "count" in node:
            help = "go round with `for: me`, and have each move a `secret` choice to a zone of their own"
            message = "`count` is for one chooser at a time"
            raise error("wrong-arguments", message, node.keys["count"].span, help)
        values = _choose_each(c, node, form, snapshot(c, expressions.items(c, node["by"], PLAYER)))
    else:
        chooser = expressions.thing(c, node["by"], PLAYER) if who and "by" in node else who
        chooser = Value(chooser.type, c.code.keep(chooser.code)) if isinstance(chooser, Value) else None
        if chooser and players.can_go_out(c):
            with c.code.when(players.is_out(c, chooser.code)):
                placing.instead(c, node.get("if_none"))
        values = (
            _choose_several(c, node, form, chooser)
            if "count" in node
            else _choose_one(c, node, form, chooser)
        )
        if is_chance and node.flag("secret"):
            _blur(c, values)
        _tell_choice(c, node, form, chooser, values)
    for name, value in values.items():
        bound = bind(c, name, value, node)
        if node.flag("secret") and isinstance(who, Value):
            with c.code.aside(AUDIT):
                note_secret(c, name, bound, x.bit(who.code))


@binding("choose")
def _bind_choose(b: Binder, node: MapNode) -> None:
    is_chance = node.text("by") == "chance" and "chance" not in b.declared.names
    who = b.expression(node["by"]) if "by" in node and not is_chance else one(PLAYER)
    if "by" not in node:
        b.read_me()
    b.expression(node.get("count"))
    with b.scoped(None, **{} if is_chance else {"chooser": one(PLAYER)}):
        b.wording(node.get("prompt"))
        b.steps(node.get("if_none"))
        names = guards.bind_choices(b, node)
    b.note_choice(node)
    for name, shape in names.items():
        one_each = Shape(keyed=shape) if who.many else shape if who.category else ANYTHING
        b.name(node, name, shape.listed if "count" in node else one_each)


def _blur(c: Compilation, picked: dict[str, Meaning]) -> None:
    for each in picked.values():
        if isinstance(each, Items) and each.type.category is PIECE:
            with each.each(c) as piece:
                hiding.note_secret_lot(c, piece)
        elif isinstance(each, Value) and each.category is PIECE:
            hiding.note_secret_lot(c, each)


def _tell_choice(
    c: Compilation, node: MapNode, form: Form, chooser: Value | None, values: dict[str, Meaning]
) -> None:
    if chooser is None:
        told = story.Line(Phrase("story-lot", picked=[Slot(name) for name in values]), values)
        story.tell(c, "lot", told, 0 if node.flag("secret") else EVERYONE, form.name)
    elif node.flag("secret"):
        announce(c, form, chooser, values, x.bit(chooser.code))
        story.tell(
            c,
            "say",
            "story-secret-choice",
            x.binary("^", x.bit(chooser.code), EVERYONE),
            player=chooser,
        )
    else:
        announce(c, form, chooser, values)


def _usual_prompt(node: MapNode, form: Form) -> story.Line:
    names = node.mapping("choose").keys
    if not PREPOSITIONS.issuperset(names):
        choices = [
            Phrase("move-role", role=name)
            if name in PREPOSITIONS
            else Phrase("move-ask-choice", choice=term_for(key))
            for name, key in names.items()
        ]
        return story.line("move-ask", choices=choices)
    questions = [Phrase("move-ask-role", role=name) for name in names]
    return story.line(
        "move-ask-verb-where" if "verb" in node else "move-ask-where", verb=form.verb, questions=questions
    )


def _list(
    c: Compilation, node: MapNode, form: Form, asked: asking.Asking, taken: Items | None = None
) -> None:
    is_chance = asked.node.seats == Const(0)
    asked.question.forms.append(form)
    with c.scoped({} if is_chance else {"chooser": asked.chooser}):
        prompt(c, node.get("prompt"), _usual_prompt(node, form))
        with guards.guarding(c, form, None if is_chance else asked.chooser.code) as guard:
            guard.remembered = [
                c.scope[name] for name in sorted(c.bound.outliving.get(node, ())) if name in c.scope
            ]
            guard.choose(node.mapping("choose"))
            if taken:
                ((name, item),) = guard.bound.items()
                copies = (
                    _copies(c, expressions.items(c, node.mapping("choose")[name]), item)
                    if guard.has_repeats
                    else 1
                )
                is_new = x.less(_copies(c, taken, item), copies)
                guard.demand(is_new, node["count"].span, lambda: story.line("refusal-chosen-already"))
            guard.require(node.items("require"))
    if "if_none" in node and not taken:
        with c.code.into([]) as asked.node.otherwise:
            placing.instead(c, node["if_none"])


def _copies(c: Compilation, items: Items, wanted: Value) -> Expr:
    return Derived(c, items, lambda item: condition(x.equal(item.code, wanted.code)), is_filter=True).size(c)


def _seats(chooser: Value | None) -> Expr:
    return x.bit(chooser.code) if chooser else Const(0)


def _choose_one(c: Compilation, node: MapNode, form: Form, chooser: Value | None) -> dict[str, Meaning]:
    with asking.asking(c, node.span, _seats(chooser)) as asked:
        _list(c, node, form, asked)
    return guards.chosen(c, form, asked.move, chooser.code if chooser else None)


def _choose_several(c: Compilation, node: MapNode, form: Form, chooser: Value | None) -> dict[str, Meaning]:
    """If the things to choose from run out, the list is short."""
    if len(node.mapping("choose").entries) > 1 or "if_none" in node:
        raise error(
            "wrong-arguments", "`count` goes with a single name, and no `if_none`", node.keys["count"].span
        )
    amounts, most = snapshot(c, expressions.items(c, node["count"], NUMBER)), c.code.local(0, "most")
    with amounts.each(c) as amount:
        c.code.assign(most, x.binary("max", most, amount.code))
    ((name, written),) = node.mapping("choose").entries.items()
    with c.code.into([]), c.scoped({"chooser": chooser} if chooser else {}):
        domain = expressions.items(c, written)
    picked = Collector(c, min(domain.most, max(0, amounts.type.high)))
    item_type = world.handled(c, domain.type)
    with c.code.block() as enough, c.code.loop(x.less(picked.length, most)):
        with asking.asking(c, node.span, _seats(chooser)) as asked:
            _list(c, node, form, asked, picked.finish(item_type))
            if chooser:
                asked.question.forms.append(done := stop_form(c, "done"))
                with c.code.when(amounts.contains(c, Value(amounts.type, picked.length))):
                    asking.offer(c, done.offset)
        with c.code.into([]) as asked.node.otherwise:
            c.code.leave(enough)
        c.code.leave(enough, x.negate(asking.is_of(form, asked.move)))
        item = guards.chosen(c, form, asked.move, chooser.code if chooser else None)[name]
        assert isinstance(item, Value)
        picked.add(item)
    return {name: picked.finish(item_type, domain.distinct)}


def _choose_each(c: Compilation, node: MapNode, form: Form, named: Stored) -> dict[str, Meaning]:
    answers, choosers = c.code.array(len(c.catalog.seats), "answers"), named
    if players.can_go_out(c):
        choosers = snapshot(
            c, Derived(c, named, lambda each: condition(x.negate(players.is_out(c, each.code))), True)
        )
    if node.flag("sealed"):
        _ask_sealed(c, node, form, choosers, answers)
    with choosers.each(c) as chooser:
        if not node.flag("sealed"):
            with asking.asking(c, node.span, x.bit(chooser.code)) as asked:
                _list(c, node, form, asked)
            c.code.store(answers, chooser.code, asked.move)
        _tell_choice(
            c, node, form, chooser, guards.chosen(c, form, x.load(answers, chooser.code), chooser.code)
        )

    def answer_to(name: str) -> Lookup:
        def get(player: Value, span: Span) -> Meaning:
            move = c.code.keep(x.load(answers, player.code))
            has_chosen, answer = x.unequal(move, 0), asking.decode(c, form, move)[name]
            is_due = named.contains(c, player) if players.can_go_out(c) else has_chosen
            c.fault(x.negate(is_due), "no-such-item", f"\0 did not choose a `{name}`", span, None, player)
            if not players.can_go_out(c):
                return answer
            is_thing = answer.category.is_thing
            held = (
                answer.type
                if is_thing
                else replace(answer.type, low=min(0, answer.type.low), high=max(0, answer.type.high))
            )
            return Value(held, x.select(has_chosen, answer.code, 0), optional=is_thing)

        return Lookup(c.every(PLAYER), get, lambda player: x.unequal(x.load(answers, player.code), 0))

    return {name: answer_to(name) for name in node.mapping("choose").entries}


def _ask_sealed(c: Compilation, node: MapNode, form: Form, choosers: Stored, answers: LocalArray) -> None:
    """The moves wait in the state's `sealed`, where sampling knows to guess at them."""
    sealed, waiting = c.region("sealed", answers.size), c.code.local(players.mask_of(c, choosers), "waiting")
    with c.code.loop(waiting, answers.size):
        with asking.asking(c, node.span, waiting, sealed=True) as asked:
            _list(c, node, form, asked)
        c.code.store(sealed, asked.chooser.code, asked.move)
        c.code.assign(waiting, x.binary("^", waiting, x.bit(asked.chooser.code)))
    with choosers.each(c) as chooser:
        c.code.store(answers, chooser.code, x.load(sealed, chooser.code))
    c.code.emit(Clear(sealed))
