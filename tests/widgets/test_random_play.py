"""No run of intents breaks a widget, and the runs go deep enough to finish games."""

import random
import time
from itertools import count
from unittest.mock import Mock

import pytest

import splitsix_widgets as sx
from splitsix_widgets.games.holdem.actions import RAISES
from tests.widgets.fuzzer import Fuzzer
from tests.widgets.test_every_widget import WIDGETS

MOST_PRESSES = 5000


@pytest.fixture(
    autouse=True, params=[1, 2, *(pytest.param(n, marks=pytest.mark.slow) for n in range(3, 9))]
)
def seed(request, monkeypatch, new_learner):
    """Seeds the deals that a widget picks for itself too, so that a failure can be repeated."""
    dice = random.Random(request.param)
    monkeypatch.setattr("random.SystemRandom", lambda: dice)
    return request.param


@pytest.fixture(autouse=True)
def no_wait_after_wrong_codes(monkeypatch):
    monkeypatch.setattr(
        "splitsix_widgets.storage.sql.guessing.time", Mock(wraps=time, sleep=Mock())
    )


def press_until(done, *fuzzers):
    for _ in range(MOST_PRESSES):
        for fuzzer in fuzzers:
            fuzzer.press()
        if done():
            return
    pytest.fail(f"Not done after {MOST_PRESSES} presses. The last: {fuzzers[0].sent[-20:]}")


def is_over(widget):
    return bool(widget.view) and widget.view.phase == "over"


@pytest.mark.parametrize("kind", WIDGETS)
def test_no_run_of_intents_breaks_it(kind, seed):
    widget = kind()
    fuzzer = Fuzzer(widget, seed)
    for _ in range(80):
        fuzzer.press()
        assert widget._picture()
    widget.close()


def test_splitsix_games_get_finished(seed):
    table, finished = sx.SplitSixTable(), set()

    def two_are_finished():
        if is_over(table):
            finished.add(table.view)
        return len(finished) == 2

    press_until(two_are_finished, Fuzzer(table, seed))


@pytest.mark.parametrize("preset", ["six-suit", "short-deck"])
def test_holdem_hands_get_finished_with_the_learners_raises(preset, seed):
    table, raised = sx.HoldemTable(preset, now=count(step=0.1).__next__), set()

    def three_are_finished():
        if (
            (view := table.view)
            and view.over
            and any(move.seat == view.seat and move.kind in RAISES for move in view.log)
        ):
            raised.add(len(table.hands))
        return len(raised) == 3

    press_until(three_are_finished, Fuzzer(table, seed))


def test_two_lobbies_finish_a_game_in_one_room(seed, tmp_path):
    ada, bo = (sx.Lobby(tmp_path / "rooms.db") for _ in range(2))
    press_until(
        lambda: is_over(ada) and is_over(bo) and ada.code == bo.code,
        Fuzzer(ada, f"ada {seed}", friend=bo),
        Fuzzer(bo, f"bo {seed}", friend=ada),
    )
    assert [played.mine for played in ada.view.rounds] == [
        played.theirs for played in bo.view.rounds
    ]
    assert ada.view.points == bo.view.points[::-1]
