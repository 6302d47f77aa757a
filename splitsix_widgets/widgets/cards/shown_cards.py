"""The rows of cards that go with a question."""

from collections.abc import Mapping

from ...engine import notation
from ..core.widget import codes


def shown_rows(shows: Mapping[str, str]) -> list[tuple[str, list[str]]]:
    return [(label, codes(notation.cards(cards))) for label, cards in shows.items()]
