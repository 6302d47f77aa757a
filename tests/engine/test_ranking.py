import random

import pokerkit
import pytest

import splitsix_widgets as sx
from tests.rule_sets import BACKWARDS

# fmt: off
SHOWDOWNS = [
    ("short-deck", "9c 9d 8h 7s Kc", "As 9h", "Th 6d", -1, "a straight beats three of a kind"),
    ("short-deck-trips", "9c 9d 8h 7s Kc", "As 9h", "Th 6d", 1, "three of a kind beats a straight"),
    ("short-deck", "Kh Kd 9h 7h 6c", "Ah Jh", "Ks 9d", 1, "a flush beats a full house"),
    ("standard", "Kh Kd 9h 7h 6c", "Ah Jh", "Ks 9d", -1, "a full house beats a flush"),
    ("short-deck", "7c 8d 9h Ks Qd", "As 6c", "Ts 6h", -1,
     "both have a straight; ten-high beats nine-high"),
    ("six-suit", "9c 9d 9h Th Jh", "9r 9v", "Qh Kh", 1, "five of a kind beats a straight flush"),
    ("standard", "Qd Jd 9d Kc 6d", "5d Ah", "Qc 7d", -1,
     "both have a flush, queen-high; the fourth card decides, seven against six"),
    ("standard", "Jd Tc Qs Ks 9s", "9c 2h", "Jh Kh", 0,
     "both have a straight, king-high; all five ranks match, and suits never break a tie"),
    ("standard", "6c Qc Ad 6s Ac", "Td Js", "3s 3d", 0,
     "both have two pair, aces and sixes; all five ranks match, and suits never break a tie"),
    ("standard", "6c 2c Ad 6s Ac", "Qd 3s", "Js Td", 1,
     "both have two pair, aces and sixes; the queen kicker decides"),
    ("standard", "2c 7d 9s Jh 3c", "Ad As", "Kd Ks", 1, "both have one pair; aces beat kings"),
    ("standard", "Kc Kd 9s 4h 4c", "Ks 2d", "4d Ad", 1,
     "both have a full house; kings over fours beat fours over kings"),
    ("six-suit", "9c 9d 9h 9s 9r", "9v 7c", "Ah Kh", 0,
     "both have five of a kind, nines; all five ranks match, and suits never break a tie"),
]
# fmt: on


@pytest.mark.parametrize(("rules", "board", "first", "second", "result", "reason"), SHOWDOWNS)
def test_showdowns(rules, board, first, second, result, reason):
    one, other = sx.best_hand([first, board], rules), sx.best_hand([second, board], rules)
    assert (one > other, one == other, one < other) == (result > 0, result == 0, result < 0)
    assert one.explain(other) == other.explain(one) == reason


@pytest.mark.parametrize(
    ("rules", "seven", "name", "five"),
    [
        ("short-deck", "8c 8d 9h Ts Jc 8h 7s", "straight, jack-high", "Jc Ts 9h 8c 7s"),
        ("short-deck-trips", "8c 8d 9h Ts Jc 8h 7s", "three of a kind, eights", "8c 8d 8h Jc Ts"),
        ("six-suit", "7c 8d 9h Tr Qv As Kd", "high card, ace", "As Kd Qv Tr 9h"),
        ("standard", "9c Th Jh Qh Kh 2h 3h", "flush, king-high", "Kh Qh Jh Th 3h"),
        ("standard", "Ah 2c 3d 4s 5h Kd", "straight, five-high", "5h 4s 3d 2c Ah"),
        ("short-deck", "Ah 6h 7h 8h 9h", "straight flush, nine-high", "9h 8h 7h 6h Ah"),
        ("standard", "Ts Js Qs Ks As", "royal flush", "As Ks Qs Js Ts"),
        (sx.Rules("TJQKA"), "Ts Jh Qs Ks As", "straight, ace-high", "As Ks Qs Jh Ts"),
        # The five hearts are a flush, so they can't count as the best high card.
        (sx.Rules(order=BACKWARDS), "Ah Kh Qh Jh 9h 3c 2d", "high card, ace", "Ah Kh Qh Jh 3c"),
    ],
)
def test_the_five_that_play(rules, seven, name, five):
    hand = sx.best_hand(seven, rules)
    assert (hand.name, str(hand.cards)) == (name, five)


@pytest.mark.parametrize("compare", ["__lt__", "__le__", "__eq__", "__gt__", "explain"])
def test_hands_under_different_rules_refuse_comparison(compare):
    one, other = (sx.best_hand("As Ks Qs Js 9d", rules) for rules in ("standard", "six-suit"))
    with pytest.raises(sx.RulesError, match="standard and six-suit"):
        getattr(one, compare)(other)


@pytest.mark.parametrize("cards", ["As Ks Qs Js", "As Ks Qs Js Ts 9s 8s 7s"])
def test_a_hand_needs_five_to_seven_cards(cards):
    with pytest.raises(sx.CardError, match="five to seven"):
        sx.best_hand(cards)


@pytest.mark.parametrize(
    ("rules", "peer"),
    [(sx.STANDARD, pokerkit.StandardHighHand), (sx.SHORT_DECK, pokerkit.ShortDeckHoldemHand)],
    ids=["standard", "short-deck"],
)
def test_pokerkit_sorts_hands_the_same_way(rules, peer):
    dice = random.Random(1)
    sevens = ["".join(map(str, dice.sample(rules.deck, 7))) for _ in range(2000)]
    ranked = sorted((sx.best_hand(seven, rules), seven) for seven in sevens)
    theirs = [peer.from_game(seven) for _, seven in ranked]
    for place in range(len(ranked) - 1):
        assert theirs[place] <= theirs[place + 1]
        assert (theirs[place] == theirs[place + 1]) == (ranked[place][0] == ranked[place + 1][0])
