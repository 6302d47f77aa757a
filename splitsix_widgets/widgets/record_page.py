"""A learner's own record: scores, finished games, and results beside luck-adjusted ones."""

from ..ai.warm_up import warm_rollouts
from ..engine.errors import PokerError, StorageError
from .assets import assets
from .base import Screen, Widget, intent
from .keeper import Keeper
from .walkthrough import Reviewing, Walkthrough

GAMES_SHOWN = 200


class RecordPage(Reviewing, Widget):
    _esm, _css = assets("record_page")

    def __init__(self, keeper: Keeper) -> None:
        super().__init__()
        self._keeper, self._forgotten = keeper, False
        warm_rollouts()
        self._refresh()

    @intent
    def _on_open(self, game: str) -> None:
        finished = self._keeper.record().game(game)
        if not finished:
            raise PokerError("That game is not in your record.")
        self._walkthrough = Walkthrough(finished.game, finished.seat, "Your opponent")

    @intent
    def _on_close(self) -> None:
        self._walkthrough = None

    @intent
    def _on_forget(self) -> None:
        self._keeper.forget()
        self._forgotten, self._walkthrough = True, None

    def _draw(self) -> Screen:
        if self._walkthrough:
            return {"review": self._walkthrough.screen()}
        screen: Screen = {"forgotten": self._forgotten, "totals": [], "games": []}
        try:
            record = self._keeper.record()
            totals = [[*who, *numbers] for who, numbers in sorted(record.totals().items())]
            return screen | {"totals": totals, "games": record.latest(GAMES_SHOWN)}
        except StorageError as error:
            return screen | {"problem": str(error)}

    def _picture(self) -> str:
        return "Your record"
