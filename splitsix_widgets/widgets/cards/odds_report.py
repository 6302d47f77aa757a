"""What the odds calculator shows about a matchup."""

import numpy as np

from ...engine.errors import PokerError
from ...engine.odds.equity import Odds, closing_in, odds_of
from ...engine.odds.matchup import Matchup, read_matchup
from ...engine.odds.next_cards import odds_by_next_card
from ...engine.odds.outs import has_outs, lead_changes
from ...engine.rules import Rules
from ..core.widget import Screen, codes

# Several rule sets are worked out on each keystroke, so each gets less time than `equity` allows.
PATIENCE_SECONDS = 0.08
# These two are for each of the fifty or so cards that can come next.
NEXT_CARD_SECONDS = 0.004
NEXT_CARD_SAMPLES = 5_000


def _samples(matchup: Matchup) -> int:
    return 100_000 if matchup.players <= 3 else 20_000


def live_odds(matchup: Matchup, seed: str) -> Odds:
    return odds_of(matchup, PATIENCE_SECONDS, _samples(matchup), seed)


def report(matchup: Matchup, odds: Odds, seed: str) -> Screen:
    sizes = np.count_nonzero(matchup.weights, axis=(1, 2)).tolist()
    columns = zip(odds.shares, odds.wins, odds.ties, sizes, strict=True)
    ranges_drawing = len(matchup.board) in (3, 4) and not all(matchup.known)
    return {
        "players": [{"share": s, "win": w, "tie": t, "hands": n} for s, w, t, n in columns],
        "exact": odds.exact,
        "accuracy": odds.accuracy,
        "outs": _outs(matchup, odds) if has_outs(matchup) else None,
        "nextCards": _next_cards(matchup, odds, seed) if ranges_drawing else None,
    }


def _outs(matchup: Matchup, odds: Odds) -> Screen:
    now, changes = lead_changes(matchup)
    return {
        "unseen": len(matchup.unseen()),
        "players": [
            {
                "leads": now == (player,),
                "tied": player in now and len(now) > 1,
                "ahead": codes(card for card in cards if len(changes[card]) == 1),
                "level": codes(card for card in cards if len(changes[card]) > 1),
            }
            for player, cards in enumerate(odds.outs)
        ],
    }


def _next_cards(matchup: Matchup, odds: Odds, seed: str) -> Screen:
    """A range has no one hand to overtake, so each card is judged by the shares that it leaves."""
    after = odds_by_next_card(matchup, NEXT_CARD_SECONDS, NEXT_CARD_SAMPLES, seed)
    margin = max((later.margin for later in after.values()), default=0.0)
    return {
        "cards": [{"card": str(card), "shares": later.shares} for card, later in after.items()],
        "margin": margin,
        # A smaller change is too slight to matter, or may be only the sampling.
        "slight": max(0.01, margin + odds.margin),
    }


def under(
    rules: Rules, hands: list[str], board: str, dead: str, seed: str, known: Odds | None
) -> Screen:
    """The same boxes under these rules. `known` is the answer, if it has been found already."""
    try:
        odds = known or live_odds(read_matchup(hands, board, dead, rules), seed)
    except PokerError as error:
        return {"name": rules.name, "problem": str(error)}
    return {"name": rules.name, "shares": odds.shares, "margin": odds.margin}


def simulation(matchup: Matchup, seed: str) -> Screen:
    checkpoints = np.geomspace(10, _samples(matchup), 49).round().astype(int).tolist()
    return {"seed": seed, "points": closing_in(matchup, checkpoints, seed)}
