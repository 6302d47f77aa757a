"""A learner's own bot, at either table."""

import pytest

import splitsix_widgets as sx
from splitsix_widgets.games.holdem.view import HoldemView
from splitsix_widgets.games.splitsix.view import SplitSixView
from tests.widgets.page import play_game, send, split_in_order


class InOrder:
    def __init__(self):
        self.views = []

    def split(self, view):
        self.views.append(view)
        return [view.cards[0:2], view.cards[2:4], view.cards[4:6]]

    def choose(self, view):
        self.views.append(view)
        return view.remaining[0]

    def act(self, view):
        self.views.append(view)
        return sx.CALL


class Crashes(InOrder):
    def choose(self, view):
        return self.act(view)

    def act(self, view):
        return sx.best_hand(view.cards[:1])


class Cheats(InOrder):
    def choose(self, view):
        return self.act(view)

    def act(self, view):
        if view.cards:
            return "D"
        return "A"


class Loops(InOrder):
    def choose(self, view):
        return self.act(view)

    def act(self, view):
        while view.cards:
            pass


FAULTS = [
    (Crashes, "stopped with an error", "in act: return sx.best_hand(view.cards[:1])"),
    (Cheats, "isn't allowed", "return"),
    (Loops, "took too long", "while view.cards:"),
]


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr("splitsix_widgets.widgets.cards.own_bot.SECONDS_A_MOVE", 0.2)


def play_hand(table):
    send(table, "start")
    while not table.view.over:
        intent = "call" if table.view.turn == table.view.seat else "tick"
        assert not send(table, intent, moment=table._screen["moment"])["notice"]
    return table._screen


def test_it_plays_splitsix_and_sees_only_its_own_views():
    table = sx.SplitSixTable(opponent=(bot := InOrder()), rules="six-suit")
    screen = play_game(table)
    theirs = table.games[0].view(1)
    assert [one.label for one in theirs.rounds] == ["A", "B", "C"]
    assert {(type(view), view.cards) for view in bot.views} == {(SplitSixView, theirs.cards)}
    assert (screen["opponent"], screen["fault"], screen["score"]["games"]) == ("InOrder", None, 1)
    assert not screen["settings"]["postponed"]


@pytest.mark.parametrize(("bot", "headline", "line"), FAULTS)
def test_a_fault_stops_a_splitsix_game_and_shows_the_line(bot, headline, line):
    table = sx.SplitSixTable(opponent=bot())
    split_in_order(table)
    screen = send(table, "play", label="A")
    assert headline in screen["fault"]["headline"]
    assert line in screen["fault"]["line"]
    assert (screen["phase"], screen["notice"], table.games) == ("abandoned", "", ())
    assert sx.SplitSix(seed=screen["settings"]["code"]).view(0).cards == table.view.cards
    screen = send(table, "rematch")
    assert (screen["phase"], screen["fault"]) == ("split", None)


def test_it_takes_one_seat_at_holdem():
    table = sx.HoldemTable("short-deck", "easy", players=3, seed=1, opponent=(bot := InOrder()))
    play_hand(table)
    ((kind, seat),) = {(type(view), view.seat) for view in bot.views}
    assert (kind, table.hands[0].names[seat]) == (HoldemView, "InOrder")


@pytest.mark.parametrize(("bot", "headline", "line"), FAULTS)
def test_a_fault_folds_a_holdem_hand_and_shows_the_line(bot, headline, line):
    table = sx.HoldemTable(seed=1, opponent=bot())
    fault = play_hand(table)["fault"]
    assert headline in fault["headline"]
    assert ('return "D"' if bot is Cheats else line) in fault["line"]
    assert table.view.folded[1 - table.view.seat]
    assert send(table, "next")["fault"] is None


def test_the_arena_names_the_same_line():
    (fault, *_) = sx.duel(Crashes(), InOrder(), deals=1).faults
    assert FAULTS[0][2] in str(fault)


@pytest.mark.parametrize("table", [sx.SplitSixTable, sx.HoldemTable])
@pytest.mark.parametrize("opponent", [InOrder, "hard"])
def test_what_is_no_bot_is_refused(table, opponent):
    with pytest.raises(sx.PokerError, match="can't play"):
        table(opponent=opponent)
