"""The widgets that take their rules from the designer, or from a link."""

import pytest

import splitsix_widgets as sx
from splitsix_widgets.engine.rule_links import write_rules_link
from tests.widgets.page import send

FIRST, SECOND, TWO_SUITS = sx.Rules(suits=5), sx.Rules("9TJQKA", 5), sx.Rules("TJQKA", 2)


@pytest.mark.parametrize("kind", [sx.BoardDealer, sx.OddsCalculator])
def test_custom_follows_the_design(kind):
    widget = kind()
    widget.follow_design(FIRST)
    assert (widget.rules, widget._screen["rules"]["choices"][-1]) == (sx.STANDARD, "custom")
    send(widget, "rules", name="custom")
    assert widget.rules == FIRST
    widget.follow_design(SECOND)
    widget.follow_design(sx.SHORT_DECK)
    assert widget.rules == SECOND


def test_custom_follows_the_design_in_a_comparison():
    comparison = sx.RankingComparison()
    named = comparison.rules
    comparison.follow_design(TWO_SUITS)
    comparison.follow_design(FIRST)
    assert comparison.rules == named
    assert comparison._screen["offered"][4:] == [{"name": "custom", "ticked": False}]
    send(comparison, "tick", place=4, on=True)
    assert comparison.rules == (*named, FIRST)
    comparison.follow_design(SECOND)
    comparison.follow_design(sx.SHORT_DECK)
    assert (comparison.rules, len(comparison._screen["offered"])) == ((*named, SECOND), 5)


def test_a_link_adds_to_a_comparison():
    comparison = sx.RankingComparison(rules=["standard"])
    for detail in (write_rules_link(FIRST), "six-suit", "standard", write_rules_link(SECOND)):
        comparison.follow_link(detail)
    assert comparison.rules == (sx.STANDARD, SECOND, sx.SIX_SUIT)


@pytest.mark.parametrize("kind", [sx.BoardDealer, sx.OddsCalculator, sx.DeckDesigner])
def test_a_link_sets_the_rules(kind):
    widget = kind()
    widget.follow_link(write_rules_link(TWO_SUITS))
    assert (widget.rules, widget._screen.get("problem") or "") == (TWO_SUITS, "")
    widget.follow_link("short-deck")
    with pytest.raises(sx.PokerError, match="no rule set called 'nonsense'"):
        widget.follow_link("nonsense")
    assert widget.rules is sx.SHORT_DECK
