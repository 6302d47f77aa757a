"""The portable backend beside the compiled one, on one thread, and their Hards in a duel.

`python -m benchmarks.backends [DEALS]`
"""

import os
import sys
from collections.abc import Callable
from functools import partial

import numpy as np

import splitsix_widgets as sx
from benchmarks.timing import race
from splitsix_widgets.backends import NAMES, VARIABLE
from splitsix_widgets.engine import patterns
from splitsix_widgets.engine.odds.starting_hands import starting_shares

SEED = "benchmark"
RANGES = ["TT+,AQs+,AKo", "22+,A2s+,KTs+,QJs,ATo+,KQo"]


def on(backend: str, work: Callable, *arguments):
    os.environ[VARIABLE] = backend
    return work(*arguments)


class HardOn:
    """Hard, thinking on one backend."""

    def __init__(self, backend: str, seed: int) -> None:
        self.name, self._hard = backend, sx.splitsix_bot("hard", seed)

    def split(self, view):
        return on(self.name, self._hard.split, view)

    def choose(self, view):
        return on(self.name, self._hard.choose, view)


def starting_hands_afresh(rules: sx.Rules) -> None:
    """As for a deck that was just invented, with none of its tables built."""
    for function in (starting_shares, *vars(patterns).values()):
        if hasattr(function, "cache_clear"):
            function.cache_clear()
    starting_shares(rules)


def workloads() -> dict[str, Callable]:
    hands = np.random.default_rng(0).random((500_000, 52)).argsort()[:, :7].astype(np.uint8)
    odds = partial(sx.equity, threads=1)
    hard, game = sx.splitsix_bot("hard", SEED), sx.SplitSix(seed=SEED)
    work = {
        "ranking 500,000 hands": partial(sx.strengths, hands),
        "exact, hand against hand": partial(odds, ["AhKh", "QsQd"], exact=True),
        "exact, range against range": partial(odds, RANGES, exact=True),
        "a million samples, hand against random": partial(odds, ["AhKh", "random"], samples=10**6),
        "a million samples, range against range": partial(odds, RANGES, samples=10**6),
    }
    turns = {"split": (hard.split, game.split)}
    turns |= dict.fromkeys(("first pick", "second pick"), (hard.choose, game.play))
    for name, (decide, act) in turns.items():
        work[f"Hard's {name}"] = partial(decide, game.view(0))
        for seat in (0, 1):
            act(seat, decide(game.view(seat)))
    decks = [sx.STANDARD, sx.SHORT_DECK, sx.Rules("4-A", 6, name="11 ranks in 6 suits")]
    for rules in decks:
        work[f"every starting hand, {rules}"] = partial(starting_hands_afresh, rules)
    return work


def main(deals: str = "200") -> None:
    print("| Work | Numba | NumPy | Ratio |\n|---|--:|--:|--:|")
    for name, work in workloads().items():
        compiled, portable = race(*(partial(on, backend, work) for backend in NAMES))
        times = f"{1000 * compiled:.1f} ms | {1000 * portable:.1f} ms"
        print(f"| {name} | {times} | {portable / compiled:.1f}× |", flush=True)

    # With one seed, any lead comes from a deal on which the backends chose differently.
    result = sx.duel(HardOn("numpy", 1), HardOn("numba", 1), int(deals), SEED)
    assert not result.faults, result
    print(f"\nPortable Hard over compiled Hard: {result.lead:+.3f} ± {result.margin:.3f}", end=" ")
    print(f"points a game, over {result.deals:,} deals from both seats")


if __name__ == "__main__":
    main(*sys.argv[1:])
