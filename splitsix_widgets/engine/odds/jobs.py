"""Cutting exact counts and samples into short pieces, and running those on every core."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import starmap
from math import ceil, comb, prod

import numpy as np

from ...backends.numba import exact_kernel, sample_kernel
from ...backends.numba.board_kernel import WORK
from ..cards import seed_number
from ..errors import RangeError
from ..progress import progress
from ..tables import tables_for
from .boards import boards_for
from .matchup import NO_DEAL, Matchup
from .tally import Tally

# Compiled code can't be interrupted, so no piece should run for long.
PIECE_SECONDS = 0.02
TRIAL_DEALS = 20_000


@dataclass(frozen=True)
class Job:
    steps: int
    seconds: float  # a rough forecast for one core, from the job's size and never from a clock
    tally: Callable[[int, int], Tally]  # of the steps from one number up to another

    def run(self, threads: int | None = None) -> Tally:
        """The pieces and their order don't depend on `threads`, so neither does the result."""
        if self.seconds <= PIECE_SECONDS:
            return self.tally(0, self.steps)
        size = max(1, int(self.steps * PIECE_SECONDS / self.seconds))
        pieces = progress(
            self._pieces(size, threads or os.cpu_count() or 1),
            ceil(self.steps / size),
            self.seconds,
        )
        total = next(pieces)
        for piece in pieces:
            total.add(piece)
        return total

    def _pieces(self, size: int, threads: int) -> Iterator[Tally]:
        spans = ((first, min(first + size, self.steps)) for first in range(0, self.steps, size))
        if threads == 1:
            yield from starmap(self.tally, spans)
            return
        # Only a few are under way at once, which keeps memory flat and an interrupt prompt.
        running: deque[Future[Tally]] = deque()
        with ThreadPoolExecutor(threads) as pool:
            for span in spans:
                running.append(pool.submit(self.tally, *span))
                if len(running) > 2 * threads:
                    yield running.popleft().result()
            yield from (future.result() for future in running)


def exact_job(matchup: Matchup, with_categories: bool = False) -> Job:
    rules, board, dead = (
        matchup.rules,
        matchup.indices(matchup.board),
        matchup.indices(matchup.dead),
    )
    tables, boards = tables_for(rules), boards_for(len(rules.ranks))

    def count(first: int, last: int) -> Tally:
        tally, work = (
            Tally.empty(matchup.players, with_categories),
            np.zeros(1, WORK)[0],
        )
        exact_kernel.count_deals(
            tables,
            boards,
            work,
            matchup.weights,
            board,
            dead,
            first,
            last,
            tally.outcomes,
            tally.categories,
        )
        return tally

    if all(matchup.known):
        return Job(1, 0, count)
    _, starts, groups = exact_kernel.group_by_ranks(matchup.weights, rules.suits)
    steps, deals = prod(groups.tolist()), prod(starts.max(axis=1).tolist())
    slow_path = with_categories or not tables.suits_only_help
    return Job(steps, _exact_seconds(matchup, steps, deals, slow_path), count)


def _exact_seconds(matchup: Matchup, steps: int, deals: int, slow_path: bool) -> float:
    to_come, players = 5 - len(matchup.board), matchup.players
    patterns = comb(len(matchup.rules.ranks) + to_come - 1, to_come)
    unlike_suits = min(matchup.rules.suits, 1 + len(matchup.board) + len(matchup.dead))
    corrections = min(deals * matchup.rules.suits, steps * unlike_suits * 3.3**players)
    a_step = 500 + patterns * (2 + 2 * players)
    a_correction = 20 + 2**players + patterns * (8 * players if slow_path else 3)
    return float(deals * 25 + steps * a_step + corrections * a_correction) / 1e9


def sample_job(matchup: Matchup, samples: int, seed: str, with_categories: bool = False) -> Job:
    tables, (deal, ranges) = tables_for(matchup.rules), _dealing_plan(matchup)

    def sample(first: int, last: int) -> Tally:
        tally, state = (
            Tally.empty(matchup.players, with_categories),
            np.uint64(seed_number(seed, first)),
        )
        sample_kernel.sample_deals(
            tables,
            deal.copy()[0],
            ranges,
            state,
            last - first,
            tally.outcomes,
            tally.squares,
            tally.categories,
        )
        return tally

    return Job(samples, samples * (10 * matchup.players + 20 * len(ranges) ** 2) / 1e9, sample)


def check_dealable(matchup: Matchup) -> None:
    """Refuse ranges that never come out together, before any long work on them."""
    if sum(not hand for hand in matchup.known) > 1:
        trial = sample_job(matchup, TRIAL_DEALS, seed="trial")
        if not (trial.tally(0, 20).total or trial.tally(0, TRIAL_DEALS).total):
            raise RangeError(NO_DEAL)


def _dealing_plan(matchup: Matchup) -> tuple[np.ndarray, np.ndarray]:
    deck = matchup.indices(matchup.unseen())
    deal = np.zeros(1, sample_kernel.DEAL)
    cards, board = deal["cards"][0], sample_kernel.BOARD
    cards[board : board + len(matchup.board)] = matchup.indices(matchup.board)
    open_places, ranged = list(range(board + len(matchup.board), board + 5)), []
    for player, (hand, weights) in enumerate(zip(matchup.known, matchup.weights, strict=True)):
        if hand:
            cards[2 * player : 2 * player + 2] = matchup.indices(hand)
        elif weights.sum() == comb(len(deck), 2):
            open_places += [2 * player, 2 * player + 1]
        else:
            ranged.append(player)
    deal["players"], deal["open_count"], deal["deck_size"] = (
        matchup.players,
        len(open_places),
        len(deck),
    )
    deal["open_places"][0, : len(open_places)] = open_places
    deal["deck"][0, : len(deck)] = deck

    # The narrowest ranges go first, while their cards are still there.
    ranged.sort(key=lambda player: np.count_nonzero(matchup.weights[player]))
    ranges = np.zeros(len(ranged), sample_kernel.RANGE)
    for choices, player in zip(ranges, ranged, strict=True):
        weights = matchup.weights[player] / matchup.weights[player].max()
        hands = np.argwhere(weights)
        choices["player"], choices["size"], choices["total"] = player, len(hands), weights.sum()
        choices["hands"][: len(hands)] = hands
        choices["weight"][: len(weights), : len(weights)] = weights + weights.T
        choices["with_card"] = choices["weight"].sum(axis=1)
    return deal, ranges
