"""Four players with one idea each."""

import random

from splitsix_widgets import CALL, raise_to
from splitsix_widgets.ai.holdem.hands import hand_number, made_strengths
from splitsix_widgets.ai.holdem.player import HoldemBot, check_or_fold
from splitsix_widgets.games.holdem.actions import Action
from splitsix_widgets.games.holdem.view import HoldemView


class AlwaysCall(HoldemBot):
    name = "always call"

    def _act(self, view: HoldemView, rng: random.Random) -> Action:
        return CALL


class AlwaysAllIn(HoldemBot):
    name = "always all in"

    def _act(self, view: HoldemView, rng: random.Random) -> Action:
        return raise_to(view.raise_range[1]) if view.raise_range else CALL


class AlwaysMinRaise(HoldemBot):
    name = "always min raise"

    def _act(self, view: HoldemView, rng: random.Random) -> Action:
        return raise_to(view.raise_range[0]) if view.raise_range else CALL


class StrongHandsOnly(HoldemBot):
    """Continues with a pocket pair or two cards above ten, then only with a top-fifth hand."""

    name = "strong hands only"

    def _act(self, view: HoldemView, rng: random.Random) -> Action:
        if view.board:
            made = made_strengths(view.rules, view.board)
            strong = (made[hand_number(view.rules, view.cards)] > made[made >= 0]).mean() >= 0.8
        else:
            low, high = sorted(card.rank for card in view.cards)
            strong = low == high or low > 10
        if not strong:
            return check_or_fold(view)
        return raise_to(view.pot_raise(0.7)) if view.raise_range and not view.to_call else CALL


CRUDE = (AlwaysCall, AlwaysAllIn, AlwaysMinRaise, StrongHandsOnly)
