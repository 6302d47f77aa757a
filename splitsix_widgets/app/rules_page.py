"""The rules of the games, from the manual's own page."""

from ..bundled import bundled
from ..engine import notation
from ..engine.errors import CardError
from ..render import pictures
from ..render.markdown import Renderer
from ..widgets.course.prose import Prose


class _WithCards(Renderer):
    def codespan(self, text: str) -> str:
        """Code that spells cards is drawn as cards."""
        try:
            return pictures.card_row(notation.cards(text), height=48)
        except CardError:
            return super().codespan(text)


def rules_html() -> str:
    return _WithCards().html_of(bundled("docs/rules.md").read_text(encoding="utf-8"))


def rules_page() -> Prose:
    return Prose(rules_html(), framed=True)
