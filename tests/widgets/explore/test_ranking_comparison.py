from math import comb

import pytest
from hypothesis import given

import splitsix_widgets as sx
from splitsix_widgets.widgets.explore.rankings.ladders import rung_of, rungs
from splitsix_widgets.widgets.explore.rankings.misreadings import MISREADINGS
from tests.rule_sets import NAMED, invented_rules
from tests.widgets.page import send

FIRST, SECOND, TIE = (0,), (1,), (0, 1)
PRESET_WINNERS = {
    "Flush or full house?": (SECOND, FIRST, FIRST, SECOND),
    "Straight or trips?": (SECOND, SECOND, FIRST, SECOND),
    "The hidden low straight": (SECOND, FIRST, FIRST, None),
    "A low ace is low": (SECOND, SECOND, SECOND, None),
    "No low ace in six suits": (SECOND, SECOND, SECOND, SECOND),
    "Five of a kind": (None, None, None, FIRST),
    "Three pairs": (TIE, TIE, TIE, TIE),
    "Not a straight flush": (FIRST, FIRST, FIRST, FIRST),
}


@pytest.mark.parametrize("name", MISREADINGS)
def test_presets(name):
    comparison = sx.RankingComparison()
    assert send(comparison, "preset", name=name)["note"] == MISREADINGS[name].note
    assert comparison.winners == PRESET_WINNERS[name]


def test_typed_cards_are_judged_or_explained():
    comparison = sx.RankingComparison()
    columns = send(comparison, "type", label="Hand 1", text="5♥ ace of hearts")["columns"]
    assert columns[0]["headline"] == "Hand 2 wins"
    assert "has no fives" in columns[1]["reason"]
    screen = send(comparison, "type", label="Hand 1", text="Kh 2c")
    assert "both hand 1 and the board" in screen["problem"]
    assert screen["entry"]["fields"][0]["text"] == "Kh 2c"


def test_picked_cards_fill_the_boxes_in_turn():
    comparison = sx.RankingComparison()
    send(comparison, "clear")
    for card in ["As", "Ah", "Ks", "Kh", "7c", "8d", "Qc", "Ah", "Ad"]:
        send(comparison, "toggle", card=card)
    assert [*comparison.hands, comparison.board] == [*map(sx.cards, ["AsAd", "KsKh", "7c8dQc"])]


def test_every_search_finds_a_new_disagreement():
    comparison, boards = sx.RankingComparison(seed=1), set()
    for _ in range(10):
        send(comparison, "disagree")
        assert None not in comparison.winners
        assert len(set(comparison.winners)) > 1
        boards.add(comparison.board)
    assert len(boards) == 10


def test_rule_sets_that_always_agree_say_so():
    comparison = sx.RankingComparison(rules=["standard", sx.Rules(suits=3)])
    assert "agreed on all" in send(comparison, "disagree")["notice"]
    assert "under 0.003%" in comparison._screen["disputes"]["method"]


def test_it_says_how_often_the_winners_differ_and_shows_why():
    comparison = sx.RankingComparison(rules=["standard", "short-deck"])
    found, disputes = comparison.disagreement, comparison._screen["disputes"]
    assert f"{found.share:.2%} ± {found.margin:.2%}" in disputes["headline"]
    assert disputes["headline"] in comparison._picture()
    assert "36 cards" in disputes["method"]
    reasons = {cause["pair"]: cause["reason"] for cause in disputes["causes"]}
    assert reasons["Full house or flush"] == "Flush ranks higher only in short deck."
    assert "low straight" in reasons["Straight or two pair"]
    for place in range(len(reasons)):
        send(comparison, "cause", place=place)
        assert len(set(comparison.winners)) == 2
    assert send(comparison, "tick", place=1, on=False)["disputes"]["causes"] == []
    assert comparison.disagreement is None


def test_what_moved_is_marked():
    moved = [{r["name"]: r["moved"] for r in rungs(rules, 5) if r["moved"]} for rules in NAMED]
    flush = {"flush": "up", "full house": "down"}
    trips = {"three of a kind": "up", "straight": "down"}
    assert moved == [{}, flush, flush | trips, {"five of a kind": "new"}]


def test_the_royal_flush_has_its_own_rung():
    assert [rung["count"] for rung in rungs(sx.STANDARD, 7)[:2]] == ["4,324", "37,260"]


@given(invented_rules())
def test_any_ladder_has_true_examples_and_counts_every_hand(rules):
    ladder = rungs(rules, 7)
    assert all(rung_of(sx.best_hand(rung["example"], rules)) == rung["name"] for rung in ladder)
    assert sum(int(rung["count"].replace(",", "")) for rung in ladder) == comb(len(rules.deck), 7)


def test_rule_sets_are_ticked_off_and_on():
    comparison = sx.RankingComparison(rules=sx.Rules(suits=5))
    invented = comparison.rules[1]
    send(comparison, "tick", place=4, on=False)
    assert "1 to 6 rule sets" in send(comparison, "tick", place=0, on=False)["notice"]
    assert "two rule sets" in send(comparison, "disagree")["notice"]
    for place in (4, 1):
        screen = send(comparison, "tick", place=place, on=True)
    assert comparison.rules == (sx.STANDARD, sx.SHORT_DECK, invented)
    assert [offer["ticked"] for offer in screen["offered"]] == [True, True, False, False, True]


def test_a_two_suit_deck_opens_on_cards_that_every_deck_has():
    two_suits = sx.Rules(suits=2)
    assert None not in sx.RankingComparison(rules=two_suits).winners

    comparison = sx.RankingComparison(["Ah 2h", "Ks 9d"], "Kh Kd 9h 7h Tc")
    comparison.follow_design(two_suits)
    screen = send(comparison, "tick", place=4, on=True)
    assert None not in comparison.winners
    assert "stands in for Ah 2h" in screen["entry"]["standIns"]
    send(comparison, "tick", place=4, on=False)
    assert comparison.hands[0] == sx.cards("Ah 2h")
