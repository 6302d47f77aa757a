import numpy as np
import pytest

import splitsix_widgets as sx

BOT, DEAL = sx.splitsix_bot("easy"), sx.Holdem([100, 100])

SLIPS = {
    "a hand for its view": lambda: sx.holdem_bot("easy").act(DEAL),
    "a game for its view": lambda: BOT.split(sx.SplitSix()),
    "no view": lambda: sx.advise(None),
    "a number for an executor": lambda: sx.duel(BOT, BOT, executor=4),
    "one bot for a list": lambda: sx.round_robin(BOT),
    "too few habits": lambda: DEAL.recall([]),
    "one blind": lambda: sx.Holdem([100] * 3, blinds=20, ante=10, button_ante=True),
    "no habits": lambda: DEAL.recall(None),
    "habits by name": lambda: DEAL.recall(dict(enumerate(DEAL.view(0).habits))),
    "a view for its log": lambda: DEAL.view(0).habits[0].after(DEAL.view(0), 0),
    "habits of nobody": lambda: DEAL.view(0).habits[0].after(DEAL.view(0).log, None),
    "a dict of stacks": lambda: sx.Holdem({1: 500, 2: 500}),
    "a set of stacks": lambda: sx.Holdem({100, 200}),
    "bytes for stacks": lambda: sx.Holdem(b"100"),
    "one NumPy stack": lambda: sx.Holdem(np.array(100)),
    "a table of stacks": lambda: sx.Holdem(np.full((2, 2), 100)),
    "a dict of blinds": lambda: sx.Holdem([100, 100], {5: "small", 10: "big"}),
    "text for blinds": lambda: sx.Holdem([100, 100], "12"),
    "text for the button ante": lambda: sx.Holdem([100, 100], ante=5, button_ante="no"),
    "an array for the button ante": lambda: sx.Holdem([100, 100], button_ante=np.array([1, 2])),
    "a set for a deck": lambda: sx.Holdem([100, 100], deck=set(sx.STANDARD.deck)),
    "text for a bet": lambda: sx.raise_to("60"),
    "no bet": lambda: sx.raise_to(None),
    "an endless bet": lambda: sx.raise_to(float("inf")),
    "half a chip": lambda: DEAL.act(sx.raise_to(40.5)),
    "text for a fraction": lambda: DEAL.view(1).pot_raise("half"),
    "a raise out of turn": lambda: DEAL.view(0).pot_raise(1),
    "no path to read": lambda: sx.read_phh_hands(None),
    "no hands to replay": lambda: sx.HandReplay([]),
    "views to replay": lambda: sx.HandReplay([DEAL.view(0)]),
    "no path": lambda: sx.write_phh(DEAL, None),
    "a number for a URL": lambda: sx.Rooms(123),
    "a deck too small": lambda: sx.HoldemTable(rules=sx.Rules("TJQKA", suits=2)),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_gets_a_poker_error(slip):
    with pytest.raises(sx.PokerError):
        SLIPS[slip]()


@pytest.mark.parametrize(
    "stakes",
    [
        {"blinds": [5, 10], "ante": 2},
        {"blinds": [0, 0], "ante": 5, "button_ante": True},
        {"button_ante": 5},
    ],
)
def test_numpy_numbers_give_the_same_hand_in_plain_ints(stakes):
    plain = sx.Holdem([100, 200], seed=1, **stakes)
    given = {name: np.array(value)[()] for name, value in stakes.items()}
    deal = sx.Holdem(np.array([100, 200]), seed=np.int32(1), **given)
    plain.act(sx.raise_to(40))
    deal.act(sx.raise_to(np.int64(40)))
    assert repr(deal.view(np.int64(0))) == repr(plain.view(0))
