import subprocess
import sys
from itertools import chain, combinations

import numpy as np
import pytest
from hypothesis import given

import splitsix_widgets as sx
from splitsix_widgets.engine.patterns import ladder
from splitsix_widgets.engine.ranking import classify, standing
from tests.rule_sets import INVENTED, LARGEST, NAMED, invented_rules


@pytest.mark.parametrize("rules", NAMED + INVENTED, ids=str)
@pytest.mark.slow
def test_every_five_card_hand_matches_the_readable_ranker(rules):
    indices = chain.from_iterable(combinations(range(len(rules.deck)), 5))
    fast = sx.strengths(np.fromiter(indices, np.uint8).reshape(-1, 5), rules).tolist()
    readable = (classify(five, rules) for five in combinations(rules.deck, 5))
    pairs = sorted(set(zip(fast, readable, strict=True)))
    standings = [standing(kind, rules) for _, kind in pairs]
    assert len({strength for strength, _ in pairs}) == len(pairs)
    assert standings == sorted(set(standings))


def check_sampled_hands(rules, count):
    rng = np.random.default_rng(1)
    luck = rng.random((count, len(rules.deck)))
    # Half the hands lean toward one suit, so that long suits are well covered.
    luck[::2, rng.integers(rules.suits) :: rules.suits] /= 2 * rules.suits
    for size in (6, 7):
        hands = luck.argsort(axis=1)[:, :size]
        for row, strength in zip(hands, sx.strengths(hands, rules), strict=True):
            hand = sx.best_hand([rules.deck[index] for index in row], rules)
            assert ladder(rules).kinds[strength] == (hand.category, hand.ranks)


@pytest.mark.parametrize("rules", [*NAMED, *INVENTED, LARGEST], ids=str)
def test_sampled_hands_match_the_readable_ranker(rules):
    check_sampled_hands(rules, 2000)


@given(invented_rules())
def test_sampled_hands_match_under_any_rules(rules):
    check_sampled_hands(rules, 200)


def test_any_integer_array_will_do():
    hands = np.arange(28, dtype=np.uint8).reshape(4, 7)
    expected = sx.strengths(hands).tolist()
    assert hands.flags.writeable
    for same in (hands.tolist(), np.asfortranarray(hands), hands[:, ::-1], hands.astype(">i4")):
        assert sx.strengths(same).tolist() == expected
    assert sx.strengths(hands[:0]).shape == (0,)


GOOD = [0, 1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("hands", "rules", "message"),
    [
        ([GOOD, [0, 1, 2, 3, 4, 5, 36]], "short-deck", "Row 1 holds 36.* 0 to 35"),
        (np.full((1, 7), 255, np.uint8), "standard", "Row 0 holds 255"),
        ([GOOD, [0, 1, 2, 3, 4, 5, 262]], "standard", "Row 1 holds 262"),
        ([[-1, 1, 2, 3, 4, 5, 6]], "standard", "holds -1"),
        ([GOOD, [51, 1, 2, 3, 4, 5, 51]], "standard", r"Row 1 holds card 51 \(As\) twice"),
        ([[70, 1, 2, 3, 4, 5, 70]], LARGEST, "card 70 .* twice"),
        (GOOD, "standard", "shape"),
        ([GOOD[:4]], "standard", "shape"),
        ([GOOD, GOOD[:5]], "standard", "same number"),
        (np.array([GOOD], float), "standard", "whole-number"),
    ],
)
def test_bad_input_is_named(hands, rules, message):
    with pytest.raises(sx.CardError, match=message):
        sx.strengths(hands, rules)


def test_importing_loads_neither_numba_nor_widgets():
    script = (
        "import sys, splitsix_widgets as sx; sx.frequencies();"
        "print({'numba', 'ipywidgets', 'matplotlib'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
