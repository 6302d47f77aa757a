"""`python -m benchmarks.holdem [PART ...]`, where a part is one of the functions in PARTS.

Results are what the first player wins in 100 hands, with a 95% margin.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the pool has a process for each core already

import subprocess
import sys
from concurrent.futures import Executor, ProcessPoolExecutor
from time import process_time

import numpy as np

import splitsix_widgets as sx
from splitsix_widgets.ai.arena.holdem_duel import Table
from splitsix_widgets.ai.holdem.leaning import hard_plan
from splitsix_widgets.ai.warm_up import warm_holdem, warm_odds

from .baseline import Baseline
from .best_response import LocalBestResponse, baseline_plan
from .crude import CRUDE
from .styles import Style, improved, straightforward, the_trick

HARD, BASELINE = sx.holdem_bot("hard", seed=1), Baseline(seed=1)
MEDIUM = sx.holdem_bot("medium", seed=1)
HEADS_UP, SIX_HANDED = Table(), Table(sx.SHORT_DECK, 100, 6, button_ante=True)
MARGIN = 0.15  # big blinds a hand
PILOT = 600
ROUNDS = 5  # of a search
# Most of these are sizes that Hard never trained on.
BEST_RESPONSE_SIZES = (0.2, 0.45, 0.7, 1, 1.4, 2.2)


def duel(bot, other, deals: int, seed: str, table: Table, pool: Executor):
    result = sx.holdem_duel(bot, other, deals, seed, **vars(table), executor=pool)
    assert not result.faults, result
    return result


def report(
    title: str, bot, other, table: Table, pool: Executor, deals: int = 0, seed: str = "fresh"
) -> None:
    """Unless the deals are given, a pilot on others shows how many the margin needs."""
    if not deals:
        pilot = duel(bot, other, PILOT, "pilot", table, pool)
        deals = int(round(max(2000, 1.3 * PILOT * (pilot.margin / MARGIN) ** 2), -2))
    result = duel(bot, other, deals, seed, table, pool)
    print(
        f"| {title} | {100 * result.lead:+.0f} ± {100 * result.margin:.0f} | {deals:,} |",
        flush=True,
    )


def strength(pool: Executor) -> None:
    # Deals of its own, since Hard's lean was set on those of the other rows.
    report("Hard over the baseline", HARD, BASELINE, HEADS_UP, pool, 80_000, "held-out")
    for other in (MEDIUM, *(kind(1) for kind in CRUDE)):
        report(f"Hard over {other.name}", HARD, other, HEADS_UP, pool)
    report("Medium over Easy", MEDIUM, sx.holdem_bot("easy", seed=1), HEADS_UP, pool, 2000)


def best_style(start: Style, bot, table: Table, hands: int, pool: Executor) -> Style:
    """The better of the searches from `start` and from plain play, on deals that neither saw."""
    found = [improved(one, bot, table, ROUNDS, hands, pool) for one in (start, straightforward())]
    leads = [duel(one, bot, hands // table.seats * 2, "choice", table, pool).lead for one in found]
    return found[np.argmax(leads)]


def styles(pool: Executor) -> None:
    for bot in (BASELINE, HARD):
        report(f"the trick over {bot.name}", the_trick(), bot, HEADS_UP, pool)
    before = best_style(the_trick(), BASELINE, HEADS_UP, 1500, pool)
    report("the best style over baseline", before, BASELINE, HEADS_UP, pool)
    for table in (HEADS_UP, Table(depth=25), Table(depth=10)):
        style = best_style(before, HARD, table, 4000, pool)
        report(f"the best style over hard, {table.depth} deep", style, HARD, table, pool, 12_000)


def best_response(pool: Executor) -> None:
    for bot, plan in [(BASELINE, baseline_plan), (HARD, hard_plan)]:
        for first in ("preflop", "flop", "turn"):
            responder = LocalBestResponse(plan, first, BEST_RESPONSE_SIZES)
            report(
                f"local best response from the {first}, over {bot.name}",
                responder,
                bot,
                HEADS_UP,
                pool,
            )


def six_handed(pool: Executor) -> None:
    style = the_trick()
    for bot in (BASELINE, HARD):
        style = best_style(style, bot, SIX_HANDED, 3600, pool)
        report(f"the best style among five of {bot.name}", style, bot, SIX_HANDED, pool, 13_000)
    report("Hard among five of medium", HARD, MEDIUM, SIX_HANDED, pool, 1500)


def _decision_times() -> None:
    """In a new process, so that reading the strategy counts."""
    for name, table in [("heads-up", HEADS_UP), ("six-handed", SIX_HANDED)]:
        times = {"hard": [], "baseline": []}
        for bot in (HARD, BASELINE):
            for hand in range(200):
                deal = Table(**vars(table) | {"depth": 50 - hand % 48}).deal(f"{bot.name}/{hand}")
                while not deal.over:
                    view, start = deal.view(deal.turn), process_time()
                    deal.act(bot.act(view))
                    times[bot.name].append(1000 * (process_time() - start))
        cells = (f"{np.median(own):.2f} ms, at most {max(own):.0f}" for own in times.values())
        print(f"| a decision, {name} | {' | '.join(cells)} |")


def speed(_: Executor) -> None:
    """Hard's times and the baseline's, without Numba."""
    code = "from benchmarks.holdem.__main__ import _decision_times; _decision_times()"
    subprocess.run(
        [sys.executable, "-c", code], env=os.environ | {"SPLITSIX_BACKEND": "numpy"}, check=True
    )


PARTS = {part.__name__: part for part in (strength, styles, best_response, six_handed, speed)}

if __name__ == "__main__":
    warm_holdem()
    warm_odds()
    with ProcessPoolExecutor() as workers:
        for part in sys.argv[1:] or PARTS:
            PARTS[part](workers)
