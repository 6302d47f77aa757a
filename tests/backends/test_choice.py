import sys

import pytest

import splitsix_widgets as sx
from splitsix_widgets import backends
from splitsix_widgets.backends import VARIABLE, backend
from splitsix_widgets.engine.odds.jobs import affordable_samples
from splitsix_widgets.engine.odds.matchup import read_matchup
from tests.backends.commands import output_of


@pytest.mark.parametrize(
    ("value", "name"), [("", "numba"), ("numba", "numba"), ("NumPy ", "numpy")]
)
def test_the_variable_chooses(value, name, monkeypatch):
    monkeypatch.setenv(VARIABLE, value)
    assert backend().__name__ == f"splitsix_widgets.backends.{name}"


@pytest.mark.parametrize(
    ("value", "message"), [("cuda", "numba or numpy, not 'cuda'"), ("numba", "isn't installed")]
)
def test_a_backend_that_is_not_there_is_named(value, message, monkeypatch):
    monkeypatch.setenv(VARIABLE, value)
    monkeypatch.setattr(backends, "_has_numba", lambda: False)
    with pytest.raises(sx.PokerError, match=message):
        sx.equity(["AA", "KK"])


@pytest.mark.parametrize(
    ("name", "samples", "exact"), [("numba", 1_000_000, True), ("numpy", 500_000, False)]
)
def test_a_slower_backend_takes_on_less(name, samples, exact, monkeypatch):
    monkeypatch.setenv(VARIABLE, name)
    assert affordable_samples(read_matchup(["TT+"] * 9, "", "", sx.STANDARD), 10**6, 2) == samples
    assert sx.equity(["22+,A2+", "22+,A2+,K2+,Q2+,J2+"]).exact == exact


FIRST_CARDS = """
import sys
from splitsix_widgets.engine.patterns import patterns
from tests.widgets.page import section, visit

cards = section(visit(), "play")._screen["split"]["tray"]
print(len(cards), patterns.cache_info().currsize, "numba" in sys.modules)
"""


def test_the_portable_backend_deals_the_first_cards_without_building_a_table(new_learner):
    output = output_of(sys.executable, "-c", FIRST_CARDS, backend="numpy")
    assert output.split()[-3:] == ["6", "0", "False"]
