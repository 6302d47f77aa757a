"""The menu from which a widget's rule set is chosen on the page."""

from collections.abc import Callable
from typing import TypedDict

from ...engine.rules import CUSTOM, NAMED_RULES, Rules, RulesLike, named_or_custom
from ...engine.words import look_up
from ...games.splitsix.game import playable_rules
from ..core.widget import intent

OWN_DESIGN = "your design"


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

    def offer_design(self, design: Rules) -> None:
        """Offer it apart from "custom", since a game's rules mustn't follow the design."""
        self.choices[OWN_DESIGN] = named_or_custom(design)
        self._after_offer()

    @intent
    def _on_rules(self, name: str) -> None:
        self._choose(look_up(name, self.choices, "rule set"))

    def screen(self, in_use: Rules) -> RulesMenuScreen:
        choices = self.choices | {in_use.name: in_use}
        design = choices.pop(OWN_DESIGN, None)
        new_design = [OWN_DESIGN] if design and design not in choices.values() else []
        return RulesMenuScreen(name=in_use.name, choices=[*choices, *new_design])


class NextGameRules(RulesMenu):
    """The menu of a widget that only has to remember the rules for its next game of SplitSix."""

    def __init__(self, rules: RulesLike, refresh: Callable[[], None]) -> None:
        super().__init__(self.choose, refresh)
        self.choose(rules)

    def choose(self, rules: RulesLike) -> None:
        self.rules = playable_rules(rules)
        self.offer(self.rules)
