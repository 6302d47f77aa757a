"""The dashboard: one page, whose sections are built when they are first opened."""

from collections.abc import Callable
from typing import NamedTuple, cast

import ipywidgets

from ..engine.errors import PokerError
from ..engine.words import look_up
from .arena import Arena
from .assets import assets
from .base import Screen, Widget, intent
from .board_dealer import BoardDealer
from .deck_designer import DeckDesigner
from .hand_replay import HandReplay
from .holdem_table import HoldemTable
from .keeper import Keeper, Kept
from .lobby import Lobby
from .odds_calculator import OddsCalculator
from .puzzles import Puzzles
from .ranking_comparison import RankingComparison
from .record_page import RecordPage
from .rules_page import RulesPage
from .splitsix_table import SplitSixTable
from .tutorial import Tutorial


class Section(NamedTuple):
    title: str
    build: Callable[..., Widget]
    kept: bool = False  # whether the keeper saves it


SHORTEST_KEY = 32
DESIGNED = "designed"
_TAKE_RULES = ("compare", "deal", "odds")


def _designer() -> DeckDesigner:
    designer = DeckDesigner()
    designer._links = {SECTIONS[name].title: f"#{name}/{DESIGNED}" for name in _TAKE_RULES}
    designer._refresh()
    return designer


SECTIONS: dict[str, Section] = {
    "play": Section("Play", SplitSixTable, kept=True),
    "friend": Section("Friend", Lobby, kept=True),
    "tutorial": Section("Tutorial", Tutorial),
    "puzzles": Section("Puzzles", Puzzles),
    "holdem": Section("Hold'em", HoldemTable, kept=True),
    "replay": Section("Replay", HandReplay),
    "compare": Section("Compare", RankingComparison),
    "deal": Section("Deal", BoardDealer),
    "odds": Section("Odds", OddsCalculator),
    "design": Section("Design", _designer),
    "arena": Section("Arena", Arena),
    "record": Section("Record", RecordPage),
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
        self._keeper = Keeper(on_change=self._refresh)
        self._met = False
        self._on_open("")
        self._refresh()

    @intent
    def _on_hello(self, key: str, address: str) -> None:
        """`key` is the browser's random secret, under which its games are kept."""
        if len(key) < SHORTEST_KEY:
            raise PokerError("This browser's key is too short to keep its games private.")
        if not self._met:
            self._met = True
            self._keeper.meet(key)
            for name in self._built:
                self._keep(name)
        self._on_open(address)

    def _keep(self, name: str) -> None:
        if SECTIONS[name].kept and self._keeper.knows_browser:
            self._keeper.look_after(name, cast(Kept, self._built[name]))

    @intent
    def _on_open(self, address: str) -> None:
        self._address = address
        self._keeper.catch_up()
        name, _, detail = address.partition("/")
        self._current = look_up(name or "play", {key: key for key in SECTIONS}, "section")
        if self._current not in self._built:
            arguments = [self._keeper] if self._current == "record" else []
            self._built[self._current] = SECTIONS[self._current].build(*arguments)
            self._keep(self._current)
        elif self._current == "record":
            self._built["record"]._refresh()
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
            "address": self._address if self._met else None,
            "notSaved": self._keeper.problem,
        }

    def _picture(self) -> str:
        return "The SplitSix dashboard"


def dashboard() -> ipywidgets.Box:
    stage = ipywidgets.VBox().add_class("sx-stage")
    return ipywidgets.VBox([Navigation(stage), stage]).add_class("sx-dashboard")
