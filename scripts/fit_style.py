"""Watching someone play SplitSix, and finding the style that describes them best."""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import numpy as np

import splitsix_widgets as sx
from splitsix_widgets.ai.arena.duel import Terms
from splitsix_widgets.ai.splitsix.rollouts import Move
from splitsix_widgets.ai.splitsix.style import (
    KNOTS,
    SITUATIONS,
    STARTING_HANDS,
    Style,
    starting_hand,
)
from splitsix_widgets.backends import backend
from splitsix_widgets.games.splitsix.view import SplitSixView

Strategy = Callable[[SplitSixView], dict[Move, float]]
Example = tuple[np.ndarray, np.ndarray]  # [option, feature], and each option's chance

RIDGE = 0.002  # keeps the scores finite for a player who never varies


@dataclass
class Examples:
    by_stage: tuple[list[Example], ...] = field(default_factory=lambda: ([], [], []))

    def extend(self, others: Iterable["Examples"]) -> "Examples":
        for other in others:
            for mine, theirs in zip(self.by_stage, other.by_stage, strict=True):
                mine.extend(theirs)
        return self


def _features(view: SplitSixView, moves: list[Move]) -> np.ndarray:
    rules, indices = view.rules, view.rules.index_array
    if view.phase == "split":
        hands = np.array([[indices(pair) for pair in split.pairs] for split in moves])
        grid = starting_hand(hands[..., 0], hands[..., 1], rules)
        return np.eye(STARTING_HANDS, dtype=np.int8)[grid].sum(axis=1, dtype=np.int8)
    hands = np.array([indices(view.hands[label]) for label in moves])
    shares = backend().shares_beaten(rules, indices(view.board)[None], hands)[0]
    now = np.zeros((len(moves), SITUATIONS, len(KNOTS)))
    situation = 2 + view.rounds[0].result if view.rounds else 0
    now[:, situation] = np.transpose([np.interp(shares, KNOTS, k) for k in np.eye(len(KNOTS))])
    keep = -np.eye(STARTING_HANDS)[starting_hand(hands[:, 0], hands[:, 1], rules)]
    strengths = sx.strengths([indices(view.board + view.hands[label]) for label in moves], rules)
    strongest = (strengths == strengths.max())[:, None]
    return np.hstack([now.reshape(len(moves), -1), keep, strongest]).astype(np.float32)


def watch(strategy: Strategy, terms: Terms, seed: str, games: int) -> Examples:
    """The free decisions of some games that the strategy plays against itself."""
    examples, dice = Examples(), random.Random(seed)
    for number in range(games):
        game = sx.SplitSix(terms.mode, seed=f"{seed}/{number}", rules=terms.rules)
        for stage, act in zip(examples.by_stage, (game.split, game.play, game.play), strict=True):
            for seat in (0, 1):
                view = game.view(seat)
                moves, chances = zip(*strategy(view).items(), strict=True)
                stage.append((_features(view, moves), np.array(chances)))
                act(seat, dice.choices(moves, chances)[0])
    return examples


def _log_chances(features: np.ndarray, scores: np.ndarray) -> np.ndarray:
    logits = features @ scores
    return logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)


def _likeliest_scores(examples: list[Example]) -> np.ndarray:
    """Multinomial logistic regression, by Newton's method."""
    features, targets = map(np.array, zip(*examples, strict=True))
    width = features.shape[2]
    chunks = [(features[n : n + 1000], targets[n : n + 1000]) for n in range(0, len(targets), 1000)]

    def misfit(scores: np.ndarray) -> float:
        surprise = -sum((wanted * _log_chances(x, scores)).sum() for x, wanted in chunks)
        return surprise + RIDGE * scores @ scores / 2

    scores = np.zeros(width)
    for _ in range(60):
        slope, curvature = RIDGE * scores, RIDGE * np.eye(width)
        for chunk, wanted in chunks:
            x = chunk.astype(float)
            chances = np.exp(_log_chances(x, scores))
            means, rows = np.einsum("do,dof->df", chances, x), x.reshape(-1, width)
            slope += (chances - wanted).ravel() @ rows
            curvature += (rows.T * chances.ravel()) @ rows - means.T @ means
        step, before = np.linalg.solve(curvature, slope), misfit(scores)
        if step @ slope < 0.5:
            return scores - step
        # For a player who never varies, a full step can overshoot and never come back.
        while misfit(scores - step) > before:
            step /= 2
        scores -= step
    raise ArithmeticError("The fit did not settle.")


def fit(examples: Examples, rules: sx.Rules, with_strongest: bool = True) -> Style:
    split, *picks = examples.by_stage
    if not with_strongest:
        picks = [[(features[:, :-1], chances) for features, chances in stage] for stage in picks]
    by_round = np.array([_likeliest_scores(stage) for stage in picks])
    curves = SITUATIONS * len(KNOTS)
    now, keep, strongest = np.split(by_round, [curves, curves + STARTING_HANDS], axis=1)
    return Style(
        rules,
        _likeliest_scores(split),
        now.sum(axis=0).reshape(SITUATIONS, -1),
        keep,
        strongest.sum(1),
    )
