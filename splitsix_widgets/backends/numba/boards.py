"""Every way that up to five more cards can fall, if only their ranks are told apart."""

from functools import cache
from math import comb
from typing import Any

import numpy as np

from ...engine.patterns import patterns
from .tables import pattern_hash

PATTERNS = comb(13 + 5, 5)  # of up to five cards, numbered from the smallest
SMALL_PATTERNS = comb(13 + 2, 2)
RANK_SETS = sum(comb(13, size) for size in range(6))  # the patterns with no rank twice

BOARDS = np.dtype(
    [
        ("first", np.int64, 7),  # [size] -> the first pattern of that size
        ("key", np.int64, PATTERNS),
        # A pattern is an earlier one, its stem, and some copies of a higher rank.
        ("stem", np.uint16, PATTERNS),
        ("rank", np.uint8, PATTERNS),
        ("copies", np.uint8, PATTERNS),
        ("first_set", np.int64, 7),
        ("set_ranks", np.int64, RANK_SETS),  # a bit a rank
        ("joined", np.uint16, (RANK_SETS, SMALL_PATTERNS)),  # [set, small pattern] -> pattern
        ("binomial", np.int32, (7, 6)),
    ],
    align=True,
)
Boards = Any  # a record of that type


@cache
def boards_for(rank_count: int) -> Boards:
    by_size = [patterns(rank_count, size).copies for size in range(6)]
    copies = np.concatenate(by_size)
    sizes, digits = copies.sum(axis=1), 8 ** np.arange(rank_count, dtype=np.int64)
    codes, count = copies @ digits, len(copies)
    order = codes.argsort()

    def numbers(wanted: np.ndarray) -> np.ndarray:
        return order[np.searchsorted(codes[order], wanted)]

    boards = np.zeros(1, BOARDS).view(np.recarray)[0]
    boards.first[:] = np.searchsorted(sizes, range(7))
    boards.key[:count] = copies @ pattern_hash(rank_count).rank_keys
    top = rank_count - 1 - (copies[:, ::-1] > 0).argmax(axis=1)
    boards.rank[:count] = top
    boards.copies[:count] = copies[np.arange(count), top]
    boards.stem[:count] = numbers(codes % digits[top])

    sets = np.flatnonzero(copies.max(axis=1) <= 1)
    boards.first_set[:] = np.searchsorted(sizes[sets], range(7))
    boards.set_ranks[: len(sets)] = copies[sets] @ (1 << np.arange(rank_count))
    row, small = np.nonzero(sizes[sets, None] + sizes[: boards.first[3]] <= 5)
    boards.joined[row, small] = numbers(codes[sets[row]] + codes[small])
    boards.binomial[:] = [[comb(n, k) for k in range(6)] for n in range(7)]
    return boards
