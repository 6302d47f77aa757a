"""What the generators share."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import comb
from random import Random

from ...engine.cards import Cards
from ...engine.rules import STANDARD


def hundredths(rng: Random, least: int, most: int, step: int = 1) -> Fraction:
    return Fraction(rng.randrange(least, most + 1, step), 100)


def figure(value: float | Fraction) -> str:
    """
    >>> figure(Fraction(-1, 3)), figure(12345.6), figure(0.00004)
    ('−0.3333', '12,346', '0.00004')
    """
    rounded = float(f"{float(value):.4g}") if abs(float(value)) < 1000 else round(value)
    return f"{rounded:,.10f}".rstrip("0").rstrip(".").replace("-", "−")


def bracketed(value: float | Fraction) -> str:
    return f"({figure(value)})" if value < 0 else figure(value)


def percent(share: Fraction) -> str:
    return f"{figure(100 * share)}%"


def sum_of(terms: Iterable[object]) -> str:
    return " + ".join(map(str, terms))


def choose(n: int, r: int) -> str:
    return rf"$\binom{{{n}}}{{{r}}}$"


def table(headings: Sequence[object], *rows: Sequence[object]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n\n" + "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines) + "\n"


def dealt(rng: Random, count: int, ranks: int) -> Cards:
    """From a few neighbouring ranks of a standard deck, so that the cards make something."""
    lowest = rng.randint(2, 15 - ranks)
    return Cards(
        rng.sample([c for c in sorted(STANDARD.deck) if 0 <= c.rank - lowest < ranks], count)
    )


def binomial(trials: int, chance: Fraction, counts: Iterable[int]) -> Fraction:
    """The chance that the number of successes is any of those."""
    terms = (comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in counts)
    return sum(terms, Fraction(0))
