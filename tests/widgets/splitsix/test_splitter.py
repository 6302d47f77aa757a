import pytest

import splitsix_widgets as sx
from tests.widgets.page import send, split_in_order

SIX = "As Ks Qh Qd 7c 2d"


def hands_on(screen):
    return [" ".join(hand["cards"]) for hand in screen["split"]["hands"]]


def test_place_swap_and_undo():
    splitter = sx.Splitter(SIX)
    for card, target in [("As", "A"), ("Ks", "A"), ("Qh", "B")]:
        send(splitter, "place", card=card, target=target)
    assert hands_on(send(splitter, "swap", card="Qh", other="As")) == ["Qh Ks", "As", ""]
    assert hands_on(send(splitter, "place", card="Qd", target="A")) == ["Qh Qd", "As", ""]
    assert hands_on(send(splitter, "place", card="As", target="tray")) == ["Qh Qd", "", ""]
    send(splitter, "undo")
    assert hands_on(send(splitter, "undo")) == ["Qh Ks", "As", ""]


def test_a_confirmed_split_can_be_observed_and_played():
    game, seen = sx.SplitSix(seed=1), []
    splitter = sx.Splitter(game.view(0).cards)
    splitter.observe(lambda change: seen.append(change.new), "hands")
    assert "6 cards to go" in send(splitter, "confirm")["notice"]
    split_in_order(splitter)
    game.split(0, splitter.hands)
    assert seen == [game.view(0).hands]
    assert "confirmed" in send(splitter, "undo")["notice"]


def test_new_cards_start_again():
    splitter = sx.Splitter(seed=1)
    split_in_order(splitter)
    splitter.cards = SIX
    assert (splitter.hands, splitter._screen["split"]["tray"]) == ({}, SIX.split())


def test_only_its_own_cards_move():
    assert "not one of your" in send(sx.Splitter(SIX), "place", card="3c", target="A")["notice"]
    with pytest.raises(sx.CardError, match="six cards, not 2"):
        sx.Splitter("As Ks")


def test_an_error_in_a_learners_observer_shows_on_the_page():
    splitter = sx.Splitter(SIX)
    splitter.observe(lambda _: 1 / 0, "hands")
    assert "ZeroDivisionError" in split_in_order(splitter)["notice"]
