"""The public names that exercises use, so that a worked solution reads like a learner's code."""

from ...engine.cards import Card
from ...engine.counting import frequencies
from ...engine.notation import cards
from ...engine.odds.equity import equity
from ...engine.ranking import best_hand
from ...engine.rules import SHORT_DECK, SIX_SUIT, STANDARD, Rules
from ...games.holdem.actions import raise_to
from ...games.holdem.deal import Holdem
from ...games.splitsix.game import SplitSix

__all__ = [
    "SHORT_DECK",
    "SIX_SUIT",
    "STANDARD",
    "Card",
    "Holdem",
    "Rules",
    "SplitSix",
    "best_hand",
    "cards",
    "equity",
    "frequencies",
    "raise_to",
]
