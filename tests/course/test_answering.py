import base64

import pytest

import splitsix_widgets as sx
from splitsix_widgets.course import workbook
from splitsix_widgets.course.lessons.playing import count_splits
from splitsix_widgets.course.syllabus import LESSONS
from splitsix_widgets.course.work import Work
from splitsix_widgets.storage import outage
from splitsix_widgets.widgets.exercise import Exercise
from tests.widgets.page import section, send, visit


def restart():
    workbook._own_workbook.cache_clear()


def test_answers_and_hints_survive_a_restart(database_url, monkeypatch):
    monkeypatch.setenv("SPLITSIX_DATABASE", database_url)
    send(sx.Exercise("eight-cards"), "check", answer="105")
    send(sx.Exercise("two-of-three"), "hint")
    assert sx.Exercise("count-splits", count_splits).status == "right"
    restart()
    assert sx.Exercise("1.4")._screen["typed"] == "105"
    assert len(sx.Exercise("two-of-three")._screen["hints"]) == 1
    assert sx.Exercise("count-splits", lambda cards: ...)._screen["solved"]
    assert sx.Course().solved == ("1.4", "1.5")


def test_running_a_lesson_untouched_leaves_nothing_behind(tmp_path):
    assert sx.Exercise("count-splits", lambda cards: ...).status == "untried"
    assert send(sx.Exercise("eight-cards"), "check", answer="")["message"] == "Not tried yet."
    assert not (tmp_path / "data").exists()


def test_hints_come_one_at_a_time_and_the_solution_only_when_earned():
    exercise = sx.Exercise("eight-cards")
    assert "105" not in str(exercise._draw()) + exercise._picture()
    assert "Have a go first" in send(exercise, "solution")["notice"]
    assert [len(send(exercise, "hint")["hints"]) for _ in range(3)] == [1, 2, 2]
    assert "105" in send(exercise, "solution")["solution"]


def test_a_right_answer_and_the_first_outlast_any_number_of_tries():
    exercise = sx.Exercise("eight-cards")
    for answer in [28, 105, *range(200, 230)]:
        send(exercise, "check", answer=str(answer))
    assert exercise._work().tries[:2] == ("28", "105")
    assert exercise._screen["solved"]


def test_a_guess_is_final():
    send(sx.Exercise("guess-splits"), "check", answer="10 to 30")
    again = send(sx.Exercise("guess-splits"), "check", answer="31 to 100")
    assert "already locked" in again["notice"]
    assert again["typed"] == "10 to 30"


def test_calling_the_function_by_mistake_is_explained():
    assert "no brackets" in sx.Exercise("count-splits", 15)._screen["message"]


def test_without_a_database_answers_are_marked_and_can_be_handed_in(monkeypatch):
    monkeypatch.setenv("SPLITSIX_DATABASE", "sqlite://two-slashes.db")
    screen = send(sx.Exercise("eight-cards"), "check", answer="105")
    assert (screen["status"], bool(screen["notSaved"])) == ("right", True)
    assert '"105"' in send(sx.Course(), "save", name="Ada")["file"]["text"]


def test_an_outage_loses_neither_old_answers_nor_new(monkeypatch, tmp_path):
    monkeypatch.setattr(outage, "RETRY_SECONDS", 0)
    send(sx.Exercise("eight-cards"), "check", answer="105")
    restart()
    database = tmp_path / "data" / "answers.db"
    whole = database.read_bytes()
    database.write_text("not a database, for now")
    exercise = sx.Exercise("eight-cards")
    send(exercise, "hint")
    assert send(exercise, "check", answer="28")["notSaved"]
    assert "may lack answers" in send(sx.Course(), "save", name="Ada")["news"]
    database.write_bytes(whole)
    assert send(exercise, "hint")["notSaved"] == ""
    restart()
    assert sx.Exercise("eight-cards")._work() == Work(("105", "28"), hints=2)


def test_opening_a_file_keeps_both_drafts_of_a_write_up():
    send(sx.Exercise("deck-project"), "check", answer="The finished essay.")
    file = send(sx.Course(), "save", name="Ada")["file"]["text"]
    send(sx.Exercise("deck-project"), "check", answer="A new start.")
    for _ in range(2):
        send(sx.Course(), "upload", content=base64.b64encode(file.encode()).decode())
    assert sx.Exercise("deck-project")._typed == "The finished essay.\n\nA new start."


def test_a_saved_file_carries_answers_from_a_notebook_to_a_browser():
    sx.Exercise("count-splits", count_splits)
    send(sx.Exercise("eight-cards"), "check", answer="28")
    assert "Type your name" in send(sx.Course(), "save", name=" ")["notice"]
    file = send(sx.Course(), "save", name="Zoë O'Neil")["file"]
    assert file["name"] == "splitsix-Zoë-O-Neil.json"

    lessons = section(visit(), "lessons")
    send(Exercise("eight-cards", _workbook=lessons._workbook), "check", answer="105")
    (course,) = lessons.children
    for _ in range(2):
        send(course, "upload", content=base64.b64encode(file["text"].encode()).decode())
    assert course.solved == ("1.4", "1.5")
    assert lessons._workbook.read()["eight-cards"].tries == ("28", "105")
    assert "not a file of SplitSix" in send(course, "upload", content="AAAA")["notice"]
    assert section(visit("s" * 32), "lessons").children[0].solved == ()
    send(course, "clear")
    assert (course.solved, sx.Course().solved) == ((), ("1.5",))


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.file)
def test_every_lesson_opens_as_a_page(lesson):
    navigation = visit(address=f"lessons/{lesson.number}")
    assert navigation._screen["notice"] == ""
    parts = navigation._built["lessons"].children
    assert [part._task for part in parts if isinstance(part, Exercise)] == list(lesson.tasks)
    assert len({type(part) for part in parts}) >= 3  # text, exercises, and something to play
    assert ".ipynb" not in "".join(part._screen.get("html", "") for part in parts)
    send(navigation, "open", address="lessons")
    assert all(part.comm is None for part in parts)
