"""Simple styles, and a search for the one that wins most from a given bot.

A style is a table. For each street, situation and band of strength, it has the chances of giving
up, calling, raising a little, raising by the pot, and going all in.
"""

import random
from bisect import bisect_right
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import lru_cache, partial

import numpy as np

from splitsix_widgets import CALL, Holdem, raise_to
from splitsix_widgets.ai.arena.holdem_duel import Table, fair_result, next_habits
from splitsix_widgets.ai.arena.running import DEALS_A_TASK
from splitsix_widgets.ai.holdem.hands import (
    hand_number,
    hand_percentiles,
    made_strengths,
    strength_percentiles,
)
from splitsix_widgets.ai.holdem.player import HoldemBot, check_or_fold
from splitsix_widgets.games.holdem.actions import STREETS, Action
from splitsix_widgets.games.holdem.view import HoldemView

BANDS = (0.3, 0.55, 0.75, 0.9)  # by the share of all hands that a hand beats as it stands
UNOPENED, CHECKED_TO, SMALL_BET, LARGE_BET = range(4)
GIVE_UP, STAY, SMALL, POT, ALL_IN = range(5)
SHAPE = len(STREETS), 4, len(BANDS) + 1, 5
STEP = 0.7  # how much of a cell goes to a better action at once, so that mixtures can come about


@lru_cache(maxsize=64)
def _strengths(rules, board) -> np.ndarray:
    if not board:
        return hand_percentiles(rules, board)
    return strength_percentiles(made_strengths(rules, board))


def _cell(view: HoldemView) -> tuple[int, int, int]:
    strength = _strengths(view.rules, view.board)[hand_number(view.rules, view.cards)]
    if not view.to_call:
        situation = UNOPENED if view.log[-1].seat is None else CHECKED_TO
    elif not view.board and max(view.bets) == view.min_bet:
        situation = UNOPENED
    else:
        situation = SMALL_BET if view.to_call <= 0.4 * view.pot else LARGE_BET
    return STREETS.index(view.street), situation, bisect_right(BANDS, strength)


def _options(view: HoldemView) -> list[Action]:
    if not view.raise_range:
        return [check_or_fold(view), *[CALL] * 4]
    totals = view.pot_raise(0.3), view.pot_raise(1), view.raise_range[1]
    return [check_or_fold(view), CALL, *map(raise_to, totals)]


class Style(HoldemBot):
    name = "style"

    def __init__(self, table: np.ndarray) -> None:
        super().__init__("style")
        self.table = table

    def _act(self, view: HoldemView, rng: random.Random) -> Action:
        return rng.choices(_options(view), self.table[_cell(view)].tolist())[0]


def the_trick() -> Style:
    """It sees the flop, bets small if nobody has, and gives up to a bet unless it is strong."""
    choices = np.full(SHAPE[:3], GIVE_UP)
    choices[:, (UNOPENED, CHECKED_TO)] = SMALL
    choices[:, (SMALL_BET, LARGE_BET), 3:] = choices[0, (UNOPENED, SMALL_BET)] = STAY
    return Style(np.eye(5)[choices])


def straightforward() -> Style:
    """It bets its good hands, calls with its fair ones, and gives up with the rest."""
    choices = np.full(SHAPE[:3], GIVE_UP)
    choices[:, SMALL_BET, 2:] = choices[:, LARGE_BET, 3:] = choices[0, UNOPENED, 1:] = STAY
    choices[:, (UNOPENED, CHECKED_TO), 3:] = choices[:, SMALL_BET, 4] = POT
    return Style(np.eye(5)[choices])


def _play_on(deal: Holdem, seat: int, style: Style, bot: HoldemBot) -> Iterator[Action]:
    while deal.turn is not None:
        action = (style if deal.turn == seat else bot).act(deal.view(deal.turn))
        deal.act(action)
        yield action


def _try_changes(style: Style, bot: HoldemBot, table: Table, run: str) -> np.ndarray:
    """Play a run of hands. At each of the style's decisions, also play out the other actions.

    Returns the count, the sum and the sum of squares of what each action gained, by cell.
    """
    sums, habits = np.zeros((3, *SHAPE)), []

    def dealt(hand: int, actions: list[Action]) -> Holdem:
        deal = table.deal(f"{run}/{hand}", habits)
        for action in actions:
            deal.act(action)
        return deal

    for hand in range(DEALS_A_TASK):
        seat, deal, again = hand % table.seats, dealt(hand, []), dealt(hand, [])
        actions = list(_play_on(deal, seat, style, bot))
        result = fair_result(deal, seat)
        for step, taken in enumerate(actions):
            if again.turn == seat:
                options, results = _options(view := again.view(seat)), {taken: result}
                for other in set(options) - {taken}:
                    list(
                        _play_on(changed := dealt(hand, [*actions[:step], other]), seat, style, bot)
                    )
                    results[other] = fair_result(changed, seat)
                gains = np.array([results[option] for option in options])
                gains -= gains @ style.table[_cell(view)]
                sums[:, *_cell(view)] += np.ones(5), gains, gains**2
            again.act(taken)
        habits = next_habits(deal)
    return sums


def improved(
    style: Style, bot: HoldemBot, table: Table, rounds: int, hands: int, pool: Executor
) -> Style:
    """Each round, every cell moves toward the action that gained most, less its standard error."""
    for number in range(rounds):
        runs = [f"search/{number}/{run}" for run in range(max(1, hands // DEALS_A_TASK))]
        count, total, squares = sum(pool.map(partial(_try_changes, style, bot, table), runs))
        mean = total / np.maximum(count, 1)
        sure = mean - np.sqrt(np.maximum(squares - total * mean, 0)) / np.maximum(count - 1, 1)
        step = STEP * ((sure.max(axis=-1) > 1e-9) & (count[..., 0] >= 8))[..., None]
        chances = (1 - step) * style.table + step * np.eye(5)[sure.argmax(axis=-1)]
        chances[chances < 0.1] = 0
        style = Style(chances / chances.sum(axis=-1, keepdims=True))
    return style
