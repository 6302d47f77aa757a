"""The strength of hands on boards, and the share of all hands that they beat."""

from functools import cache

import numpy as np

from ...engine.odds.tally import Floats
from ...engine.patterns import ladder
from ...engine.rules import STANDARD, Rules
from ..board_sense import FLUSH_SHARE, lowest_flush, shares_on_boards, strengths_on_boards
from ..position import Indices
from .ranking import Places, Strengths, deck_of

Judged = tuple[Strengths, Indices]  # strengths and shares, each [hand, deal]


@cache
def _verdicts(rules: Rules) -> Places:
    """[cards in the board's longest suit, from 2; hand; board] -> strength × 256 + share.

    This holds for a hand that makes no flush itself.
    """
    strengths, shares = strengths_on_boards(rules).astype(np.intp), shares_on_boards(rules).T
    lesser = shares.astype(np.uint16, order="C")
    under = strengths < lowest_flush(rules)
    strengths <<= 8
    return np.array(
        [strengths + lesser * (255 - under * np.uint16(share)) // 255 for share in FLUSH_SHARE[2:]]
    )


@cache
def _flush_shares(rank_count: int) -> Places:
    """[the board's cards in a suit, the hand's ranks in it] -> the share that its flush beats."""
    top = np.frexp(np.arange(1 << rank_count))[1]
    return np.asarray(255 - np.outer(FLUSH_SHARE, rank_count + 1 - top) // 16)


class Boards:
    """One board for each deal, given as [place, deal]."""

    def __init__(self, rules: Rules, cards: Indices) -> None:
        self._rules, self._deck = rules, deck_of(rules)
        deck, table = self._deck, _verdicts(rules)
        keys = deck.suit_key.take(cards).sum(axis=0)
        count = deck.longest_count.take(keys).astype(np.intp)
        self._cells = np.maximum(count - 2, 0) * table[0].size + deck.pattern(cards)
        # The deals in which a flush is possible:
        self._deals = np.flatnonzero(count >= 3)
        self._count = count.take(self._deals)
        self._suit = deck.longest_suit.take(keys.take(self._deals)).astype(np.intp)
        self._ranks = deck.ranks_in(self._suit, cards.take(self._deals, axis=1))

    def judge(self, one: Places, other: Places) -> Judged:
        """The cards are [hand, deal], or [hand, 1] if they are the same in every deal."""
        deck, table = self._deck, _verdicts(self._rules)
        verdicts = table.take(
            deck.hand.take(one * len(deck.hand) + other) * table.shape[2] + self._cells
        )
        if one.shape[1] == 1:
            bits = (deck.bit_in[:, one[:, 0]] | deck.bit_in[:, other[:, 0]]).T
            held = bits.take(self._suit, axis=1)
        else:
            held = deck.ranks_in(self._suit, (c.take(self._deals, axis=1) for c in (one, other)))
        flushes = ladder(self._rules).suited.take(held | self._ranks)
        made = np.flatnonzero(flushes > 0)
        hand, which = np.divmod(made, max(1, len(self._deals)))
        cells = hand * len(self._cells) + self._deals.take(which)
        flush, before = flushes.take(made).astype(np.intp), verdicts.take(cells)
        share = _flush_shares(deck.rank_count)[self._count.take(which), held.take(made)]
        verdicts.put(cells, np.where(flush > before >> 8, flush << 8 | share, before))
        return (verdicts >> 8).astype(np.uint16), verdicts.astype(np.uint8)


class KnownBoard:
    """A board that all the deals share, on which every hand is judged just once."""

    def __init__(self, rules: Rules, cards: Indices) -> None:
        self._size = len(rules.deck)
        pairs = np.divmod(np.arange(self._size**2)[:, None], self._size)
        self._strengths, self._shares = Boards(rules, cards[:, None]).judge(*pairs)

    def judge(self, one: Places, other: Places) -> Judged:
        pairs = one * self._size + other
        return self._strengths.take(pairs), self._shares.take(pairs)


def shares_beaten(board: Indices, hands: Indices) -> Floats:
    one, other = hands.T.astype(np.intp)[..., None]
    return Boards(STANDARD, board[:, None]).judge(one, other)[1][:, 0] / 255
