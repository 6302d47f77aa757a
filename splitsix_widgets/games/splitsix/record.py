"""A game as JSON, for storage: its deck and its moves."""

from typing import TypedDict

from ...engine.cards import Cards
from ...engine.errors import PokerError
from .game import CARDS_USED, SEATS, SplitSix
from .scoring import ROUNDS
from .view import SplitSixView

RECORD_VERSION = 1


class GameRecord(TypedDict):
    """It holds every hidden card, so it must not reach a bot or a browser."""

    version: int
    mode: str
    deck: str
    splits: list[list[str]]  # by seat: hands A, B and C, or nothing before the split
    picks: list[str]  # by seat: the labels in the order played, such as "CA"


def to_record(game: SplitSix) -> GameRecord:
    views = [game.view(seat) for seat in SEATS]
    return {
        "version": RECORD_VERSION,
        "mode": game.mode,
        "deck": str(Cards(game.deck[:CARDS_USED])),
        "splits": [[str(pair) for pair in view.hands.pairs] for view in views],
        "picks": [_picks(view) for view in views],
    }


def from_record(record: GameRecord) -> SplitSix:
    """The game, played again through the rules, so that an illegal record is refused."""
    # `dict` raises a TypeError or ValueError for stored JSON that is not an object.
    if dict(record).get("version", 1) != RECORD_VERSION:
        raise PokerError("That game was saved by a newer splitsix-widgets. Upgrade this one.")
    game = SplitSix(record["mode"], deck=record["deck"])
    for seat, hands in enumerate(record["splits"]):
        if hands:
            game.split(seat, hands)
    for number in range(ROUNDS):
        for seat, picks in enumerate(record["picks"]):
            if picks[number:]:
                game.play(seat, picks[number])
    return game


def _picks(view: SplitSixView) -> str:
    return "".join(finished.label for finished in view.rounds) + (view.picked or "")
