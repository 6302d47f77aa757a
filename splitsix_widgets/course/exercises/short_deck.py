"""Lesson 4."""

from fractions import Fraction
from math import comb

from ..code_tasks import Code
from ..tasks import Chance, Choice, Guess, Mistake, Number
from . import kit as sx
from .counting import counted_by_the_engine
from .showdowns import VERDICTS, verdict_on


def straights(ranks: int, suits: int) -> int:
    runs = ranks - 4 + 1
    return runs * (suits**5 - suits)


def rarer(one: str, other: str, rules: str, cards: int) -> str:
    counts = sx.frequencies(rules, cards)
    return one if counts[one] < counts[other] else other


def _trips(rules: str) -> int:
    return sx.frequencies(rules, cards=7)["three of a kind"]


_LOW_ACE = {"Board": "7c 8d 9h Ks Qd", "First": "As 6c", "Second": "Kh Qc"}

TASKS = (
    Choice(
        name="short-low-ace",
        prompt="Who wins, in **short deck**?",
        shows=_LOW_ACE,
        options=VERDICTS,
        answer=lambda: verdict_on(_LOW_ACE, "short-deck"),
        mistakes=(
            Mistake(
                VERDICTS[1], "Overlooking the low ace", "Here the ace can come before the six."
            ),
            Mistake(VERDICTS[2], "Playing only the board", "Both players can improve on it."),
        ),
        hints=("The second hand has two pair. What has the first?", "The ace has two places."),
        working="A 6 7 8 9 is short deck's lowest straight, and any straight beats two pair.",
    ),
    Guess(
        name="guess-short-deck",
        prompt="With the low cards gone, five cards make some good hands more often than before. "
        "Which of these do they make **less** often?",
        options=("a straight", "a flush", "a full house", "none of them"),
    ),
    Chance(
        name="short-pocket-pair",
        prompt="You are dealt two cards from the short deck. What is the chance that they are a "
        "pair?",
        answer=lambda: Fraction(
            len(sx.SHORT_DECK.ranks) * comb(sx.SHORT_DECK.suits, 2),
            comb(len(sx.SHORT_DECK.deck), 2),
        ),
        mistakes=(
            Mistake(3 / 51, "Using the full deck", "There are only 36 cards."),
            Mistake(1 / 9, "Putting the first card back", "One card of that rank is already out."),
            Mistake(3 / 36, "Forgetting that the deck shrinks", "One card has left it."),
            Mistake(1 / 105, "Counting one particular pair", "Any of the nine ranks will do."),
        ),
        hints=("The first card can be anything.", "How many cards are left, and how many match?"),
        working="Whatever the first card is, 3 of the other 35 match it. With 52 cards "
        "it is 3 in 51.",
    ),
    Code(
        name="straights",
        prompt="Write `straights(ranks, suits)`: the number of five-card straights in any deck "
        "whose ace can also play low. Leave out the straight flushes.",
        answer=straights,
        truth=lambda *deck: counted_by_the_engine("straight", *deck),
        cases=((13, 4), (9, 4), (7, 3), (11, 5)),
        mistakes=(
            Mistake(
                lambda ranks, suits: (ranks - 4) * (suits**5 - suits),
                "Forgetting the low ace",
                "It makes one more run.",
            ),
            Mistake(
                lambda ranks, suits: (ranks - 3) * suits**5,
                "Including the straight flushes",
                "In each run, one way for each suit has all five cards alike.",
            ),
        ),
        hints=(
            "13 ranks have 10 runs, and 9 ranks have 6. What is the rule?",
            "Each run can be given suits in `suits**5` ways, and `suits` of those are flushes.",
        ),
        working="A run can start on all but the top four ranks, and the low ace adds one more.",
    ),
    Guess(
        name="guess-trips",
        prompt="From five cards, trips are much more common than straights. What about from seven?",
        options=("trips stay well ahead", "they come out about level", "straights go well ahead"),
    ),
    Number(
        name="both-at-once",
        prompt="Use the two counts above. How many seven-card hands change category when the "
        "house rule changes?",
        answer=lambda: _trips("short-deck-trips") - _trips("short-deck"),
        mistakes=(
            Mistake(
                60_720,
                "Counting the same hands twice",
                "The hands that leave one category are the very ones that join the other.",
            ),
            *(
                Mistake(gap, "Comparing two categories", "Compare one category under both rules.")
                for gap in (562_740, 502_020)
            ),
        ),
        hints=(
            "Which hands could be called either a straight or three of a kind?",
            "Follow three of a kind from one rule to the other. How many does it gain?",
        ),
        working="Three of a kind goes from 607,200 to 637,560, and straights fall by the same "
        "amount. Those are the hands that hold both.",
    ),
    Code(
        name="rarer",
        prompt="Settle any such argument. Write `rarer(one, other, rules, cards)`, which gets two "
        "category names, and returns the name of the rarer.",
        answer=rarer,
        cases=(
            ("flush", "full house", "standard", 5),
            ("flush", "full house", "short-deck", 5),
            ("straight", "three of a kind", "short-deck", 5),
            ("straight", "three of a kind", "short-deck", 7),
            ("one pair", "high card", "standard", 7),
        ),
        mistakes=(
            Mistake(
                lambda one, other, rules, cards: rarer(one, other, rules, 5),
                "Always counting five cards",
                "Pass `cards` on to `sx.frequencies`.",
            ),
            Mistake(
                lambda one, other, *deal: other if rarer(one, other, *deal) == one else one,
                "Taking the larger count",
                "Rarer means fewer.",
            ),
        ),
        hints=(
            "`sx.frequencies(rules, cards)` works like a dictionary from names to counts.",
            "Look up both names, and return the one with the smaller count.",
        ),
        working="The last test case is a surprise: from seven standard cards, it is harder to make "
        "nothing at all than to make a pair.",
    ),
)
