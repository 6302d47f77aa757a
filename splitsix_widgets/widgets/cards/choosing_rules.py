"""A widget whose rule set can be set from Python or chosen on the page."""

from typing import Any

import traitlets

from ...engine.rule_links import read_rules_link
from ...engine.rules import CUSTOM, NAMED_RULES, Rules, as_rules, named_or_custom
from ...engine.words import look_up
from ..core.widget import Converted, Screen, Widget, intent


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

    def _change_choices(self) -> None:
        self._refresh()

    def _choose_rules(self, rules: Rules) -> None:
        """Switch to rules that were chosen on the page."""
        self.rules = rules

    def follow_link(self, detail: str) -> None:
        self._choose_rules(read_rules_link(detail))

    def follow_design(self, rules: Rules) -> None:
        """Offer these rules as "custom", and switch to them if the last custom ones are in use."""
        rules = named_or_custom(rules)
        if rules.name != CUSTOM or rules == self._choices.get(CUSTOM):
            return
        self._choices[CUSTOM] = rules
        if self.rules.name == CUSTOM:
            self._choose_rules(rules)
        else:
            self._change_choices()

    @intent
    def _on_rules(self, name: str) -> None:
        self._choose_rules(look_up(name, self._choices, "rule set"))

    def _rules_screen(self) -> Screen:
        return {"name": self.rules.name, "choices": list(self._choices)}
