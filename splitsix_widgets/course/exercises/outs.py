"""Lesson 6."""

from fractions import Fraction
from math import comb

from ..code_tasks import PRECISION, Code
from ..tasks import Chance, Guess, Mistake, NameCards, Number
from . import kit as sx


def by_the_river(outs: int, unseen: int) -> float:
    miss_the_turn = (unseen - outs) / unseen
    then_miss_the_river = (unseen - outs - 1) / (unseen - 1)
    return 1 - miss_the_turn * then_miss_the_river


def count_outs(mine: str, theirs: str, board: str) -> int:
    seen = sx.cards([mine, theirs, board])
    rivers = [card for card in sx.STANDARD.deck if card not in seen]
    return sum(
        sx.best_hand([mine, board, river]) > sx.best_hand([theirs, board, river])
        for river in rivers
    )


def _rivers(mine: str, theirs: str, board: str, with_ties: bool = False) -> int:
    odds = sx.equity([mine, theirs], board)
    return round(44 * (odds.wins[0] + with_ties * odds.ties[0]))


_DRAW = {"Your hand": "9c 8c", "Their hand": "Ah Kh", "Board": "Th 7h 2s Kd"}

TASKS = (
    Guess(
        name="guess-outs",
        prompt="How many different river cards win this for the ace and king?",
        shows={"You": "Ah Kh", "They": "Qs Qd", "Board": "Qh 7h 2c 3s"},
        options=("7", "9", "12", "15"),
    ),
    NameCards(
        name="name-the-outs",
        prompt="You need a straight. Name **every** river card that wins for you.",
        shows=_DRAW,
        answer=lambda: sx.equity([_DRAW["Your hand"], _DRAW["Their hand"]], _DRAW["Board"]).outs[0],
        mistakes=(
            Mistake(
                "Jc Jd Jh Js 6c 6d 6h 6s",
                "Counting cards that help the opponent more",
                "Two of those give you a straight, and give them something better.",
            ),
            *(
                Mistake(cards, "Seeing one end of the straight", "7 8 9 10 can grow both ways.")
                for cards in ("Jc Jd Js", "6c 6d 6s", "Jc Jd Jh Js", "6c 6d 6h 6s")
            ),
        ),
        hints=("Which two ranks finish your straight?", "Now count your opponent's hearts."),
        working="Any jack or six makes your straight, but the jack and six of hearts also make "
        "their flush.",
    ),
    Guess(
        name="guess-burn",
        prompt="Before the river, one card is burned face down. It might be one of your outs. "
        "What does burning it do to your chance of winning?",
        options=("it lowers it", "it raises it", "nothing"),
    ),
    Chance(
        name="runner-runner",
        prompt="After the flop, you can see three spades among your five cards. For a flush, the "
        "turn **and** the river must both be spades. You can see no other cards. What "
        "is the chance?",
        answer=lambda: Fraction(comb(13 - 3, 2), comb(52 - 5, 2)),
        mistakes=(
            Mistake(
                (10 / 47) ** 2,
                "Treating the two cards as independent",
                "A spade on the turn leaves fewer spades, and fewer cards.",
            ),
            Mistake(10 / 47 + 9 / 46, "Adding for “and”", "Needing both makes it less likely."),
            Mistake(1 / 16, "Ignoring the cards that you can see", "Three spades are already out."),
        ),
        hints=(
            "How many spades are unseen, among how many cards?",
            "After one comes, count again.",
        ),
        working="The turn is a spade with the chance 10/47. Given that, the river is one with the "
        "chance 9/46. Multiply.",
    ),
    Code(
        name="by-the-river",
        prompt="Write `by_the_river(outs, unseen)`: the chance that **at least one** of the next "
        "two cards is an out. Both arguments are numbers, as in `by_the_river(9, 45)`." + PRECISION,
        answer=by_the_river,
        truth=lambda outs, unseen: 1 - comb(unseen - outs, 2) / comb(unseen, 2),
        cases=((9, 47), (4, 47), (15, 45), (8, 31), (0, 47)),
        mistakes=(
            *(
                Mistake(
                    function,
                    "Adding chances that overlap",
                    "That counts twice the deals in which both cards are outs.",
                )
                for function in (
                    lambda outs, unseen: 2 * outs / unseen,
                    lambda outs, unseen: outs / unseen + outs / (unseen - 1),
                )
            ),
            Mistake(
                lambda outs, unseen: 1 - (1 - outs / unseen) ** 2,
                "Treating the two cards as independent",
                "After a miss, there is one card fewer.",
            ),
        ),
        hints=(
            "Find the chance of missing twice, and take it from 1.",
            "For the second miss, both the misses and the unseen cards are down by one.",
        ),
        working="An out can come on the turn, on the river or on both, but there is only one way "
        "to get none: miss, and miss again.",
    ),
    Number(
        name="blocked-hands",
        prompt="You hold A♠ K♦, and the flop is A♥ 9♣ 4♦. How many different two-card hands of "
        "**an ace and a king** could your opponent hold?",
        answer=lambda: sum(
            (one.rank, other.rank) == (14, 13) and {one, other}.isdisjoint(sx.cards("As Kd Ah"))
            for one in sx.STANDARD.deck
            for other in sx.STANDARD.deck
        ),
        mistakes=(
            Mistake(16, "Ignoring the cards that you can see", "Those can't be in their hand."),
            Mistake(9, "Forgetting the board", "There is an ace there too."),
            Mistake(5, "Adding the choices", "Each ace can go with each king."),
        ),
        hints=("How many aces are unseen? How many kings?", "One of each makes a hand."),
        working="2 aces and 3 kings are unseen, and any of the first goes with any of the second.",
    ),
    Code(
        name="count-outs",
        prompt="Write `count_outs(mine, theirs, board)`: for a board of four cards, the number of "
        "river cards with which `mine` wins outright.",
        answer=count_outs,
        truth=_rivers,
        cases=(
            ("Ah Kh", "Qs Qd", "Qh 7h 2c 3s"),
            ("Js Ts", "Ad Ac", "9s 8s 2d 3h"),
            ("Ac 5d", "Ad 9s", "Ah Kc 7s 2d"),
            ("2c 2d", "Ks Kh", "Kd Kc 9s 5h"),
        ),
        mistakes=(
            Mistake(
                lambda mine, theirs, board: _rivers(mine, theirs, board, with_ties=True),
                "Counting ties as wins",
                "A river that only ties doesn't count here, though the kit's `.outs` includes it.",
            ),
            Mistake(
                lambda mine, theirs, board: _rivers(theirs, mine, board),
                "Counting for the wrong player",
                "Those are your opponent's cards.",
            ),
        ),
        hints=(
            "The list `unseen` above was made for one deal. Make the same list for any deal.",
            "For each river, compare `sx.best_hand([mine, board, river])` with theirs.",
        ),
        working="`sum` counts each `True` as 1. Trying every card can't overlook a hidden danger.",
    ),
)
