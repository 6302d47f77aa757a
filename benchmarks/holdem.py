"""The hold'em levels against one another and against four simple players.

Two bots take alternate seats, and each deal is played again with the seats swapped. Stacks are
reset for each hand, and what each bot has seen of the other carries on for a run of hands. Cards
dealt after an all-in count as their exact average.
`python -m benchmarks.holdem [SHARE]` plays that share of the full number of deals.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, stdev
from time import process_time

import numpy as np

import splitsix_widgets as sx
from splitsix_widgets.ai.warm_up import warm_holdem
from splitsix_widgets.games.holdem.actions import STREETS
from splitsix_widgets.games.holdem.view import Habits

RUN = 50
GAMES = {
    "six-suit, two players": partial(sx.Holdem, [1000] * 2, (10, 20), "six-suit"),
    "short deck, six players": partial(
        sx.Holdem, [20_000] * 6, None, "short-deck", ante=200, button_ante=True
    ),
}


def always_call(view):
    return sx.CALL


def always_all_in(view):
    return sx.raise_to(view.raise_range[1]) if view.raise_range else sx.CALL


def always_min_raise(view):
    return sx.raise_to(view.raise_range[0]) if view.raise_range else sx.CALL


def strong_hands_only(view):
    """Continues with a pocket pair or two cards above ten, then only with a top-fifth hand."""
    if view.board:
        rest = [index for index, card in enumerate(view.rules.deck) if card not in view.board]
        board = [view.rules.index(card) for card in view.board]
        others = np.array(rest)[np.argwhere(np.tri(len(rest), k=-1))]
        made = sx.strengths(np.insert(others, [0] * len(board), board, axis=1), view.rules)
        own = sx.strengths([[*board, *map(view.rules.index, view.cards)]], view.rules)
        strong = np.mean(own > made) >= 0.8
    else:
        low, high = sorted(card.rank for card in view.cards)
        strong = low == high or low > 10
    if not strong:
        return sx.FOLD if view.to_call else sx.CALL
    return sx.raise_to(view.pot_raise(0.7)) if view.raise_range and not view.to_call else sx.CALL


SIMPLE = (always_call, always_all_in, always_min_raise, strong_hands_only)
PLAYERS = {level: sx.holdem_bot(level, seed=1).act for level in ("easy", "medium", "hard")}
PLAYERS |= {player.__name__.replace("_", " "): player for player in SIMPLE}


def fair_stacks(deal) -> list[float]:
    """The final stacks, with any cards dealt after an all-in averaged out."""
    log = deal.view(0).log
    shown = [event for event in log if event.kind == "show"]
    board = [e.cards for e in log[: log.index(shown[0])] if e.kind in STREETS] if shown else []
    if not shown or len(board) == 3:
        return list(deal.stacks)
    # Stacks start level, so there is only one pot.
    pot, stacks = sum(event.chips for event in log if event.kind == "win"), list(deal.stacks)
    dead = [deal.view(seat).cards for seat, out in enumerate(deal.view(0).folded) if out]
    odds = sx.equity([event.cards for event in shown], board, dead, deal.rules)
    for event, share in zip(shown, odds.shares, strict=True):
        stacks[event.seat] = pot * share
    return stacks


def play_run(game: str, names: tuple[str, str], run: int) -> tuple[float, float]:
    """The first bot's mean result a seat and hand, in minimum bets; and its slowest decision."""
    results, slowest = [], 0.0
    for first in (0, 1):
        habits = [Habits(), Habits()]
        for hand in range(RUN):
            deal = GAMES[game](seed=f"benchmark/{run}/{hand}")
            sides = [(seat + hand + first) % 2 for seat in range(len(deal.stacks))]
            deal.recall(habits[side] for side in sides)
            while not deal.over:
                start, side = process_time(), sides[deal.turn]
                deal.act(PLAYERS[names[side]](deal.view(deal.turn)))
                slowest = max(slowest, process_time() - start if side == 0 else 0)
            view, stacks = deal.view(0), fair_stacks(deal)
            for seat, side in enumerate(sides):
                habits[side] = habits[side].after(view.log, seat)
                if side == 0:
                    results.append((stacks[seat] - deal.starting_stacks[seat]) / view.min_bet)
    return fmean(results), slowest


def main(share: str = "1") -> None:
    pairs = [("medium", "easy", 16), ("hard", "medium", 60)]
    pairs += [("hard", name, 24) for name in list(PLAYERS)[3:]]
    print(f"| | {' | '.join(GAMES)} | Deals |\n|---|--:|--:|--:|")
    slowest = 0.0
    with ProcessPoolExecutor(initializer=warm_holdem) as pool:
        for *names, runs in pairs:
            runs, cells = max(2, round(runs * float(share))), []
            for game in GAMES:
                means, times = zip(
                    *pool.map(partial(play_run, game, names), range(runs)), strict=True
                )
                # Hands within a run share a memory, so the margin is taken over whole runs.
                margin = (1.96 + 2.5 / (runs - 1)) * stdev(means) / runs**0.5
                cells.append(f"{fmean(means):+.2f} ± {margin:.2f}")
                slowest = max(slowest, *times)
            print(f"| {' over '.join(names)} | {' | '.join(cells)} | {runs * RUN:,} |", flush=True)
    print(f"\nSlowest decision: {1000 * slowest:.0f} ms of processor time")


if __name__ == "__main__":
    main(*sys.argv[1:])
