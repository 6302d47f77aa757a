"""Lesson 7."""

import random
from math import ceil, comb, sqrt

from ..code_tasks import PRECISION, Code, Simulation
from ..experiments import Estimate
from ..tasks import Choice, Guess, Mistake, Number, Spread
from . import kit as sx


def interval(hits: int, deals: int) -> tuple[float, float]:
    estimate = hits / deals
    margin = 1.96 * sqrt(estimate * (1 - estimate) / deals)
    return estimate - margin, estimate + margin


def deals_needed(margin: float) -> int:
    return ceil(0.25 * (1.96 / margin) ** 2)


def ace_chance(cards: int) -> float:
    deck = ["ace"] * 4 + ["other"] * 48
    hits = sum("ace" in random.sample(deck, cards) for _ in range(20_000))
    return hits / 20_000


def _with_errors(errors: float, hits: int, deals: int) -> tuple[float, float]:
    low, high = interval(hits, deals)
    middle, margin = (low + high) / 2, (high - low) / 2 * errors / 1.96
    return middle - margin, middle + margin


def _count_wins(boards: int, seed: str) -> int:
    return round(boards * sx.equity(_RACE, samples=boards, seed=seed).wins[0])


_RACE = ("Ah Kh", "Qs Qd")
_INTERVAL_MEANINGS = (
    "About 95 in 100 intervals made this way contain the true chance",
    "The hand wins between 44% and 50% of the time, for certain",
    "95% of future estimates will fall between 44% and 50%",
)

