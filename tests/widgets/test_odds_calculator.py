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
