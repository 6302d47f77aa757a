"""Learners' functions: what they may return, how long they may run, and cells that fail."""

import importlib
import random
import sys
from dataclasses import replace
from decimal import Decimal
from itertools import count
from math import sqrt

import numpy as np
import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from splitsix_widgets.course import time_limit
from splitsix_widgets.course.code_tasks import (
    CRASHED,
    NO_RETURN,
    PRECISION,
    ROUNDED,
    TEXT,
    Simulation,
)
from splitsix_widgets.course.exercises.outs import by_the_river
from splitsix_widgets.course.exercises.playing import count_splits, points
from splitsix_widgets.course.exercises.sampling import interval
from splitsix_widgets.course.syllabus import TASKS
from splitsix_widgets.widgets.course import failed_cells
from tests.course.test_checkers import CODE, verdict


def test_a_decimal_is_a_number():
    marked = verdict(TASKS["by-the-river"], lambda *draw: Decimal(f"{by_the_river(*draw):.4f}"))
    assert marked.status == "right"


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("by-the-river", lambda *draw: f"{by_the_river(*draw):.4f}"),
        ("by-the-river", lambda *draw: f"{by_the_river(*draw):.1%}"),
        ("interval", lambda *counts: [str(end) for end in interval(*counts)]),
        ("is-straight", lambda ranks: "True"),
    ],
)
def test_text_is_called_text(name, function):
    assert verdict(TASKS[name], function).misconception == TEXT


def prints_above_the_blank(ranks):
    print(sorted(ranks))
    return ...


def test_a_missing_return_is_explained():
    marked = verdict(TASKS["is-straight"], prints_above_the_blank)
    assert marked.misconception == NO_RETURN
    assert "print only shows" in marked.message
    marked = verdict(TASKS["points"], lambda results: points(results) or None)
    assert "returns nothing for points('WDD')" in marked.message


def test_rounding_too_far_is_named_in_a_few_digits():
    marked = verdict(TASKS["interval"], lambda *counts: [round(x, 2) for x in interval(*counts)])
    assert marked.misconception == ROUNDED
    assert "gave [0.43, 0.49], and should give [0.4311, 0.4929]." in marked.message


@pytest.mark.parametrize("question", CODE, ids=lambda question: question.name)
def test_a_prompt_states_the_precision_that_is_enough(question):
    has_decimals = any(isinstance(end, float) for end in np.ravel(question.right[0]).tolist())
    assert (PRECISION in question.prompt) == (has_decimals and not isinstance(question, Simulation))
    if PRECISION in question.prompt:
        assert (
            verdict(question, lambda *case: np.round(question.answer(*case), 3)).status == "right"
        )


@pytest.mark.parametrize(("name", "size"), [("ace-chance", 20_000), ("ruin", 4_000)])
def test_a_simulation_of_the_stated_size_is_told_from_every_mistake(name, size):
    question, five_errors = TASKS[name], 5 * sqrt(0.25 / size)
    assert f"{size:,}" in question.prompt
    assert question.within >= five_errors
    for mistake in question.mistakes:
        results = [mistake.answer(*case) for case in question.cases]
        assert np.abs(np.subtract(results, question.right)).max() > question.within + five_errors


@pytest.mark.parametrize("generator", [np.random, np.random.default_rng(1)], ids=["shared", "own"])
def test_a_simulation_may_use_numpy(generator):
    def ace_chance(cards):
        return np.mean(generator.hypergeometric(4, 48, cards, 20_000) > 0)

    assert verdict(TASKS["ace-chance"], ace_chance).status == "right"


def test_shared_generators_repeat_and_are_left_as_they_were():
    def draw(cards):
        return random.random() + np.random.random()

    before = random.getstate(), np.random.get_state()[1].tolist()
    assert TASKS["ace-chance"].attempt(draw) == TASKS["ace-chance"].attempt(draw)
    assert (random.getstate(), np.random.get_state()[1].tolist()) == before


