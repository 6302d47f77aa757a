"""The bot to beat: it looks one action ahead, with constants that were set by eye.

It was Hard in the first release, and its moves are fixed, since figures are measured from it.
"""

import random
from collections.abc import Callable
from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

import numpy as np

from splitsix_widgets.ai.holdem.hands import Floats, showdowns, weakest_first
from splitsix_widgets.ai.holdem.player import HoldemBot, check_or_fold
from splitsix_widgets.engine.cards import Cards
from splitsix_widgets.games.holdem.actions import (
    CALL,
    FORCED_BETS,
    RAISES,
    STREETS,
    Action,
    raise_to,
)
from splitsix_widgets.games.holdem.view import HoldemView

SIZES = (0.35, 0.6, 0.9, 1.3)
NOISE = 0.04  # of the pot, on the value of each raise
SETTLED = {0: 0.0, 3: 0.45, 4: 0.7, 5: 1.0}

Equity = Callable[[Floats], Any]  # from a range, to the share of one hand or of several


class Opponent(NamedTuple):
    weights: Floats
    places: Floats  # of each hand in that range, from 0 to 1
    raise_rate: float
    fold_rate: float


def _places(order: np.ndarray, weights: Floats) -> Floats:
    places = np.empty(len(order))
    places[order] = weights.take(order).cumsum() / weights.sum()
    return places


def _top(places: Floats, fraction: float) -> Floats:
    return 1 / (1 + np.exp((1 - fraction - places) / 0.05))


def _fold_chance(fold_rate: float, chips: int, pot: int) -> float:
    return 1 - (1 - fold_rate) ** min(chips / (pot + chips) / 0.4, 2)


@lru_cache(maxsize=64)
def _deeds(log: tuple) -> dict[int, list]:
    """By seat: each check, call and raise, with the board and the pot as they were."""
    board, pot, deeds = Cards(), 0, {}
    for event in log:
        if event.kind in STREETS:
            board = Cards(board + event.cards)
        elif event.kind in (*RAISES, "call", "check"):
            deeds.setdefault(event.seat, []).append((event, board, pot))
        if event.kind in ("ante", "call", *FORCED_BETS, *RAISES):
            pot += event.chips
    return deeds


def _read(view: HoldemView, seat: int, weights: Floats, deeds: list) -> Opponent:
    habits = view.habits[seat]
    raise_rate = (habits.raises + 0.25 * 12) / (habits.chances_to_raise + 12)
    fold_rate = (habits.folds + 0.35 * 12) / (habits.bets_faced + 12)
    for event, board, pot in deeds:
        places = _places(weakest_first(view.rules, board), weights)
        if event.kind == "call":
            kept = 1 - _fold_chance(fold_rate, event.chips, max(pot - event.chips, 1))
            weights = weights * (0.1 + _top(places, kept))
        elif event.kind == "check":
            weights = weights * (1 - 0.7 * _top(places, raise_rate))
        else:
            size = min(event.chips / max(pot, 1), 2)
            weights = weights * (raise_rate / 5 + _top(places, raise_rate ** (0.6 + 0.4 * size)))
    places = _places(weakest_first(view.rules, view.board), weights)
    return Opponent(weights, places, raise_rate, fold_rate)


def _value(view: HoldemView, opponents: dict[int, Opponent], equity_of: Equity, total: int) -> Any:
    stays, shares, added, highest, before = [], [], 0.0, max(view.bets), view.pot
    for seat, (weights, places, _, fold_rate) in opponents.items():
        owed = max(0, min(total - view.bets[seat], view.stacks[seat]))
        folds = _fold_chance(fold_rate, owed, before + view.to_call) if owed else 0.0
        folds *= 0.7 if view.bets[seat] == highest > view.min_bet else 1
        stays.append(1 - folds)
        shares.append(equity_of(weights * (0.02 + _top(places, 1 - folds)) if folds else weights))
        added += (1 - folds) * owed

    called = 1 - prod(1 - stay for stay in stays)
    matched = min(total, max(view.bets[seat] + view.stacks[seat] for seat in opponents))
    cost = max(matched - view.bets[view.seat], view.to_call)
    pot = before - sum(max(0, bet - total) for bet in view.bets) + cost + added / called
    field = [(share + 1e-12, stay / called) for share, stay in zip(shares, stays, strict=True)]
    settled = SETTLED[len(view.board)]
    equity = settled * prod(share**present for share, present in field)
    equity += (1 - settled) / (1 + sum(present * (1 - share) / share for share, present in field))

    behind = min(view.stacks[view.seat] - cost, max(view.stacks[seat] for seat in opponents))
    play_left = min(behind / pot, 2) / 2 * min(5 - len(view.board), 3) / 3
    position = 0.05 if view.seat > max(opponents) else -0.08
    edge = equity - 1 / (len(opponents) + 1)
    value = equity * (1 + play_left * (position + 0.5 * edge)) * pot - cost
    if total > highest and cost < view.stacks[view.seat]:
        value -= max(one.raise_rate for one in opponents.values()) * (1 - equity) * equity * pot / 2
    return (1 - called) * before + called * value


def action_values(view: HoldemView, possible: Floats, equity_of: Equity) -> dict[Action, Any]:
    """Before any noise. `possible` is 1 for each hand that an opponent might hold."""
    deeds = _deeds(view.log)
    opponents = {seat: _read(view, seat, possible, deeds.get(seat, [])) for seat in view.opponents}
    totals = {CALL: view.bets[view.seat] + view.to_call}
    if view.raise_range:
        all_in = [view.raise_range[1]] * (view.raise_range[1] <= 5 * view.pot)
        totals |= {
            raise_to(total): total for total in sorted({*map(view.pot_raise, SIZES), *all_in})
        }
    values = {one: _value(view, opponents, equity_of, total) for one, total in totals.items()}
    return {check_or_fold(view): 0 * values[CALL]} | values


class Baseline(HoldemBot):
    name = "baseline"

    def _act(self, view: HoldemView, rng: random.Random) -> Action:
        shares, possible = showdowns(view.rules, view.cards, view.board)
        values = action_values(view, possible, lambda w: float(shares @ w / w.sum()))
        for action in values:
            values[action] += rng.gauss(0, NOISE) * view.pot if action.kind == "raise" else 0
        return max(values, key=values.__getitem__)
