"""Replaying a hand of hold'em, from a file or from the table."""

import os

from ..ai.warm_up import warm_odds
from ..engine import pictures
from ..games.holdem.actions import CALL, FOLD, raise_to
from ..games.holdem.deal import Holdem
from ..games.holdem.phh_reader import MAX_BYTES, read_phh
from ..games.holdem.phh_writer import phh_text
from .assets import assets
from .base import Screen, Widget, intent, result_trait, uploaded
from .replay import Replay, Replaying


def _sample_hand() -> Holdem:
    """A straight against three of a kind, so that the house rule decides it."""
    deck = "Ah9h JdTh Kd6s  6c 9c9d8h 6d 7s 6h Kc"
    deal = Holdem([8000] * 3, rules="short-deck", ante=200, button_ante=True, deck=deck)
    deal.names = ("Player 1", "Player 2", "Player 3")
    for action in (raise_to(900), CALL, FOLD, raise_to(1500), CALL, raise_to(5400), CALL):
        deal.act(action)
    return deal


class HandReplay(Replaying, Widget):
    """Step through a `Holdem` or a PHH file. `deal` is the hand, under the rules now chosen."""

    _esm, _css = assets("hand_replay")
    _longest_text = 2 * MAX_BYTES

    deal = result_trait()

    def __init__(self, hand: Holdem | str | os.PathLike[str] | None = None) -> None:
        super().__init__()
        warm_odds()
        if not isinstance(hand, Holdem):
            hand = _sample_hand() if hand is None else read_phh(hand)
        self._load(phh_text(hand).encode())
        self._refresh()

    def _load(self, history: bytes) -> None:
        self._replay = Replay(history)
        self.set_trait("deal", self._replay.deal)

    @intent
    def _on_rules(self, name: str) -> None:
        super()._on_rules(name)
        self.set_trait("deal", self._open_replay().deal)

    @intent
    def _on_upload(self, content: str) -> None:
        self._load(uploaded(content))

    def _draw(self) -> Screen:
        return {"replay": self._open_replay().screen(), "largestFile": MAX_BYTES}

    def _picture(self) -> str:
        return pictures.stack(
            pictures.strong("A hand to replay"), pictures.Html(self.deal.view(0)._repr_html_())
        )
