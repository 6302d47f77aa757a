"""A hold'em match as the learner sees it: the table, the choices and the ranking."""

from ...engine.cards import Cards
from ...engine.ranking import best_hand
from ...games.holdem.match import Match
from ...games.holdem.view import HoldemView
from ..cards.table_ladder import ladder_screen
from ..core.widget import Screen
from .table_screen import YOU, holdem_screen

LEARNER = 0
POT_FRACTIONS = {"⅓ pot": 1 / 3, "½ pot": 1 / 2, "¾ pot": 3 / 4, "Pot": 1}


def ending(match: Match) -> str:
    """How the match has ended for the learner, or nothing while it goes on."""
    if match.deal.over and not match.stacks[LEARNER]:
        return "You are out of chips."
    return "You have all the chips." if match.over else ""


def match_screen(match: Match, view: HoldemView, in_blinds: bool) -> Screen:
    faces = [view.cards if seat == view.seat else Cards() for seat in range(len(view.stacks))]
    table = holdem_screen(view, match.deal.names, match.deal.starting_stacks, faces)
    has_hand = view.board and not view.folded[view.seat]
    made = {YOU: best_hand(view.board + view.cards, view.rules)} if has_hand else {}
    return {
        "table": table | {"me": view.seat, "turn": view.turn, "inBlinds": in_blinds},
        "ladder": ladder_screen(view.rules, made),
        "hand": match.hand_number,
        "stakes": str(match.stakes),
        "rise": match.hands_until_rise,
        "toCall": view.to_call,
        "raise": view.raise_range
        and {
            "verb": "Raise to" if max(view.bets) else "Bet",
            "range": view.raise_range,
            "fractions": {name: view.pot_raise(share) for name, share in POT_FRACTIONS.items()},
        },
        "ending": ending(match),
    }
