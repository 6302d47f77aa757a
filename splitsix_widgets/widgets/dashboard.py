"""The dashboard: one page, whose sections are built when they are first opened."""

from collections.abc import Callable
from typing import NamedTuple

import ipywidgets

from ..engine.words import look_up
from .arena import Arena
from .assets import assets
from .base import Screen, Widget, intent
from .board_dealer import BoardDealer
from .deck_designer import DeckDesigner
from .hand_replay import HandReplay
from .holdem_table import HoldemTable
from .odds_calculator import OddsCalculator
from .puzzles import Puzzles
from .ranking_comparison import RankingComparison
from .rules_page import RulesPage
from .splitsix_table import SplitSixTable
from .tutorial import Tutorial


class Section(NamedTuple):
    title: str
    build: Callable[[], Widget]


DESIGNED = "designed"
_TAKE_RULES = ("compare", "deal", "odds")


def _designer() -> DeckDesigner:
    designer = DeckDesigner()
    designer._links = {SECTIONS[name].title: f"#{name}/{DESIGNED}" for name in _TAKE_RULES}
    designer._refresh()
    return designer


SECTIONS: dict[str, Section] = {
    "play": Section("Play", SplitSixTable),
    "tutorial": Section("Tutorial", Tutorial),
    "puzzles": Section("Puzzles", Puzzles),
    "holdem": Section("Hold'em", HoldemTable),
    "replay": Section("Replay", HandReplay),
    "compare": Section("Compare", RankingComparison),
    "deal": Section("Deal", BoardDealer),
    "odds": Section("Odds", OddsCalculator),
    "design": Section("Design", _designer),
    "arena": Section("Arena", Arena),
    "rules": Section("Rules", RulesPage),
}


class Navigation(Widget):
    """The bar at the top. It follows the address: `#compare`, or `#play/MONDAY` for a deal code."""

    _esm, _css = assets("dashboard")

    def __init__(self, stage: ipywidgets.Box) -> None:
        super().__init__()
        self._stage = stage
        self._built: dict[str, Widget] = {}
        self._address = ""
        self._on_open("")
        self._refresh()

    @intent
    def _on_open(self, address: str) -> None:
        self._address = address
        name, _, detail = address.partition("/")
        self._current = look_up(name or "play", {key: key for key in SECTIONS}, "section")
        if self._current not in self._built:
            self._built[self._current] = SECTIONS[self._current].build()
        for key, section in self._built.items():
            section.layout.display = None if key == self._current else "none"
        self._stage.children = tuple(self._built.values())
        opened = self._built[self._current]
        if detail == DESIGNED and self._current in _TAKE_RULES and "design" in self._built:
            opened.rules = self._built["design"].rules
        elif detail:
            opened._follow_link(detail)

    def _draw(self) -> Screen:
        return {
            "sections": [{"name": name, "title": s.title} for name, s in SECTIONS.items()],
            "current": self._current,
            "address": self._address,
        }

    def _picture(self) -> str:
        return "The SplitSix dashboard"


def dashboard() -> ipywidgets.Box:
    stage = ipywidgets.VBox().add_class("sx-stage")
    return ipywidgets.VBox([Navigation(stage), stage]).add_class("sx-dashboard")
