"""Many boards dealt to the same hands: what they made, beside what they should."""

import numpy as np

from ..engine.cards import Cards
from ..engine.fast import strengths
from ..engine.odds.equity import odds_of
from ..engine.odds.matchup import matchup_of
from ..engine.patterns import ladder
from ..engine.rules import Rules
from .base import Screen


class BoardTally:
    def __init__(self, hands: tuple[Cards, ...], rules: Rules) -> None:
        self._matchup = matchup_of(list(hands), "", "", rules)
        self._exact = odds_of(self._matchup).categories
        self._counts = np.zeros((len(hands), len(rules.order)), np.int64)

    @property
    def boards(self) -> int:
        return int(self._counts[0].sum())

    def deal(self, count: int, seed: int) -> Cards:
        """Count what each hand makes on so many new boards. Returns the last of them."""
        matchup, rules = self._matchup, self._matchup.rules
        decks = np.tile(matchup.indices(matchup.unseen()).astype(np.uint8), (count, 1))
        boards = np.random.default_rng(seed).permuted(decks, axis=1)[:, :5]
        for counts, hand in zip(self._counts, matchup.known, strict=True):
            made = strengths(np.insert(boards, [0, 0], matchup.indices(hand), axis=1), rules)
            counts += np.bincount(ladder(rules).places[made], minlength=len(counts))
        return Cards(rules.deck[index] for index in boards[-1])

    def screen(self) -> Screen:
        return {
            "boards": self.boards,
            "hands": [
                [
                    {"name": category.value, "exact": chance, "seen": seen}
                    for (category, chance), seen in zip(exact.items(), counts, strict=True)
                ]
                for exact, counts in zip(self._exact, self._counts.tolist(), strict=True)
            ],
        }
