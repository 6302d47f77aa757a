import _thread
import sys
import threading
import tracemalloc
from itertools import combinations, product
from math import prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import splitsix_widgets as sx
from splitsix_widgets.backends import backend
from splitsix_widgets.engine.odds.ranges import read_range
from splitsix_widgets.engine.patterns import ladder
from tests.rule_sets import BACKWARDS, LARGEST, invented_rules


@pytest.mark.parametrize(
    ("rules", "hands", "share"),
    [
        ("standard", ["AhKh", "QsQd"], 0.462145),
        ("standard", ["AKs", "QQ"], 0.460485),
        ("standard", ["AhKh", "random"], 0.670446),
        ("standard", ["TT+,AQs+,AKo", "22+,A2s+,KTs+,QJs,ATo+,KQo"], 0.648641),
        ("short-deck", ["AhKh", "QsQd"], 0.542773),
        ("short-deck-trips", ["ace of hearts, king of hearts", ["Qs", "Qd"]], 0.514423),
        ("six-suit", ["A♥ K♥", sx.cards("QsQd")], 0.493398),
    ],
)
def test_known_shares(rules, hands, share):
    odds = sx.equity(hands, rules=rules)
    assert (round(odds.shares[0], 6), odds.exact, odds.margin) == (share, True, 0)


def test_a_range_of_a_hand_and_a_span():
    assert round(sx.equity(["KcQc", "6c5c,AQo+"]).shares[0], 5) == 0.31376


@pytest.mark.parametrize(
    ("rules", "wins", "boards"),
    [
        ("standard", (787_966, 917_606), 1_712_304),
        ("short-deck", (108_298, 91_071), 201_376),
        ("short-deck-trips", (102_726, 96_917), 201_376),
        ("six-suit", (533_764, 548_104), 1_086_008),
    ],
)
def test_known_wins_and_ties(rules, wins, boards):
    odds = sx.equity(["AhKh", "QsQd"], rules=rules, exact=True)
    assert odds.wins == tuple(count / boards for count in wins)
    assert odds.ties == ((boards - sum(wins)) / boards,) * 2


def by_plain_enumeration(hands, board, dead, rules):
    """Shares, wins, ties and categories, from every deal in turn."""
    board, dead = ([rules.index(card) for card in sx.cards(cards)] for cards in (board, dead))
    ranges = [read_range(hand, rules) for hand in hands]
    results, categories, total = (
        np.zeros((3, len(hands))),
        np.zeros((len(hands), len(rules.order))),
        0,
    )
    for dealt in product(*(map(tuple, np.argwhere(weights)) for weights in ranges)):
        used = [*board, *dead, *(card for hand in dealt for card in hand)]
        if len(set(used)) < len(used):
            continue
        weight = prod(weights[hand] for weights, hand in zip(ranges, dealt, strict=True))
        rest = combinations(set(range(len(rules.deck))) - set(used), 5 - len(board))
        boards = np.array([(*board, *cards) for cards in rest])
        ranked = np.array(
            [sx.strengths(np.insert(boards, [0, 0], hand, 1), rules) for hand in dealt]
        )
        best = ranked == ranked.max(axis=0)
        split = best.sum(axis=0)
        results += weight * np.sum([best / split, best & (split == 1), best & (split > 1)], axis=2)
        for player, row in enumerate(ranked):
            np.add.at(categories[player], ladder(rules).places[row], weight)
        total += weight * len(boards)
    return results / total, categories / total


@st.composite
def matchups(draw):
    rules, dice = draw(invented_rules()), draw(st.randoms(use_true_random=True))
    # Leaning toward one suit makes flushes, where the fast path is subtle, common.
    deck = sorted(rules.deck, key=lambda card: dice.random() / (3 if card.suit == "c" else 1))
    players = dice.choice([n for n in (2, 2, 2, 3, 4, 9) if 2 * n + 5 <= len(deck)])
    hands = [f"{deck.pop(0)}{deck.pop(0)}" for _ in range(players)]
    board = [deck.pop(0) for _ in range(dice.choice([0, 0, 1, 2, 3, 4, 5]))]
    dead = deck[dice.randint(5, 16) :] if len(board) < 3 else deck[5 : dice.randint(5, 8)]
    for player in dice.sample(range(players), dice.randint(0, 2)):
        high, low = dice.choices(rules.ranks, k=2)
        hands[player] += f", {high}{low}:0.3, {low}{low}"
    return hands, board, dead, rules


@settings(max_examples=150)
@given(matchups())
def test_exact_odds_match_plain_enumeration(matchup):
    results, categories = by_plain_enumeration(*matchup)
    odds = sx.equity(*matchup, exact=True)
    assert np.allclose([odds.shares, odds.wins, odds.ties], results, rtol=0, atol=1e-10)
    assert np.allclose([list(c.values()) for c in odds.categories], categories, rtol=0, atol=1e-10)


@pytest.mark.parametrize(
    "rules", [sx.SHORT_DECK, sx.Rules("789TJQKA", 3, order=BACKWARDS)], ids=str
)
def test_a_whole_deck_of_boards_matches_plain_enumeration(rules):
    hands = ["AKs", "QcJc, TcTd", "9c7d"]
    assert sx.equity(hands, rules=rules).shares == pytest.approx(
        by_plain_enumeration(hands, "", "", rules)[0][0]
    )


@given(matchups())
def test_samples_agree_with_exact_odds(matchup):
    exact, sampled = sx.equity(*matchup, exact=True), sx.equity(*matchup, samples=20_000)
    assert sampled.shares == pytest.approx(exact.shares, abs=2.5 * sampled.margin)
    assert sampled.categories[0] == pytest.approx(exact.categories[0], abs=0.03)


