"""The three levels of hold'em opponent, for any rule set and table size."""

import random
from math import prod

import numpy as np

from ...engine.cards import Seed, seed_number, seed_text
from ...engine.errors import IllegalMoveError, PokerError, quoted
from ...engine.words import look_up
from ...games.holdem.actions import CALL, FOLD, Action, raise_to
from ...games.holdem.view import HoldemView
from .range_reading import OpponentModel, calling_range, fold_chance, read_opponent, showdowns

# By the size of the board: how far a hand's fate is already settled.
_SETTLED = {0: 0.0, 3: 0.45, 4: 0.7, 5: 1.0}


def _multiway_equity(view: HoldemView, shares: list[float], presence: list[float]) -> float:
    """Equity against a field, from the equity against each member and the chance they are in it.

    On the river a hand must beat each in turn, so the chances multiply. Before the flop they
    rise and fall together with the board, and it is the odds against that add up.
    """
    each = np.clip(shares, 1e-6, 1)
    independent, correlated = np.prod(each**presence), 1 / (1 + np.dot(presence, (1 - each) / each))
    settled = _SETTLED.get(len(view.board), 1)
    return float(settled * independent + (1 - settled) * correlated)


def _check_or_fold(view: HoldemView) -> Action:
    return FOLD if view.to_call else CALL


class HoldemBot:
    """An action depends on the seed and the view alone."""

    name: str

    def __init__(self, seed: Seed = None) -> None:
        self._seed = seed_text(seed)

    def act(self, view: HoldemView) -> Action:
        if not isinstance(view, HoldemView):
            raise PokerError(f"A bot acts on a view, such as deal.view(0), not {quoted(view)}.")
        if view.turn != view.seat:
            raise IllegalMoveError(f"It is not seat {view.seat}'s turn.")
        if len(view.cards) != 2:
            raise IllegalMoveError(f"This history doesn't know seat {view.seat}'s cards.")
        position = ("bot", view.cards, view.board, view.stacks, len(view.log))
        return self._act(view, random.Random(seed_number(self._seed, position)))

    def _act(self, view: HoldemView, rng: random.Random) -> Action:
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"<{self.name} hold'em bot>"


class Easy(HoldemBot):
    """Pays no attention to its cards."""

    name = "easy"

    def _act(self, view: HoldemView, rng: random.Random) -> Action:
        if view.raise_range and rng.random() < 0.15:
            return raise_to(view.pot_raise(rng.choice((0.5, 1))))
        return _check_or_fold(view) if rng.random() < 0.25 else CALL


class Medium(HoldemBot):
    """Weighs its equity against random hands with the pot odds. It never bluffs or reads a bet."""

    name = "medium"

    def _act(self, view: HoldemView, rng: random.Random) -> Action:
        shares, possible = showdowns(view.rules, view.cards, view.board)
        players = len(view.opponents) + 1
        share = float(np.average(shares, weights=possible))
        equity = _multiway_equity(view, [share] * (players - 1), [1.0] * (players - 1))
        raised = view.to_call > view.min_bet or (view.to_call and view.board)
        if view.raise_range and equity > 1 / players + (0.33 if raised else 0.13):
            return raise_to(view.pot_raise(0.7))
        pot_odds = view.to_call / (view.pot + view.to_call)
        return CALL if equity > pot_odds + (0.12 if raised else 0) else _check_or_fold(view)


class Hard(HoldemBot):
    """Estimates what each action earns against the ranges that the betting leaves.

    A bluff is a bet whose earnings come from folds. It adapts through each opponent's habits.
    """

    name = "hard"
    sizes = (0.35, 0.6, 0.9, 1.3)

    def _act(self, view: HoldemView, rng: random.Random) -> Action:
        opponents = {seat: read_opponent(view, seat) for seat in view.opponents}
        values = {
            _check_or_fold(view): 0.0,
            CALL: self._expected_value(view, opponents, view.bets[view.seat] + view.to_call),
        }
        if view.raise_range:
            totals = {view.pot_raise(size) for size in self.sizes}
            if view.raise_range[1] <= 5 * view.pot:
                totals.add(view.raise_range[1])
            # A little noise varies the sizes, and the choice between close actions.
            values |= {
                raise_to(total): self._expected_value(view, opponents, total)
                + rng.gauss(0, 0.04) * view.pot
                for total in sorted(totals)
            }
        return max(values, key=values.__getitem__)

    def _expected_value(
        self, view: HoldemView, opponents: dict[int, OpponentModel], total: int
    ) -> float:
        """The chips that come back on average, less those put in now to make this `total`."""
        shares = showdowns(view.rules, view.cards, view.board)[0]
        raising = total > max(view.bets)
        stays, equities, added = [], [], 0.0
        for seat, opponent in opponents.items():
            owed = max(0, min(total - view.bets[seat], view.stacks[seat]))
            folds = fold_chance(opponent.fold_rate, owed, view.pot + view.to_call) if owed else 0.0
            # Someone who has bet in this round is slower to give up.
            folds *= 0.7 if view.bets[seat] == max(view.bets) > view.min_bet else 1
            weights = calling_range(opponent, view, folds) if folds else opponent.weights
            stays.append(1 - folds)
            equities.append(float(np.average(shares, weights=weights)))
            added += (1 - folds) * owed

        all_fold = prod(1 - stay for stay in stays)
        matched = min(total, max(view.bets[seat] + view.stacks[seat] for seat in opponents))
        cost = max(matched - view.bets[view.seat], view.to_call)
        pot = (
            view.pot - sum(max(0, bet - total) for bet in view.bets) + cost + added / (1 - all_fold)
        )
        equity = _multiway_equity(view, equities, [stay / (1 - all_fold) for stay in stays])
        called = self._realised_equity(view, equity, cost, pot) * pot - cost
        if raising and cost < view.stacks[view.seat]:
            # A raise can be raised again, and a weak hand then forfeits its share.
            called -= (
                max(opponent.raise_rate for opponent in opponents.values())
                * (1 - equity)
                * equity
                * pot
                * 0.5
            )
        return all_fold * view.pot + (1 - all_fold) * called

    def _realised_equity(self, view: HoldemView, equity: float, cost: int, pot: float) -> float:
        """With chips and streets to come, good hands and late seats win more than their equity."""
        behind = min(
            view.stacks[view.seat] - cost, max(view.stacks[seat] for seat in view.opponents)
        )
        play_left = min(behind / pot, 2) / 2 * min(5 - len(view.board), 3) / 3
        position = 0.05 if view.seat > max(view.opponents) else -0.08
        edge = equity - 1 / (len(view.opponents) + 1)
        return equity * (1 + play_left * (position + 0.5 * edge))


HOLDEM_LEVELS = {bot.name: bot for bot in (Easy, Medium, Hard)}


def holdem_bot(level: str = "medium", seed: Seed = None) -> HoldemBot:
    """A computer player: "easy", "medium" or "hard"."""
    return look_up(level, HOLDEM_LEVELS, "level")(seed)
