"""Tasks in which a class makes its own data: each learner adds an estimate, or a vote."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from ..ai.splitsix.coach import Advice, Option, advise
from ..engine import notation
from ..engine.cards import Cards, Seed, seed_text
from ..engine.rules import STANDARD
from ..games.splitsix.game import SplitSix
from ..games.splitsix.splits import all_splits
from .tasks import Pooled, Verdict


def advice_on_splitting(cards: str) -> Advice:
    six = notation.cards(cards)
    rest = [card for card in STANDARD.deck if card not in six]
    return advise(SplitSix(deck=[six, rest]).view(0))


@dataclass(frozen=True, kw_only=True)
class Estimate(Pooled):
    """One press runs so many trials of something whose chance is known exactly.

    The answer is stored as "46 of 100".
    """

    kind = "estimate"

    action: str  # the button's label
    trials: int
    trial_name: str  # in the plural: "boards"
    hit_name: str  # in the plural: "wins"
    count_hits: Callable[[int, str], int]  # from the number of trials, and a seed
    chance: Callable[[], float]

    @cached_property
    def exact(self) -> float:
        return self.chance()

    def run(self, seed: Seed = None) -> str:
        """An answer, from fresh randomness unless there is a seed."""
        return self.answer_for(self.count_hits(self.trials, seed_text(seed)))

    def answer_for(self, hits: int) -> str:
        return f"{hits} of {self.trials}"

    def hits_in(self, answer: object) -> int | None:
        """None unless `run` could have written it."""
        pattern = rf"(0|[1-9][0-9]{{0,9}}) of {self.trials}"
        found = isinstance(answer, str) and re.fullmatch(pattern, answer)
        return int(found[1]) if found and int(found[1]) <= self.trials else None

    def _mark(self, typed: str) -> Verdict:
        if (hits := self.hits_in(typed)) is None:
            return Verdict("unclear", f"Press “{self.action}” to get a result.")
        counts = f"{self.hit_name.capitalize()}: {hits:,} in {self.trials:,} {self.trial_name}"
        return Verdict("noted", f"{counts}. Your estimate is {100 * hits / self.trials:.3g}%.")


@dataclass(frozen=True, kw_only=True)
class Vote(Pooled):
    """Everyone picks one of the 15 splits of the same six cards.

    The answer is stored as "As Ks, Qh Qd, 7c 2d", with the high cards first.
    """

    kind = "vote"

    cards: str
    options: tuple[str, ...] = field(init=False, default=())

    def __post_init__(self) -> None:
        object.__setattr__(self, "shows", {"Your cards": self.cards})
        object.__setattr__(self, "options", tuple(self.splits))

    @cached_property
    def splits(self) -> dict[str, tuple[Cards, ...]]:
        """The three hands of each option."""
        six = sorted(notation.cards(self.cards, STANDARD), reverse=True)
        splits = (tuple(map(Cards, split)) for split in all_splits(six))
        return {", ".join(map(str, hands)): hands for hands in splits}

    @cached_property
    def values(self) -> dict[str, Option]:
        """What the coach makes of each option, best first."""
        advice = advice_on_splitting(self.cards)
        values = {option: advice.on(hands) for option, hands in self.splits.items()}
        return dict(sorted(values.items(), key=lambda item: item[1].loss))

    def _mark(self, typed: str) -> Verdict:
        if typed not in self.splits:
            return Verdict("unclear", "Choose one of the splits.")
        return Verdict("noted", "Your vote is locked in.")
