"""How good two cards are on a board: their strength, and the share of all hands that they beat.

The share, from 0 to 255, is exact for ranks and rough for flushes. It guides the players inside
a rollout; showdowns use the strength, which is exact.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy import uint64

from ...engine.patterns import ladder, patterns
from ...engine.rules import STANDARD, Category
from ...engine.tables import tables_for
from .jit import count_bits, inlined, kernel
from .lookup import LONG_SUIT, NO_CARDS, Tables, mixed_strength

SENSE = np.dtype(
    [
        ("lowest_flush", np.int64),
        ("grown", np.uint16, (5, 1820, 13)),  # [size, pattern, rank added] -> pattern
        ("beaten", np.uint8, (6188, 91)),  # [board's pattern, hand's pattern] -> share
    ],
    align=True,
)
Sense = Any  # a record of that type
Board = tuple[int, Any, int, int]  # key, pattern, the long suit's bit in a key, that suit's ranks

# Of 255, the hands that make a flush when the board has so many cards of a suit.
FLUSH_SHARE = (0, 0, 0, 11, 89, 255)


@cache
def board_sense() -> Sense:
    sense, rungs = np.zeros(1, SENSE)[0], ladder(STANDARD)
    sense["lowest_flush"] = [category for category, _ in rungs.kinds].index(Category.FLUSH)
    for size in range(5):
        grown = patterns(13, size + 1).grown_from
        sense["grown"][size, : len(grown)] = grown
    _count_beaten(tables_for(STANDARD), sense, patterns(13, 5).copies)
    return sense


@kernel
def _count_beaten(tables: Tables, sense: Sense, boards: Any) -> None:
    strength, ways = np.zeros(91, np.int32), np.zeros(91, np.int32)
    for pattern in range(len(boards)):
        key = 0
        for rank in range(13):
            key += boards[pattern, rank] * tables.rank_key[rank]
        for high in range(13):
            for low in range(high + 1):
                hand = sense.grown[1, high, low]
                left, others = max(0, 4 - boards[pattern, high]), max(0, 4 - boards[pattern, low])
                ways[hand] = left * (left - 1) // 2 if high == low else left * others
                strength[hand] = mixed_strength(
                    tables, key + tables.rank_key[high] + tables.rank_key[low]
                )
        for hand in range(91):
            halves = 0
            for other in range(91):
                halves += ways[other] * (
                    (strength[hand] > strength[other]) + (strength[hand] >= strength[other])
                )
            sense.beaten[pattern, hand] = 255 * halves // (2 * ways.sum())


@inlined
def read_board(tables: Tables, sense: Sense, cards: Any) -> Board:
    key, pattern = NO_CARDS, uint64(0)
    for place in range(5):
        key += tables.card_key[cards[place]]
        pattern = uint64(sense.grown[place, pattern, uint64(cards[place] >> 2)])
    suit, ranks = ((key + 0x222222) & LONG_SUIT) >> 3, 0
    for place in range(5):
        ranks |= tables.rank_bit[cards[place]] * count_bits(tables.card_key[cards[place]] & suit)
    return key, pattern, suit, ranks


@inlined
def judge(tables: Tables, sense: Sense, board: Board, one: int, other: int) -> tuple[int, int]:
    """Strength and share."""
    key, pattern, suit, board_ranks = board
    strength = mixed_strength(tables, key + tables.card_key[one] + tables.card_key[other])
    share = np.int64(sense.beaten[pattern, sense.grown[1, uint64(one >> 2), uint64(other >> 2)]])
    if not suit:
        return strength, int(share)
    first, second = (
        count_bits(tables.card_key[one] & suit),
        count_bits(tables.card_key[other] & suit),
    )
    ranks = board_ranks | tables.rank_bit[one] * first | tables.rank_bit[other] * second
    flush, flushes = tables.suited[uint64(ranks)], FLUSH_SHARE[count_bits(board_ranks)]
    if flush > strength:
        top = max(first * (1 + (one >> 2)), second * (1 + (other >> 2)))
        return flush, 255 - flushes * (14 - top) // 16
    return strength, int(share * (255 - flushes * (strength < sense.lowest_flush)) // 255)


@kernel
def _shares(tables: Tables, sense: Sense, cards: Any, hands: Any) -> Any:
    board, shares = read_board(tables, sense, cards), np.empty(len(hands))
    for place in range(len(hands)):
        shares[place] = judge(tables, sense, board, hands[place, 0], hands[place, 1])[1] / 255
    return shares


def shares_beaten(board: Any, hands: Any) -> Any:
    """From 0 to 1, for each of these pairs of indices into the standard deck."""
    return _shares(tables_for(STANDARD), board_sense(), board, hands)
