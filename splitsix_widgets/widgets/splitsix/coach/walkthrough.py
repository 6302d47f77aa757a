"""Stepping through a finished game with all cards up."""

from dataclasses import replace

from ....ai.splitsix.review import Decision, review
from ....engine.errors import PokerError
from ....games.splitsix.game import SplitSix
from ....games.splitsix.scoring import ROUNDS
from ...core.widget import Screen, codes, intent
from ..split.arrangement import Arrangement, Arranging
from ..table_screen import table_screen
from .advice_screen import advice_screen
from .challenge import Challenge


class Walkthrough:
    """Step 0 is the split, and the others are the rounds."""

    def __init__(self, game: SplitSix, seat: int, opponent: str) -> None:
        self.review = review(game, seat)
        self._final, self._opponent = game.view(seat), opponent
        self.step = 0
        self.retry: Challenge | None = None

    def go_to(self, step: int) -> None:
        if step not in range(ROUNDS + 1):
            raise PokerError("A game has a split and three rounds.")
        self.step, self.retry = step, None

    def try_again(self) -> None:
        if self.step == ROUNDS:
            raise PokerError("The last round was forced, so there is nothing to try.")
        self.retry = Challenge(self.review.decisions[self.step].advice)

    def _table(self) -> Screen:
        view = replace(self._final, rounds=self._final.rounds[: self.step])
        screen = table_screen(view, self.step > 0, self._opponent)
        for finished in self._final.rounds[self.step :]:
            screen["theirs"][screen["theirs"].index(None)] = {
                "cards": codes(finished.theirs),
                "waiting": True,
            }
        if not self.step:
            screen |= {
                "headline": "The splits",
                "detail": "Neither of you could see the other's cards.",
            }
        return screen | {"phase": "review"}

    def screen(self) -> Screen:
        found, graded = self.review, self.step < ROUNDS
        decision = found.decisions[self.step] if graded else None
        advice = decision and advice_screen(decision.advice, decision.chosen)
        return {
            "step": self.step,
            "retrying": bool(self.retry),
            "table": self.retry.screen() if self.retry else self._table() | {"advice": advice},
            "steps": [
                *map(_step, found.decisions, found.opponent_decisions),
                {"title": f"Round {ROUNDS}"},
            ],
            "parts": {
                "luck": found.luck,
                "mine": 0 - found.loss,
                "theirs": found.opponent_loss,
                "result": found.result,
            },
        }


def _step(mine: Decision, theirs: Decision) -> Screen:
    def verdict(decision: Decision) -> Screen:
        return {"grade": decision.grade, "loss": decision.loss, "margin": decision.margin}

    return {"title": mine.title, "mine": verdict(mine), "theirs": verdict(theirs)}


class Reviewing(Arranging):
    """The intents of a widget that can show a `Walkthrough`."""

    _walkthrough: Walkthrough | None = None

    def _open_walkthrough(self) -> Walkthrough:
        if not self._walkthrough:
            raise PokerError("No game is being reviewed.")
        return self._walkthrough

    def _retry(self) -> Challenge:
        retry = self._open_walkthrough().retry
        if not retry:
            raise PokerError("Choose “Try again” first.")
        return retry

    @intent
    def _on_step(self, step: int) -> None:
        self._open_walkthrough().go_to(step)

    @intent
    def _on_retry(self) -> None:
        self._open_walkthrough().try_again()

    def _open_arrangement(self) -> Arrangement:
        return self._retry().open_arrangement()

    def _confirm(self) -> None:
        """For a widget with a game of its own, when no review is open."""
        self._retry()

    def _play(self, label: str) -> None:
        """Likewise."""
        self._retry()

    @intent
    def _on_confirm(self) -> None:
        if self._walkthrough:
            self._retry().confirm()
        else:
            self._confirm()

    @intent
    def _on_play(self, label: str) -> None:
        if self._walkthrough:
            self._retry().play(label)
        else:
            self._play(label)
