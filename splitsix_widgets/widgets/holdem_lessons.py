"""The learning panel at the hold'em table: pot odds, outs, and equity against a stated range."""

from ..engine.cards import Card, Cards
from ..engine.errors import PokerError
from ..engine.odds.matchup import read_matchup
from ..engine.ranking import best_hand
from ..games.holdem.view import HoldemView
from .base import Screen, codes
from .odds_report import live_odds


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
        screen |= {"unseen": len(unseen), "outs": codes(c for c in unseen if _improves(view, c))}
    try:
        matchup = read_matchup(
            [view.cards, *[their_range] * len(view.opponents)], view.board, "", view.rules
        )
        odds = live_odds(matchup, "learning")
    except PokerError as error:
        return screen | {"problem": str(error)}
    return screen | {"equity": odds.shares[0], "margin": odds.margin}


def _improves(view: HoldemView, card: Card) -> bool:
    """Whether the card lifts this hand's category, other than by pairing the board for everyone."""
    order, board = view.rules.order, Cards((*view.board, card))
    before, after = (best_hand(shared + view.cards, view.rules) for shared in (view.board, board))
    if order.index(after.category) >= order.index(before.category):
        return False
    if len(board) == 5 and best_hand(board, view.rules).category == after.category:
        return False
    only_pairs_board = card.rank in {c.rank for c in view.board} - {c.rank for c in view.cards}
    return not only_pairs_board or after.category not in ("one pair", "two pair", "three of a kind")
