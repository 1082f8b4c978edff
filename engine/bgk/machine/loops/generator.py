"""A multiply-with-carry generator (Marsaglia's method), whose whole state is one 63-bit number."""

from __future__ import annotations

# MULTIPLIER * 2**32 - 1 is a safe prime, which gives a period of about 2**62.
MULTIPLIER = 1_987_654_929
LOW = (1 << 32) - 1


def below(generator: list[int], bound: int) -> int:
    """From 0 to `bound - 1`."""
    if bound <= 0:
        return 0
    value = MULTIPLIER * (generator[0] & LOW) + (generator[0] >> 32)
    generator[0] = value
    if bound >> 20:
        # Scaling 32 bits would favour some results noticeably.
        generator[0] = MULTIPLIER * (value & LOW) + (value >> 32)
        return ((value & LOW) << 31 | (generator[0] & LOW) >> 1) % bound
    return ((value ^ value >> 32) & LOW) * bound >> 32


def scramble(value: int) -> int:
    """Maps 32 bits to 32 bits, one to one, so that neighbours end far apart."""
    value = (value ^ value >> 16) * 0x6B43A9B5 & LOW
    value = (value ^ value >> 15) * 0x52DCE729 & LOW
    return value ^ value >> 16


def reseed(generator: list[int], seed: int, game: int) -> None:
    low = scramble((seed ^ game) & LOW)
    carry = scramble(low ^ ((seed ^ game) >> 32 & LOW))
    # A carry from 1 to 2**30 avoids the two states that lead to themselves.
    generator[0] = ((carry >> 2) + 1) << 32 | scramble((low + (seed >> 32)) & LOW)


def stir(generator: list[int]) -> None:
    """Leaves the sequence that it was on, for one that has nothing to do with it."""
    reseed(generator, generator[0], 1)
