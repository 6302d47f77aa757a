"""What a learner has done on one task."""

from dataclasses import dataclass, replace
from typing import Any

from .exercises import Question, Task, Verdict, Writing

MOST_TRIES = 12


@dataclass(frozen=True)
class Work:
    """Only answers are kept, never marks: whoever reads them marks them afresh."""

    tries: tuple[Any, ...] = ()  # oldest first
    hints: int = 0
    peeked: bool = False  # opened the solution before getting it right

    @classmethod
    def read(cls, stored: object) -> "Work | None":
        match stored:
            case {"tries": list(tries), "hints": int(hints), "peeked": bool(peeked)} if (
                len(tries) <= MOST_TRIES and 0 <= hints < 100
            ):
                return cls(tuple(tries), hints, peeked)
        return None

    def verdicts(self, task: Task) -> list[Verdict]:
        return [task.mark(answer) for answer in self.tries]

    def is_right(self, task: Task) -> bool:
        """A right answer stands, so that a learner is free to see what a wrong one is told."""
        return any(verdict.status == "right" for verdict in self.verdicts(task))

    def after(self, task: Task, answer: object) -> "Work":
        if not isinstance(task, Question):
            return replace(self, tries=(answer,))
        if self.tries[-1:] == (answer,):
            return self
        tries = [*self.tries, answer]
        if len(tries) > MOST_TRIES:
            # The first try stays, and so does a right one.
            spare = (n for n in range(1, MOST_TRIES) if task.mark(tries[n]).status != "right")
            del tries[next(spare, 1)]
        return replace(self, tries=tuple(tries))

    def joined(self, task: Task, other: "Work") -> "Work":
        """With the work from another computer, which is taken to be the earlier."""
        if isinstance(task, Writing):
            return Work(
                (_both_texts("".join(map(str, other.tries)), "".join(map(str, self.tries))),)
            )
        both = Work(other.tries, max(self.hints, other.hints), self.peeked or other.peeked)
        for answer in self.tries:
            both = both if answer in other.tries else both.after(task, answer)
        return both


def _both_texts(one: str, other: str) -> str:
    """Nobody knows which draft is the better, so the learner gets both to choose from."""
    if one in other or other in one:
        return max(one, other, key=len)
    return f"{one}\n\n{other}"
