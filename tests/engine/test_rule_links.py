from urllib.parse import quote

import pytest
from hypothesis import given

import splitsix_widgets as sx
from splitsix_widgets.engine.rule_links import read_rules_link, write_rules_link
from tests.rule_sets import invented_rules

KEPT = "v1.9toA.5suits.acehigh.sf-5k-fl-4k-fh-3k-st-2p-hc-1p"


@given(invented_rules())
def test_a_link_carries_the_whole_rule_set_and_needs_no_escaping(rules):
    text = write_rules_link(rules)
    assert read_rules_link(text) == rules
    assert quote(text, safe="") == text


@pytest.mark.parametrize("text", [KEPT, KEPT.upper(), f" {KEPT}).\n"])
def test_a_version_1_link_keeps_its_meaning(text):
    order = (
        "straight flush,5 of a kind,flush,quads,full house,trips,straight,two pair,high card,pair"
    )
    assert read_rules_link(text) == sx.Rules("9TJQKA", 5, False, order.split(","))


def test_named_rule_sets_keep_their_names():
    assert read_rules_link("Short deck") is sx.SHORT_DECK
    assert read_rules_link(write_rules_link(sx.SIX_SUIT)) is sx.SIX_SUIT
    assert read_rules_link(KEPT).name == "custom"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("designed", "no rule set called 'designed'"),
        (KEPT[:12], "cut short or damaged"),
        (KEPT[:-1], "cut short or damaged"),
        (KEPT[:-3], "leaves out one pair"),
        (KEPT.replace("5suits", "9suits"), "2 to 6 suits"),
        (KEPT.replace("v1", "v2"), "another version"),
    ],
)
def test_any_other_text_is_refused(text, message):
    with pytest.raises(sx.PokerError, match=message):
        read_rules_link(text)
