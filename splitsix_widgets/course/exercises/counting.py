"""Lesson 3."""

from math import comb, factorial, perm

import numpy as np

from ...engine.cards import seed_number
from ...engine.fast import strengths
from ...engine.rules import as_category
from ..code_tasks import Code
from ..experiments import Estimate
from ..tasks import Choice, Guess, Mistake, Number
from . import kit as sx


def choose(n: int, k: int) -> int:
    in_order, orders = 1, 1
    for taken in range(k):
        in_order *= n - taken
        orders *= taken + 1
    return in_order // orders


def four_of_a_kinds(ranks: int, suits: int) -> int:
    return ranks * comb(suits, 4) * (ranks - 1) * suits


def two_pairs(ranks: int, suits: int) -> int:
    return comb(ranks, 2) * comb(suits, 2) ** 2 * (ranks - 2) * suits


def counted_by_the_engine(category: str, ranks: int, suits: int) -> int:
    counts = sx.frequencies(sx.Rules(sx.STANDARD.ranks[-ranks:], suits))
    return counts.get(as_category(category), 0)


def _count_flushes(hands: int, seed: str) -> int:
    generator = np.random.default_rng(seed_number(seed, "flushes"))
    decks = np.tile(np.arange(len(sx.STANDARD.deck), dtype=np.uint8), (hands, 1))
    dealt = generator.permuted(decks, axis=1)[:, :5]
    lowest, highest = strengths(sx.STANDARD.index_array(_FLUSH_ENDS).reshape(2, 5))
    found = strengths(dealt)
    return int(np.count_nonzero((lowest <= found) & (found <= highest)))


_FLUSH_ENDS = (*sx.cards("7h 5h 4h 3h 2h"), *sx.cards("As Ks Qs Js 9s"))  # the worst and the best
DECKS = ((13, 4), (9, 4), (8, 6), (10, 5))

