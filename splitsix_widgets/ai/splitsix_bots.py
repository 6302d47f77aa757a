"""The three levels of SplitSix opponent."""

import random
from collections.abc import Sequence
from typing import Protocol

from ..engine.cards import Card, Cards, Seed, seed_number, seed_text
from ..engine.errors import IllegalMoveError
from ..engine.ranking import best_hand
from ..engine.words import look_up
from ..games.splits import SplitLike, all_splits
from ..games.splitsix import why_no_pick
from ..games.splitsix_view import SplitSixView
from . import rollouts

Pairs = Sequence[tuple[Card, Card]]


class Player(Protocol):
    """Anything that can sit at a SplitSix table."""

    def split(self, view: SplitSixView) -> SplitLike: ...

    def choose(self, view: SplitSixView) -> str: ...


class Bot:
    """A move depends on the seed and the view alone, so a bot can serve many games at once."""

    name: str

    def __init__(self, seed: Seed = None) -> None:
        self._seed = seed_text(seed)

    def split(self, view: SplitSixView) -> tuple[Cards, ...]:
        """Three hands of two cards."""
        return tuple(map(Cards, self._split(view, self._dice(view))))

    def choose(self, view: SplitSixView) -> str:
        """The label of the hand to play on this board."""
        if view.phase != "pick":
            raise IllegalMoveError(why_no_pick(view))
        if len(view.remaining) == 1:
            return view.remaining[0]
        return self._choose(view, self._dice(view))

    def _dice(self, view: SplitSixView) -> random.Random:
        return random.Random(seed_number(self._seed, ("bot", view.cards, view.board)))

    def _split(self, view: SplitSixView, dice: random.Random) -> Pairs:
        raise NotImplementedError

    def _choose(self, view: SplitSixView, dice: random.Random) -> str:
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"<{self.name} SplitSix bot>"


class Easy(Bot):
    """Plays at random."""

    name = "easy"

    def _split(self, view: SplitSixView, dice: random.Random) -> Pairs:
        return dice.choice(all_splits(view.cards))

    def _choose(self, view: SplitSixView, dice: random.Random) -> str:
        return dice.choice(view.remaining)


class Medium(Bot):
    """Pairs its cards in rank order, and plays whichever hand is best on this board."""

    name = "medium"

    def _split(self, view: SplitSixView, dice: random.Random) -> Pairs:
        ordered = sorted(view.cards, reverse=True)
        return list(zip(ordered[::2], ordered[1::2], strict=True))

    def _choose(self, view: SplitSixView, dice: random.Random) -> str:
        return max(view.remaining, key=lambda label: best_hand(view.board + view.hands[label]))


class Hard(Bot):
    """Plays each option out on many deals, and takes the one that earns most."""

    name = "hard"

    def _split(self, view: SplitSixView, dice: random.Random) -> Pairs:
        return all_splits(view.cards)[rollouts.split_values(view, dice.getrandbits(64)).argmax()]

    def _choose(self, view: SplitSixView, dice: random.Random) -> str:
        return view.remaining[rollouts.pick_values(view, dice.getrandbits(64)).argmax()]


LEVELS = {bot.name: bot for bot in (Easy, Medium, Hard)}


def splitsix_bot(level: str = "medium", seed: Seed = None) -> Bot:
    """A computer player: "easy", "medium" or "hard"."""
    return look_up(level, LEVELS, "level")(seed)