TASKS = (
    Estimate(
        name="deal-the-race",
        prompt="Deal a hundred boards of your own. On how many does the ace-king win?",
        shows={"Ace-king": _RACE[0], "Queens": _RACE[1]},
        action="Deal 100 boards",
        trials=100,
        trial_name="boards",
        hit_name="wins",
        count_hits=_count_wins,
        chance=lambda: sx.equity(_RACE, exact=True).wins[0],
    ),
    Guess(
        name="guess-deals",
        prompt="100 deals usually land within about 10 points of the truth. How many deals does "
        "it take to land within 1 point?",
        options=("200", "1,000", "10,000", "a million"),
    ),
    Spread(
        name="standard-error",
        prompt="A hand wins 80 of 400 deals. What is the standard error of that estimate?",
        answer=lambda: sqrt(0.2 * 0.8 / 400),
        mistakes=(
            Mistake(0.0004, "Leaving out the square root", "Take the root last."),
            Mistake(0.001, "Dividing by n outside the root", "The n belongs under it."),
            Mistake(0.0392, "Going on to the margin", "That is about two standard errors."),
            Mistake(2, "Leaving off the percent sign", "Write a percentage with its %."),
        ),
        hints=("First find p, the share of wins.", "Put p and n into √(p × (1 − p) ÷ n)."),
        working="p = 80 ÷ 400 = 0.2, and √(0.2 × 0.8 ÷ 400) = √0.0004. That is 2 "
        "percentage points.",
    ),
    Number(
        name="a-third-the-margin",
        prompt="500 deals gave you a standard error that is three times too big. How "
        "many deals do you "
        "need in all?",
        answer=lambda: 500 * 3**2,
        mistakes=(
            Mistake(1500, "Expecting the error to fall as 1/n", "It falls as 1/√n."),
            Mistake(866, "Taking the root the wrong way", "It is √n that has to triple."),
            Mistake(4000, "Giving only the extra deals", "Count the first 500 too."),
        ),
        hints=("What has to happen to √n?", "Then what has to happen to n?"),
        working="For √n to grow 3 times, n has to grow 3 × 3 = 9 times.",
    ),
    Code(
        name="interval",
        prompt="Write `interval(hits, deals)`. It returns two numbers: the low and the high end "
        "of the 95% interval for the true chance, as shares and not percentages." + PRECISION,
        answer=interval,
        cases=((46, 100), (462, 1000), (80, 400), (9000, 10_000)),
        within=0.0025,  # so that 2 will do for 1.96
        mistakes=(
            Mistake(
                lambda *counts: _with_errors(1, *counts),
                "Going out only one standard error",
                "That interval holds the truth about two times in three.",
            ),
            Mistake(
                lambda *counts: _with_errors(3.92, *counts),
                "Putting the whole width on each side",
                "The margin is 1.96 standard errors, and that goes once each way.",
            ),
        ),
        hints=(
            "The estimate is `hits / deals`. Use it as p in the standard error.",
            "`return estimate - margin, estimate + margin` returns both ends.",
        ),
        working="We don't know the true p, so the estimate stands in for it. That works well when "
        "there are at least ten hits and ten misses.",
    ),
    Choice(
        name="what-95-means",
        prompt="A simulation gives the 95% interval 44% to 50%. Which of these is true?",
        options=(*_INTERVAL_MEANINGS[1:], _INTERVAL_MEANINGS[0]),
        answer=lambda: _INTERVAL_MEANINGS[0],
        mistakes=(
            Mistake(
                _INTERVAL_MEANINGS[1],
                "Taking an interval for a guarantee",
                "Look at the red lines in the plot.",
            ),
            Mistake(
                _INTERVAL_MEANINGS[2],
                "Centring the future on this estimate",
                "Future estimates gather around the truth, and this one may be off to a side.",
            ),
        ),
        hints=("In the plot, what stays still, and what moves?", "What did we count there?"),
        working="The true chance is fixed. It is the interval that varies from run to run, and "
        "95% is the method's rate of success.",
    ),
    Code(
        name="deals-needed",
        prompt="Plan ahead. Write `deals_needed(margin)`: the fewest deals that give that 95% "
        "margin or better, whatever the true chance is. A margin of one point is `0.01`. Use "
        "1.96, and not 2, and return a whole number.",
        answer=deals_needed,
        cases=((0.03,), (0.05,), (0.012,), (0.003,)),
        mistakes=(
            Mistake(
                lambda margin: deals_needed(margin) - 1,
                "Rounding down",
                "That is just too few. `ceil` rounds up.",
            ),
            Mistake(
                lambda margin: 0.25 * (1.96 / margin) ** 2,
                "Giving part of a deal",
                "`ceil` rounds up to a whole number.",
            ),
            Mistake(
                lambda margin: ceil(0.25 / margin**2),
                "Mixing up margin and standard error",
                "The margin is 1.96 standard errors.",
            ),
        ),
        hints=(
            "The worst case is p = 0.5. So solve margin = 1.96 × √(0.25 ÷ n) for n.",
            "Square both sides, and round up with `ceil`.",
        ),
        working="A margin of 3 points takes about a thousand, which is why so many opinion polls "
        "ask about a thousand people.",
    ),
    Simulation(
        name="ace-chance",
        prompt="Write a simulation of your own. `ace_chance(cards)` estimates the chance that a "
        "hand of that many cards holds at least one ace. Deal 20,000 hands, and return the share "
        "that do, as a number from 0 to 1.",
        answer=ace_chance,
        truth=lambda cards: 1 - comb(48, cards) / comb(52, cards),
        cases=((2,), (6,), (13,)),
        within=0.02,
        mistakes=(
            Mistake(
                lambda cards: cards / 13,
                "Counting aces and not hands",
                "A hand with two aces is still one hit.",
            ),
            Mistake(
                lambda cards: 1 - (12 / 13) ** cards,
                "Putting each card back",
                "`random.sample` deals without repeats. `random.choice` doesn't, and NumPy's "
                "`choice` needs `replace=False`.",
            ),
        ),
        hints=(
            "Deal with `random.sample(sx.STANDARD.deck, cards)`. An ace has the rank 14.",
            "Count the deals with any ace, and divide. 20,000 deals give a margin under 0.007.",
        ),
        working="A simulation needs only what the question is about, so the other 48 cards can "
        "all look alike.",
    ),
)
