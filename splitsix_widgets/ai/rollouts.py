"""Valuing SplitSix moves by playing them out on random deals of the unseen cards.

In a rollout the opponent pairs cards in rank order, and both sides play their best hand.
"""

from collections.abc import Iterable
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ..engine.cards import Card
from ..engine.fast import strengths
from ..engine.rules import STANDARD
from ..games.scoring import ROUNDS, points_of_both
from ..games.splits import all_splits
from ..games.splitsix_view import SplitSixView

DEALS = 2000

Array = NDArray[np.integer]


def split_values(view: SplitSixView, seed: int) -> NDArray[np.float64]:
    """The expected lead in points of each of `all_splits(view.cards)`."""
    boards, theirs = _imagine(view, seed)
    options = (_on_boards(_indices(split), boards) for split in all_splits(view.cards))
    return np.array([_mean_lead(view, _best_first(mine), theirs) for mine in options])


def pick_values(view: SplitSixView, seed: int) -> NDArray[np.float64]:
    """The expected lead in points of each of `view.remaining`."""
    boards, theirs = _imagine(view, seed)
    mine = _on_boards(_indices(view.hands[label] for label in view.remaining), boards)
    picks = range(len(view.remaining))
    return np.array([_mean_lead(view, _best_first(mine, pick), theirs) for pick in picks])


def _indices(groups: Iterable[Iterable[Card]]) -> Array:
    return np.array([[STANDARD.index(card) for card in group] for group in groups], np.uint8)


def _imagine(view: SplitSixView, seed: int) -> tuple[Array, Array]:
    """The boards still to play, and the strength that the opponent shows on each."""
    seen = {*view.cards, *view.board, *(c for r in view.rounds for c in r.board + r.theirs)}
    unseen = _indices([[card for card in STANDARD.deck if card not in seen]])
    decks = np.random.default_rng(seed).permuted(unseen.repeat(DEALS, axis=0), axis=1)
    left = ROUNDS - len(view.rounds)
    hands = np.sort(decks[:, : 2 * left]).reshape(DEALS, left, 2)
    boards = decks[:, 2 * left : 7 * left].reshape(DEALS, left, 5)
    if view.board:
        boards[:, 0] = _indices([view.board])
    return boards, _best_first(_on_boards(hands, boards))


def _on_boards(hands: Array, boards: Array) -> Array:
    """[deal, board, hand] -> strength"""
    left = boards.shape[1]
    sevens = np.empty((DEALS, left, left, 7), np.uint8)
    sevens[..., :2] = np.expand_dims(hands, -3)
    sevens[..., 2:] = np.expand_dims(boards, -2)
    return strengths(sevens.reshape(-1, 7)).reshape(DEALS, left, left)


def _best_first(table: Array, first_pick: int | None = None) -> Array:
    """[deal, board] -> the strength of the best hand not yet played"""
    table, deals = table.copy(), np.arange(DEALS)
    shown = np.empty(table.shape[:2], table.dtype)
    for board in range(table.shape[1]):
        forced = board == 0 and first_pick is not None
        pick = first_pick if forced else table[:, board].argmax(axis=1)
        shown[:, board] = table[deals, board, pick]
        table[deals, :, pick] = -1
    return shown


def _mean_lead(view: SplitSixView, mine: Array, theirs: Array) -> float:
    so_far = [finished.result for finished in view.rounds]
    endings = product((-1, 0, 1), repeat=mine.shape[1])
    leads = np.array([np.subtract(*points_of_both([*so_far, *e], view.mode)) for e in endings])
    ending = np.ravel_multi_index(tuple(np.sign(mine - theirs).T + 1), (3,) * mine.shape[1])
    return float(leads[ending].mean())
