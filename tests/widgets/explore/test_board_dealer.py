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


def test_wins_and_ties_are_tallied_beside_the_exact_chances():
    hands = ["Ah Kh", "As Kd", "7c 6c"]
    dealer, exact = sx.BoardDealer(hands, seed=1), sx.equity(hands)
    wins, ties = [0, 0, 0], [0, 0, 0]
    for _ in range(20):
        results = send(dealer, "many", count=1)["tally"]["results"]
        best = [place for place, h in enumerate(dealer.best_hands) if h == max(dealer.best_hands)]
        for place in best:
            (wins if len(best) == 1 else ties)[place] += 1
    assert [[r[kind]["seen"] for r in results] for kind in ("wins", "ties")] == [wins, ties]

    results = send(dealer, "many", count=10_000)["tally"]["results"]
    for kind, chances in (("wins", exact.wins), ("ties", exact.ties)):
        assert tuple(r[kind]["exact"] for r in results) == chances
        assert [r[kind]["seen"] / 10_020 for r in results] == pytest.approx(chances, abs=0.015)


def test_hands_can_be_typed_and_picked():
    dealer = sx.BoardDealer(["Ah Kh", "Qs Qd"])
    send(dealer, "choosing", on=True)
    screen = send(dealer, "type", label="Hand 2", text="A♥ 7c")
    assert "both hand 1 and hand 2" in screen["problem"]
    assert dealer.hands[1] == sx.cards("Qs Qd")
    screen = send(dealer, "type", label="Hand 2", text="7♥ 7c")
    assert (dealer.hands[1], screen["entry"]["fields"][1]["text"]) == (sx.cards("7h7c"), "7♥ 7c")
    send(dealer, "clear")
    for card in ("2c", "2d", "As", "Ks"):
        send(dealer, "toggle", card=card)
    assert dealer.odds == sx.equity(["2c 2d", "As Ks"])


def test_chosen_hands_stay_when_others_come_and_go():
    dealer = sx.BoardDealer(["Ah Kh", "2s 2d"])
    chosen = dealer.hands
    send(dealer, "choosing", on=True)
    screen = send(dealer, "count", count=9)
    assert (dealer.hands[:2], len(sx.cards(dealer.hands))) == (chosen, 18)
    assert [field["text"] for field in screen["entry"]["fields"]] == [*map(str, dealer.hands)]
    send(dealer, "count", count=2)
    send(dealer, "rules", name="short-deck")
    assert (dealer.hands[0], len(dealer.hands)) == (chosen[0], 2)
