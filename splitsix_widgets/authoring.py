"""What exercises are written with: the kit's own, and a teacher's. All of it is public."""

from .course.code_tasks import Code
from .course.generators import generator
from .course.tasks import Chance, Choice, Explanation, Guess, Mistake, NameCards, Number

__all__ = [
    "Chance",
    "Choice",
    "Code",
    "Explanation",
    "Guess",
    "Mistake",
    "NameCards",
    "Number",
    "generator",
]
