"""The house rules that a hold'em table states before the deal."""

from dataclasses import dataclass, replace
from typing import TypedDict

from ...ai.holdem.bots import HOLDEM_LEVELS, holdem_bot
from ...engine.errors import RulesError
from ...engine.odds.matchup import MAX_PLAYERS
from ...engine.rules import SHORT_DECK, SHORT_DECK_TRIPS, SIX_SUIT, Rules, as_rules
from ...engine.words import look_up, whole_number
from ...games.holdem.match import HEADS_UP, SHORT_DECK_STRUCTURES, Match, Structure
from .table_screen import YOU


class SetupScreen(TypedDict):
    preset: str
    presets: dict[str, str]  # each one's name and title
    rules: str
    orders: list[str]  # the rule sets to choose from, if there is a choice
    players: int
    mostPlayers: int
    stakes: str
    kinds: list[str]  # the stakes to choose from, if there is a choice
    level: str
    levels: list[str]
    summary: str


@dataclass(frozen=True)
class Setup:
    preset: str
    rules: Rules
    players: int
    stakes: str
    level: str = "medium"

    @property
    def structure(self) -> Structure:
        return SHORT_DECK_STRUCTURES.get(self.stakes, HEADS_UP)

    def changed(self, name: str, value: object) -> "Setup":
        if name == "preset":
            return replace(look_up(value, PRESETS, "game"), level=self.level)
        if name == "level":
            return replace(self, level=holdem_bot(str(value)).name)
        if name == "stakes":
            return replace(
                self, stakes=look_up(value, {n: n for n in SHORT_DECK_STRUCTURES}, "kind of stakes")
            )
        if name == "rules":
            rules = as_rules(value)
            if _seats(rules) < 2:
                raise RulesError(
                    f"Hold'em needs 12 cards or more; this deck has {len(rules.deck)}."
                )
            return replace(self, rules=rules, players=min(self.players, _seats(rules)))
        return replace(self, players=whole_number(value, "players", 2, _seats(self.rules)))

    def match(self, seed: str) -> Match:
        others = ["Computer"] if self.players == 2 else [f"Bot {n}" for n in range(1, self.players)]
        return Match([YOU, *others], self.rules, self.structure, seed)

    def screen(self) -> SetupScreen:
        chips = f"{self.structure.stack:,}"
        orders = [SHORT_DECK.name, SHORT_DECK_TRIPS.name]
        return {
            "preset": self.preset,
            "presets": TITLES,
            "rules": self.rules.name,
            "orders": orders if self.rules.name in orders else [],
            "players": self.players,
            "mostPlayers": _seats(self.rules),
            "stakes": self.stakes,
            "kinds": list(SHORT_DECK_STRUCTURES) if self.preset == "short-deck" else [],
            "level": self.level,
            "levels": list(HOLDEM_LEVELS),
            "summary": f"{self.rules.summary}. {chips} practice chips each. {self.structure}.",
        }


def _seats(rules: Rules) -> int:
    return min(MAX_PLAYERS, (len(rules.deck) - 8) // 2)


PRESETS = {
    "six-suit": Setup("six-suit", SIX_SUIT, 2, "heads-up"),
    "short-deck": Setup("short-deck", SHORT_DECK, 6, "button ante"),
}
TITLES = {"six-suit": "Six-suit heads-up", "short-deck": "Short deck"}
