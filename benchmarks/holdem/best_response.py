"""Local best response (Lisý and Bowling, 2017), for six-suit heads-up.

It knows the other's strategy, and so their range. It takes the action that would earn most if the
other then only folded or called, and the hand were checked down.
"""

import random
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from scripts.holdem_training.buckets import RANKS, deals, shares
from splitsix_widgets import CALL, FOLD, SIX_SUIT, raise_to
from splitsix_widgets.ai.holdem.hands import (
    Floats,
    apart_from,
    hand_number,
    made_strengths,
    showdowns,
)
from splitsix_widgets.ai.holdem.player import HoldemBot, check_or_fold
from splitsix_widgets.ai.holdem.strategy import hand_kinds
from splitsix_widgets.engine.cards import Cards
from splitsix_widgets.engine.patterns import patterns
from splitsix_widgets.games.holdem.actions import DECISIONS, STREETS, Action, action_of
from splitsix_widgets.games.holdem.deal import RecordedHoldem
from splitsix_widgets.games.holdem.dealing import Dealing
from splitsix_widgets.games.holdem.stakes import read_stakes
from splitsix_widgets.games.holdem.view import HoldemView

from .baseline import NOISE, action_values

Plan = Callable[[HoldemView], dict[Action, Floats]]  # each action's chance, with each hand

KINDS = hand_kinds()
_DRAWS = np.random.default_rng(0).standard_normal((7, 32, 1))


@lru_cache(maxsize=64)
def _by_ranks(board: Cards) -> tuple[Floats, Floats]:
    """[kind, kind] -> the first's share, and the part of the second's hands that it leaves."""
    pattern = 0
    for size, card in enumerate(board, 1):
        pattern = patterns(RANKS, size).grown_from[pattern, SIX_SUIT.index(card) // SIX_SUIT.suits]
    ways = np.bincount(KINDS, apart_from(SIX_SUIT, board))
    left = deals(len(board))[pattern] / np.maximum(np.outer(ways, ways), 1)
    return shares(len(board))[pattern], left


def _own_shares(view: HoldemView) -> Floats:
    """Against each hand. Suits are ignored where neither player can have four of one yet."""
    own = hand_number(SIX_SUIT, view.cards)
    if len(view.board) == 5:
        made = made_strengths(SIX_SUIT, view.board)
        return (1 + np.sign(made[own] - made)) / 2
    suits = [card.suit for card in view.board]
    if (
        max(map([*suits, *(card.suit for card in view.cards)].count, suits), default=0) >= 4
        or max(map(suits.count, suits), default=0) >= 3
    ):
        return showdowns(SIX_SUIT, view.cards, view.board)[0]
    return _by_ranks(view.board)[0][KINDS[own]].take(KINDS)


def baseline_plan(view: HoldemView) -> dict[Action, Floats]:
    """The baseline's own sums, for all hands at once. It leaves out suits, so it is approximate."""
    share, left = _by_ranks(view.board)

    def equity_of(weights: Floats) -> Floats:
        by_kind = np.bincount(KINDS, weights)
        return (share * left) @ by_kind / np.maximum(left @ by_kind, 1e-30)

    values = action_values(view, apart_from(SIX_SUIT, view.board).astype(float), equity_of)
    # Its equities are sampled, which blurs a call a little too.
    noise = np.array([NOISE if action.kind == "raise" else 0.01 for action in values]) * view.pot
    noisy = np.array([*values.values()])[:, None] + noise[:, None, None] * _DRAWS[: len(values)]
    chosen = noisy.argmax(axis=0)
    return {one: ((chosen == n).mean(axis=0) + 0.002).take(KINDS) for n, one in enumerate(values)}


class LocalBestResponse(HoldemBot):
    """It only checks or calls before the street `first`. It can bet `sizes` of the pot, or all."""

    name = "local best response"

    def __init__(self, plan: Plan, first: str, sizes: tuple[float, ...]) -> None:
        super().__init__(0)
        self._plan, self._first, self._sizes = plan, STREETS.index(first), sizes
        self._likelihoods: dict[tuple, Floats] = {}

    def _replay(self, view: HoldemView, actions: list[Action]) -> RecordedHoldem:
        """The other's cards are left unknown."""
        stack = (sum(view.stacks) + view.pot) // 2
        stakes = read_stakes(2, (view.min_bet // 2, view.min_bet), 0, False)
        deal = RecordedHoldem((stack, stack), stakes, SIX_SUIT, Dealing((Cards(),) * 2, view.board))
        deal.recall(view.habits)
        for action in actions:
            deal.act(action)
        return deal

    def their_range(self, view: HoldemView) -> tuple[Floats, list[Action]]:
        """And the actions so far."""
        weights, actions = apart_from(SIX_SUIT, view.cards + view.board).astype(float), []
        known, self._likelihoods = self._likelihoods, {}
        for step, event in enumerate(view.log):
            if event.kind not in DECISIONS:
                continue
            action = action_of(event)
            if event.seat != view.seat:
                if (key := (view.habits, view.log[: step + 1])) not in known:
                    known[key] = self._plan(self._replay(view, actions).view(event.seat))[action]
                self._likelihoods[key] = known[key]
                weights *= known[key]
            actions.append(action)
        return weights / weights.sum(), actions

    def _act(self, view: HoldemView, rng: random.Random) -> Action:
        if STREETS.index(view.street) < self._first:
            return CALL
        (weights, actions), won = self.their_range(view), _own_shares(view)
        values = {check_or_fold(view): 0.0}
        values[CALL] = won @ weights * (view.pot + view.to_call) - view.to_call
        totals = (
            {*map(view.pot_raise, self._sizes), view.raise_range[1]} if view.raise_range else ()
        )
        for total in sorted(totals):
            reply = self._plan(self._replay(view, [*actions, raise_to(total)]).view(1 - view.seat))
            staying, cost = weights * (1 - reply.get(FOLD, 0)), total - view.bets[view.seat]
            called = view.pot + cost + total - max(view.bets)
            stays = staying.sum()
            values[raise_to(total)] = (1 - stays) * view.pot + won @ staying * called - stays * cost
        return max(values, key=values.__getitem__)
