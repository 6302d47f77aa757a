"""The learning panel at the hold'em table: pot odds, outs, and equity against a stated range."""

from ...engine.errors import PokerError
from ...engine.odds.matchup import read_matchup
from ...engine.odds.outs import improves
from ...games.holdem.view import HoldemView
from ..cards.odds_report import live_odds
from ..core.widget import Screen, codes


def learning_screen(view: HoldemView, their_range: str) -> Screen:
    # Chips beyond what this seat can match are not there for it to win.
    put_in = [0] * len(view.stacks)
    for event in view.log:
        if event.seat is not None:
            put_in[event.seat] += -event.chips if event.kind == "refund" else event.chips
    level = put_in[view.seat] + view.to_call
    pot = sum(min(chips, level) for chips in put_in)
    screen: Screen = {
        "range": their_range,
        "toCall": view.to_call,
        "pot": pot,
        "opponents": len(view.opponents),
    }
    if len(view.board) in (3, 4):
        unseen = [card for card in reversed(view.rules.deck) if card not in view.cards + view.board]
        screen |= {
            "unseen": len(unseen),
            "outs": codes(c for c in unseen if improves(view.cards, view.board, c, view.rules)),
        }
    try:
        matchup = read_matchup(
            [view.cards, *[their_range] * len(view.opponents)], view.board, "", view.rules
        )
        odds = live_odds(matchup, "learning")
    except PokerError as error:
        return screen | {"problem": str(error)}
    return screen | {"equity": odds.shares[0], "margin": odds.margin}
