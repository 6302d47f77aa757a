from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import splitsix_widgets as sx
from splitsix_widgets.engine.odds.ranges import grid, no_hands, read_range, write_range
from tests.rule_sets import invented_rules


@pytest.mark.parametrize(
    ("text", "rules", "hands"),
    [
        ("22", sx.STANDARD, 6),
        ("AJo+", sx.STANDARD, 36),
        ("AK", sx.STANDARD, 16),
        ("22-66", sx.STANDARD, 30),
        ("A5s-A2s", sx.STANDARD, 16),
        ("T9s-65s", sx.STANDARD, 20),
        ("AhKh, AKs, AK, QQ+, KK", sx.STANDARD, 34),
        ("AKs:0.5", sx.STANDARD, 2),
        ("random, AA:0", sx.STANDARD, 1320),
        ("random", sx.SHORT_DECK, 630),
        ("22+", sx.SHORT_DECK, 54),
        ("AA, AKs, AKo", sx.SIX_SUIT, 15 + 6 + 30),
        ("ArKv", sx.SIX_SUIT, 1),
    ],
)
def test_ranges_hold_the_right_number_of_hands(text, rules, hands):
    assert read_range(text, rules).sum() == hands


@pytest.mark.parametrize(
    "text",
    [
        "tt+,a5s-a2s,ahkh,kqo:0.5",
        " TT +  A2S – A5S ; Kh Ah , QKo : .5\n",
        "10 10+, A5 suited-A2 suited,\u00a0A♥️K♥️, KQ offsuit:50%,",
        "AA-TT\r\nA5s-A2s\r\nAhKh\r\nKQo:0,5",
        "TT+,A5s-A2s,AhKh,[50.0]KQo[/50.0]",
        "[100]TT+, A5s-A2s[/100] [50,0] KQo [/50], AhKh",
        "{ TT+, A5s-A2s, AhKh, KQo@50 }",
        '"TT+, A5s-A2s, AhKh, KQo: 5e-01"',
        "1.0(TT+, A5s-A2s), AhKh, 50%(KQo)",
    ],
)
def test_any_case_and_spacing(text):
    clean = read_range("TT+, A5s-A2s, AhKh, KQo:0.5", sx.STANDARD)
    assert np.array_equal(read_range(text, sx.STANDARD), clean)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("QQ+, AKx, JJ", "Can't read 'AKx'"),
        ("AKQJ", "Can't read 'AKQJ'"),
        ("AsTs+", "Can't read 'AsTs\\+'"),
        ("QQ++", "Can't read"),
        ("QQs", "pair is written without"),
        ("A9s-K7s", "ends of A9s-K7s don't match"),
        ("AA-AK", "don't match"),
        ("A9s-A6o", "don't match"),
        ("AKs:2", "weight in 'AKs:2'"),
        ("AKs:-1", "Can't read"),
        ("AKs:0,66", "one part or two"),
        ("QQ, 55", "have no 55"),
        ("QQ, Ah5h", "5h .* no fives"),
        ("As As", "As .* twice"),
        ("As 1h", "'1' is not a rank"),
        ("Ah", "needs two cards"),
        ("", "Hand 1 is empty"),
        ("AA:0", "Hand 1 is empty"),
        ("QQ," * 4000, "limit"),
        ("QQ" + " " * 100_000, "limit is 100,000 characters"),
        ("[50]KK,QQ", "not closed"),
        ("[50]KK,[25]QQ[/25][/50]", "not closed"),
        ("[50]KK[/25]", "doesn't close"),
        ("0.5(KK[/50]", "doesn't close"),
        ("KK[/50]", "Can't read"),
        ("[50]KK:0.5[/50]", "two weights"),
        ("[150]KK[/150]", "weight in"),
    ],
    ids=lambda text: text[:20],
)
def test_no_part_is_dropped_in_silence(text, message):
    with pytest.raises(sx.CardError, match=message):
        sx.equity([text, "random"], rules="short-deck")


def every_hand(rules, weight):
    return ",".join(f"{high}{low}:{weight}" for low, high in combinations(rules.deck, 2))


@pytest.mark.parametrize(
    ("text", "share"),
    [("AA,[50.0]KK,QQ[/50.0]", 0.122424), (every_hand(sx.STANDARD, 0.5), 0.522289)],
    ids=["brackets", "every hand"],
)
def test_ranges_as_solvers_export_them(text, share):
    assert sx.equity(["AhKh", text], "2c 7d 9s").shares[0] == pytest.approx(share, abs=5e-7)


def test_every_hand_of_the_largest_deck_fits_with_a_long_weight():
    rules = sx.Rules(suits=6)
    assert read_range(every_hand(rules, 1 / 3), rules).sum() == pytest.approx(1001)


def test_writing_uses_the_short_forms():
    text = "QQ+, 66-33, AJs+, A5s-A2s:0.5, Ah9d, KQo"
    assert write_range(read_range(text, sx.STANDARD), sx.STANDARD) == text


@given(invented_rules(), st.randoms(use_true_random=True))
def test_what_is_written_reads_back(rules, dice):
    weights = no_hands(rules)
    for row in grid(rules):
        for cell in row:
            weights[cell.hands(rules)] = dice.choice([0, 0, 1, 1, 1, 1 / 3])
    weights[len(weights) - 1, dice.randrange(len(weights) - 1)] = 0.25
    assert np.array_equal(read_range(write_range(weights, rules), rules), weights)
