"""How long the odds will take. The figures are nanoseconds, on a desktop."""

import sys

from ...engine.odds.matchup import Matchup
from ...engine.patterns import ladder

NANOSECOND = 3e-9 if sys.platform == "emscripten" else 1e-9  # the browser is a third as fast


def counting_seconds(matchup: Matchup, with_categories: bool) -> float:
    size, players = matchup.size, matchup.players
    slow_path = with_categories or not ladder(matchup.rules).suits_only_help
    a_deal = 60 * matchup.rules.suits
    a_step = size.patterns * (20 + 5 * players)
    a_correction = 500 + size.patterns * (20 * players if slow_path else 15)
    return (
        size.deals * a_deal + size.steps * a_step + size.corrections * a_correction
    ) * NANOSECOND


def seconds_a_sample(matchup: Matchup) -> float:
    ranges = len(matchup.ranged)
    return (80 + 80 * matchup.players + 100 * ranges + 25 * ranges**2) * NANOSECOND
