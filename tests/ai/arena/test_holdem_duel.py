import random
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import splitsix_widgets as sx


class Folder:
    def act(self, view):
        return sx.FOLD


class Shover:
    def act(self, view):
        return sx.raise_to(view.raise_range[1]) if view.raise_range else sx.CALL


class AcesOnly(Shover):
    def act(self, view):
        return super().act(view) if any(card.rank == 14 for card in view.cards) else sx.FOLD


class Tosser:
    def act(self, view):
        return random.choice([sx.FOLD, sx.CALL, sx.CALL])


def test_folding_every_hand_loses_the_blinds():
    result = sx.holdem_duel(Folder(), Shover(), 4)
    assert (result.lead, result.margin, result.leads) == (-0.75, 0, (-0.75,) * 4)
    assert "Folder against Shover: -0.750 ± 0.000 big blinds a hand" in repr(result)
    table = {"rules": "short-deck", "seats": 6, "button_ante": True}
    assert sx.holdem_duel(Folder(), Shover(), 2, **table).lead == pytest.approx(-7 / 6)


@pytest.mark.parametrize("seats", [2, 4])
def test_the_same_play_from_every_seat_cancels_the_cards(seats):
    result = sx.holdem_duel(AcesOnly(), AcesOnly(), 20, seats=seats)
    assert result.names == ("AcesOnly 1", "AcesOnly 2")
    assert result.leads == pytest.approx([0] * 20, abs=1e-9)


def test_an_all_in_counts_as_its_exact_average():
    for lead in sx.holdem_duel(AcesOnly(), Shover(), 12, depth=30).leads:
        deal = sx.Holdem([600, 600], rules="six-suit", seed=lead.deal)
        hands = [deal.view(seat).cards for seat in (0, 1)]
        shares = sx.equity(hands, rules="six-suit").shares
        results = [
            60 * share - 30 if any(card.rank == 14 for card in hand) else -blind
            for hand, share, blind in zip(hands, shares, (1, 0.5), strict=True)
        ]
        assert lead == pytest.approx(sum(results) / 2)


@pytest.mark.parametrize("kind", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_an_executor_gives_the_same_result(kind):
    bots = Tosser(), sx.holdem_bot("hard", seed=1)
    with kind(2) as executor:
        assert sx.holdem_duel(*bots, 60, executor=executor) == sx.holdem_duel(*bots, 60)


def test_a_fault_names_the_bot_its_line_and_a_deal_that_repeats():
    class Fragile(Shover):
        name = "fragile"

        def act(self, view):
            return 1 / 0 if view.cards[0].rank == 14 else super().act(view)

    result = sx.holdem_duel(Shover(), Fragile(), 20)
    fault = result.faults[0]
    assert (fault.name, "1 / 0" in fault.line) == ("fragile", True)
    assert 0 < result.deals == 20 - len(result.faults)
    again = eval(
        str(fault).partition(" of ")[2].partition(":")[0], vars(sx) | {"Holdem": sx.Holdem}
    )
    assert again.view(fault.seat).cards[0].rank == 14


def test_a_bot_whose_class_keeps_notes_has_not_just_held_the_others_cards():
    class Noter(Shover):
        held = []  # noqa: RUF012

        def act(self, view):
            self.held.append(view.cards)
            return super().act(view)

    result = sx.holdem_duel(Noter(), Shover(), 6)
    deals = [sx.Holdem([1000] * 2, rules="six-suit", seed=lead.deal) for lead in result.leads]
    seats = [(first + number) % 2 for first in (0, 1) for number in range(6)]
    assert Noter.held == [
        deal.view(seat).cards for deal, seat in zip(deals * 2, seats, strict=True)
    ]


def test_a_bot_hears_of_the_others_habits():
    seen = []

    class Watcher(Shover):
        def act(self, view):
            seen.append(view.habits[1 - view.seat].folds)
            return super().act(view)

    sx.holdem_duel(Watcher(), Folder(), 10)
    assert sorted(seen) == list(range(10))


@pytest.mark.parametrize(
    "slip", [{"depth": 0}, {"seats": 10}, {"rules": "six"}, {"deals": 0}, {"button_ante": "no"}]
)
def test_terms_that_cannot_be_played_are_refused(slip):
    with pytest.raises(sx.PokerError):
        sx.holdem_duel(Folder(), Shover(), **slip)


def test_a_splitsix_bot_is_told_what_it_lacks():
    with pytest.raises(sx.PokerError, match=r"act\(view\)"):
        sx.holdem_duel(sx.splitsix_bot("easy"), Shover())
