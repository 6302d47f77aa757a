"""The three levels against one another, with the margins shrinking as the deals come in."""

from itertools import combinations

from ...ai.arena.duel import Fault, play_deals, summarise
from ...ai.splitsix.bots import LEVELS, Player
from ...ai.warm_up import warm_everything
from ...engine.cards import seed_text
from ..core.assets import assets
from ..core.widget import Screen, Widget, intent

DEALS_A_TICK = 2
MOST_DEALS = 1000


class Arena(Widget):
    _esm, _css = assets(__file__)

    def __init__(self) -> None:
        super().__init__()
        warm_everything()
        self._on_reset()
        self._refresh()

    @intent
    def _on_reset(self) -> None:
        self._seed, self._deals = seed_text(None), 0
        self._leads: dict[tuple[str, str], list[float | Fault]] = {
            (better, worse): [] for worse, better in combinations(LEVELS, 2)
        }

    @intent
    def _on_tick(self) -> None:
        """A little more work. The browser asks again while it wants more, so it can always stop."""
        if self._deals >= MOST_DEALS:
            return
        deals = [f"{self._seed}/{self._deals + number}" for number in range(DEALS_A_TICK)]
        for names, leads in self._leads.items():
            players: list[Player] = [LEVELS[name](self._seed) for name in names]
            leads += play_deals(players, list(names), deals, "standard")
        self._deals += DEALS_A_TICK

    def _draw(self) -> Screen:
        duels = (summarise(list(names), leads) for names, leads in self._leads.items())
        return {
            "deals": self._deals,
            "most": MOST_DEALS,
            "duels": [
                {"names": duel.names}
                | ({"lead": duel.lead, "margin": duel.margin} if self._deals else {})
                for duel in duels
            ],
        }

    def _picture(self) -> str:
        return "The computer's three levels in a round-robin"
