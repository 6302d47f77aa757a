"""The dashboard: one page, whose sections are built when they are first opened."""

from collections.abc import Callable
from typing import NamedTuple, cast

import ipywidgets

from ..course.workbook import Workbook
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
from .lesson_page import Lessons
from .lobby import Lobby
from .odds_calculator import OddsCalculator
from .puzzles import Puzzles
from .ranking_comparison import RankingComparison
from .record_page import RecordPage
from .rules_page import rules_page
from .splitsix_table import SplitSixTable
from .tutorial import Tutorial


class Section(NamedTuple):
    group: str
    title: str
    build: Callable[[Keeper], Widget | Lessons]
    kept: bool = False  # whether the keeper saves it


SHORTEST_KEY = 32
DESIGNED = "designed"
_TAKE_RULES = ("compare", "deal", "odds")


def _designer() -> DeckDesigner:
    designer = DeckDesigner()
    designer._links = {SECTIONS[name].title: f"#{name}/{DESIGNED}" for name in _TAKE_RULES}
    designer._refresh()
    return designer


def _lessons(keeper: Keeper) -> Lessons:
    return Lessons(Workbook(keeper.record, lambda: True))


SECTIONS: dict[str, Section] = {
    "play": Section("Play", "Computer", lambda _: SplitSixTable(), kept=True),
    "friend": Section("Play", "Friend", lambda _: Lobby(), kept=True),
    "holdem": Section("Play", "Hold'em", lambda _: HoldemTable(), kept=True),
    "record": Section("Play", "Your record", RecordPage),
    "lessons": Section("Learn", "Lessons", _lessons),
    "tutorial": Section("Learn", "Tutorial", lambda _: Tutorial()),
    "puzzles": Section("Learn", "Puzzles", lambda _: Puzzles()),
    "rules": Section("Learn", "Rules", lambda _: rules_page()),
    "compare": Section("Explore", "Compare", lambda _: RankingComparison()),
    "deal": Section("Explore", "Deal", lambda _: BoardDealer()),
    "odds": Section("Explore", "Odds", lambda _: OddsCalculator()),
    "design": Section("Explore", "Design", lambda _: _designer()),
    "arena": Section("Explore", "Arena", lambda _: Arena()),
    "replay": Section("Explore", "Replay", lambda _: HandReplay()),
}


class Navigation(Widget):
    """The bar at the top. It follows the address: `#compare`, or `#play/MONDAY` for a deal code."""

    _esm, _css = assets("dashboard")

    def __init__(self, stage: ipywidgets.Box) -> None:
        super().__init__()
        self._stage = stage
        self._built: dict[str, Widget | Lessons] = {}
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
            self._built[self._current] = SECTIONS[self._current].build(self._keeper)
            self._keep(self._current)
        elif self._current == "record":
            self._built["record"]._refresh()
        for key, section in self._built.items():
            section.layout.display = None if key == self._current else "none"
        self._stage.children = tuple(self._built.values())
        opened = self._built[self._current]
        if detail == DESIGNED and self._current in _TAKE_RULES and "design" in self._built:
            opened.rules = self._built["design"].rules
        elif detail or isinstance(opened, Lessons):
            opened._follow_link(detail)

    def _draw(self) -> Screen:
        return {
            "sections": [
                {"name": name, "group": s.group, "title": s.title} for name, s in SECTIONS.items()
            ],
            "current": self._current,
            "address": self._address if self._met else None,
            "notSaved": self._keeper.problem,
        }

    def _picture(self) -> str:
        return "The SplitSix dashboard"


def dashboard() -> ipywidgets.Box:
    stage = ipywidgets.VBox().add_class("sx-stage")
    return ipywidgets.VBox([Navigation(stage), stage]).add_class("sx-dashboard")
