"""Cards, and rows of them."""

import hashlib
import random
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Integral

from ..render import pictures
from .errors import CardError, PokerError, quoted
from .symbols import RANK_LETTERS, RANK_NAMES, SUIT_NAMES

Seed = int | str | None


@dataclass(frozen=True, order=True, slots=True)
class Card:
    """A rank from 2 to 14 (the ace) and a suit letter."""

    rank: int
    suit: str

    def __post_init__(self) -> None:
        if self.rank not in RANK_NAMES or self.suit not in SUIT_NAMES:
            raise CardError(
                f"No card has rank {quoted(self.rank)} and suit {quoted(self.suit)}: "
                "ranks are 2 to 14, and suits are c, d, h, s, r and v."
            )

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    def __repr__(self) -> str:
        return RANK_LETTERS[self.rank] + self.suit

    def _repr_html_(self) -> str:
        return pictures.card_row([self])


class Cards(tuple[Card, ...]):
    """A tuple of cards that draws itself."""

    __slots__ = ()

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def _repr_html_(self) -> str:
        rows = (self[start : start + 13] for start in range(0, len(self), 13))
        return pictures.stack(*map(pictures.card_row, rows))


def seed_text(seed: Seed) -> str:
    """A seed in the one form that every generator here starts from; None picks a fresh one."""
    if seed is None:
        return f"{random.SystemRandom().getrandbits(256):x}"
    if not isinstance(seed, Integral | str):
        raise PokerError(f"A seed is a whole number or text, not {quoted(seed)}.")
    return str(seed)


def seed_number(seed: Seed, purpose: object) -> int:
    """A 64-bit seed for one purpose, unrelated to the same seed's other uses."""
    digest = hashlib.sha256(f"{seed_text(seed)}:{purpose}".encode(errors="replace")).digest()
    return int.from_bytes(digest[:8])


def shuffled(deck: Iterable[Card], seed: Seed = None) -> Cards:
    """The deck in random order.

    Sorting by a hash, unlike `random.shuffle`, is sure to give a seed the same deal on every
    machine and Python version. Deal codes that teachers have written down rely on that.
    """
    text = seed_text(seed)
    return Cards(sorted(deck, key=lambda card: seed_number(text, card)))
