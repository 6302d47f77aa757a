"""The dashboard: one page, whose sections are built when they are first opened."""

from collections.abc import Callable
from typing import NamedTuple

import ipywidgets

from ..engine.words import look_up
from .assets import assets
from .base import Screen, Widget, intent
from .board_dealer import BoardDealer
from .ranking_comparison import RankingComparison
from .rules_page import RulesPage
from .splitsix_table import SplitSixTable
from .tutorial import Tutorial


class Section(NamedTuple):
    title: str
    build: Callable[[], Widget]


SECTIONS = {
    "play": Section("Play", SplitSixTable),
    "tutorial": Section("Tutorial", Tutorial),
    "compare": Section("Compare", RankingComparison),
    "deal": Section("Deal", BoardDealer),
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
        if detail:
            self._built[self._current]._follow_link(detail)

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
