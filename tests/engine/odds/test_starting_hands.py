import numpy as np
import pytest

import splitsix_widgets as sx
from splitsix_widgets.engine.odds import starting_hands
from splitsix_widgets.engine.odds.starting_hands import starting_shares
from tests.rule_sets import BACKWARDS, INVENTED, NAMED


def counted(cell, rules):
    return sx.equity([str(cell), "random"], rules=rules, exact=True).shares[0]


@pytest.mark.parametrize(
    "rules", [*NAMED[1:], *INVENTED[:3], sx.Rules("8-A", suits=3, order=BACKWARDS)], ids=str
)
def test_a_small_deck_is_counted_exactly(rules):
    shares, margin = starting_shares(rules)
    assert (len(shares), margin) == (len(rules.ranks) ** 2, 0)
    for cell in list(shares)[:: len(shares) // 7]:
        assert shares[cell] == pytest.approx(counted(cell, rules), abs=1e-12), cell
    ways = [len(cell.hands(rules)[0]) for cell in shares]
    assert np.average(list(shares.values()), weights=ways) == pytest.approx(0.5, abs=1e-12)


@pytest.mark.slow
def test_the_full_deck_is_estimated_within_its_margin(monkeypatch):
    estimates, margin = starting_shares(sx.STANDARD)
    monkeypatch.setattr(starting_hands, "MOST_RANKS_COUNTED", 13)
    exact, no_margin = starting_shares.__wrapped__(sx.STANDARD)
    for cell in list(exact)[:2]:
        assert exact[cell] == pytest.approx(counted(cell, sx.STANDARD), abs=1e-12)

    errors = np.array([abs(estimates[cell] - exact[cell]) for cell in exact])
    assert no_margin == 0 < margin < 0.001
    assert np.mean(errors < margin) >= 0.95
    assert margin / 2 < errors.max() < 2 * margin
