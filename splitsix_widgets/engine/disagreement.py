"""Finding a deal that rule sets judge differently."""

from collections.abc import Sequence

import numpy as np

from .cards import Cards
from .errors import PokerError
from .fast import strengths
from .rules import Rules

DEALS_A_BATCH = 2_000
BATCHES = 50


def find_disagreement(rule_sets: Sequence[Rules], seed: int) -> tuple[Cards, Cards, Cards]:
    """Two hands and a board, from the cards that all the decks share."""
    if len(rule_sets) < 2:
        raise PokerError("It takes two rule sets to disagree. Tick another.")
    shared = [card for card in rule_sets[0].deck if all(card in r.deck for r in rule_sets)]
    indices = [np.array([rules.index(card) for card in shared], np.uint8) for rules in rule_sets]
    rng = np.random.default_rng(seed)
    for _ in range(BATCHES):
        # Two cards, the board, two cards: each player's seven are then side by side.
        deals = rng.random((DEALS_A_BATCH, len(shared))).argsort(axis=1)[:, :9]
        results = [
            np.sign(strengths(index[deals[:, :7]], rules) - strengths(index[deals[:, 2:]], rules))
            for rules, index in zip(rule_sets, indices, strict=True)
        ]
        if (disputed := np.ptp(results, axis=0)).any():
            nine = [shared[place] for place in deals[disputed.argmax()]]
            return Cards(nine[:2]), Cards(nine[7:]), Cards(nine[2:7])
    raise PokerError(f"These rule sets agreed on all of {DEALS_A_BATCH * BATCHES:,} random deals.")
