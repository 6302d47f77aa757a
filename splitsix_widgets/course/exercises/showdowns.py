"""Lesson 2."""

from ...engine.notation import CardsLike
from ..code_tasks import Code
from ..tasks import Choice, Guess, Mistake, NameCards
from . import kit as sx

VERDICTS = ("The first hand", "The second hand", "A tie")


def winner(board: CardsLike, first: CardsLike, second: CardsLike) -> int:
    one, other = sx.best_hand([board, first]), sx.best_hand([board, second])
    if one == other:
        return 0
    return 1 if one > other else 2


def is_straight(ranks: list[int]) -> bool:
    ranks = sorted(ranks)
    lowest = ranks[0]
    return ranks == list(range(lowest, lowest + 5)) or ranks == [2, 3, 4, 5, 14]


def verdict_on(shows: dict[str, str], rules: str = "standard") -> str:
    one, other = (sx.best_hand([shows["Board"], shows[who]], rules) for who in ("First", "Second"))
    return VERDICTS[2 if one == other else one < other]


def _winner_by_category(board: str, first: str, second: str) -> int:
    same = sx.best_hand([board, first]).category == sx.best_hand([board, second]).category
    return 0 if same else winner(board, first, second)


_THREE_PAIRS = {"Your hand": "Qs 8d", "Board": "Qd 8s 5c 5h Kc"}
_TWO_FLUSHES = {"Board": "Qd Jd 9d Kc 6d", "First": "5d Ah", "Second": "Qc 7d"}
_BOARD_PLAYS = {"Board": "Jd Tc Qs Ks 9s", "First": "9c 2h", "Second": "Jh Kh"}
_KINGS = {"Board": "Ks 9h 8d 5c 2h", "Their hand": "Kh Kd"}


def _beats_the_kings(hand: CardsLike) -> bool:
    free = set(sx.cards(hand)).isdisjoint(sx.cards(_KINGS.values()))
    return free and winner(_KINGS["Board"], hand, _KINGS["Their hand"]) == 1


