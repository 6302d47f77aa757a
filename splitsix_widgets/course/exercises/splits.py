"""Lesson 8."""

from itertools import product
from math import prod
from typing import cast

from ...games.splitsix.scoring import points_of_both
from ...games.splitsix.splits import Split
from ..code_tasks import PRECISION, Code
from ..experiments import Vote
from ..tasks import Choice, Guess, Mistake, NameCards, Number
from . import kit as sx


def expected_value(values: list[float], chances: list[float]) -> float:
    return sum(value * chance for value, chance in zip(values, chances, strict=True))


def high_stakes_lead(chances: list[float]) -> float:
    lead_by_wins = [-10, -3, 3, 10]
    total = 0.0
    for wins in product([True, False], repeat=3):
        chance = prod(p if won else 1 - p for p, won in zip(chances, wins, strict=True))
        total += chance * lead_by_wins[sum(wins)]
    return total


def _lead(chances: list[float], mode: str, less_theirs: bool = True) -> float:
    total = 0.0
    for results in product((1, -1), repeat=3):
        mine, theirs = points_of_both(results, mode)
        chance = prod(p if r > 0 else 1 - p for p, r in zip(chances, results, strict=True))
        total += chance * (mine - theirs * less_theirs)
    return total


def _best_split(six: str) -> Split:
    cards = sx.cards(six)
    rest = [card for card in sx.STANDARD.deck if card not in cards]
    return cast(Split, sx.advise(sx.SplitSix(deck=[cards, rest]).view(0)).best.move)


_SIX = "Ac Kd 9h 8h 4s 2c"
_CONCLUSIONS = (
    "The new rule is better",
    "The new rule makes no difference",
    "This test can't tell: it needs more deals",
)

TASKS = (
    Guess(
        name="guess-best-split",
        prompt="Which of these splits do you expect to earn most?",
        shows={"Your cards": "As Ks Qh Qd 7c 2d"},
        options=(
            "A♠K♠, Q♥Q♦, 7♣2♦: two fine hands and a hopeless one",
            "A♠2♦, K♠Q♦, Q♥7♣: three fair hands",
            "A♠Q♥, K♠Q♦, 7♣2♦: the high cards shared out",
        ),
    ),
    Number(
        name="expected-lead",
        prompt="With some split you sweep 20% of games, win by two rounds to one in 30%, lose by "
        "one to two in 40%, and are swept in 10%. What is your expected **lead**, under standard "
        "scoring?",
        answer=lambda: expected_value([5, 1, -1, -5], [0.2, 0.3, 0.4, 0.1]),
        mistakes=(
            Mistake(1.3, "Leaving out the opponent's points", "They count against you."),
            Mistake(0, "Giving every outcome the same weight", "Weigh each by its chance."),
            Mistake(-1, "Giving the likeliest outcome", "An expected value is an average."),
        ),
        hints=("The four leads are 5, 1, −1 and −5.", "Multiply each by its chance, and add."),
        working="0.2 × 5 + 0.3 × 1 − 0.4 × 1 − 0.1 × 5. You win only half of these games, and are "
        "ahead all the same.",
    ),
    Code(
        name="expected-value",
        prompt="Write `expected_value(values, chances)`, for two lists of the same length."
        + PRECISION,
        answer=expected_value,
        cases=(
            ([5, 1, 0], [0.125, 0.375, 0.5]),
            ([10, -3], [0.25, 0.75]),
            ([7], [1.0]),
            ([1, 2, 3, 4], [0.1, 0.2, 0.3, 0.4]),
        ),
        mistakes=(
            Mistake(
                lambda values, chances: sum(values) / len(values),
                "Giving every outcome the same weight",
                "Likelier values count for more.",
            ),
            Mistake(
                lambda values, chances: expected_value(values, chances) / len(values),
                "Averaging twice",
                "The chances add up to 1, so they have done the dividing already.",
            ),
        ),
        hints=(
            "`zip(values, chances)` pairs the lists up.",
            "Add up value × chance for each pair.",
        ),
        working="It is a mean in which each value has its chance as a weight.",
    ),
    Guess(
        name="guess-lopsided",
        prompt="One player has three hands that each win 60% of the time. Another's win 90%, 60% "
        "and 30%. Who has the higher expected lead?",
        options=("the balanced one, by far", "it is close", "the lopsided one, by far"),
    ),
    Code(
        name="high-stakes-lead",
        prompt="Write `high_stakes_lead(chances)`: the expected lead under **high-stakes** "
        "scoring, for three independent rounds with these chances and no draws." + PRECISION,
        answer=high_stakes_lead,
        truth=lambda chances: _lead(chances, "high-stakes"),
        cases=(([0.6, 0.6, 0.6],), ([0.9, 0.6, 0.3],), ([1.0, 1.0, 0.0],), ([0.2, 0.5, 0.4],)),
        mistakes=(
            Mistake(
                lambda chances: _lead(chances, "standard"),
                "Using standard scoring",
                "Here a sweep is worth 10, and two wins and a loss 3.",
            ),
            Mistake(
                lambda chances: _lead(chances, "high-stakes", less_theirs=False),
                "Leaving out the opponent's points",
                "With no wins or one win, the lead is negative.",
            ),
        ),
        hints=("Start from a copy of `exact_lead`.", "Only its list of four leads has to change."),
        working="Try it on the two players above. The gap between them is smaller still, next to "
        "the size of the leads.",
    ),
    Choice(
        name="inside-the-margin",
        prompt="You test a rule of your own, and the duel reports +0.05 ± 0.09. What follows?",
        options=_CONCLUSIONS,
        answer=lambda: _CONCLUSIONS[2],
        mistakes=(
            Mistake(_CONCLUSIONS[0], "Ignoring the margin", "The interval includes losses too."),
            Mistake(
                _CONCLUSIONS[1],
                "Taking no evidence for no effect",
                "The interval includes a gain of 0.14, which would be large in this game.",
            ),
        ),
        hints=("Write out both ends of the interval.", "What would each end mean?"),
        working="Anything from −0.04 to +0.14 fits the result. That covers slightly worse, no "
        "different and clearly better.",
    ),
    NameCards(
        name="partner-the-ace",
        prompt="Use what you have found. In the best split of these cards, which one goes with "
        "the ace?",
        shows={"Your cards": _SIX},
        count=1,
        answer=lambda: min(max(_best_split(_SIX).pairs, key=max)),
        mistakes=(
            Mistake(
                "Kd",
                "Looking only at the ranks",
                "That is close, but the ace has a partner of its own suit.",
            ),
            Mistake("4s", "Overlooking the suits", "The other low card shares the ace's suit."),
            *(
                Mistake(card, "Breaking up a good hand", "The two hearts work well together.")
                for card in ("9h", "8h")
            ),
        ),
        hints=(
            "Which two cards already make a natural hand? Put them aside.",
            "Now look at the suits of the other four.",
        ),
        working="The coach's best is A♣2♣, K♦4♠, 9♥8♥. No other split makes two suited hands, and "
        "the ace and king can each win a round of their own.",
    ),
    Vote(
        name="vote-rules-disagree",
        prompt="Suits, connectors or high with high? Choose the split that you expect to earn "
        "most.",
        cards="Kh Qs Jd Th 6s 5d",
    ),
)
