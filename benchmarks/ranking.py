"""Seven-card hands ranked a second, beside pkrbot, on one thread.

pkrbot knows only the standard rules. It gets the same hands, as ready-made card objects; for
six suits, rings and shields are swapped for a free standard suit. Our time includes checking
the input.
"""

from functools import partial

import numpy as np
import pkrbot

import splitsix_widgets as sx
from benchmarks.timing import race, seconds

HANDS = 1_000_000
PEER_CARDS = {str(card): pkrbot.Card(str(card)) for card in sx.STANDARD.deck}


def for_pkrbot(codes: list[str]) -> list[pkrbot.Card]:
    for place, code in enumerate(codes):
        if code not in PEER_CARDS:
            free = (code[0] + suit for suit in "cdhs" if code[0] + suit not in codes)
            # A fifth card of one rank has no free suit, and becomes a low card.
            codes[place] = next(free, f"{place % 5 + 2}{'cd'[place // 5]}")
    return [PEER_CARDS[code] for code in codes]


def compare(rules: sx.Rules) -> list[float]:
    deck = np.tile(np.arange(len(rules.deck), dtype=np.uint8), (HANDS, 1))
    hands = np.random.default_rng().permuted(deck, axis=1)[:, :7].copy()
    codes = [str(card) for card in rules.deck]
    theirs = [for_pkrbot([codes[index] for index in hand]) for hand in hands.tolist()]
    sx.strengths(hands[:1], rules)
    return race(lambda: sx.strengths(hands, rules), lambda: list(map(pkrbot.evaluate, theirs)))


def main() -> None:
    one_hand = [list(range(7))]
    sx.strengths(one_hand, sx.Rules("TJQKA"))  # loads the compiled code
    largest = sx.Rules(suits=6)
    tables = seconds(partial(sx.strengths, one_hand, largest))
    counts = seconds(partial(sx.frequencies, sx.Rules(suits=6, order=largest.order[::-1]), 7))
    print(f"Tables for a new 78-card rule set: {tables * 1000:.0f} ms")
    print(f"Seven-card frequencies after reordering it: {counts * 1000:.0f} ms\n")

    print("| Rules | `strengths` | pkrbot | Ratio |\n|---|--:|--:|--:|")
    for rules in (sx.STANDARD, sx.SHORT_DECK, sx.SHORT_DECK_TRIPS, sx.SIX_SUIT):
        ours, peer = (HANDS / 1e6 / time for time in compare(rules))
        print(f"| {rules} | {ours:.0f} M/s | {peer:.1f} M/s | {ours / peer:.0f}× |")


if __name__ == "__main__":
    main()
