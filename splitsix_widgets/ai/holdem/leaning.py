"""Hard's learned strategy, leaning a little toward what an opponent has been seen to do."""

import numpy as np

from ...games.holdem.actions import CALL, DECISIONS, Action, raise_to
from ...games.holdem.view import HoldemView
from .hands import Floats, made_strengths, strength_percentiles
from .range_reading import fold_rate, raise_rate
from .translation import learned_plan

# Hard itself raises at about a third of its chances, and folds to about three bets in eight.
_BY_RAISE_RATE = (0.4, 0.53)
_BY_FOLD_RATE = (0.48, 0.65)
MOST_LEAN = 0.9  # of its checks with weak hands, that become small bets
SMALL_BET = 0.33
WEAK = 0.55  # the share of all hands that one beats. A better hand has more to lose to a raise.


def hard_plan(view: HoldemView) -> dict[Action, Floats]:
    """The chance of each action, for each hand.

    One who bets far more than Hard has little left when they check, and one who folds far more
    can be bluffed. So after such a player's check, on the turn or river, Hard bluffs more often.
    """
    plan, other = learned_plan(view), 1 - view.seat
    theirs = [event.kind for event in view.log if event.seat == other and event.kind in DECISIONS]
    if not (len(view.board) > 3 and view.raise_range and theirs[-1:] == ["check"]):
        return plan
    habits = view.habits[other]
    lean = max(
        np.interp(raise_rate(habits), _BY_RAISE_RATE, (0, MOST_LEAN)),
        np.interp(fold_rate(habits), _BY_FOLD_RATE, (0, MOST_LEAN)),
    )
    is_weak = strength_percentiles(made_strengths(view.rules, view.board)) < WEAK
    bet, moved = raise_to(view.pot_raise(SMALL_BET)), lean * plan[CALL] * is_weak
    return plan | {CALL: plan[CALL] - moved, bet: plan.get(bet, 0) + moved} if lean else plan
