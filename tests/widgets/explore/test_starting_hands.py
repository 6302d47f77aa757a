import pytest

import splitsix_widgets as sx
from tests.widgets.page import section, send, visit

SHORT = ["short-deck", "short-deck-trips"]


def squares(heat_map):
    return {square["hand"]: square for row in heat_map["rows"] for square in row}


def number(figure):
    return float(figure.replace("−", "-"))


def test_each_map_has_its_decks_hands_and_says_how_close_it_is():
    hands = sx.StartingHands()
    standard, short, _ = hands._screen["maps"]
    assert [len(shares) for shares in hands.shares] == [169, 81, 64]
    assert [square["hand"] for square in short["rows"][1][:3]] == ["AKo", "KK", "KQs"]
    exact = sx.equity(["JTs", "random"], rules="short-deck", exact=True).shares[0]
    assert hands.shares[1]["JTs"] == pytest.approx(exact)
    assert squares(short)["JTs"]["figure"] == f"{100 * exact:.1f}"
    assert "exact" in short["accuracy"]
    assert hands.margins == (pytest.approx(0.00085, abs=0.00005), 0, 0)
    assert "95% margin" in standard["accuracy"]
    assert "% ± 0.09%, #1 of 169" in squares(standard)["AA"]["detail"]
    assert [end["hands"][0]["hand"] for end in standard["lists"]] == ["AA", "32o"]


def test_the_change_in_share_is_from_the_chosen_rule_set():
    hands = sx.StartingHands(SHORT, view="Change in share")
    for baseline in (0, 1):
        changed = send(hands, "baseline", place=baseline)["maps"][1 - baseline]
        before, after = hands.shares[baseline], hands.shares[1 - baseline]
        changes = {hand: 100 * (after[hand] - before[hand]) for hand in after}
        shown = {hand: number(square["figure"]) for hand, square in squares(changed).items()}
        assert shown == pytest.approx(changes, abs=0.05)
        assert {end["title"]: end["hands"][0]["hand"] for end in changed["lists"]} == {
            "Gains most": max(changes, key=changes.get),
            "Loses most": min(changes, key=changes.get),
        }
    assert send(hands, "tick", place=2, on=False)["baseline"] == 0
    assert "no such rule set" in send(hands, "baseline", place=1)["notice"]


def test_ranks_are_among_the_hands_that_both_decks_have():
    hands = sx.StartingHands(["short-deck", "standard"], view="change in rank")
    shown = squares(hands._screen["maps"][1])
    assert (shown["72o"]["figure"], shown["72o"]["heat"]) == ("", 0)
    before, after = (sorted(hands.shares[0], key=s.get, reverse=True) for s in hands.shares)
    for hand in before:
        assert number(shown[hand]["figure"]) == before.index(hand) - after.index(hand)


def test_the_dashboard_shows_a_design_beside_the_others():
    navigation = visit(address="hands")
    hands, designer = section(navigation, "hands"), section(navigation, "design")
    links = send(designer, "ranks", count=6)["links"]
    section(navigation, "hands")
    assert hands._screen["offered"][-1] == {"name": "custom", "ticked": False}
    send(navigation, "open", address=links["Hands"].removeprefix("#"))
    assert (hands.rules[-1], len(hands.shares[-1])) == (designer.rules, 36)


def test_a_name_stays_text_in_the_picture():
    picture = sx.StartingHands([sx.Rules("T-A", 2, name="<b>"), "six-suit"], view="change in rank")
    assert "<b>" not in picture._picture()


def test_an_unknown_view_is_refused():
    with pytest.raises(sx.PokerError, match="Choose share, change in share or change in rank"):
        sx.StartingHands(view="gains")
