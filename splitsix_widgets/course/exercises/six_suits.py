"""Lesson 5."""

from itertools import combinations, pairwise
from math import comb

from ...engine.notation import CardsLike
from ..code_tasks import Code
from ..tasks import Choice, Guess, Mistake, NameCards, Number
from . import kit as sx
from .counting import counted_by_the_engine
from .showdowns import VERDICTS, verdict_on


def five_of_a_kinds(ranks: int, suits: int) -> int:
    return ranks * comb(suits, 5)


def wrong_way_round(counts: list[int]) -> int:
    return sum(higher > lower for higher, lower in combinations(counts, 2))


_NO_LOW_ACE = {"Board": "7c 8d 9h Tr Qv", "First": "As Kd", "Second": "7h Kr"}
_NINES = {"Board": "9c 9d 9h Th Jh", "Their hand": "Qh Kh"}


def _beats_the_straight_flush(hand: CardsLike) -> bool:
    if not set(sx.cards(hand)).isdisjoint(sx.cards(_NINES.values())):
        return False
    mine, theirs = (
        sx.best_hand([_NINES["Board"], cards], sx.SIX_SUIT)
        for cards in (hand, _NINES["Their hand"])
    )
    return mine > theirs


TASKS = (
    Guess(
        name="guess-six-suit",
        prompt="Five cards are dealt from the six-suit deck. Which of these is the **rarest**?",
        options=("five of a kind", "a straight flush", "four of a kind", "a flush"),
    ),
    Choice(
        name="no-low-ace",
        prompt="Who wins, under the **six-suit** rules?",
        shows=_NO_LOW_ACE,
        options=VERDICTS,
        answer=lambda: verdict_on(_NO_LOW_ACE, "six-suit"),
        mistakes=(
            Mistake(
                VERDICTS[0],
                "Carrying the low ace over",
                "A 7 8 9 10 is no straight here, and the high run has no jack.",
            ),
            Mistake(VERDICTS[2], "Overlooking a pair", "One player has matched a board card."),
        ),
        hints=("Check both ends of the first player's ace.", "Then look at the sevens."),
        working="The ace is never low in six-suit, so the first hand is ace high. The second has "
        "a pair of sevens.",
    ),
    NameCards(
        name="five-nines",
        prompt="Your opponent has a straight flush. Name two cards that beat it. Write `r` for "
        "rings and `v` for shields, as in `Ar 10v`.",
        shows=_NINES,
        count=2,
        rules=sx.SIX_SUIT,
        answer=lambda: next(filter(_beats_the_straight_flush, combinations(sx.SIX_SUIT.deck, 2))),
        also=_beats_the_straight_flush,
        mistakes=(
            Mistake("7h 8h", "Taking the low end", "That straight flush is only jack high."),
            Mistake(
                "9s As",
                "Stopping at four of a kind",
                "A straight flush beats that.",
                lambda cards: [card.rank for card in cards].count(9) == 1,
            ),
        ),
        hints=("Only one category is higher.", "How many nines does this deck have?"),
        working="Any two of the three remaining nines make five of a kind.",
    ),
    Code(
        name="five-of-a-kinds",
        prompt="Write `five_of_a_kinds(ranks, suits)`: how many five-card hands are all of one "
        "rank. It should work for the standard deck too.",
        answer=five_of_a_kinds,
        truth=lambda *deck: counted_by_the_engine("five of a kind", *deck),
        cases=((8, 6), (13, 4), (6, 5), (13, 6)),
        mistakes=(
            Mistake(
                lambda ranks, suits: ranks * suits,
                "Assuming six suits",
                "Five of six suits can be chosen in six ways, but that is a coincidence.",
            ),
            Mistake(
                lambda ranks, suits: comb(suits, 5),
                "Counting one rank",
                "Every rank can make five of a kind.",
            ),
        ),
        hints=("Choose a rank, and then its suits.", "`comb(4, 5)` is 0, which is just as well."),
        working="With fewer than five suits there is no way to choose five, so the count is 0.",
    ),
    Number(
        name="seven-suits",
        prompt="Add a seventh suit, and keep the eight ranks and their four runs. How many "
        "**flushes** are there now, leaving out straight flushes?",
        answer=lambda: sx.frequencies(sx.SIX_SUIT)["flush"] // sx.SIX_SUIT.suits * 7,
        mistakes=(
            Mistake(7 * comb(8, 5), "Including the straight flushes", "Each suit has four."),
            Mistake(comb(8, 5) - 4, "Counting one suit", "Every suit has that many."),
            Mistake(7 * comb(8, 5) - 4, "Taking the runs out once", "Every suit has its own four."),
        ),
        hints=("How many flushes does one suit have?", "The new suit is just like the others."),
        working="One suit has `comb(8, 5)` − 4 = 52 flushes, and there are 7 suits. Flushes grow "
        "only in step with the suits, while the number of hands more than doubles.",
    ),
    Code(
        name="wrong-way-round",
        prompt="Give a ranking a score. `counts` lists how many hands each category has, strongest "
        "category first. Write `wrong_way_round(counts)`: the number of **pairs** of categories "
        "in which the stronger is the more common.",
        answer=wrong_way_round,
        cases=(([1, 2, 3],), ([3, 2, 1],), ([5, 90, 70, 8, 100],), ([4, 4, 9],), ([9, 1, 2, 3],)),
        mistakes=(
            Mistake(
                lambda counts: sum(higher > lower for higher, lower in pairwise(counts)),
                "Comparing only neighbours",
                "A category can be out of place against one that is far below it.",
            ),
            Mistake(
                lambda counts: sum(higher >= lower for higher, lower in combinations(counts, 2)),
                "Counting equals as out of order",
                "If two are equally rare, either order is fair.",
            ),
        ),
        hints=(
            "`combinations(counts, 2)` gives every pair, with the earlier one first.",
            "Count the pairs whose first number is the bigger.",
        ),
        working="Such a pair is called an inversion. A list with none is in order.",
    ),
    Choice(
        name="fair-to-whom",
        prompt="Two players use the six-suit ranking, flaws and all, and are dealt random cards. "
        "Whom do the flaws favour?",
        options=("The player who is dealt first", "The player who is dealt second", "Neither"),
        answer=lambda: "Neither",
        mistakes=tuple(
            Mistake(
                f"The player who is dealt {place}",
                "Confusing an odd ranking with a biased game",
                "Imagine that the two swap cards. Is that deal any less likely?",
            )
            for place in ("first", "second")
        ),
        hints=("Who is more likely to be dealt the flush?", "Every deal has a mirror image."),
        working="For each deal that one player wins, the deal with the hands swapped is just as "
        "likely. Any ranking at all is even between the players, as long as both know it.",
    ),
)
