"""Lesson 9."""

from fractions import Fraction

from ..code_tasks import PRECISION, Code
from ..tasks import Chance, Choice, Guess, Mistake, Number

Matrix = list[list[float]]


def posterior(prior: float, if_true: float, if_false: float) -> float:
    true_and_seen = prior * if_true
    false_and_seen = (1 - prior) * if_false
    return true_and_seen / (true_and_seen + false_and_seen)


def guarantee(matrix: Matrix, p: float) -> float:
    top, bottom = matrix
    return min(p * top[column] + (1 - p) * bottom[column] for column in (0, 1))


def _against(matrix: Matrix, p: float) -> list[float]:
    return [p * top + (1 - p) * bottom for top, bottom in zip(*matrix, strict=True)]


def _even_mix(matrix: list[list[int]]) -> Fraction:
    (a, b), (c, d) = matrix
    return Fraction(d - c, a - b - c + d)


_HANDS = ("My best hand", "My middle hand", "My worst hand")

TASKS = (
    Guess(
        name="guess-ace",
        prompt="Before the showdown, the chance that Medium had an ace was about 39%. It plays a "
        "hand with no ace in it. What is the chance now?",
        shows={"Board": "Ah Qd 8c 7s 3d"},
        options=("about 39%", "about 30%", "about 20%", "under 10%"),
    ),
    Chance(
        name="sly-opponent",
        prompt="A sly opponent holds an ace in 40% of games. With one, they keep it hidden in "
        "round 1 half of the time. They show no ace. What is the chance that they hold one?",
        answer=lambda: Fraction(4 * 1, 4 * 1 + 6 * 2),
        mistakes=(
            Mistake(
                0.5, "Turning the condition round", "That is the chance of hiding, given an ace."
            ),
            Mistake(0.4, "Ignoring the evidence", "Some of the games with an ace are ruled out."),
            Mistake(
                0.2, "Forgetting to divide", "That is a share of all games, not of those that fit."
            ),
        ),
        hints=(
            "Imagine 100 games. In how many is there a hidden ace? In how many no ace at all?",
            "Those are all the games in which you see no ace. What share of them has one?",
        ),
        working="Of 100 games, 20 have a hidden ace and 60 have none. So it is 20 out of 80.",
    ),
    Code(
        name="posterior",
        prompt="Write Bayes' rule as `posterior(prior, if_true, if_false)`. The last two are the "
        "chances of seeing the evidence if your idea is true, and if it is false." + PRECISION,
        answer=posterior,
        cases=((0.4, 0.25, 1.0), (0.5, 0.9, 0.3), (0.01, 0.9, 0.05), (0.3, 0.6, 0.6)),
        mistakes=(
            Mistake(
                lambda prior, if_true, if_false: prior * if_true,
                "Forgetting to divide",
                "Divide by the chance of seeing the evidence at all.",
            ),
            Mistake(
                lambda prior, if_true, if_false: if_true / (if_true + if_false),
                "Ignoring the prior",
                "A rare thing can stay unlikely, even after good evidence.",
            ),
        ),
        hints=(
            "There are two ways to see the evidence. Find the chance of each.",
            "They are `prior * if_true` and `(1 - prior) * if_false`. What share is the first?",
        ),
        working="Look at the last test case. Evidence that is equally likely either way changes "
        "nothing.",
    ),
    Choice(
        name="lost-cause",
        prompt="It is round 1, and you are sure that your opponent's hand beats all three of yours "
        "on this board. Which do you play?",
        options=_HANDS,
        answer=lambda: _HANDS[2],
        mistakes=tuple(
            Mistake(hand, "Trying to lose narrowly", "A near miss scores the same as a wide one.")
            for hand in _HANDS[:2]
        ),
        hints=("This round's result is the same whatever you do.", "What isn't the same?"),
        working="The only thing left to decide is which two hands you keep. So spend the one that "
        "has least to offer on the boards to come.",
    ),
    Guess(
        name="guess-mix",
        prompt="You will meet this position many times, against someone who learns your habits. "
        "How often should you play the ace and king now?",
        options=("always", "most of the time", "half of the time", "never"),
    ),
    Code(
        name="guarantee",
        prompt="Write `guarantee(matrix, p)`. You play the top row with the chance `p`, and your "
        "opponent knows `p` and picks the column that is worst for you. What is your "
        "expected lead? `matrix` is a list of two rows, such as `[[3, 4], [4, 0]]`." + PRECISION,
        answer=guarantee,
        cases=(
            ([[3, 4], [4, 0]], 0.5),
            ([[3, 4], [4, 0]], 1.0),
            ([[2, -1], [0, 5]], 0.25),
            ([[1, 6], [3, 2]], 0.9),
        ),
        mistakes=(
            Mistake(
                lambda *game: max(_against(*game)),
                "Letting the opponent help you",
                "They want your lead to be small.",
            ),
            Mistake(
                lambda *game: sum(_against(*game)) / 2,
                "Assuming that the opponent tosses a coin",
                "They know your habit, and answer it.",
            ),
            Mistake(
                lambda matrix, p: p * min(matrix[0]) + (1 - p) * min(matrix[1]),
                "Letting the opponent see your pick",
                "They know how often you pick each row, but not which you picked this time.",
            ),
        ),
        hints=(
            "Against column 0 you expect `p * matrix[0][0] + (1 - p) * matrix[1][0]`.",
            "Do the same for column 1, and return the smaller.",
        ),
        working="This is the lower of the two lines in the plot.",
    ),
    Chance(
        name="best-mix",
        prompt="In another position, your top row earns **5** against their left column and **1** "
        "against their right. Your bottom row earns **0** and **2**. How often should you play "
        "the top row?",
        answer=lambda: _even_mix([[5, 1], [0, 2]]),
        mistakes=(
            Mistake(1.0, "Taking the row with the best average", "They would always answer right."),
            Mistake(0.5, "Taking “mixed” to mean “even”", "Then their right column hurts more."),
            Mistake(2 / 3, "Giving the other row's share", "That is how often to play the bottom."),
            Mistake(1 / 6, "Solving for the opponent", "That is how often they should go left."),
        ),
        hints=(
            "Write your expected lead against each column, in terms of p.",
            "They are 5p, and p + 2(1 − p). Make them equal.",
        ),
        working="5p = 2 − p, so 6p = 2. The row with the tempting 5 is played the less often, "
        "because the threat of it does the work.",
    ),
    Number(
        name="value-of-the-game",
        prompt="In that same position, what expected lead does your best mix guarantee?",
        answer=lambda: float(5 * _even_mix([[5, 1], [0, 2]])),
        mistakes=(
            Mistake(1, "Giving the best fixed row's guarantee", "Mixing does better."),
            Mistake(2, "Averaging the four entries", "They aren't all equally likely."),
            Mistake(1.5, "Taking “mixed” to mean “even”", "Use the mix that you have just found."),
        ),
        hints=("At the best mix, both columns give the same.", "Put your p into either line."),
        working="Against the left, 5 × 1/3. Against the right, 1 × 1/3 + 2 × 2/3. Both are 5/3.",
    ),
)
