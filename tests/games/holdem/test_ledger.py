import splitsix_widgets as sx
from splitsix_widgets.games.holdem.ledger import Ledger
from tests.games.holdem.hands import act


def test_any_start_of_a_log_gives_the_chips_at_that_point():
    deal = sx.Holdem([52, 102, 302], (5, 10), ante=2, deck="AsAh KsKh QsQh 5c 2c3d7c 5d 8d 5h 4c")
    log = act(deal, 300, sx.CALL, sx.CALL).view(0).log
    kinds = [event.kind for event in log]

    def before(kind):
        ledger = Ledger(deal.starting_stacks, log[: kinds.index(kind)])
        return ledger.stacks, ledger.bets, [pot.chips for pot in ledger.pots()]

    assert before("raise") == ([45, 90, 300], [5, 10, 0], [6])
    assert before("refund") == ([0, 0, 0], [50, 100, 300], [6])
    assert before("flop") == ([0, 0, 200], [50, 100, 100], [6])
    assert before("turn") == ([0, 0, 200], [0, 0, 0], [156, 100])
    end = Ledger(deal.starting_stacks, log)
    assert (end.stacks, end.won, end.pots()) == ([156, 100, 200], [156, 100, 0], ())
