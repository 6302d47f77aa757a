"""The cards of the training game, which has ranks and no suits, sorted into buckets.

In six suits under 1% of hands make a flush, so little is lost. Arrays go [board, hand, other hand].
"""

from functools import cache

import numpy as np
from scipy.cluster.vq import kmeans2, vq

from splitsix_widgets.engine.patterns import patterns, strengths_on_boards
from splitsix_widgets.engine.rules import SIX_SUIT

RANKS, SUITS = len(SIX_SUIT.ranks), SIX_SUIT.suits
HANDS = patterns(RANKS, 2)
BUCKETS = 160
SAMPLES = 60_000


def _ways(left: np.ndarray) -> np.ndarray:
    """[..., rank] -> [..., hand]: the ways to deal each hand from the cards that are left."""
    low, high = HANDS.ranks.T
    left = np.maximum(left, 0)
    return np.where(
        low == high, left[..., low] * (left[..., low] - 1) / 2, left[..., low] * left[..., high]
    )


@cache
def deals(size: int) -> np.ndarray:
    """The ways to deal both hands, beside each board of that size."""
    left = SUITS - patterns(RANKS, size).copies.astype(int)
    return _ways(left)[:, :, None] * _ways(left[:, None] - HANDS.copies)


@cache
def shares(size: int) -> np.ndarray:
    """The first hand's share of the pot, on average over the cards to come."""
    if size == 5:
        made = strengths_on_boards(SIX_SUIT).T.astype(int)
        return (1 + np.sign(made[:, :, None] - made[:, None])) / 2
    held = HANDS.copies[:, None] + HANDS.copies
    left = np.maximum(SUITS - patterns(RANKS, size).copies.astype(int)[:, None, None] - held, 0)
    after = shares(size + 1)[patterns(RANKS, size + 1).grown_from]
    return np.einsum("bhor,brho->bho", left, after) / np.maximum(left.sum(axis=-1), 1)


def _equity(size: int, boards: np.ndarray, weights: np.ndarray | float = 1) -> np.ndarray:
    """[board, hand], against a range with those weights."""
    ways = deals(size)[boards] * (weights[:, None] if np.ndim(weights) else weights)
    return (ways * shares(size)[boards]).sum(axis=-1) / np.maximum(ways.sum(axis=-1), 1e-30)


def _orders(size: int) -> np.ndarray:
    """How likely each board of that size is."""
    if size == 0:
        return np.ones(1)
    left = np.maximum(SUITS - patterns(RANKS, size - 1).copies.astype(int), 0)
    ways = _orders(size - 1)[:, None] * left
    return np.bincount(patterns(RANKS, size).grown_from.ravel(), ways.ravel()) / ways.sum()


def _features(size: int) -> tuple[np.ndarray, np.ndarray]:
    """[situation, hand, feature], and the chance of each [situation, hand].

    A situation is the flop, or a board and the rank that has just been added to it.
    """
    if size == 3:
        boards = np.arange(len(chances := _orders(3)))
        before = _equity(0, np.zeros_like(boards))
        before = before.argsort().argsort() / len(HANDS.ranks)
    else:
        boards, earlier = patterns(RANKS, size).grown_from.ravel(), patterns(RANKS, size - 1).copies
        chances = (_orders(size - 1)[:, None] * (SUITS - earlier.astype(int))).ravel()
        before = _equity(size - 1, np.arange(len(earlier))).repeat(RANKS, axis=0)
    now, held = _equity(size, boards), deals(size)[boards].sum(axis=-1)
    held /= held.sum(axis=1, keepdims=True)

    def mean(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
        return ((values * weights).sum(axis=1) / weights.sum(axis=1))[:, None] + 0 * now

    features = [
        1.5 * now,
        _equity(size, boards, now**3),  # against the good hands
        _equity(size, boards, now**10),  # against the best
        _equity(size, boards, before**4),  # against those that were good a street ago
        0.3 * before,
        # Of the board: how the good hands have fared, and how far apart all the hands are.
        1.5 * mean(now, held * before**4),
        1.5 * np.sqrt(mean((now - 0.5) ** 2, held)),
    ]
    if size < 5:  # how much the next card matters
        grown = patterns(RANKS, size + 1)
        later = _equity(size + 1, np.arange(len(grown.copies)))[grown.grown_from[boards]]
        left = np.maximum(
            SUITS - patterns(RANKS, size).copies[boards].astype(int)[:, :, None] - HANDS.copies.T, 0
        )
        features.append(
            1.5 * np.sqrt((left * (later - now[:, None]) ** 2).sum(axis=1) / left.sum(axis=1))
        )
    return np.stack(features, axis=-1), chances[:, None] * held


def bucket_table(size: int) -> np.ndarray:
    """[situation, hand] -> bucket, by k-means. They are numbered from the weakest."""
    features, chances = _features(size)
    points, rng = features.reshape(-1, features.shape[-1]), np.random.default_rng(size)
    # Good hands get more buckets, since they play the big pots.
    weights = chances.ravel() * (0.3 + points[:, 1])
    sample = points[rng.choice(len(points), SAMPLES, p=weights / weights.sum())]
    distinct = np.unique(sample, axis=0)
    start = distinct[rng.choice(len(distinct), BUCKETS, replace=False)]
    centres, _ = kmeans2(sample, start, iter=30, minit="matrix")
    centres = centres[np.argsort(centres[:, :4].sum(axis=1))]
    return vq(points, centres)[0].reshape(chances.shape).astype(np.uint8)
