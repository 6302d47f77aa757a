import random

import pytest

import splitsix_widgets as sx
from splitsix_widgets.games.holdem.clock import DecisionClock
from splitsix_widgets.games.holdem.match import HEADS_UP, SHORT_DECK_STRUCTURES, Match
from tests.games.holdem.hands import play_out


def test_blinds_rise_every_30_hands_and_the_deal_alternates():
    match, blinds, buttons = Match(["Ada", "Bo"], sx.SIX_SUIT, HEADS_UP), [], []
    for _ in range(180):
        blinds.append((sorted(match.deal.view(0).bets), match.hands_until_rise))
        buttons.append(match.seats[-1])
        match.deal.act(sx.FOLD)
        match.next_hand()
    levels = [[10, 20], [15, 30], [25, 50], [50, 100], [100, 200], [200, 400]]
    assert blinds == [(level, left) for level in levels for left in range(30, 0, -1)]
    assert buttons == [0, 1] * 90
    assert match.deal.view(0).habits[0].folds == 90


@pytest.mark.parametrize("structure", SHORT_DECK_STRUCTURES.values(), ids=str)
def test_busted_players_leave_until_one_has_every_chip(structure):
    match, dice = Match(list("abcdefghi"), sx.SHORT_DECK, structure, seed=1), random.Random(1)
    with pytest.raises(sx.IllegalMoveError, match="Finish this hand"):
        match.next_hand()
    while play_out(match.deal, dice) and not match.over:
        left, button = [player for player, stack in enumerate(match.stacks) if stack], match.button
        match.next_hand()
        assert sorted(match.seats) == left
        assert match.seats[-1] == min(left, key=lambda player: (player - button - 1) % 9)
    assert sorted(match.stacks) == [0] * 8 + [180_000]


def test_the_clock_its_bank_and_its_pauses():
    time = [100.0]
    clock = DecisionClock(lambda: time[0])

    def after(seconds):
        time[0] += seconds
        return clock.remaining, clock.expired

    assert after(99) == (30, False)
    clock.start()
    assert after(10) == (20, False)
    clock.hold("rules")
    clock.hold("hidden")
    clock.hold("rules", False)
    assert after(500) == (20, False)
    clock.hold("hidden", False)
    clock.use_bank()
    assert after(49) == (1, False)
    with pytest.raises(sx.IllegalMoveError, match="once a hand"):
        clock.use_bank()
    assert after(1) == (0, True)
    clock.new_hand()
    clock.start()
    assert (clock.has_bank, after(0)) == (True, (30, False))
