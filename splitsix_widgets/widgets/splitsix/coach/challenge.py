"""One SplitSix decision, set as a question: a puzzle, or a mistake to try again."""

from ....ai.splitsix.coach import Advice, Option
from ....engine.errors import IllegalMoveError
from ...core.widget import Screen
from ..split.arrangement import Arrangement
from ..table_screen import settled_hands, table_screen
from .advice_screen import advice_screen


class Challenge:
    def __init__(self, advice: Advice) -> None:
        self.advice = advice
        self.answer: Option | None = None
        self._arrangement = Arrangement(advice.view.cards)

    def open_arrangement(self) -> Arrangement:
        self._expect("split")
        return self._arrangement

    def confirm(self) -> Option:
        self.answer = self.advice.on(self.open_arrangement().finished())
        return self.answer

    def play(self, label: str) -> Option:
        self._expect("pick")
        self.answer = self.advice.on(label)
        return self.answer

    def _expect(self, phase: str) -> None:
        if self.answer or self.advice.view.phase != phase:
            raise IllegalMoveError("That isn't the question now.")

    def screen(self) -> Screen:
        """The table, and the coach's numbers once there is an answer."""
        view, answer = self.advice.view, self.answer
        screen = table_screen(view, False, "Your opponent") | {"advice": None}
        if view.phase == "split":
            screen |= {"split": self._arrangement.screen(), "headline": "Find the best split"}
        if not answer:
            return screen
        verdict = {"best": "That is the best move", "good": "That is a good move"}
        cost = f"On average, your move earns {answer.loss:.2f} points less than the best one."
        return screen | {
            "phase": "answered",
            "split": None,
            "hands": settled_hands(screen, answer.move),
            "headline": verdict.get(answer.grade, "There was a better move"),
            "detail": cost if answer.costly else "",
            "advice": advice_screen(self.advice, answer),
        }
