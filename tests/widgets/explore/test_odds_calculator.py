import pytest

import splitsix_widgets as sx
from tests.rule_sets import INVENTED
from tests.widgets.page import send


def texts(screen):
    return [field["text"] for field in screen["entry"]["fields"]]


def test_the_matchup_is_shown_under_every_rule_set():
    rows = sx.OddsCalculator()._screen["elsewhere"]
    assert [round(row["shares"][0], 6) for row in rows] == [0.462145, 0.542773, 0.514423, 0.493398]


def test_odds_follow_the_boxes_and_a_slip_is_kept_for_mending():
    calculator, seen = sx.OddsCalculator(), []
    calculator.observe(lambda change: seen.append(change.new), "odds")
    screen = send(calculator, "type", label="Hand 2", text="QQ+, AKx")
    assert ("AKx" in screen["problem"], texts(screen)[1]) == (True, "QQ+, AKx")
    send(calculator, "type", label="Hand 2", text="QQ+, AKs")
    assert seen == [None, sx.equity(["AhKh", "QQ+,AKs"])]


def test_painting_writes_the_range_and_keeps_its_weights():
    calculator = sx.OddsCalculator(["AhKh", "JTs:0.5"], rules="short-deck")
    send(calculator, "activate", label="Hand 2")
    send(calculator, "paint", cells="AA,KK,QQ,JJ", on=True)
    screen = send(calculator, "paint", cells="JJ", on=False)
    assert texts(screen)[1] == "QQ+, JTs:0.5"
    assert [len(screen["grid"]), screen["grid"][3][4]] == [9, {"name": "JTs", "weight": 0.5}]


def test_outs_tell_taking_the_lead_from_sharing_it():
    outs = sx.OddsCalculator(["Ac 9d", "Ah 3d"], "As Kc Qd 2h")._screen["outs"]
    behind = outs["players"][1]
    assert (outs["unseen"], behind["ahead"], behind["leads"]) == (44, ["3s", "3h", "3c"], False)
    assert "Js" in behind["level"]


def test_the_simulation_closes_in_and_can_be_run_again():
    calculator = sx.OddsCalculator()
    first, second = calculator._screen["simulation"], send(calculator, "simulate")["simulation"]
    assert first["points"] != second["points"]
    deals, share, margin = second["points"][-1]
    assert (deals, margin < 0.004) == (100_000, True)
    assert share == pytest.approx(0.462145, abs=2 * margin)


def test_two_to_nine_hands():
    calculator = sx.OddsCalculator()
    assert "at least two" in send(calculator, "remove", place=0)["notice"]
    for _ in range(8):
        screen = send(calculator, "add")
    assert ("at most 9" in screen["notice"], len(calculator.odds.shares)) == (True, 9)
    assert texts(send(calculator, "remove", place=0))[0] == "Qs Qd"


@pytest.mark.parametrize("rules", INVENTED, ids=str)
def test_it_opens_under_any_rules(rules):
    assert sum(sx.OddsCalculator(rules=rules).odds.shares) == pytest.approx(1)


def test_hands_that_share_the_lead_are_level():
    players = sx.OddsCalculator(["AhKh", "AsKd"], "2h 7h 9c")._screen["outs"]["players"]
    assert [(p["leads"], p["tied"], len(p["ahead"])) for p in players] == [
        (False, True, 9),
        (False, True, 0),
    ]


@pytest.mark.parametrize("board", ["Qh 7h 2c", "Qh 7h 2c 3s"])
def test_against_a_range_each_next_card_has_its_share(board):
    shown = sx.OddsCalculator(["AhKh", "TT+"], board)._screen["nextCards"]
    assert (len(shown["cards"]), shown["margin"]) == (50 - len(sx.cards(board)), 0)
    for row in shown["cards"]:
        assert row["shares"] == sx.equity(["AhKh", "TT+"], f"{board} {row['card']}").shares


def test_next_cards_are_estimated_among_wide_ranges():
    hands = ["AhKh", "random", "random", "22+"]
    shown = sx.OddsCalculator(hands, "Qh 7h 2c")._screen["nextCards"]
    ace = shown["cards"][0]
    assert 0 < shown["margin"] < 0.02
    closer = sx.equity(hands, f"Qh 7h 2c {ace['card']}", samples=200_000)
    assert ace["shares"] == pytest.approx(closer.shares, abs=2 * shown["margin"])


def test_a_card_that_a_whole_range_holds_cannot_come_next():
    shown = sx.OddsCalculator(["AhKh", "AsAd, AsAc"], "Qh 7h 2c")._screen["nextCards"]
    assert [row["card"] for row in shown["cards"][:3]] == ["Ad", "Ac", "Ks"]


def test_a_smaller_deck_gets_stand_ins_and_a_bigger_one_brings_the_cards_back():
    calculator = sx.OddsCalculator(["Ah 5h", "22, QQ+"], "Ks 9d 2c")
    screen = send(calculator, "rules", name="short-deck")
    assert texts(screen) == ["Ah 6h", "QQ+", "Ks 9d 6c", ""]
    assert "Ah 6h stands in for Ah 5h" in screen["entry"]["standIns"]
    assert calculator.odds == sx.equity(["Ah6h", "QQ+"], "Ks 9d 6c", rules="short-deck")
    screen = send(calculator, "rules", name="standard")
    assert texts(screen) == ["Ah 5h", "22, QQ+", "Ks 9d 2c", ""]
    assert screen["entry"]["standIns"] == ""


def test_rules_set_from_python_swap_only_the_example_cards():
    example, given = sx.OddsCalculator(), sx.OddsCalculator(["Ah Kh", "Qs Qd"])
    example.rules = given.rules = sx.Rules(suits=2)
    assert example.odds == sx.equity(["Ac Kc", "Qc Qd"], rules=example.rules)
    assert (given.odds, texts(given._screen)[0]) == (None, "Ah Kh")


@pytest.mark.parametrize("typed", ["22, QQ+", "QQ+, AKx", "QQ+ 5h4h"])
def test_the_grid_works_when_part_of_a_range_does_not(typed):
    calculator = sx.OddsCalculator(rules="short-deck")
    screen = send(calculator, "type", label="Hand 2", text=typed)
    assert screen["grid"][2][2] == {"name": "QQ", "weight": 1}
    assert texts(send(calculator, "paint", cells="JJ", on=True))[1] == "JJ+"
