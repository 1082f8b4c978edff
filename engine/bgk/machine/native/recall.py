"""Spares native code a `Steady` call of Python that it has made before.

Such a call is decided by its arguments and by the cells that it reads, and each value read decides which cell
is read next. So the calls form a tree, whose leaves hold the answer and the cells written. Python grows the
tree, and native code goes down it. `slot_for` and `recall` are restricted Python.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable
from typing import cast

from bgk.machine.native.memory import MOST_ARGUMENTS, RECALL_SLOTS

# The tree opens with a count. Then comes a hash table of nodes, each found by its parent and the value that
# leads to it. A node's `NEXT` is the cell to read or, negated, where its leaf is. The leaves come last.
HITS, ROOT = range(2)
PARENT, VALUE, NEXT = range(3)
NODE_SIZE, FIRST_NODE, NODES = 3, 2, RECALL_SLOTS // 4
FIRST_LEAF = FIRST_NODE + NODE_SIZE * NODES
ANSWER, WRITES, FIRST_WRITE = range(3)
_MOST_CELLS = 1000  # a call that touches more is unlikely to come again


def slot_for(tree: list[int], parent: int, value: int) -> int:
    """Where the node is, or else where it would go."""
    bucket = (parent * 40_503 + value) * 1_000_003 >> 7
    while True:
        node = FIRST_NODE + NODE_SIZE * (bucket & (NODES - 1))
        if not tree[node + PARENT] or (tree[node + PARENT] == parent and tree[node + VALUE] == value):
            return node
        bucket += 1


def recall(tree: list[int], state: list[int], given: list[int], call: int, ask: Callable[[int], int]) -> int:
    node = slot_for(tree, ROOT, call)
    for position in range(call % (MOST_ARGUMENTS + 1)):
        if tree[node + PARENT]:
            node = slot_for(tree, node, given[position])
    while tree[node + PARENT] and tree[node + NEXT] >= 0:
        node = slot_for(tree, node, state[tree[node + NEXT]])
    if not tree[node + PARENT]:
        return ask(call)
    leaf = -tree[node + NEXT]
    for write in range(tree[leaf + WRITES]):
        state[tree[leaf + FIRST_WRITE + 2 * write]] = tree[leaf + FIRST_WRITE + 2 * write + 1]
    tree[HITS] += 1
    return tree[leaf + ANSWER]


class Traced:
    """A state that notes what is read of it as it was, and what is written."""

    def __init__(self, state: memoryview) -> None:
        self.state = state
        self.read: dict[int, int] = {}
        self.written: dict[int, int] = {}

    def __getitem__(self, cell: int | slice) -> int | list[int]:
        if isinstance(cell, slice):
            return [cast(int, self[each]) for each in range(len(self.state))[cell]]
        value = self.state[cell]
        if cell not in self.written:
            self.read[cell] = value
        return value

    def __setitem__(self, cell: int | slice, value: int | Iterable[int]) -> None:
        if isinstance(cell, slice):
            for each, number in zip(range(len(self.state))[cell], cast("list[int]", value), strict=True):
                self[each] = number
        else:
            self.state[cell] = self.written[cell] = cast(int, value)


class Grower:
    """A full tree is started afresh if it has spared more calls than it took. If not, it is left as it is."""

    def __init__(self, tree: memoryview) -> None:
        self.memory, self.tree = tree, cast("list[int]", tree)
        self.is_growing = True
        self.calls, self.nodes, self.free = 0, 0, FIRST_LEAF

    def add(self, call: int, arguments: list[int], traced: Traced, answer: int) -> None:
        tree, values = self.tree, [call, *arguments, *traced.read.values()]
        leaf = [answer, len(traced.written), *(each for pair in traced.written.items() for each in pair)]
        self.calls += 1
        if len(traced.read) + len(traced.written) > _MOST_CELLS:
            self.nodes += _MOST_CELLS  # so that tracing stops, if all are like this
        elif self.has_room(len(values), len(leaf)):
            node = ROOT
            for value, after in zip(values, [*[0] * len(arguments), *traced.read, -self.free], strict=True):
                parent, node = node, slot_for(tree, node, value)
                if not tree[node + PARENT]:
                    tree[node + PARENT], tree[node + VALUE], tree[node + NEXT] = parent, value, after
                    self.nodes += 1
                elif tree[node + NEXT] != after:  # the function is not steady after all
                    return
            self.memory[self.free : self.free + len(leaf)] = array("q", leaf)
            self.free += len(leaf)
            return
        if not self.has_room(len(values), len(leaf)):
            self.is_growing = tree[HITS] > self.calls
            if self.is_growing:
                self.memory.cast("B")[: 8 * FIRST_LEAF] = bytes(8 * FIRST_LEAF)
                self.calls, self.nodes, self.free = 0, 0, FIRST_LEAF

    def has_room(self, nodes: int, leaf: int) -> bool:
        return self.nodes + nodes <= NODES // 2 and self.free + leaf <= RECALL_SLOTS
