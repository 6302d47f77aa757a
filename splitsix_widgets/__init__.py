"""Counting, probability and game theory with a deck of cards.

The names in `__all__` are the public interface. The submodules are not.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from .ai.arena import duel
from .ai.coach import advise
from .ai.holdem_bots import holdem_bot
from .ai.review import review
from .ai.round_robin import round_robin
from .ai.splitsix_bots import splitsix_bot
from .engine.cards import Card
from .engine.counting import frequencies
from .engine.errors import CardError, IllegalMoveError, PokerError, RulesError
from .engine.fast import strengths
from .engine.notation import cards
from .engine.odds.equity import equity
from .engine.ranking import best_hand, classify
from .engine.rules import SHORT_DECK, SHORT_DECK_TRIPS, SIX_SUIT, STANDARD, Rules
from .games.holdem.actions import CALL, FOLD, raise_to
from .games.holdem.deal import Holdem
from .games.holdem.phh_reader import read_phh, read_phh_hands
from .games.holdem.phh_writer import write_phh
from .games.splitsix import SplitSix

if TYPE_CHECKING:
    from .storage.rooms import Rooms
    from .widgets.board_dealer import BoardDealer
    from .widgets.course import Course
    from .widgets.deck_designer import DeckDesigner
    from .widgets.exercise import Exercise
    from .widgets.game_review import GameReview
    from .widgets.hand_replay import HandReplay
    from .widgets.holdem_table import HoldemTable
    from .widgets.lobby import Lobby
    from .widgets.odds_calculator import OddsCalculator
    from .widgets.puzzles import Puzzles
    from .widgets.ranking_comparison import RankingComparison
    from .widgets.splitsix_table import SplitSixTable
    from .widgets.splitter import Splitter
    from .widgets.tutorial import Tutorial

__all__ = [
    "CALL",
    "FOLD",
    "SHORT_DECK",
    "SHORT_DECK_TRIPS",
    "SIX_SUIT",
    "STANDARD",
    "BoardDealer",
    "Card",
    "CardError",
    "Course",
    "DeckDesigner",
    "Exercise",
    "GameReview",
    "HandReplay",
    "Holdem",
    "HoldemTable",
    "IllegalMoveError",
    "Lobby",
    "OddsCalculator",
    "PokerError",
    "Puzzles",
    "RankingComparison",
    "Rooms",
    "Rules",
    "RulesError",
    "SplitSix",
    "SplitSixTable",
    "Splitter",
    "Tutorial",
    "advise",
    "best_hand",
    "cards",
    "classify",
    "duel",
    "equity",
    "frequencies",
    "holdem_bot",
    "raise_to",
    "read_phh",
    "read_phh_hands",
    "review",
    "round_robin",
    "splitsix_bot",
    "strengths",
    "write_phh",
]

# Loaded on first use, so that a script which only counts cards imports no widgets or database.
_LAZY = {
    "BoardDealer": "widgets.board_dealer",
    "Course": "widgets.course",
    "DeckDesigner": "widgets.deck_designer",
    "Exercise": "widgets.exercise",
    "GameReview": "widgets.game_review",
    "HandReplay": "widgets.hand_replay",
    "HoldemTable": "widgets.holdem_table",
    "Lobby": "widgets.lobby",
    "Rooms": "storage.rooms",
    "OddsCalculator": "widgets.odds_calculator",
    "Puzzles": "widgets.puzzles",
    "RankingComparison": "widgets.ranking_comparison",
    "SplitSixTable": "widgets.splitsix_table",
    "Splitter": "widgets.splitter",
    "Tutorial": "widgets.tutorial",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return __all__


if "IPython" in sys.modules:
    import_module(f"{__name__}.widgets.failed_cells").watch_cells()
