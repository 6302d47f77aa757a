"""The SplitSix players that Hard is measured against."""

from functools import cache

import numpy as np

import splitsix_widgets as sx
from scripts.fit_style import Examples, fit, watch
from scripts.train_hard import Responder
from splitsix_widgets.ai.arena.duel import Terms
from splitsix_widgets.ai.splitsix.rollouts import moves_in
from splitsix_widgets.ai.splitsix.style import starting_hand
from splitsix_widgets.backends import backend
from splitsix_widgets.engine.odds.ranges import grid

GAMES_WATCHED = 6000


@cache
def average_strengths(rules: sx.Rules) -> np.ndarray:
    """Each starting hand's exact share of the pot against a random hand."""
    table = np.zeros(169)
    for row in grid(rules):
        for cell in row:
            one, other = (side[0] for side in cell.hands(rules))
            hand = rules.deck[one], rules.deck[other]
            odds = sx.equity([hand, "random"], rules=rules, exact=True)
            table[starting_hand(one, other, rules)] = odds.shares[0]
    return table


class Greedy:
    """Splits for the highest total of average hand strength, and plays its best hand."""

    name = "greedy"

    def __init__(self, rules: sx.Rules = sx.STANDARD) -> None:
        self.rules, self.strengths = rules, average_strengths(rules)

    def worth(self, hand) -> float:
        return self.strengths[starting_hand(*self.rules.index_array(hand), self.rules)]

    def split(self, view):
        return max(moves_in(view), key=lambda split: sum(map(self.worth, split.pairs)))

    def choose(self, view):
        sevens = [view.rules.index_array(view.board + view.hands[it]) for it in view.remaining]
        return view.remaining[sx.strengths(sevens, view.rules).argmax()]

    def strategy(self, view):
        chosen = self.split(view) if view.phase == "split" else self.choose(view)
        return {move: float(move == chosen) for move in moves_in(view)}


class Thrifty(Greedy):
    """Greedy, but it weighs what a hand makes now against what it is worth later."""

    name = "thrifty"

    def choose(self, view):
        hands = [view.hands[label] for label in view.remaining]
        pairs = np.array([view.rules.index_array(hand) for hand in hands])
        (now,) = backend().shares_beaten(
            view.rules, view.rules.index_array(view.board)[None], pairs
        )
        return view.remaining[np.argmax(now - [self.worth(hand) for hand in hands])]


def style_of(player, terms: Terms, pool):
    """The style that best predicts this player, from its true chances in games against itself."""
    tasks = [
        pool.submit(watch, player.strategy, terms, f"watched/{n}", 200)
        for n in range(GAMES_WATCHED // 200)
    ]
    return fit(Examples().extend(task.result() for task in tasks), terms.rules)


class Searcher(Responder):
    """Always takes the option that did best in its rollouts."""

    temperature = 1e-9


def thousand_rollouts(terms: Terms, pool) -> Searcher:
    thrifty = style_of(Thrifty(terms.rules), terms, pool)
    player = Searcher(thrifty, thrifty, 1000, seed="rollouts")
    player.name = "1,000 rollouts"
    return player


def exploiter(target, terms: Terms, pool) -> Searcher:
    """A best response to a model of the target, with four times Hard's rollouts."""
    player = Searcher(style_of(target, terms, pool), None, 48_000, seed="exploiter")
    player.name = "exploiter"
    return player
