"""The two backends, side by side."""

import numpy as np
import pytest
from hypothesis import given

import splitsix_widgets as sx
from splitsix_widgets.ai.splitsix.learned_styles import estimated_style
from splitsix_widgets.ai.splitsix.rollouts import forecast
from splitsix_widgets.ai.splitsix.style import KNOTS, Style
from splitsix_widgets.backends import NAMES, VARIABLE, backend
from splitsix_widgets.engine.odds import jobs
from splitsix_widgets.engine.odds.matchup import read_matchup
from tests.ai.games import InOrder, played
from tests.engine.odds.test_equity import matchups
from tests.rule_sets import BACKWARDS, LARGEST, PLAYABLE, invented_rules


def on_each_backend(work):
    with pytest.MonkeyPatch.context() as patch:
        for name in NAMES:
            patch.setenv(VARIABLE, name)
            yield work()


def assert_the_same(work):
    compiled, portable = on_each_backend(work)
    np.testing.assert_equal(portable, compiled)


def totals(job):
    tally = job.run()
    return tally.outcomes, tally.squares, tally.categories


@given(invented_rules())
def test_strengths(rules):
    luck = np.random.default_rng(0).random((20_000, len(rules.deck)))
    luck[::2, :: rules.suits] /= 2 * rules.suits  # for long suits
    hands = luck.argsort(axis=1)
    assert_the_same(lambda: [sx.strengths(hands[:, :size], rules) for size in (5, 6, 7)])


@given(matchups())
def test_exact_counts_under_any_rules(question):
    hands, *rest = question
    matchup = read_matchup([hand.replace(":0.3", "") for hand in hands], *rest)
    assert_the_same(lambda: [totals(jobs.exact_job(matchup, full)) for full in (False, True)])


@pytest.mark.parametrize(
    ("hands", "board", "rules"),
    [
        (["TT+,AQs+,AKo", "22+,A2s+,KQo"], "", sx.STANDARD),
        (["random", "random"], "2c 7h 9h 3s", sx.STANDARD),
        (["AA", "KK", "AK", "AQ", "KQ", "JTs"], "Qh Jh 8h", sx.SHORT_DECK),
        (["AK", "QQ+", "98s"], "", LARGEST),
        (["AKs", "99+"], "", sx.Rules(order=BACKWARDS)),
    ],
)
def test_exact_counts_of_wide_ranges(hands, board, rules):
    matchup = read_matchup(hands, board, "", rules)
    assert_the_same(lambda: totals(jobs.exact_job(matchup)))


@pytest.mark.parametrize(
    ("hands", "board", "rules", "samples"),
    [
        (["AhKh", "QsQd"], "", sx.STANDARD, 1),
        (["AhKh", "QsQd"], "2c 3c 4c 5c 6c", sx.STANDARD, 10),
        (["random", "AhKh", "random"], "Qh 7h", sx.SIX_SUIT, 700_001),  # two pieces
        (["random"] * 9, "", sx.Rules("9TJQKA", order=BACKWARDS), 20_000),
    ],
)
def test_samples_without_ranges(hands, board, rules, samples):
    matchup = read_matchup(hands, board, "", rules)
    assert_the_same(lambda: totals(jobs.sample_job(matchup, samples, "1", with_categories=True)))


@pytest.mark.parametrize("hands", [["AK:0.3,QQ", "random", "JJ+"], ["TT+"] * 8 + ["AK,TT:0.1"]])
def test_samples_of_ranges_agree_within_their_margins(hands):
    one, other = on_each_backend(lambda: sx.equity(hands, samples=50_000))
    assert one.shares == pytest.approx(other.shares, abs=one.margin + other.margin)
    assert one.margin == pytest.approx(other.margin, rel=0.1)


@pytest.mark.parametrize("rules", PLAYABLE, ids=str)
def test_shares_beaten(rules):
    rng = np.random.default_rng(0)
    decks = [rng.permutation(rules.index_array(rules.deck)) for _ in range(300)]
    assert_the_same(
        lambda: [backend().shares_beaten(rules, d[None, :5], d[5:29].reshape(-1, 2)) for d in decks]
    )


def any_style(rules, rng):
    return Style(rules, *(rng.normal(size=s) for s in (169, (4, len(KNOTS)), (2, 169), 2)))


def assert_the_same_rollouts(rules, seed, deals):
    final = played(InOrder(), InOrder(), seed=seed, rules=rules).view(0)
    rng = np.random.default_rng(seed)
    styles = (any_style(rules, rng), any_style(rules, rng)) if seed % 2 else ()
    views = [view for view, _ in final.free_decisions()]
    assert_the_same(lambda: [forecast(v, deals, 2**63 + seed, *styles).endings for v in views])


@pytest.mark.parametrize("deals", [20, 700, 12_000])
@pytest.mark.parametrize("seed", range(4))
def test_rollouts(seed, deals):
    assert_the_same_rollouts(sx.STANDARD, seed, deals)


@pytest.mark.parametrize("rules", PLAYABLE[1:], ids=str)
def test_rollouts_under_other_rules(rules):
    assert_the_same_rollouts(rules, 1, 5000)


def test_estimated_styles():
    assert_the_same(lambda: [estimated_style(rules, "standard").split for rules in PLAYABLE[-3:]])
