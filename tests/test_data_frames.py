"""Results go into pandas in one call, and are still what they were to everything else."""

import json
import pickle
from math import comb
from statistics import fmean, mean

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

import splitsix_widgets as sx
from tests.ai.games import InOrder

MEDIUM = sx.splitsix_bot("medium")


class FearsAces(InOrder):
    def split(self, view):
        assert max(view.cards).rank < 14
        return super().split(view)


def test_frequencies():
    counts = sx.frequencies()
    frame = pd.DataFrame(counts).set_index("category")
    assert frame["hands"].to_dict() == pd.Series(counts).to_dict() == dict(counts)
    assert frame.loc["flush", "share"] == 5108 / comb(52, 5)
    axes = Figure().subplots()
    axes.bar(counts, counts.values())
    assert [label.get_text() for label in axes.get_xticklabels()] == list(counts)


def test_advice():
    advice = sx.advise(sx.SplitSix(seed=1).view(0))
    frame = pd.DataFrame(advice)
    assert list(frame) == ["move", "lead", "margin", "loss", "sweep", "grade", "reason"]
    assert list(frame["lead"]) == [option.lead for option in advice.options]
    assert advice.on(frame["move"][3].split(" · ")) == advice.options[3]


def test_standings():
    standings = sx.round_robin([InOrder(), MEDIUM, FearsAces()], 10)
    frame = pd.DataFrame(standings)
    assert list(frame) == ["name", "lead", "margin"]
    assert {name: (lead, margin) for name, lead, margin in frame.to_numpy()} == standings.table


def test_leads_are_numbers():
    result = sx.duel(MEDIUM, InOrder(), 12)
    assert (len(result.leads), fmean(result.leads)) == (12, result.lead)
    assert mean(result.leads) == pytest.approx(result.lead)
    assert np.array(result.leads).dtype == pd.Series(result.leads).dtype == float
    assert json.loads(json.dumps(result.leads)) == list(result.leads)


def test_leads_pair_up_by_deal_even_after_faults():
    whole, holed = (sx.duel(MEDIUM, bot, 20, seed="s") for bot in (InOrder(), FearsAces()))
    holed = pickle.loads(pickle.dumps(holed))
    paired = pd.DataFrame(whole.leads).merge(pd.DataFrame(holed.leads), on="deal")
    assert 0 < len(paired) == holed.deals < 20
    assert list(paired["lead_x"]) == list(paired["lead_y"])
    assert set(paired["deal"]).isdisjoint(fault.deal for fault in holed.faults)
