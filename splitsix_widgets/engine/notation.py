"""Reading cards as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import islice

from .cards import Card, Cards
from .errors import CardError, quoted
from .rules import Rules, RulesLike, as_rules
from .symbols import RANK_NAMES, RANK_OF_LETTER, SUIT_NAMES, SUITS, plural

CardsLike = str | Card | Iterable["CardsLike"]

MAX_CHARACTERS = 10_000
MAX_CARDS = 1_000

_SIGNS_BY_SUIT = {"c": "♣♧", "d": "♦♢", "h": "♥♡❤", "s": "♠♤", "r": "◎○💍", "v": "⛨🛡"}
_SIGNS = {sign: suit for suit, signs in _SIGNS_BY_SUIT.items() for sign in signs}
SUIT_SIGNS = "".join(_SIGNS)
_RANKS = (
    {letter.lower(): rank for letter, rank in RANK_OF_LETTER.items()}
    | {name: rank for rank, name in RANK_NAMES.items()}
    | {"10": 10, "deuce": 2}
)
_SUITS = (
    {spelling: suit for suit, name in SUIT_NAMES.items() for spelling in (suit, name, name[:-1])}
) | _SIGNS


def _any_of(spellings: Iterable[str]) -> str:
    return "|".join(sorted(spellings, key=len, reverse=True))


_RANK_WORD = _any_of(rank for rank in _RANKS if len(rank) > 2)
# A word stands whole: "ace" is not Ac and an e, nor is "kings" the king of spades.
_RANK = rf"(?P<rank>(?:{_RANK_WORD})(?![a-z])|(?!{_RANK_WORD})(?:10|[2-9tjqka]))"
_SUIT = rf"(?P<suit>(?:{_any_of(_SUITS)})(?![a-z])|[{SUIT_SIGNS}]|(?<! )[{SUITS}])"
_CARD_PATTERNS = (
    re.compile(rf"{_RANK}[ _-]*(?:of[ _-]*)?{_SUIT}"),
    re.compile(rf"(?P<suit>{_any_of(_SIGNS)}) ?{_RANK}"),
)
_PUNCTUATION = r"\s,;.:/|+&()\[\]{}'\"‘’“”–—、-"
_GAP = re.compile(rf"(?:[{_PUNCTUATION}]|\b(?:and|the)\b)*")
_WORD = re.compile(rf"[^{_PUNCTUATION}]+(?: of \w+)?", re.IGNORECASE)
_PICTURE_CARD = re.compile("[\U0001f0a1-\U0001f0de]")


def tidy(text: str, most: int = MAX_CHARACTERS) -> str:
    """Text without the odd spaces, widths and invisible marks that pasting brings."""
    if len(text) > most:
        raise CardError(f"That is too long to be cards: the limit is {most:,} characters.")
    if not text.isascii():
        text = _PICTURE_CARD.sub(_spell_picture_card, unicodedata.normalize("NFKC", text))
        text = "".join(c for c in text if unicodedata.category(c) not in ("Cf", "Mn"))
    return " ".join(text.split())


def _spell_picture_card(match: re.Match[str]) -> str:
    return f" {unicodedata.name(match[0], match[0]).removeprefix('PLAYING CARD ')} "


def _why_unreadable(word: str) -> str:
    lower = word.lower()
    rank, joined, suit = lower.partition(" of ")
    if not joined:
        if lower in _RANKS or lower in map(plural, RANK_NAMES):
            return "it needs a suit, as in As or 10h"
        if lower in _SUITS:
            return "it needs a rank, as in As or 10h"
        parts = re.match(r"(\d+|.)(.?)", lower)
        assert parts
        rank, suit = parts.groups()
    if rank not in _RANKS:
        return f"{quoted(rank)} is not a rank (2 to 10, J, Q, K or A)"
    return f"{quoted(suit)} is not a suit (c, d, h, s, r for rings or v for shields)"


def _read_text(typed: str) -> list[Card]:
    typed = tidy(typed)
    text, found, place = typed.lower(), [], 0
    while (gap := _GAP.match(text, place)) and (place := gap.end()) < len(text):
        match = _CARD_PATTERNS[0].match(text, place) or _CARD_PATTERNS[1].match(text, place)
        if not match:
            rest = _WORD.match(typed, place)
            word = rest[0] if rest else text[place:]
            raise CardError(f"Can't read {quoted(word)} as a card: {_why_unreadable(word)}.")
        found.append(Card(_RANKS[match["rank"]], _SUITS[match["suit"]]))
        place = match.end()
    return found


def _read(source: object, depth: int = 0) -> list[Card]:
    if isinstance(source, Card):
        return [source]
    if isinstance(source, str):
        return _read_text(source)
    if not isinstance(source, Iterable) or isinstance(source, bytes) or depth > 3:
        raise CardError(f"Can't read {quoted(source)} as cards: write them like 'As Th'.")
    found: list[Card] = []
    for count, item in enumerate(source):
        found += _read(item, depth + 1)
        if max(count, len(found)) > MAX_CARDS:
            raise CardError(f"That is too many cards: the limit is {MAX_CARDS:,}.")
    return found


def cards(source: CardsLike, rules: RulesLike | None = None) -> Cards:
    """Read cards in any common spelling. With `rules`, they must be in that deck.

    >>> cards("A♠ 10h, king of rings")
    (As, Th, Kr)
    """
    found = _read(source)
    deck_rules = None if rules is None else as_rules(rules)
    seen: set[Card] = set()
    for card in found:
        if card in seen:
            raise CardError(f"{card} (the {card.name}) is there twice; a deck has only one.")
        if deck_rules:
            deck_rules.index(card)
        seen.add(card)
    return Cards(found)


def unchecked_cards(source: CardsLike) -> Cards:
    """Cards that may repeat, as those of a fouled deck can."""
    return Cards(_read(source))


def one_card(source: CardsLike) -> Card:
    found = cards(source)
    if len(found) != 1:
        raise CardError(f"{quoted(source)} should be one card, not {len(found)}.")
    return found[0]


def separate_cards(places: Mapping[str, CardsLike], rules: Rules | None) -> list[Cards]:
    """Read the cards of several named places, which can't share one."""
    groups = [cards(source, rules) for source in places.values()]
    owners: dict[Card, str] = {}
    for place, group in zip(places, groups, strict=True):
        for card in group:
            if owners.setdefault(card, place) != place:
                raise CardError(f"{card} (the {card.name}) is in both {owners[card]} and {place}.")
    return groups


def hand_list(hands: object, most: int) -> list[CardsLike]:
    """Hands given as a list or as a mapping's values, not yet read; at most `most` + 1 of them."""
    if isinstance(hands, Mapping):
        hands = hands.values()
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise CardError(f"Give the hands as a list, like ['AhKs', 'QdQc'], not {quoted(hands)}.")
    return list(islice(hands, most + 1))
