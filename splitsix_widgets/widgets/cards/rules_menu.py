"""The menu from which a widget's rule set is chosen on the page."""

from collections.abc import Callable
from typing import TypedDict

from ...engine.rules import CUSTOM, NAMED_RULES, Rules, named_or_custom
from ...engine.words import look_up
from ..core.widget import intent


class RulesMenuScreen(TypedDict):
    name: str
    choices: list[str]


class RulesMenu:
    def __init__(self, choose: Callable[[Rules], None], after_offer: Callable[[], None]) -> None:
        """`choose` switches the widget's rules. `after_offer` follows a new, unused choice."""
        self.choices = dict(NAMED_RULES)
        self._choose, self._after_offer = choose, after_offer

    def offer(self, rules: Rules) -> None:
        """An invented rule set stays on offer, so that one can switch back to it."""
        self.choices[rules.name] = rules

    def follow_design(self, design: Rules, in_use: Rules) -> None:
        """Offer the design as "custom", and switch to it if the last custom rules are in use."""
        design = named_or_custom(design)
        if design.name != CUSTOM or design == self.choices.get(CUSTOM):
            return
        self.offer(design)
        if in_use.name == CUSTOM:
            self._choose(design)
        else:
            self._after_offer()

    @intent
    def _on_rules(self, name: str) -> None:
        self._choose(look_up(name, self.choices, "rule set"))

    def screen(self, in_use: Rules) -> RulesMenuScreen:
        return RulesMenuScreen(name=in_use.name, choices=list(self.choices))
