import pytest

import splitsix_widgets as sx
from tests.rule_sets import INVENTED, NAMED
from tests.widgets.page import send


@pytest.mark.parametrize("rules", NAMED + INVENTED, ids=str)
def test_streets_come_in_order_and_no_card_is_sent_early(rules):
    dealer = sx.BoardDealer(rules=rules, seed=1)
    screens = [send(dealer, "step") for _ in range(4)]
    assert [len(screen["board"]) for screen in screens] == [0, 3, 4, 5]
    assert f"'{dealer.board[4]}'" not in str(screens[:3])
    assert len(sx.cards([*dealer.hands, dealer.board], rules)) == 9
    for hand, shown in zip(dealer.hands, screens[-1]["hands"], strict=True):
        assert sx.best_hand(shown["five"], rules) == sx.best_hand([hand, dealer.board], rules)
    assert send(dealer, "step")["board"] == []


def test_changing_the_rules_keeps_the_cards_when_it_can():
    dealer = sx.BoardDealer(["Ah Jh", "Ks 9d"], board="Kh Kd 9h 7h 6c")
    for _ in range(4):
        dealer.step()
    assert dealer._screen["headline"] == "Hand 2 wins"
    assert send(dealer, "rules", name="short-deck")["headline"] == "Hand 1 wins"
    dealer.rules = "six-suit"
    assert (dealer.hands[0], dealer.board) == (sx.cards("Ah Jh"), ())
    dealer.rules = sx.Rules("TJQKA")
    assert set(sx.cards(dealer.hands)) <= set(dealer.rules.deck)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"hands": ["As Ks"], "board": "As 2c 3d"}, "As .* both hand 1 and the board"),
        ({"hands": ["As 5h"], "rules": "short-deck"}, "5h .* no fives"),
        ({"hands": ["As Ks Qs"]}, "Hand 1 needs two cards"),
        ({"hands": ["AcAd", "KcKd", "QcQd"], "rules": sx.Rules("TJQKA", 2)}, "room for 2 hands"),
    ],
)
def test_impossible_deals_are_refused(arguments, message):
    with pytest.raises(sx.CardError, match=message):
        sx.BoardDealer(**arguments)


def test_odds_for_each_street_use_only_the_cards_face_up():
    hands, board = ["Ah Kh", "Qs Qd"], sx.cards("Qh 7h 2c 3s 4h")
    dealer = sx.BoardDealer(hands, board=board)
    for _ in range(4):
        screen = send(dealer, "step")
    expected = [sx.equity(hands, board[:cards]).shares for cards in (0, 3, 4, 5)]
    assert [street["shares"] for street in screen["streets"]] == expected


def test_each_result_can_be_observed_and_agrees_with_the_others():
    dealer, seen = sx.BoardDealer(["Ah Kh", "Qs Qd"], board="Qh 7h 2c"), {}

    def note(change):
        seen[change.name] = (dealer.board, dealer.best_hands[1].category, dealer.odds.shares)

    dealer.observe(note, ["board", "best_hands", "odds"])
    for _ in range(2):
        dealer.step()
    flop = (sx.cards("Qh 7h 2c"), "three of a kind", sx.equity(dealer.hands, "Qh 7h 2c").shares)
    assert seen == {"board": flop, "best_hands": flop, "odds": flop}


def test_the_histogram_grows_toward_the_exact_one():
    dealer = sx.BoardDealer(["Ah Kh", "Qs Qd"], "six-suit", seed=1)
    one = send(dealer, "many", count=1)["tally"]["hands"][0]
    assert [row["name"] for row in one if row["seen"]] == [dealer.best_hands[0].category]
    tally = send(dealer, "many", count=10_000)["tally"]
    assert tally["boards"] == 10_001
    for row in tally["hands"][1]:
        assert row["seen"] / 10_001 == pytest.approx(row["exact"], abs=0.015)
    assert send(dealer, "rules", name="standard")["tally"]["boards"] == 0
