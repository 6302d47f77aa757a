"""The rules of the games, from the manual's own page."""

import mistune

from ..bundled import bundled
from ..engine import notation, pictures
from ..engine.errors import CardError
from .assets import assets
from .base import Screen, Widget


class _WithCards(mistune.HTMLRenderer):
    def codespan(self, text: str) -> str:
        """Code that spells cards is drawn as cards."""
        try:
            return pictures.card_row(notation.cards(text), height=48)
        except CardError:
            return super().codespan(text)


class RulesPage(Widget):
    _esm, _css = assets("rules_page")

    def __init__(self) -> None:
        super().__init__()
        self._refresh()

    def _picture(self) -> str:
        render = mistune.create_markdown(renderer=_WithCards(), plugins=["table"])
        return str(render(bundled("docs/rules.md").read_text(encoding="utf-8")))

    def _draw(self) -> Screen:
        return {"html": self._picture()}
