"""Splitting six cards, on its own."""

from typing import TypedDict

import traitlets

from ....engine import notation
from ....engine.cards import Cards, Seed, shuffled
from ....engine.errors import CardError, IllegalMoveError
from ....engine.notation import CardsLike
from ....engine.rules import STANDARD
from ....games.splitsix.splits import Split
from ....render import pictures
from ...core.assets import assets
from ...core.widget import Converted, Widget, intent, result_trait
from .arrangement import Arrangement, ArrangementControls, ArrangementScreen


class SplitterScreen(TypedDict):
    split: ArrangementScreen
    confirmed: bool
    mayRedeal: bool


def _six_cards(cards: CardsLike) -> Cards:
    six = notation.cards(cards)
    if len(six) != 6:
        raise CardError(f"A split needs six cards, not {len(six)}.")
    return six


class Splitter(Widget):
    """Drag, tap or key six cards into hands A, B and C.

    `hands` maps the labels to cards once the split is confirmed, and is empty before.
    Setting `cards` starts again.
    """

    _esm, _css = assets(__file__)

    cards = Converted(_six_cards, STANDARD.deck[:6])
    hands = result_trait(Split())

    def __init__(self, cards: CardsLike | None = None, *, seed: Seed = None) -> None:
        super().__init__()
        self._may_redeal = cards is None
        self.cards = shuffled(STANDARD.deck, seed)[:6] if cards is None else cards
        self._start()

    @traitlets.observe("cards")
    def _start(self, _change: object = None) -> None:
        self._arrangement = Arrangement(self.cards)
        self.set_trait("hands", Split())
        self._refresh()

    def _parts(self) -> tuple[object, ...]:
        return (ArrangementControls(self._open_arrangement),)

    def _open_arrangement(self) -> Arrangement:
        if self.hands:
            raise IllegalMoveError("This split is confirmed. Choose “Split again” to change it.")
        return self._arrangement

    @intent
    def _on_confirm(self) -> None:
        self.set_trait("hands", self._arrangement.finished())

    @intent
    def _on_again(self) -> None:
        self._start()

    @intent
    def _on_redeal(self) -> None:
        if not self._may_redeal:
            raise IllegalMoveError("These six cards were chosen for this splitter.")
        self.cards = shuffled(STANDARD.deck)[:6]

    def _draw(self) -> SplitterScreen:
        return {
            "split": self._arrangement.screen(),
            "confirmed": bool(self.hands),
            "mayRedeal": self._may_redeal,
        }

    def _picture(self) -> str:
        return pictures.stack(
            pictures.strong("Your split" if self.hands else "Six cards to split into A, B and C"),
            pictures.Html((self.hands or self.cards)._repr_html_()),
        )