def never_counts_down(cards):
    ways = 1
    while cards > 0:
        ways += 1
    return ways


def calls_a_helper(cards):
    return never_counts_down(cards)


def catches_everything(cards):
    while cards:
        try:
            never_counts_down(cards)
        except:  # noqa: E722
            continue


def keeps_what_it_catches(cards):
    caught = []
    for _ in count():
        try:
            while cards > 0:
                cards += 1
        except BaseException as error:
            caught.append(error)


def yields_nothing(cards):
    while cards > 0:
        if cards < 0:
            yield cards


def spins(cards):
    while True: pass  # noqa: E701  # fmt: skip


def searches_for_ever(cards):
    return next(n for n in count() if n < 0)


@pytest.fixture
def clock(monkeypatch):
    """Each line takes 1/64 of a second."""
    monkeypatch.setattr(time_limit, "monotonic", count(step=1 / 64).__next__)


@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize(
    ("function", "line"),
    [
        (never_counts_down, "while cards > 0:"),
        (calls_a_helper, "while cards > 0:"),
        (catches_everything, "while cards > 0:"),
        (keeps_what_it_catches, "while cards > 0:"),
        (yields_nothing, "while cards > 0:"),
        (spins, "while True: pass  # noqa: E701  # fmt: skip"),
        (searches_for_ever, "return next(n for n in count() if n < 0)"),
    ],
)
def test_an_endless_loop_is_stopped_at_its_line(function, line):
    tracer = sys.gettrace()
    marked = verdict(TASKS["count-splits"], function)
    assert (marked.status, marked.misconception) == ("wrong", CRASHED)
    assert f"after 4 seconds, and was stopped at the line “{line}”" in marked.message
    assert sys.gettrace() is tracer


@pytest.mark.usefixtures("clock")
def test_a_simulation_has_longer():
    def slow(cards):
        for _ in range(600):  # two lines a turn: 19 seconds
            chance = TASKS["ace-chance"].truth(cards)
        return chance

    assert verdict(TASKS["ace-chance"], slow).status == "right"
    assert "was stopped" in verdict(replace(TASKS["ace-chance"], seconds=4), slow).message


def test_waiting_for_the_engine_to_compile_is_forgiven(monkeypatch):
    now = [0]
    monkeypatch.setattr(time_limit, "monotonic", lambda: now[0])

    def waits(cards):
        now[0] += 100
        return count_splits(cards)

    assert verdict(TASKS["count-splits"], waits).status == "right"


@pytest.fixture
def notebook(monkeypatch, tmp_path):
    """Runs a cell, and gives the titles of the exercises that were shown."""
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # the shell replaces it
    shell, shown = InteractiveShell(config=Config(HistoryManager={"enabled": False})), []
    for _ in range(2):
        importlib.reload(failed_cells)
        monkeypatch.setattr(failed_cells, "get_ipython", lambda: shell)
        failed_cells.watch_cells()
    monkeypatch.setattr(failed_cells, "display", lambda _note, exercise: shown.append(exercise))

    def run(cell):
        shell.run_cell(cell)
        return [exercise._screen["title"] for exercise in shown]

    return run


@pytest.mark.parametrize(
    ("cell", "titles"),
    [
        ('def points(results)\n    return 1\n\nsx.Exercise("points", points)', ["Exercise 1.3"]),
        ("def f(x):\nreturn (\nsx.Exercise('2.5', f)", ["Exercise 2.5"]),
        ('1 / 0\nsx.Exercise("points", points)', ["Exercise 1.3"]),
        ('1 / 0\n# sx.Exercise("points", points)', []),
        ('1 / 0\nsx.Exercise("no-such-thing")', []),
        ("""text = 'sx.Exercise("points")'""", []),
    ],
)
def test_a_cell_that_fails_still_shows_its_task_once(notebook, cell, titles):
    assert notebook(cell) == titles