TASKS = (
    NameCards(
        name="best-five",
        prompt="Which five of these seven cards play? Type them like `As 10h 7c`.",
        shows=_THREE_PAIRS,
        count=5,
        answer=lambda: sx.best_hand(_THREE_PAIRS.values()).cards,
        mistakes=(
            *(
                Mistake(
                    f"Qs Qd 8d 8s {five}",
                    "Taking the kicker from a third pair",
                    "One five is just a five. Is there a higher card to spare?",
                )
                for five in ("5c", "5h")
            ),
            Mistake("Qs Qd 8d 8s 5c 5h", "Counting a sixth card", "Three pairs are six cards."),
            Mistake("Qs Qd 5c 5h Kc", "Keeping the board's pair", "You have a higher second pair."),
        ),
        hints=("There are three pairs, and room for two.", "One place is left. Fill it well."),
        working="The two highest pairs take four places. The last goes to the highest card "
        "that remains, whether or not it is yours.",
    ),
    Guess(
        name="guess-same-category",
        prompt="Two random hands meet on a random board. How often do they land in the same "
        "category, so that the ladder alone can't name the winner?",
        options=("1 time in 20", "1 time in 10", "1 time in 5", "2 times in 5"),
    ),
    Choice(
        name="fifth-card",
        prompt="Who wins?",
        shows=_TWO_FLUSHES,
        options=VERDICTS,
        answer=lambda: verdict_on(_TWO_FLUSHES),
        mistakes=(
            Mistake(VERDICTS[0], "Counting a card outside the five", "That ace is a heart."),
            Mistake(
                VERDICTS[2],
                "Comparing only the top card",
                "Equal cards send you on to the next, as far as the fifth.",
            ),
        ),
        hints=("Count each player's diamonds.", "Write both flushes from the top card down."),
        working="Both have a flush. The first is Q J 9 6 5 and the second Q J 9 7 6, so they "
        "first differ at the fourth card, where the seven beats the six.",
    ),
    Choice(
        name="board-plays",
        prompt="And who wins this one?",
        shows=_BOARD_PLAYS,
        options=VERDICTS,
        answer=lambda: verdict_on(_BOARD_PLAYS),
        mistakes=(
            Mistake(VERDICTS[0], "Giving a shared hand to one player", "The board is everyone's."),
            Mistake(
                VERDICTS[1],
                "Letting unused cards break a tie",
                "The second player could make two pair, but has something better.",
            ),
        ),
        hints=("Put the board in order of rank.", "Can either player make a higher one?"),
        working="The board is a straight, nine to king. Only an ace or two spades would beat it, "
        "so both play the same five cards.",
    ),
    NameCards(
        name="beat-the-kings",
        prompt="Your opponent has three kings. Name two cards that would beat them.",
        shows=_KINGS,
        count=2,
        answer=lambda: next(
            (one, other)
            for one in sx.STANDARD.deck
            for other in sx.STANDARD.deck
            if one > other and _beats_the_kings([one, other])
        ),
        also=_beats_the_kings,
        mistakes=(
            Mistake(
                "As Ah",
                "Putting rank before category",
                "Two aces are still only one pair.",
                lambda cards: {card.rank for card in cards} == {14},
            ),
            Mistake("Ah Qh", "Calling four cards a flush", "A flush needs five of the suit."),
        ),
        hints=(
            "Which categories are above three of a kind? Could this board give you any?",
            "Look for three board cards that fit inside a run of five.",
        ),
        working="Any seven with any six makes the straight 5 6 7 8 9. Nothing else will do: a "
        "flush needs three of a suit on the board, and a full house needs a pair there.",
    ),
    Code(
        name="is-straight",
        prompt="Write `is_straight(ranks)`. It gets five ranks in any order, and returns `True` "
        "or `False`. The ace, 14, may also come before the 2, but a straight can't "
        "turn the corner.",
        answer=is_straight,
        truth=lambda ranks: frozenset(ranks) in sx.STANDARD.straights,
        cases=tuple(
            (list(ranks),)
            for ranks in (
                (5, 6, 7, 8, 9),
                (2, 3, 4, 5, 7),
                (13, 10, 14, 12, 11),
                (5, 6, 6, 8, 9),
                (14, 2, 3, 4, 5),
                (12, 13, 14, 2, 3),
                (9, 9, 9, 9, 5),
                (6, 4, 2, 5, 3),
                (3, 14, 5, 2, 4),
                (14, 2, 3, 5, 9),
            )
        ),
        mistakes=(
            Mistake(
                lambda ranks: max(ranks) - min(ranks) == 4 == len(set(ranks)) - 1,
                "Forgetting the low ace",
                "A 2 3 4 5 is a straight too.",
            ),
            *(
                Mistake(
                    function,
                    "Checking only the two ends",
                    "A pair can hide between them. All five ranks must differ.",
                )
                for function in (
                    lambda ranks: max(ranks) - min(ranks) == 4,
                    lambda ranks: max(ranks) - min(ranks) == 4 or is_straight(ranks),
                )
            ),
        ),
        hints=(
            "`sorted(ranks)` puts them in order. What would the list be if it were a straight?",
            "Compare it with `list(range(lowest, lowest + 5))`, and with the one special case.",
        ),
        working="Sorting turns a question about any order into a comparison of two lists.",
    ),
    Code(
        name="winner",
        prompt="Write `winner(board, first, second)`, a referee. It returns 1 if the first hand "
        "wins, 2 if the second does, and 0 for a tie. You may use `sx.best_hand`.",
        answer=winner,
        cases=(
            ("Kd 9h 4h Ks 2h", "Ah Qh", "9c 9d"),
            ("Kd 9h 4h 7s 2c", "Ah Kh", "Kc Qd"),
            ("Ad As 6c 6s Qh", "3s 3d", "Td 7c"),
            ("Ad As 6c 6s 2h", "Jh Td", "Qc 3d"),
            ("2c 7d 8h Js Qc", "9s Th", "Qd Qh"),
        ),
        mistakes=(
            *(
                Mistake(
                    lambda *deal, side=side: winner(*deal) or side,
                    "Forgetting ties",
                    "When one hand isn't better, it may still be equal.",
                )
                for side in (1, 2)
            ),
            Mistake(
                _winner_by_category,
                "Stopping at the category",
                "Compare the hands themselves, and the kickers come with them.",
            ),
        ),
        hints=(
            "`sx.best_hand([board, first])` is the first player's best five.",
            "Two such hands can be compared with `>` and `==`.",
        ),
        working="There are three outcomes, so it takes two comparisons.",
    ),
)
