"""Packing a rule set's ladder into the tables that the compiled ranker reads."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count

import numpy as np
from numpy.typing import NDArray

from ...engine.patterns import HAND_SIZES, Integers, ladder, patterns
from ...engine.rules import Rules
from . import lookup


@dataclass(frozen=True)
class _Hash:
    rank_keys: Integers
    displacement: NDArray[np.uint16]
    slots: NDArray[np.uint32]  # of the patterns of five, then six, then seven cards


@cache
def pattern_hash(rank_count: int) -> _Hash:
    """Draw rank keys until they allow a perfect hash; one of the first few draws does."""
    copies = np.concatenate([patterns(rank_count, size).copies for size in HAND_SIZES])
    for attempt in count():
        rank_keys = np.random.default_rng(attempt).integers(1 << 32, size=rank_count)
        rank_keys <<= lookup.RANK_SHIFT
        keys = copies @ rank_keys
        buckets = (keys >> (64 - lookup.BUCKET_BITS)) % (1 << lookup.BUCKET_BITS)
        # Crowded buckets go first, while there is most room.
        order = np.lexsort((buckets, -np.bincount(buckets)[buckets]))
        displacement = np.zeros(1 << lookup.BUCKET_BITS, np.uint16)
        slots = np.zeros(len(keys), np.uint32)
        if lookup.perfect_hash(keys[order], displacement, slots):
            return _Hash(rank_keys, displacement, slots[np.argsort(order)])
    raise AssertionError("unreachable")


@lru_cache(maxsize=16)
def tables_for(rules: Rules) -> lookup.Tables:
    rungs, hashed = ladder(rules), pattern_hash(len(rules.ranks))
    ranks, suits = np.divmod(np.arange(len(rules.deck)), rules.suits)

    tables = np.zeros(1, lookup.TABLES).view(np.recarray)[0]
    tables.card_key[:] = lookup.FOREIGN_CARD
    tables.card_key[: len(ranks)] = hashed.rank_keys[ranks] + (1 << 4 * suits)
    tables.rank_key[: len(rules.ranks)] = hashed.rank_keys
    tables.rank_bit[: len(ranks)] = 1 << ranks
    tables.displacement[:] = hashed.displacement
    tables.mixed[hashed.slots] = np.concatenate([rungs.mixed[size] for size in HAND_SIZES])
    tables.suited[: len(rungs.suited)] = rungs.suited
    tables.places[: len(rungs.places)] = rungs.places
    tables.ranks, tables.suits = len(rules.ranks), rules.suits
    tables.suits_only_help = rungs.suits_only_help
    return tables
