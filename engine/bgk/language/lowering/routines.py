"""Steps as functions of the program, and the signals that cut them short."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager

from bgk import limits
from bgk.diagnostics import Span, error
from bgk.document.nodes import Node
from bgk.language.lowering import secrets
from bgk.language.lowering.context import Compilation, Frame
from bgk.language.lowering.items import LONGEST_LIST, Items, Stored, snapshot
from bgk.language.lowering.local_names import bind
from bgk.language.lowering.meanings import Cover, Meaning, Secret, Value
from bgk.machine import expressions as x
from bgk.machine.nodes import Block, Clear, Const, Function, Local, Region, Return

# A function that a signal leaves returns the signal's number, counted from 1.
SIGNALS = ("end_turn", "fail", "cancel", "lose")
_MOST_COPIES = 32
_MISPLACED = {
    "end_turn": "it is nobody's turn here, so there is none to end",
    "fail": "`fail` belongs in a trial's `attempt`",
    "cancel": "`cancel` belongs in a `before` trigger",
}


class _Compiling:
    def __init__(self, c: Compilation) -> None:
        self.keys: set[Hashable] = set()
        self.deferred: dict[Hashable, tuple[Function, Callable[..., None]]] = {}
        self.causes: set[tuple[Hashable, Span]] = set()


@contextmanager
def writing(c: Compilation, function: Function) -> Iterator[Frame]:
    """Writes the body of a function, which sees none of the caller's names."""
    outer, c.frame = c.frame, Frame()
    try:
        with c.code.into(function.body), c.scoped(parent=ChainMap()):
            yield c.frame
    finally:
        c.frame = outer


def helper(c: Compilation, key: Hashable, arity: int, write: Callable[..., x.Operand | None]) -> Function:
    """One of the kernel's own functions, written once. `write` gets the parameters, and gives the result."""

    def make() -> Function:
        function = Function(str(key), tuple(Local("argument") for _ in range(arity)), [])
        with writing(c, function), _caused_by(c, None):
            result = write(*function.parameters)
            if result is not None:
                c.code.emit(Return(x.expr(result)))
        return function

    return c.once(("helper", key), make)


def deferred(c: Compilation, key: Hashable, arity: int, write: Callable[..., None]) -> Function:
    """A helper that is written last, since its code depends on what the rules turn out to need."""
    if c.mode.trigger == "plugin":
        return helper(c, key, arity, write)
    waiting = c.part(_Compiling).deferred
    if key not in waiting:
        waiting[key] = Function(str(key), tuple(Local("argument") for _ in range(arity)), []), write
    return waiting[key][0]


def write_deferred(c: Compilation) -> None:
    waiting, written = c.part(_Compiling).deferred, 0
    while written < len(waiting):  # one may call another
        function, write = list(waiting.values())[written]
        function.body.clear()  # a later inquiry may have added to what it depends on
        with writing(c, function):
            write(*function.parameters)
        written += 1


@contextmanager
def _caused_by(c: Compilation, cause: Span | None) -> Iterator[None]:
    outer, c.cause = c.cause, cause
    yield
    c.cause = outer


def _cause_of(c: Compilation, key: Hashable, rule: Node) -> Span | None:
    """An installed rule is copied for each of the author's calls, so that a fault can name its call."""
    causes = c.part(_Compiling).causes
    if c.cause and c.is_installed(rule.span) and len(causes) < _MOST_COPIES:
        causes.add((key, c.cause))
    return c.cause if (key, c.cause) in causes else None


def call(
    c: Compilation,
    key: Hashable,
    rule: Node,
    name: str,
    span: Span,
    arguments: dict[str, Meaning],
    write: Callable[[], None],
) -> None:
    """Calls what `write` writes, which is compiled once for each mode and each set of argument types."""
    if "me" in c.scope:
        arguments = {"me": c.scope["me"], **arguments}
    signature = tuple(
        (each, _signature(meaning, span), not meaning.secret) for each, meaning in arguments.items()
    )
    compiling = c.part(_Compiling).keys
    if (key, c.mode.trigger, c.mode.depth) in compiling:
        help = "use `while` or `repeat` to do something again; a `run` that copies an effect needs a `depth`"
        raise error("recursion", f"`{name}` leads back to itself here", span, help)
    if len(compiling) >= limits.NESTED_CALLS:
        message = f"procedures, actions and triggers are nested more than {limits.NESTED_CALLS} deep here"
        raise error("limit-nesting", message, span, "have fewer of them call one another")
    compiling.add((key, c.mode.trigger, c.mode.depth))
    try:
        with _caused_by(c, _cause_of(c, key, rule)):
            function, frame, lists, covers = c.once(
                (key, c.mode, signature, c.cause), lambda: _compile(c, rule, name, arguments, write)
            )
    finally:
        compiling.discard((key, c.mode.trigger, c.mode.depth))
    passed = []
    for each, meaning in arguments.items():
        if isinstance(meaning, Value):
            passed.append(meaning.code)
        elif isinstance(meaning, Items) and each in lists:
            copy = snapshot(c, meaning)
            with c.code.count(0, copy.length, copy.most) as index:
                c.code.store(lists[each], index, copy.at(index))
            passed.append(copy.length)
        if meaning.secret and each in covers:
            passed.append(meaning.secret.knowers)
            if covers[each].is_needed:
                secrets.cover(meaning)
    if not frame.raised:
        return c.code.run(function, *passed)
    outcome = c.code.call(function, *passed)
    for word, origin in frame.raised.items():
        with c.code.when(x.equal(outcome, SIGNALS.index(word) + 1)):
            signal(c, word, origin)
    return None


