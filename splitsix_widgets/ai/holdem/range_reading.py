"""Reading hold'em opponents: which hands fit their betting, and how mine does against those.

Every array here has one entry for each two-card hand that the deck can make.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ...engine.cards import Cards
from ...engine.fast import strengths
from ...engine.rules import Rules
from ...games.holdem.actions import FORCED_BETS, RAISES, STREETS
from ...games.holdem.view import Habits, HoldemView

Floats = NDArray[np.float64]
Indices = NDArray[np.uint8]

# What an unknown player is taken to do, and how many decisions that belief is worth.
PRIOR_RAISE_RATE, PRIOR_FOLD_RATE, PRIOR_WEIGHT = 0.25, 0.35, 12


@lru_cache(maxsize=8)
def all_hands(rules: Rules) -> Indices:
    return np.argwhere(np.tri(len(rules.deck), k=-1)).astype(np.uint8)


def _runouts(rules: Rules, board: Indices, gone: Indices, count: int) -> Indices:
    rest = np.delete(np.arange(len(rules.deck), dtype=np.uint8), [*board, *gone])
    drawn = np.random.default_rng(0).permuted(np.tile(rest, (count, 1)), axis=1)[
        :, : 5 - len(board)
    ]
    return np.hstack([np.tile(board, (count, 1)), drawn])


def _strengths_on(rules: Rules, boards: Indices, which: NDArray[np.intp]) -> NDArray[np.int16]:
    """Each hand's strength on the boards in its row of `which`; -1 where they share a card."""
    hands = all_hands(rules)
    on_board = np.zeros((len(boards), len(rules.deck)), bool)
    np.put_along_axis(on_board, boards, True, axis=1)
    hand, trial = np.nonzero(~(on_board[which, hands[:, :1]] | on_board[which, hands[:, 1:]]))
    made = np.full(which.shape, -1, np.int16)
    made[hand, trial] = strengths(np.hstack([hands[hand], boards[which[hand, trial]]]), rules)
    return made


def _percentiles(values: NDArray[np.number], possible: NDArray[np.bool_]) -> Floats:
    ordered = np.sort(values[possible])
    below = np.searchsorted(ordered, values) + np.searchsorted(ordered, values, "right")
    return np.where(possible, below / (2 * len(ordered)), 0)


@lru_cache(maxsize=64)
def hand_percentiles(rules: Rules, board: Cards) -> Floats:
    """Each hand's rank among all hands, from 0 to 1, allowing for the cards to come."""
    hands, count = all_hands(rules), {0: 150, 5: 1}.get(len(board), 12)
    boards = _runouts(rules, rules.index_array(board), rules.index_array(()), count)
    made = _strengths_on(rules, boards, np.tile(np.arange(count), (len(hands), 1)))
    # Cubing makes a chance of a great hand worth more than the certainty of a middling one.
    total = np.sum([_percentiles(column, column >= 0) ** 3 for column in made.T], axis=0)
    trials = (made >= 0).sum(axis=1)
    if not board:
        # Hands that differ only in their suits' names pool their trials.
        high, low = (hands // rules.suits).T.astype(int)
        kind = 26 * high + 2 * low + (hands[:, 0] % rules.suits == hands[:, 1] % rules.suits)
        total, trials = np.bincount(kind, total)[kind], np.bincount(kind, trials)[kind]
    return _percentiles(total / np.maximum(trials, 1), trials > 0)


@lru_cache(maxsize=64)
def showdowns(rules: Rules, cards: Cards, board: Cards) -> tuple[Floats, Floats]:
    """My share of the pot against each hand, and 1 for each hand that my cards leave possible."""
    mine, shared, hands = rules.index_array(cards), rules.index_array(board), all_hands(rules)
    boards = _runouts(rules, shared, mine, 1 if len(board) == 5 else 1000)
    own = strengths(np.hstack([np.tile(mine, (len(boards), 1)), boards]), rules)
    which = np.random.default_rng(0).integers(len(boards), size=(len(hands), min(len(boards), 14)))
    theirs = _strengths_on(rules, boards, which)
    trials = (theirs >= 0).sum(axis=1)
    share = ((np.sign(own[which] - theirs) + 1) / 2 * (theirs >= 0)).sum(axis=1)
    possible = ~np.isin(hands, mine).any(axis=1) & (trials > 0)
    return share / np.maximum(trials, 1), possible.astype(float)


@dataclass(frozen=True)
class OpponentModel:
    """One opponent, as the betting and their habits suggest."""

    weights: Floats  # their range: how likely they are to hold each hand
    raise_rate: float
    fold_rate: float


def _top_of_range(percentiles: Floats, weights: Floats, fraction: float) -> Floats:
    """Near 1 for the best `fraction` of a range and near 0 for the rest, on a logistic curve."""
    order = np.argsort(percentiles)
    cumulative = np.empty(len(percentiles))
    cumulative[order] = np.cumsum(weights[order]) / weights.sum()
    soft: Floats = 1 / (1 + np.exp((1 - fraction - cumulative) / 0.05))
    return soft


def calling_range(opponent: OpponentModel, view: HoldemView, folds: float) -> Floats:
    """What is left of a range when the worst `folds` of it gives up."""
    return opponent.weights * (
        0.02 + _top_of_range(hand_percentiles(view.rules, view.board), opponent.weights, 1 - folds)
    )


def fold_chance(fold_rate: float, chips: int, pot: int) -> float:
    """Bigger bets get more folds. `fold_rate` is the chance for a bet of two thirds of the pot."""
    pressure = min(chips / (pot + chips) / 0.4, 2)
    return float(1 - (1 - fold_rate) ** pressure)


def read_opponent(view: HoldemView, seat: int) -> OpponentModel:
    habits: Habits = view.habits[seat]
    raise_rate = (habits.raises + PRIOR_RAISE_RATE * PRIOR_WEIGHT) / (
        habits.chances_to_raise + PRIOR_WEIGHT
    )
    fold_rate = (habits.folds + PRIOR_FOLD_RATE * PRIOR_WEIGHT) / (habits.bets_faced + PRIOR_WEIGHT)
    weights, board, pot = showdowns(view.rules, view.cards, view.board)[1], Cards(), 0
    for event in view.log:
        if event.kind in STREETS:
            board = Cards(board + event.cards)
        elif event.seat == seat and event.kind in (*RAISES, "call", "check"):
            percentiles = hand_percentiles(view.rules, board)
            if event.kind == "call":
                kept = 1 - fold_chance(fold_rate, event.chips, max(pot - event.chips, 1))
                weights = weights * (0.1 + _top_of_range(percentiles, weights, kept))
            elif event.kind == "check":
                weights = weights * (1 - 0.7 * _top_of_range(percentiles, weights, raise_rate))
            else:
                # Even the worst hands keep some weight: people bluff.
                size = min(event.chips / max(pot, 1), 2)
                weights = weights * (
                    raise_rate / 5
                    + _top_of_range(percentiles, weights, raise_rate ** (0.6 + 0.4 * size))
                )
        if event.kind in ("ante", "call", *FORCED_BETS, *RAISES):
            pot += event.chips
    return OpponentModel(weights, raise_rate, fold_rate)