TASKS = (
    Guess(
        name="guess-straights",
        prompt="You deal five cards, again and again. For every flush, how many straights?",
        options=("about a half", "about 1", "about 2", "about 10"),
    ),
    Number(
        name="two-card-hands",
        prompt="How many different two-card hands can be dealt from 52 cards?",
        answer=lambda: comb(len(sx.STANDARD.deck), 2),
        mistakes=(
            Mistake(52 * 51, "Counting the order", "A♠ then K♥ is the same hand as K♥ then A♠."),
            Mistake(52 * 52, "Dealing a card twice", "The first card is no longer in the deck."),
            Mistake(26, "Dividing the deck into hands", "That is how many can be dealt at once."),
        ),
        hints=("Count the first card's choices, then the second's.", "Each hand came up twice."),
        working="There are 52 × 51 ways to deal two cards in order, and each hand has 2 orders.",
    ),
    Code(
        name="choose",
        prompt="Write your own `choose(n, k)`, without `comb`: the number of ways to take `k` "
        "things from `n`, when their order doesn't matter.",
        answer=choose,
        truth=comb,
        cases=((7, 5), (52, 5), (13, 1), (6, 6), (36, 7), (4, 0)),
        mistakes=(
            Mistake(perm, "Counting the order", "Divide by the orders that k things can be in."),
            Mistake(
                lambda n, k: perm(n, k) / max(k, 1),
                "Dividing by k and not by its orders",
                "Five things have 5 × 4 × 3 × 2 × 1 orders.",
            ),
            Mistake(
                lambda n, k: n**k / factorial(k),
                "Dealing a card twice",
                "Each thing taken leaves one fewer to choose from.",
            ),
        ),
        hints=(
            "You need two products, each of `k` numbers: n × (n − 1) × … and 1 × 2 × ….",
            "Build both in one `for taken in range(k):` loop, then divide with `//`.",
        ),
        working="Count the ordered deals, then divide by how often each hand was counted.",
    ),
    Estimate(
        name="deal-flushes",
        prompt="Deal five cards, ten thousand times over. How many flushes do you get?",
        action="Deal 10,000 hands",
        trials=10_000,
        trial_name="hands",
        hit_name="flushes",
        count_hits=_count_flushes,
        chance=lambda: sx.frequencies()["flush"] / comb(52, 5),
    ),
    Choice(
        name="royal-or-junk",
        prompt="You are dealt five cards. Which of these two **exact** hands is the more likely?",
        shows={"Royal": "As Ks Qs Js Ts", "Junk": "Qd 9c 7h 4s 2c"},
        options=("The royal flush", "The junk", "They are equally likely"),
        answer=lambda: "They are equally likely",
        mistakes=(
            Mistake(
                "The junk",
                "Confusing one hand with its category",
                "Junk is common because there are so many different junk hands. This is just one.",
            ),
            Mistake(
                "The royal flush",
                "Thinking that the deck favours patterns",
                "A shuffle knows nothing of what the cards mean.",
            ),
        ),
        hints=("How many hands are exactly the first? And exactly the second?", "Out of how many?"),
        working="Each is one hand among the same 2,598,960. Only categories differ in size.",
    ),
    Number(
        name="all-red",
        prompt="Let's invent a category: the **blush**, five red cards of any ranks. How many "
        "five-card hands are all red?",
        answer=lambda: comb(sum(card.suit in "dh" for card in sx.STANDARD.deck), 5),
        mistakes=(
            Mistake(2 * comb(13, 5), "Keeping the suits apart", "Hearts and diamonds may mix."),
            Mistake(perm(26, 5), "Counting the order", "Each hand has been counted 120 times."),
            Mistake(comb(52, 5) // 2, "Halving for half the deck", "All five have to be red."),
        ),
        hints=("Throw away the black cards. What size of deck is left?", "Choose five of those."),
        working="It is any five of the 26 red cards: `comb(26, 5)`. By rarity, a blush would rank "
        "between three of a kind and two pair.",
    ),
    Code(
        name="four-of-a-kinds",
        prompt="Write `four_of_a_kinds(ranks, suits)`: how many five-card hands have four cards "
        "of one rank and a fifth of another, in a deck with that many ranks and suits.",
        answer=four_of_a_kinds,
        truth=lambda *deck: counted_by_the_engine("four of a kind", *deck),
        cases=DECKS,
        mistakes=(
            Mistake(
                lambda ranks, suits: ranks * comb(suits, 4),
                "Leaving out the fifth card",
                "A different kicker makes a different hand.",
            ),
            Mistake(
                lambda ranks, suits: ranks * (ranks - 1) * suits,
                "Assuming four suits",
                "With more suits, there is a choice of which four you hold.",
            ),
            Mistake(
                lambda ranks, suits: ranks * comb(suits, 4) * (ranks * suits - 4),
                "Letting the kicker match",
                "With more than four suits, a fifth card of that rank is five of a kind.",
            ),
        ),
        hints=(
            "Four choices: the rank, its suits, the kicker's rank, the kicker's suit.",
            "The suits of the four cards can be chosen in `comb(suits, 4)` ways.",
        ),
        working="It is the recipe for a full house, with groups of four and one.",
    ),
    Code(
        name="two-pairs",
        prompt="A harder one, with a trap in it. Write `two_pairs(ranks, suits)`.",
        answer=two_pairs,
        truth=lambda *deck: counted_by_the_engine("two pair", *deck),
        cases=DECKS,
        mistakes=(
            Mistake(
                lambda *deck: 2 * two_pairs(*deck),
                "Counting the two pairs in both orders",
                "Kings and fours is the same hand as fours and kings.",
            ),
            Mistake(
                lambda ranks, suits: comb(ranks, 2) * comb(suits, 2) ** 2 * (ranks * suits - 4),
                "Letting the kicker match",
                "A kicker of either rank makes a full house.",
            ),
        ),
        hints=(
            "Choose the ranks of the pairs, the suits of each pair, and then the kicker.",
            "The two pairs play the same part, so choose their ranks together: `comb(ranks, 2)`.",
        ),
        working="In a full house the two ranks have different jobs, so their order matters. Here "
        "they have the same job, so it doesn't.",
    ),
)
