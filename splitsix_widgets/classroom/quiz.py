"""A quiz: each learner has their own numbers, and nothing is marked for them until it is closed."""

import json
import secrets
from collections.abc import Iterator
from typing import NamedTuple, TypedDict

from ..course.grading.gradebook import QuizMark
from ..course.tasks import LONGEST_ANSWER, UNTRIED, Question, Verdict
from ..course.topics import MOST_QUESTIONS, Topic, generator_called, spread_over
from ..engine.errors import ClassError
from ..engine.words import whole_number
from ..storage.sql.classes import Classes
from ..storage.store import Saved, hashed
from .state import ClassState, Quiz, change_state, state_of, summon

VERSION = 1
MOST_QUIZZES = 100
CHANGED = Verdict("unclear", "This question has been changed or removed since, so it isn't marked.")
CLOSED = "The quiz has been closed, so that answer wasn't taken."


class Given(TypedDict):
    asked: str  # the question's `stored_as`
    answer: str


class EntryState(TypedDict):
    version: int
    seed: str  # kept here, so that the questions stay when two records are merged
    answers: dict[str, Given]  # by place, from 0


class Item(NamedTuple):
    """One learner's question, which is None if its generator has gone, and their answer."""

    question: Question | None
    answer: str
    asked: str

    @property
    def verdict(self) -> Verdict:
        if not self.answer.strip():
            return UNTRIED
        if not self.question or self.question.fate_of(self.asked) == "changed":
            return CHANGED
        return self.question.mark(self.answer)


def set_quiz(classes: Classes, code: str, topics: list[Topic], count: int) -> None:
    seed = secrets.token_hex(16)
    count = whole_number(count, "The number of questions", 1, MOST_QUESTIONS)
    names = [generator.name for generator in spread_over(topics, count, seed)]

    def start(state: ClassState) -> None:
        if any(not quiz["closed"] for quiz in state["quizzes"]):
            raise ClassError("A quiz is open. Close it first.")
        if len(state["quizzes"]) >= MOST_QUIZZES:
            raise ClassError(f"A class keeps up to {MOST_QUIZZES} quizzes. Delete an old one.")
        state["quizzes"].append(
            Quiz(
                id=secrets.token_hex(8),
                number=1 + max((quiz["number"] for quiz in state["quizzes"]), default=0),
                topics=[topic.title for topic in topics],
                generators=names,
                seed=seed,
                closed=False,
            )
        )
        summon(state, "quiz")

    change_state(classes, code, start)


def close_quiz(classes: Classes, code: str, quiz_id: str) -> None:
    change_state(classes, code, lambda state: quiz_in(state, quiz_id).update({"closed": True}))


def delete_quiz(classes: Classes, code: str, quiz_id: str) -> None:
    change_state(classes, code, lambda state: state["quizzes"].remove(quiz_in(state, quiz_id)))
    classes.delete_entries(quiz_id)


def quiz_in(state: ClassState, quiz_id: str) -> Quiz:
    for quiz in state["quizzes"]:
        if quiz["id"] == quiz_id:
            return quiz
    raise ClassError("That quiz has been deleted.")


class Entry:
    """One learner's answers to a quiz, as they were when it was read."""

    def __init__(self, quiz: Quiz, owner: str, stored: tuple[str, Saved] | None) -> None:
        self.quiz = quiz
        self.id, self.saved = stored or (hashed(f"{quiz['id']}/{owner}"), Saved())
        blank = EntryState(version=VERSION, seed=hashed(f"{quiz['seed']}/{owner}")[:16], answers={})
        self.state: EntryState = json.loads(self.saved.text) or blank
        if self.state["version"] != VERSION:
            raise ClassError("That quiz was answered on a newer splitsix-widgets.")

    def answered(self) -> list[bool]:
        given = (self.state["answers"].get(str(n)) for n in range(len(self.quiz["generators"])))
        return [bool(one and one["answer"].strip()) for one in given]

    def items(self) -> Iterator[Item]:
        for place, name in enumerate(self.quiz["generators"]):
            generator = generator_called(name)
            question = generator and generator.question(f"{self.state['seed']}/{place}")
            given = self.state["answers"].get(str(place), Given(asked="", answer=""))
            yield Item(question, given["answer"], given["asked"])

    def mark(self) -> QuizMark:
        right = sum(item.verdict.status == "right" for item in self.items())
        title, out_of = f"Quiz {self.quiz['number']}", len(self.quiz["generators"])
        return QuizMark(title, out_of, right if any(self.answered()) else "")


def entries_of(classes: Classes, quiz: Quiz, owners: list[str]) -> dict[str, Entry]:
    stored = classes.entries(quiz["id"], owners[0] if len(owners) == 1 else None)
    return {owner: Entry(quiz, owner, stored.get(owner)) for owner in owners}


def read_entry(classes: Classes, code: str, quiz_id: str, owner: str) -> Entry:
    quiz = quiz_in(state_of(classes, code), quiz_id)
    return entries_of(classes, quiz, [owner])[owner]


def answer_quiz(
    classes: Classes, code: str, quiz_id: str, owner: str, place: int, answer: str
) -> None:
    """The latest answer stands. If another tab saves meanwhile, this is added to what it saved."""
    if len(answer) > LONGEST_ANSWER:
        raise ClassError(f"An answer has up to {LONGEST_ANSWER} characters.")
    answer = answer.encode(errors="replace").decode()
    while True:
        entry = read_entry(classes, code, quiz_id, owner)
        if entry.quiz["closed"]:
            raise ClassError(CLOSED)
        if not (question := dict(enumerate(item.question for item in entry.items())).get(place)):
            raise ClassError("The quiz has no such question.")
        entry.state["answers"][str(place)] = Given(asked=question.stored_as, answer=answer)
        saved = Saved(entry.saved.revision + 1, json.dumps(entry.state))
        if classes.save_entry(entry.id, code, quiz_id, owner, saved):
            return
