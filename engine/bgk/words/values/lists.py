"""Sorting, and the subsets of a sorted list."""

from collections.abc import Callable

from bgk.words.pieces.chains import Cells


def sort_by(items: Cells, keys: Cells, length: int) -> None:
    """Lowest key first. Equal keys keep their order."""
    for end in range(1, length):
        item, key, hole = items[end], keys[end], end
        while hole and keys[hole - 1] > key:
            items[hole], keys[hole] = items[hole - 1], keys[hole - 1]
            hole -= 1
        items[hole], keys[hole] = item, key


def sink(items: Cells, start: int, end: int) -> None:
    """Moves the item at `end` to its place among the sorted ones from `start`."""
    item, hole = items[end], end
    while hole > start and items[hole - 1] > item:
        items[hole] = items[hole - 1]
        hole -= 1
    items[hole] = item


def each_subset(
    items: Cells, length: int, ranks: Cells, width: int, visit: Callable[[int, int], None]
) -> None:
    """Visits each different subset of sorted numbers from 1, as a mask and as its place among all
    such subsets.

    `ranks[n * width + item]` counts the subsets that sort before one whose n-th highest is that item.
    """
    for mask in range(1 << length):
        rank, taken, repeats = 0, 0, False
        for back in range(length):
            index = length - 1 - back
            if mask >> index & 1:
                if index and items[index - 1] == items[index] and not mask >> (index - 1) & 1:
                    repeats = True
                rank += ranks[taken * width + items[index]]
                taken += 1
        if not repeats:
            visit(mask, rank)
