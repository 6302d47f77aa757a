"""Judging two cards on a board, by the tables in `board_sense`."""

from functools import cache
from typing import Any

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from ...engine.patterns import patterns
from ...engine.rules import STANDARD
from ..board_sense import FLUSH_SHARE, lowest_flush, shares_on_boards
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


@cache
def board_sense() -> Sense:
    sense = np.zeros(1, SENSE)[0]
    sense["lowest_flush"], sense["beaten"] = lowest_flush(STANDARD), shares_on_boards(STANDARD)
    for size in range(5):
        grown = patterns(13, size + 1).grown_from
        sense["grown"][size, : len(grown)] = grown
    return sense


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
def shares(tables: Tables, sense: Sense, cards: Any, hands: Any) -> NDArray[np.float64]:
    board, beaten = read_board(tables, sense, cards), np.empty(len(hands))
    for place in range(len(hands)):
        beaten[place] = judge(tables, sense, board, hands[place, 0], hands[place, 1])[1] / 255
    return beaten
