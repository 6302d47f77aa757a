import random
from collections import Counter

import pytest

import splitsix_widgets as sx
from splitsix_widgets.engine.disagreement import estimate_disagreement
from splitsix_widgets.engine.ranking import winners
from tests.rule_sets import BACKWARDS, NAMED

DEALS = 600


def cause_of(one, other, board, rule_sets):
    """By the readable ranker: the winners' categories where the winners first differ, or None."""
    first, *rest = (
        [sx.best_hand([*h, *board], rules) for h in (one, other)] for rules in rule_sets
    )
    for hands in rest:
        if winners(hands) != winners(first):
            return frozenset([max(first).category, max(hands).category])
    return None


def test_it_agrees_with_deals_judged_by_the_readable_ranker():
    # These differ on many deals, for many causes, so that a short count can tell.
    rule_sets = sx.SHORT_DECK, sx.Rules("9-A", 5), sx.Rules("8-A", order=BACKWARDS)
    shared, dice = sx.Rules("9-A").deck, random.Random(1)
    nines = (dice.sample(shared, 9) for _ in range(DEALS))
    counts = Counter(cause_of(n[:2], n[2:4], n[4:], rule_sets) for n in nines)

    def about(count):
        return pytest.approx(
            count / DEALS, abs=3.5 * (count * (1 - count / DEALS) + 2) ** 0.5 / DEALS
        )

    found = estimate_disagreement(rule_sets)
    shares = {frozenset(cause.categories): cause.share for cause in found.causes}
    assert found.share == about(DEALS - counts.pop(None))
    assert counts.keys() <= shares.keys()
    assert shares == {pair: about(counts[pair]) for pair in shares}


def test_the_causes_add_up_and_each_has_a_true_example():
    for rule_sets in (tuple(NAMED), tuple(NAMED[:2])):
        found = estimate_disagreement(rule_sets)
        shares = [cause.share for cause in found.causes]
        assert (sum(shares), shares) == (pytest.approx(found.share), sorted(shares, reverse=True))
        error = (found.share * (1 - found.share) / found.samples) ** 0.5
        assert found.margin == pytest.approx(1.96 * error, rel=0.01)
        for cause in found.causes:
            assert cause_of(*cause.example, rule_sets) == frozenset(cause.categories)
