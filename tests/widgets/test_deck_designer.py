import traitlets

import splitsix_widgets as sx
from splitsix_widgets.widgets.dashboard import dashboard
from tests.widgets.page import send


def test_designing_short_deck_by_hand():
    designer = sx.DeckDesigner()
    five, _ = send(designer, "ranks", count=9)["columns"]
    assert five["pairs"] == [["full house", "flush"], ["one pair", "high card"]]
    five, seven = send(designer, "move", name="flush", place=2)["columns"]
    assert designer.rules is sx.SHORT_DECK
    assert ["full house", "flush"] not in five["pairs"]
    assert ["straight", "three of a kind"] in seven["pairs"]


def test_sorting_by_rarity_clears_the_flags():
    assert send(sx.DeckDesigner("six-suit"), "sort", size=5)["columns"][0]["pairs"] == []


def test_a_category_keeps_its_place_while_the_deck_cannot_make_it():
    designer = sx.DeckDesigner("short-deck-trips")
    assert "three of a kind" not in send(designer, "suits", count=2)["order"]
    send(designer, "suits", count=4)
    assert designer.rules is sx.SHORT_DECK_TRIPS


def test_its_rules_go_into_every_widget_that_takes_rules():
    designer = sx.DeckDesigner()
    dealer, calculator, comparison = sx.BoardDealer(), sx.OddsCalculator(), sx.RankingComparison()
    for widget in (dealer, calculator, comparison):
        traitlets.dlink((designer, "rules"), (widget, "rules"))
    send(designer, "suits", count=5)
    assert send(designer, "ranks", count=6)["notice"] == ""
    rules = sx.Rules("9TJQKA", 5)
    assert calculator.odds == sx.equity(["AhKh", "QsQd"], rules=rules)
    assert dealer.odds == sx.equity(dealer.hands, rules=rules)
    assert comparison.rules == (sx.STANDARD, rules)


def test_the_dashboard_hands_a_design_on():
    navigation, stage = dashboard().children
    send(navigation, "open", address="design")
    links = send(stage.children[-1], "suits", count=6)["links"]
    send(navigation, "open", address=links["Odds"].removeprefix("#"))
    assert stage.children[-1].rules == sx.Rules(suits=6)
