"""Inventing a deck and its ranking, with the exact frequencies following along."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import traitlets

from ..engine import pictures
from ..engine.counting import frequencies, one_in, out_of_order
from ..engine.errors import PokerError
from ..engine.rules import (
    ALL_RANKS,
    NAMED_RULES,
    STANDARD,
    Category,
    RulesLike,
    as_category,
    as_rules,
)
from ..engine.words import whole_number
from .assets import assets
from .base import Converted, Screen, Widget, codes, intent

SIZES = (5, 7)


class DeckDesigner(Widget):
    """Choose ranks, suits, the low ace and the order. `rules` is the result, and can be set."""

    _esm, _css = assets("deck_designer")

    rules = Converted(as_rules, "standard")

    def __init__(self, rules: RulesLike = STANDARD) -> None:
        super().__init__()
        # All ten categories, so that one which a smaller deck can't make keeps its place.
        self._order = list(Category)
        self._links: dict[str, str] = {}
        self.rules = rules
        self._follow_rules()

    @traitlets.observe("rules")
    def _follow_rules(self, _change: Any = None) -> None:
        self._order = self._merged(self.rules.order)
        self._refresh()

    def _merged(self, order: Sequence[Category]) -> list[Category]:
        given = iter(order)
        return [next(given) if category in order else category for category in self._order]

    def _design(self, **changes: Any) -> None:
        rules = replace(self.rules, **({"order": self._order, "name": "custom"} | changes))
        self.rules = next((named for named in NAMED_RULES.values() if named == rules), rules)

    @intent
    def _on_ranks(self, count: int) -> None:
        self._design(ranks=ALL_RANKS[-whole_number(count, "ranks", 5, len(ALL_RANKS)) :])

    @intent
    def _on_suits(self, count: int) -> None:
        self._design(suits=count)

    @intent
    def _on_ace(self, low: bool) -> None:
        self._design(ace_low=low)

    @intent
    def _on_move(self, name: str, place: int) -> None:
        category, order = as_category(name), list(self.rules.order)
        if category not in order:
            raise PokerError(f"This deck can't make {category}.")
        order.remove(category)
        order.insert(max(place, 0), category)
        self._design(order=order)

    @intent
    def _on_sort(self, size: int) -> None:
        self._design(order=sorted(self.rules.order, key=frequencies(self.rules, size).__getitem__))

    @intent
    def _on_preset(self, name: str) -> None:
        self._order = list(Category)
        self.rules = name
        self._follow_rules()

    def _column(self, size: int) -> Screen:
        counts, pairs = frequencies(self.rules, size), out_of_order(self.rules, size)
        total = sum(counts.values())
        return {
            "size": size,
            "total": total,
            "cells": [
                {
                    "count": count,
                    "oneIn": one_in(count, total),
                    "flagged": any(category is high for high, _ in pairs),
                }
                for category, count in counts.items()
            ],
            "pairs": [[high.value, low.value] for high, low in pairs],
        }

    def _draw(self) -> Screen:
        rules = self.rules
        return {
            "name": rules.name,
            "presets": list(NAMED_RULES),
            "summary": rules.summary,
            "ranks": len(rules.ranks),
            "suits": rules.suits,
            "aceLow": rules.ace_low,
            "rankCards": codes(rules.deck[:: rules.suits]),
            "suitCards": codes(rules.deck[-rules.suits :]),
            "order": [category.value for category in rules.order],
            "columns": [self._column(size) for size in SIZES],
            "links": self._links,
        }

    def _picture(self) -> str:
        five, seven = (self._column(size)["cells"] for size in SIZES)
        rows = (
            (category, *(f"{cell['count']:,}{' ⚠' * cell['flagged']}" for cell in cells))
            for category, *cells in zip(self.rules.order, five, seven, strict=True)
        )
        return pictures.stack(
            pictures.strong(self.rules.summary),
            pictures.card_row(self.rules.deck[-self.rules.suits :], 48),
            pictures.table(rows, ["Strongest first", "Five cards", "Seven cards"]),
            "The counts are exact. ⚠ marks a category that beats a rarer one.",
        )
