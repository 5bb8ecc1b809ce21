"""Numbers that stand for strings, so that millions of tokens and pairs are counted without making a string for each.

A key is a 64-bit polynomial hash of the code points. The key of two strings joined follows from their own keys, so a
term has one key whether it was found as a word, as a pair of words or as a pair of characters. Model files hold keys.
"""

from collections.abc import Sequence

import numpy as np

from termsift.engine.arrays import Bools, Ints, Keys
from termsift.engine.compiler import compiled
from termsift.engine.text.characters import CHINESE_RANGES

BASE = np.uint64(0x9E3779B97F4A7C15)


def code_points(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def from_code_points(codes: Ints) -> str:
    return codes.astype(np.uint32, copy=False).tobytes().decode("utf-32-le", "surrogatepass")


def are_chinese(codes: Ints) -> Bools:
    edges = np.add(CHINESE_RANGES, (0, 1)).ravel()
    return (np.searchsorted(edges, codes, side="right") & 1).astype(bool)


def chinese_counts(strings: Sequence[str]) -> Ints:
    """How many Chinese characters each has."""
    if (joined := "".join(strings)).isascii():
        return np.zeros(len(strings), np.int64)
    before = np.append(0, np.cumsum(are_chinese(code_points(joined))))
    return np.diff(before[np.cumsum(lengths_of(strings))], prepend=0)


def lengths_of(strings: Sequence[str]) -> Ints:
    return np.fromiter(map(len, strings), np.int64, len(strings))


def string_keys(strings: Sequence[str]) -> Keys:
    ends = np.cumsum(lengths := lengths_of(strings))
    return span_keys(code_points("".join(strings)), ends - lengths, ends)


def joined_keys(left: Keys, right: Keys, right_lengths: Ints) -> Keys:
    return left * np.power(BASE, right_lengths.astype(np.uint64)) + right


@compiled
def span_keys(codes: Ints, starts: Ints, ends: Ints) -> Keys:
    keys = np.empty(len(starts), np.uint64)
    for span in range(len(starts)):
        key = np.uint64(0)
        for at in range(np.uint64(starts[span]), np.uint64(ends[span])):
            key = key * BASE + np.uint64(codes[at])
        keys[span] = key
    return keys


def number_distinct(keys: Keys) -> tuple[Ints, Ints]:
    """Numbers keys in order of first appearance: the number of each key, and where each number first appears."""
    numbers, firsts = np.empty(len(keys), np.int32), np.empty(len(keys), np.int32)
    bits = min(max(len(keys), 1).bit_length() + 1, 19)
    # A table that fits the processor's cache is worth the risk of starting again with a larger one.
    while (
        count := _number(keys, np.full(2**bits, -1, np.int32), bits, np.empty(2**bits, np.uint64), numbers, firsts)
    ) < 0:
        bits += 2
    return numbers, firsts[:count].copy()


def renumbered(ids: Ints, numbers: Ints) -> Ints:
    """`numbers[ids]`, where -1 stays -1."""
    result = np.empty(len(ids), np.int32)
    _renumber(np.require(ids, np.int32, "W"), np.append(numbers, -1).astype(np.int32), result)
    return result


@compiled
def _renumber(ids: Ints, numbers: Ints, result: Ints) -> None:
    for at in range(len(ids)):  # numpy would first copy the ids to 64 bits
        result[at] = numbers[ids[at]]


@compiled
def _number(keys: Keys, slots: Ints, bits: int, distinct: Keys, numbers: Ints, firsts: Ints) -> int:
    count, last = 0, np.uint64(len(slots) - 1)
    for at in range(len(keys)):
        slot = keys[at] * BASE >> np.uint64(64 - bits)
        while slots[slot] >= 0 and distinct[slots[slot]] != keys[at]:
            slot = (slot + np.uint64(1)) & last
        if slots[slot] < 0:
            if 2 * count > len(slots):
                return -1
            slots[slot], distinct[count], firsts[count] = count, keys[at], at
            count += 1
        numbers[at] = slots[slot]
    return count
