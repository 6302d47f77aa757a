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
    "no path": lambda: sx.write_phh(DEAL, None),
    "a number for a URL": lambda: sx.Rooms(123),
    "a deck too small": lambda: sx.HoldemTable(rules=sx.Rules("TJQKA", suits=2)),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_gets_a_poker_error(slip):
    with pytest.raises(sx.PokerError):
        SLIPS[slip]()