def _signature(meaning: Meaning, span: Span) -> Hashable:
    if isinstance(meaning, Value):
        return meaning.type, meaning.optional
    if (identity := meaning.identity()) is not None:
        return identity
    if isinstance(meaning, Items):
        return meaning.type, meaning.most, meaning.distinct
    raise error("wrong-type", f"a procedure cannot be given {meaning.describe()}", span)


def _compile(
    c: Compilation, rule: Node, name: str, arguments: dict[str, Meaning], write: Callable[[], None]
) -> tuple[Function, Frame, dict[str, Region], dict[str, Cover]]:
    function, lists, covers = Function(name, (), []), dict[str, Region](), {}
    with writing(c, function) as frame:
        for each, meaning in arguments.items():
            given = _received(c, each, meaning, function, lists)
            if given is None:
                c.scope[each] = secrets.kept_from(meaning, Secret(Const(0))) if meaning.secret else meaning
                continue
            if meaning.secret:
                covers[each], knowers = Cover(lambda: None), Local("knowers")
                function.parameters += (knowers,)
                given.secret = Secret(knowers, [covers[each]])
            bind(c, each, given, rule)
            if each in lists:
                c.code.emit(Clear(lists[each]))
        with handling(c, "stop"):
            write()
    return function, frame, lists, covers


def _received(
    c: Compilation, name: str, meaning: Meaning, function: Function, lists: dict[str, Region]
) -> Meaning | None:
    """An argument as the function has it; None for one that is wholly known before play."""
    parameter = Local(name)
    if isinstance(meaning, Value):
        function.parameters += (parameter,)
        is_known = meaning.type.low == meaning.type.high and not meaning.optional
        return Value(meaning.type, Const(meaning.type.low) if is_known else parameter, meaning.optional)
    if not isinstance(meaning, Items) or meaning.identity() is not None:
        return None
    function.parameters += (parameter,)
    with c.code.into([]):
        most = snapshot(c, meaning).most if meaning.most > LONGEST_LIST else meaning.most
    lists[name] = c.allocate(name, most)
    return Stored(meaning.type, lists[name], Const(0), parameter, most, meaning.distinct)


@contextmanager
def handling(c: Compilation, word: str) -> Iterator[Block]:
    """What is written meanwhile ends early on this signal."""
    handlers = c.frame.handlers
    outer = handlers.get(word)
    try:
        with c.code.block() as handlers[word]:
            yield handlers[word]
    finally:
        if outer:
            handlers[word] = outer
        else:
            handlers.pop(word, None)


def signal(c: Compilation, word: str, span: Span) -> None:
    if word in c.frame.handlers:
        c.code.leave(c.frame.handlers[word])
        c.frame.left.add(c.frame.handlers[word])
    else:
        c.frame.raised.setdefault(word, span)
        c.code.emit(Return(Const(SIGNALS.index(word) + 1)))


def refuse_stray_signals(c: Compilation) -> None:
    """At the end of a function that nothing can catch a signal from."""
    for word, span in c.frame.raised.items():
        with c.recovering():
            raise error("misplaced-step", _MISPLACED[word], span)
    c.frame.raised.clear()


@contextmanager
def always_after(
    c: Compilation, write: Callable[[], None], signals: tuple[str, ...] = ("end_turn", "fail")
) -> Iterator[None]:
    """What `write` writes follows what is written meanwhile, even if a signal cuts that short."""
    outcome, handlers = Local("signal"), {}

    @contextmanager
    def noting(word: str) -> Iterator[None]:
        with handling(c, word) as handlers[word]:
            yield
            c.code.leave(finished)
        c.code.assign(outcome, signals.index(word) + 1)

    with c.code.block() as finished, ExitStack() as within:
        for word in signals:
            within.enter_context(noting(word))
        yield
        c.code.assign(outcome, 0)
    write()
    for number, word in enumerate(signals, 1):
        if handlers[word] in c.frame.left:
            with c.code.when(x.equal(outcome, number)):
                signal(c, word, c.span)
