"""Recorded hands from real games. Collected only when SPLITSIX_REAL_HANDS names their folder."""

import os
import tomllib
from pathlib import Path

import splitsix_widgets as sx

REAL_HANDS = Path(os.environ["SPLITSIX_REAL_HANDS"])


def test_every_real_hand_replays_to_its_stacks():
    known = {
        "televised": [572_100, 1_997_500, 1_109_500],
        "short_deck": [489_000, 226_000, 684_000, 400_000, 0, 198_000],
    }
    paths, halves = sorted(REAL_HANDS.rglob("*.phh")), 0
    for path in paths:
        recorded = tomllib.loads(path.read_text(encoding="utf-8")).get("finishing_stacks")
        expected = list(recorded or known[path.parent.name])
        if split := [seat for seat, chips in enumerate(expected) if chips % 1]:
            halves += 1
            expected[split[0]] += 0.5
            expected[split[1]] -= 0.5
        deal = sx.read_phh(path)
        assert (deal.over, list(deal.stacks)) == (True, expected), path
    assert (len(paths), halves) == (2013, 8)


def test_the_other_house_rule_flips_a_real_pot():
    flipped = sx.read_phh(next(REAL_HANDS.glob("short_deck/*.phh")), rules="short-deck-trips")
    assert flipped.stacks == (489_000, 226_000, 61_000, 400_000, 623_000, 198_000)