@pytest.mark.parametrize(
    ("hands", "board", "rules"),
    [
        (["AhKh", "random"], "", sx.STANDARD),
        (["AsAh", "random"], "Ks 9v 2r", LARGEST),
        (["AA, KK:0.2, AKs", "QQ+, AK"], "", sx.STANDARD),
        (["AsAh", "7c2d"], "Kd 7h 3s", sx.STANDARD),
    ],
)
def test_the_margin_covers_the_exact_value_95_times_in_100(hands, board, rules):
    truth = sx.equity(hands, board, rules=rules, exact=True).shares[0]
    runs = [sx.equity(hands, board, rules=rules, samples=1000, seed=seed) for seed in range(1000)]
    assert 930 <= sum(abs(odds.shares[0] - truth) <= odds.margin for odds in runs) <= 970


def test_a_result_never_seen_still_gets_a_margin():
    hands, board = ["AsAh", "KsKh"], "Ad Ac 2s"
    assert sx.equity(hands, board, samples=100).margin > 0.02


def test_a_big_job_samples_by_default_and_says_so():
    odds = sx.equity(["random"] * 9)
    samples = 500_000 if sys.platform == "emscripten" else 1_000_000
    assert (odds.exact, odds.samples) == (False, samples)
    assert odds.shares == pytest.approx([1 / 9] * 9, abs=2 * odds.margin)
    assert f"estimated from {samples:,} deals" in repr(odds)


def test_nine_overlapping_ranges_can_be_sampled():
    odds = sx.equity(["TT+"] * 9, samples=20_000)
    assert odds.shares == pytest.approx([1 / 9] * 9, abs=2 * odds.margin)


@pytest.mark.parametrize("options", [{"samples": 3e6, "seed": 5}, {"exact": True}])
def test_the_result_depends_on_the_seed_and_not_on_the_threads(options):
    one, three = (sx.equity(["AK:0.3,QQ", "random"], threads=n, **options) for n in (1, 3))
    assert one == three != sx.equity(["AK:0.3,QQ", "random"], samples=3e6, seed=6)


@pytest.mark.parametrize(
    ("hands", "options", "message"),
    [
        (["AA"] * 3, {}, "can't all be dealt together"),
        (["AA"] * 3, {"samples": 100}, "can't all be dealt together"),
        (["A2+"] * 5, {"exact": True}, "can't all be dealt together"),
        (["QQ+,AK"] * 7, {}, "can't all be dealt together"),
        (["AA", "KK"], {"board": "As Ah Ad"}, "Hand 1 can't be dealt"),
        (["AhKh", "AhQd"], {}, "Ah .* both hand 1 and hand 2"),
        (["AhKh", "QQ"], {"board": "Ah 2c 3d"}, "Ah .* both hand 1 and the board"),
        (["AhKh", "QQ"], {"dead": "Kh"}, "Kh .* the dead cards"),
        (["AhKh", "QQ"], {"board": "2c 3c 4c 5c 6c 7c"}, "at most five"),
        (["AhKh"], {}, "2 to 9 players"),
        (["random"] * 10, {}, "2 to 9 players"),
        ("AhKh QQ", {}, "as a list"),
        (["random"] * 3, {"rules": sx.Rules("TJQKA", 2)}, "needs 11 cards"),
        (["random"] * 3, {"exact": True}, "minutes.*Leave out exact=True"),
        (["AA", "KK"], {"exact": True, "samples": 5}, "not both"),
        (["AA", "KK"], {"samples": 0}, "samples must be"),
        (["AA", "KK"], {"samples": 1e12}, "samples must be"),
        (["AA", "KK"], {"samples": float("nan")}, "samples must be"),
    ],
)
def test_bad_questions_name_the_cause(hands, options, message):
    with pytest.raises(sx.PokerError, match=message):
        sx.equity(hands, **options)


def test_long_work_shows_progress_and_can_be_interrupted(capsys):
    sx.equity(["AhKh", "random"], samples=10)
    threads = threading.active_count()
    alarm = threading.Timer(1, _thread.interrupt_main)
    alarm.start()
    with pytest.raises(KeyboardInterrupt):
        sx.equity(["AhKh", "random"], samples=backend().MAX_SAMPLES)
    alarm.join()
    assert "%" in capsys.readouterr().err
    assert not [t for t in threading.enumerate()[threads:] if "ThreadPool" in t.name]


def test_memory_stays_flat_as_samples_grow():
    def peak(samples):
        tracemalloc.start()
        sx.equity(["AhKh", "random"], samples=samples, threads=2)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    few = 4e6 if backend().USES_THREADS else 5e4  # enough to fill what is under way at once
    peak(1)  # builds the tables
    assert peak(few) * 1.5 > peak(10 * few)


def test_outs():
    ahead, behind = sx.equity(["QsQd", "AhKh"], "Qh 7h 2c 3s").outs
    # The two and three of hearts pair the board, and give the queens a full house.
    assert (ahead, str(behind)) == ((), "Jh Th 9h 8h 6h 5h 4h")
    assert str(sx.equity(["Ac Kd", "Ah 3d"], "As Qc 8d 7h", dead="3c").outs[1]) == "3s 3h"
    assert str(sx.equity(["Ac 9d", "Ah 3d"], "As Kc Qd 2h").outs[1]).startswith("Ad Ks Kh Kd Qs")
    with pytest.raises(sx.PokerError, match="every hand to be known"):
        _ = sx.equity(["AA", "KK"], "2c 3d 4h").outs
