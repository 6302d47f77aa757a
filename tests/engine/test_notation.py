import itertools

import pytest

import splitsix_widgets as sx
from tests.rule_sets import LARGEST

SPELLINGS = [
    "AsTh",
    "As 10h",
    "as, th",
    "AS TH",
    "A♠ 10♥",
    "A♠️10♥️",
    "A♤ T♡",
    "A♠T♥",
    "ace of spades, ten of hearts",
    "The Ace of Spades and the 10 of Hearts.",
    "♠A ♥10",
    "[As, Th]",
    "['As', 'Th']",
    "As-Th",
    "\ufeffAs\u200b;\tTh",
    "Ａｓ １０ｈ",
    "🂡🂺",
]


@pytest.mark.parametrize("text", SPELLINGS)
@pytest.mark.parametrize("space", [" ", "\u00a0", "  "])
@pytest.mark.parametrize("ending", ["", "\n", "\r\n"])
def test_every_spelling_gives_the_same_cards(text, space, ending):
    assert [str(card) for card in sx.cards(text.replace(" ", space) + ending)] == ["As", "Th"]


@pytest.mark.parametrize(
    "source", [["As", "Th"], ("As", sx.Card(10, "h")), [["A♠"], "10h"], iter(["As Th"])]
)
def test_collections_are_read(source):
    assert sx.cards(source) == (sx.Card(14, "s"), sx.Card(10, "h"))


def test_every_card_reads_back_from_its_code_and_its_name():
    deck = LARGEST.deck
    assert sx.cards("".join(map(str, deck))) == deck
    signs = str.maketrans("cdhsrv", "♣♦♥♠◎⛨")
    assert sx.cards("".join(map(str, deck)).translate(signs)) == deck
    assert sx.cards(" ".join(card.name for card in deck)) == deck
    assert [card.name for card in sx.cards("Kr 7v")] == ["king of rings", "seven of shields"]


@pytest.mark.parametrize(
    ("text", "rules", "message"),
    [
        ("As As", None, "As .* twice"),
        ("5h", "short-deck", "5h .* short deck, which has no fives"),
        ("Ar", "standard", "Ar .* no rings"),
        ("1h", None, "'1h' .* '1' is not a rank"),
        ("As 11h", None, "'11h' .* '11' is not a rank"),
        ("Ax", None, "'Ax' .* 'x' is not a suit"),
        ("As K", None, "'K' .* needs a suit"),
        ("ace of cups", None, "'cups' is not a suit"),
        ("♠", None, "needs a rank"),
        ("two kings", None, "needs a suit"),
        ("aces", None, "aces.* needs a suit"),
        (7, None, "Can't read 7"),
        ([None], None, "Can't read None"),
        (b"As", None, "Can't read b'As'"),
        ("As " * 5000, None, "limit is 10,000"),
        (itertools.repeat(""), None, "limit is 1,000"),
    ],
    ids=lambda value: str(value)[:20] if isinstance(value, str) else "",
)
def test_bad_cards_name_the_card_and_the_cause(text, rules, message):
    with pytest.raises(sx.CardError, match=message):
        sx.cards(text, rules)


def test_input_errors_are_value_errors():
    assert issubclass(sx.CardError, sx.PokerError)
    assert issubclass(sx.PokerError, ValueError)


def test_cards_draw_themselves_with_a_description():
    assert 'alt="ace of spades, ten of hearts"' in sx.cards("AsTh")._repr_html_()
