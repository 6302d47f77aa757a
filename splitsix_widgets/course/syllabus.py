"""The lessons, in order, and their exercises by name: the kit's, and those of a teacher's own."""

from importlib import import_module

from ..engine.errors import PokerError, quoted
from .lesson import Lesson
from .own.place import Slip, own_folder
from .tasks import OWN, Pooled, Question, Task
from .without import HOLDEM_LESSON, has_holdem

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

BUILT_IN = tuple(
    Lesson(
        number,
        f"{number:02}-{topic}.ipynb",
        title,
        teaches,
        import_module(f".exercises.{topic.replace('-', '_')}", __package__).TASKS,
    )
    for number, (topic, title, teaches) in enumerate(_PATH, 1)
)
BUILT_IN_NUMBERS = {
    question.name: f"{lesson.number}.{place}"
    for lesson in BUILT_IN
    for place, question in enumerate(lesson.questions, 1)
}

# `load_lessons` fills these. An exercise that an edited lesson has dropped stays in the dicts.
LESSONS: list[Lesson] = []
QUESTIONS: list[Question] = []
TASKS: dict[str, Task] = {}
LESSON_OF: dict[str, Lesson] = {}
POOLED: dict[str, Pooled] = {}
NUMBERS: dict[str, str] = {}
SLIPS: list[Slip] = []  # what kept any of a teacher's lessons out


def load_lessons() -> None:
    """Read the teacher's folder, if there is one. This runs the Python in it."""
    _use(list(BUILT_IN))
    SLIPS.clear()
    if folder := own_folder():
        from .own.folder import read_folder

        sources, SLIPS[:] = read_folder(folder, BUILT_IN, BUILT_IN_NUMBERS)
        lessons = {one.number: one for one in (*BUILT_IN, *(source.lesson for source in sources))}
        _use([lessons[number] for number in sorted(lessons)])


def _use(lessons: list[Lesson]) -> None:
    LESSONS[:] = lessons
    QUESTIONS[:] = (question for lesson in lessons for question in lesson.questions)
    for table in (TASKS, LESSON_OF, POOLED, NUMBERS):
        table.clear()
    for lesson in (*BUILT_IN, *lessons):
        TASKS.update((task.name, task) for task in lesson.tasks)
        LESSON_OF.update((task.name, lesson) for task in lesson.tasks)
        # Those added to one of the kit's lessons have a series of their own: 3.T1, 3.T2.
        series = f"{lesson.label}.{'' if lesson.is_own else 'T'}"
        own = (question for question in lesson.questions if question.name.startswith(OWN))
        NUMBERS.update((one.name, f"{series}{place}") for place, one in enumerate(own, 1))
    NUMBERS.update(BUILT_IN_NUMBERS)
    POOLED.update((name, task) for name, task in TASKS.items() if isinstance(task, Pooled))


def offered_lessons() -> list[Lesson]:
    """Those that this school shows and marks. Work on any other is still kept."""
    return [lesson for lesson in LESSONS if lesson.file != HOLDEM_LESSON or has_holdem()]


def task_called(name: object) -> Task:
    """By its name, or by a number such as "3.2"."""
    by_number = {number.lower(): TASKS[known] for known, number in NUMBERS.items()}
    wanted = str(name).strip().lower()
    if task := TASKS.get(wanted) or by_number.get(wanted):
        return task
    advice = ""
    if wanted.startswith(OWN) and SLIPS:
        advice = f" A lesson of the teacher's couldn't be loaded: {SLIPS[0]}"
    elif wanted.startswith(OWN):
        advice = (
            " It would be one of a teacher's own. Those need `--lessons FOLDER`, and a restart "
            "of the kernel after each change."
        )
    raise PokerError(f"There is no exercise called {quoted(name)}.{advice}")


load_lessons()
