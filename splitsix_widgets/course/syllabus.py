"""The lessons, in order, and their exercises by name."""

from importlib import import_module
from typing import NamedTuple

from ..engine.errors import PokerError, quoted
from .tasks import Pooled, Question, Task
from .without import HOLDEM_LESSON, has_holdem


class Lesson(NamedTuple):
    number: int
    file: str
    title: str
    teaches: str
    tasks: tuple[Task, ...]

    @property
    def topic(self) -> str:
        return self.file.removesuffix(".ipynb").partition("-")[2]

    @property
    def questions(self) -> list[Question]:
        """The tasks that are marked."""
        return [task for task in self.tasks if isinstance(task, Question)]


_PATH = (
    ("playing", "How do you play SplitSix?", "the game; sample spaces, events and trees"),
    ("showdowns", "Who wins this hand?", "the best five; complements and Venn diagrams"),
    ("counting", "Why does a flush beat a straight?", "factorials, permutations and combinations"),
    ("short-deck", "What changes with 36 cards?", "short deck; frequencies and two-way tables"),
    ("six-suits", "Is the six-suit ranking fair?", "order against rarity; the addition rule"),
    ("outs", "What will the river bring?", "conditional probability and independence"),
    ("sampling", "How many deals are enough?", "samples, standard error, confidence intervals"),
    ("splits", "Which split should I choose?", "random variables and expected value"),
    ("mind-games", "What is my opponent holding back?", "Bayes' rule and mixed strategies"),
    ("luck", "Was I good or lucky?", "variance, duplicate deals, the review"),
    ("calling", "Should I call?", "pot odds, antes and blinds, gambler's ruin"),
    ("projects", "Can you do better?", "fair experiments; design a deck; write a bot"),
    ("wins", "How many wins should I expect?", "binomial, hypergeometric and normal distributions"),
    ("shuffles", "Is this shuffle fair?", "hypothesis tests, p-values, chi-square, power"),
    ("champions", "Will the champion win again?", "correlation, regression, a paired test"),
    ("bluffing", "How does a computer learn to bluff?", "regret matching and equilibrium"),
)

LESSONS = tuple(
    Lesson(
        number,
        f"{number:02}-{topic}.ipynb",
        title,
        teaches,
        import_module(f".exercises.{topic.replace('-', '_')}", __package__).TASKS,
    )
    for number, (topic, title, teaches) in enumerate(_PATH, 1)
)
TASKS = {task.name: task for lesson in LESSONS for task in lesson.tasks}
LESSON_OF = {task.name: lesson for lesson in LESSONS for task in lesson.tasks}
QUESTIONS = [question for lesson in LESSONS for question in lesson.questions]
POOLED = {name: task for name, task in TASKS.items() if isinstance(task, Pooled)}
NUMBERS = {
    question.name: f"{lesson.number}.{place}"
    for lesson in LESSONS
    for place, question in enumerate(lesson.questions, 1)
}


def offered_lessons() -> list[Lesson]:
    """Those that this school shows and marks. Work on any other is still kept."""
    return [lesson for lesson in LESSONS if lesson.file != HOLDEM_LESSON or has_holdem()]


def task_called(name: object) -> Task:
    """By its name, or by a number such as "3.2"."""
    by_number = {number: TASKS[known] for known, number in NUMBERS.items()}
    wanted = str(name).strip().lower()
    if task := TASKS.get(wanted) or by_number.get(wanted):
        return task
    raise PokerError(f"There is no exercise called {quoted(name)}.")
