"""The coach at the table: advice on request, and a second thought after a costly choice."""

from ....ai.splitsix.coach import advise
from ....ai.splitsix.rollouts import Move
from ....games.splitsix.view import SplitSixView
from ...core.widget import Screen
from ..table_screen import settled_hands
from .advice_screen import advice_screen


class Tutor:
    def __init__(self, on: bool) -> None:
        self.on = on
        self.start_decision()

    def start_decision(self) -> None:
        self.held: Move | None = None  # a move that waits for the learner to say "play on"
        self.advising = self.hinting = False

    def objects(self, view: SplitSixView, move: Move) -> bool:
        """Hold the move back if it is costly."""
        costly = self.on and view.is_free and advise(view).on(move).costly
        self.held = move if costly else None
        return costly

    def over(self, table: Screen, view: SplitSixView, deciding: bool) -> Screen:
        """The table's screen, with whatever the coach has to say."""
        may_ask = deciding and view.is_free
        advice = advice_screen(advise(view)) if may_ask and self.advising else None
        coach = {"on": self.on, "mayAsk": may_ask, "advice": advice, "warning": bool(self.held)}
        if self.held:
            loss = advise(view).on(self.held).loss
            table = table | {
                "headline": "Are you sure?",
                "detail": f"On average, your move earns {loss:.2f} points less than the best one.",
                "split": None,
                "hands": settled_hands(table, self.held),
            }
        elif may_ask and self.hinting:
            table = table | {"detail": advise(view).hint}
        return table | {"coach": coach}
