"""How good two cards are on a board: their strength, and the share of all hands that they beat.

The share, from 0 to 255, is exact for ranks and rough for flushes. It guides the players inside
a rollout; showdowns use the strength, which is exact.
"""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from ..engine.patterns import ladder, patterns
from ..engine.rules import Category, Rules

# Of 255, the hands that make a flush when the board has so many cards of a suit.
FLUSH_SHARE = (0, 0, 0, 11, 89, 255)


@lru_cache(maxsize=8)
def strengths_on_boards(rules: Rules) -> NDArray[np.uint16]:
    """[hand's pattern, board's pattern] -> strength, if suits are ignored."""
    rank_count = len(rules.ranks)
    # [six cards' pattern, rank added] -> strength
    sevens = ladder(rules).mixed[7].take(patterns(rank_count, 7).grown_from)
    sixes = patterns(rank_count, 6).grown_from
    return np.array(
        [sevens[:, low].take(sixes[:, high]) for low, high in patterns(rank_count, 2).ranks]
    )


@cache
def shares_on_boards(rules: Rules) -> NDArray[np.uint8]:
    """[board's pattern, hand's pattern] -> the share that it beats, if suits are ignored."""
    rank_count = len(rules.ranks)
    low, high = patterns(rank_count, 2).ranks.T
    left = np.maximum(rules.suits - patterns(rank_count, 5).copies.astype(np.int16), 0)
    ways = left[:, low] * left[:, high]
    ways[:, low == high] = left * (left - 1) // 2

    # Sort each board's hands by strength. A hand beats those before its run of equals, and
    # half of that run.
    strengths = np.ascontiguousarray(strengths_on_boards(rules).T)
    order = strengths.argsort(kind="stable") + np.arange(0, strengths.size, len(low))[:, None]
    ordered = strengths.take(order)
    ends_run = np.ones(order.shape, bool)
    ends_run[:, :-1] = ordered[:, 1:] != ordered[:, :-1]
    ends = np.flatnonzero(ends_run)
    up_to = ways.take(order).cumsum(axis=1, dtype=np.int32)
    boards, totals, through = ends // len(low), up_to[:, -1], up_to.take(ends)
    before = np.append(0, through[:-1] * (boards[1:] == boards[:-1]))
    by_run = 255 * (before + through) // (2 * totals.take(boards))

    shares = np.empty(strengths.shape, np.uint8)
    shares.put(order, by_run.astype(np.uint8).repeat(np.diff(ends, prepend=-1)))
    return shares


@cache
def lowest_flush(rules: Rules) -> int:
    return int((ladder(rules).places == rules.order.index(Category.FLUSH)).argmax())
