from dataclasses import replace
from itertools import combinations, permutations

import pytest
from hypothesis import given

import splitsix_widgets as sx
from splitsix_widgets.engine.counting import out_of_order
from splitsix_widgets.engine.rarity import order_by_rarity
from tests.rule_sets import invented_rules


def pairs_out_of_order(rules, order, size):
    return len(out_of_order(replace(rules, order=order), size))


@pytest.mark.parametrize("rules", [sx.Rules("TJQKA", 3), sx.Rules("9TJQKA", 2)], ids=repr)
def test_the_search_matches_trying_every_order(rules):
    def cost(order):
        swaps = sum(rules.order.index(a) > rules.order.index(b) for a, b in combinations(order, 2))
        return pairs_out_of_order(rules, order, 7), swaps

    assert cost(order_by_rarity(rules, 7)) == min(map(cost, permutations(rules.order)))


def test_short_deck_sorted_for_seven_cards_has_trips_over_a_straight():
    assert order_by_rarity(sx.SHORT_DECK, 7) == list(sx.SHORT_DECK_TRIPS.order)


@given(invented_rules())
def test_five_cards_can_always_be_put_in_order(rules):
    assert pairs_out_of_order(rules, order_by_rarity(rules, 5), 5) == 0
