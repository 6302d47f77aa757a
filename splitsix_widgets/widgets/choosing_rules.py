"""A widget whose rule set can be set from Python or chosen on the page."""

from typing import Any

import traitlets

from ..engine.rules import NAMED_RULES, as_rules
from ..engine.words import look_up
from .base import Converted, Screen, Widget, intent


class ChoosingRules(Widget):
    rules = Converted(as_rules, "standard")

    def __init__(self) -> None:
        super().__init__()
        self._choices = dict(NAMED_RULES)

    @traitlets.observe("rules")
    def _offer_rules(self, _change: Any) -> None:
        """An invented rule set stays on offer, so that one can switch back to it."""
        self._choices[self.rules.name] = self.rules
        self._change_deck()

    def _change_deck(self) -> None:
        raise NotImplementedError

    @intent
    def _on_rules(self, name: str) -> None:
        self.rules = look_up(name, self._choices, "rule set")

    def _rules_screen(self) -> Screen:
        return {"name": self.rules.name, "choices": list(self._choices)}
