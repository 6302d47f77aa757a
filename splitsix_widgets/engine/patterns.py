"""The strength of every rank pattern, generated from the readable ranker.

A pattern is a hand's ranks without its suits. Unless five cards share a suit, the pattern
settles the hand, and there are few of them: 6,188 of five cards, 50,388 of seven. Here a
rank is its place in the deck's ranks, 0 for the lowest.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from .cards import Card
from .ranking import Kind, classify, standing
from .rules import Category, Rules
from .symbols import ACE, SUITS

Integers = NDArray[np.int64]

HAND_SIZES = (5, 6, 7)


@dataclass(frozen=True)
class Patterns:
    """Every pattern of one size."""

    copies: NDArray[np.uint8]  # [pattern, rank] -> how many cards of that rank
    grown_from: NDArray[np.int32]  # [pattern one card smaller, rank added] -> pattern


@cache
def patterns(rank_count: int, size: int) -> Patterns:
    if size == 0:
        return Patterns(np.zeros((1, rank_count), np.uint8), np.zeros((0, rank_count), np.int32))
    # A pattern as one number: an octal digit a rank.
    shifts = 3 * np.arange(rank_count)
    smaller = patterns(rank_count, size - 1).copies @ (1 << shifts)
    codes, grown_from = np.unique(np.add.outer(smaller, 1 << shifts), return_inverse=True)
    copies = (codes[:, None] >> shifts) & 7
    return Patterns(copies.astype(np.uint8), grown_from.astype(np.int32))


def rank_mask(ranks: tuple[int, ...]) -> int:
    return sum(1 << rank for rank in ranks)


@cache
def _five_card_kinds(ranks: str, ace_low: bool) -> tuple[list[Kind], dict[int, Kind]]:
    """What the ranker calls each pattern in mixed suits, and each rank mask in one suit."""
    rules = Rules(ranks, len(SUITS), ace_low)
    grid = [[Card(ACE + 1 - len(ranks) + r, suit) for suit in SUITS] for r in range(len(ranks))]
    copies = patterns(len(ranks), 5).copies
    fives = np.repeat(np.tile(np.arange(len(ranks)), len(copies)), copies.ravel()).reshape(-1, 5)
    mixed = [
        classify([grid[rank][suit] for suit, rank in enumerate(five)], rules)
        for five in fives.tolist()
    ]
    suited = {
        rank_mask(five): classify([grid[rank][0] for rank in five], rules)
        for five in combinations(range(len(ranks)), 5)
    }
    return mixed, suited


@dataclass(frozen=True)
class Ladder:
    """A rule set's distinct hands, numbered from 0 for the worst. The number is the strength."""

    kinds: tuple[Kind, ...]
    places: NDArray[np.uint8]  # [strength] -> its category's place in rules.order
    mixed: dict[int, NDArray[np.uint16]]  # [size][pattern] -> best five, if suits are ignored
    suited: NDArray[np.uint16]  # [rank mask of one suit] -> best five of those cards
    suits_only_help: bool  # five cards are never worse for sharing a suit


@lru_cache(maxsize=32)
def ladder(rules: Rules) -> Ladder:
    rank_count = len(rules.ranks)
    mixed_kinds, suited_kinds = _five_card_kinds(rules.ranks, rules.ace_low)
    dealable = patterns(rank_count, 5).copies.max(axis=1) <= rules.suits
    distinct = {kind for kind, ok in zip(mixed_kinds, dealable, strict=True) if ok}
    kinds = sorted(distinct.union(suited_kinds.values()), key=lambda k: standing(k, rules))
    strength = {kind: number for number, kind in enumerate(kinds)}

    # The best five of a bigger hand is the best five of one of the hands a card smaller.
    mixed = {5: np.array([strength.get(kind, 0) for kind in mixed_kinds], np.uint16)}
    for size in (6, 7):
        bigger = patterns(rank_count, size)
        best = mixed[size] = np.zeros(len(bigger.copies), np.uint16)
        for grown in bigger.grown_from.T:
            best[grown] = np.maximum(best[grown], mixed[size - 1])

    suited = np.zeros(1 << rank_count, np.uint16)
    suited[list(suited_kinds)] = [strength[kind] for kind in suited_kinds.values()]
    masks = np.arange(len(suited))
    for rank in range(rank_count):
        suited = np.maximum(suited, suited[masks & ~(1 << rank)])

    place = {category: number for number, category in enumerate(rules.order)}
    twins = (Category.STRAIGHT_FLUSH, Category.STRAIGHT), (Category.FLUSH, Category.HIGH_CARD)
    return Ladder(
        kinds=tuple(kinds),
        places=np.array([place[category] for category, _ in kinds], np.uint8),
        mixed=mixed,
        suited=suited,
        suits_only_help=all(place[one] < place[other] for one, other in twins if one in place),
    )
