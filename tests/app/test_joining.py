"""One learner with two records, and two learners with one page."""

import shutil

import splitsix_widgets as sx
from splitsix_widgets.course.work import journal
from tests.app.test_learners import learner, who
from tests.widgets.page import (
    choose,
    course_on,
    exercise_on,
    personal_code,
    play_game,
    save_answers,
    section,
    send,
    split_in_order,
    start_afresh,
    upload,
    visit,
)


def test_records_that_are_added_together_keep_their_games_and_leave_no_copy(database):
    home, school, phone = learner("Ada", "h", "28"), learner("Ada", "s"), visit("p" * 32)
    for page in (home, school):
        play_game(section(page, "play"))
    old_code = personal_code(school)
    send(phone, "code", code=old_code)
    assert old_code in send(school, "code", code=personal_code(home))["question"]["text"]
    choose(school, "Both are mine")
    for page in (home, school, phone):
        assert who(page) == ("Ada", ("28", "105"))
        assert len(section(page, "record")._screen["games"]) == 2
    assert "Nobody here" in send(visit(), "code", code=old_code)["notice"]


def test_what_was_typed_for_the_last_learner_is_refused_however_late_it_comes():
    essay = sx.Exercise("deck-project")
    turn = send(essay, "check", answer="Ada's essay")["learner"]["turn"]
    start_afresh(sx.Course())
    screen = send(essay, "check", answer="Ada's essay, and more", turn=turn)
    assert ("handed to someone else" in screen["notice"], screen["typed"]) == (True, "")
    assert send(essay, "check", answer="Bo's", turn=turn + 1)["typed"] == "Bo's"


def test_after_an_outage_the_page_says_what_it_put_away(tmp_path):
    split_in_order(section(learner("Ada King"), "play"))
    file = tmp_path / "data" / "answers.db"
    whole = file.read_bytes()
    file.write_text("not a database, for now")
    named, playing = visit(), section(visit(), "play")
    send(named, "name", name="Ada", student_id="")
    split_in_order(playing)
    file.write_bytes(whole)
    assert "set aside" in send(playing, "next")["notice"]
    assert "is Ada King's" in send(named, "look")["question"]["text"]
    choose(named, "add them together")
    assert who(named) == ("Ada", ("105",))


def test_a_backup_from_the_last_learners_turn_loses_no_answer_on_an_open_page(tmp_path):
    page, file = learner("Ada"), tmp_path / "data" / "answers.db"
    backup = shutil.copy(file, tmp_path / "backup.db")
    start_afresh(page)
    send(exercise_on(page, "eight-cards"), "check", answer="28")
    code = personal_code(page)
    shutil.copy(backup, file)
    assert who(page) == ("Ada", ("105",))
    send(elsewhere := visit("e" * 32), "code", code=code)
    assert who(elsewhere) == ("", ("28",))


def test_a_full_record_still_comes_back_by_its_code_and_by_its_file(monkeypatch):
    monkeypatch.setattr(journal, "MOST_EVENTS", 200)
    page = visit()
    exercise, journal_so_far = exercise_on(page, "eight-cards"), page.workbook.journal
    room = 199 - len(journal_so_far)
    page.workbook.merge(journal_so_far.new_event("try", "eight-cards", "1") for _ in range(room))
    notices = [send(exercise, "check", answer=answer)["notice"] for answer in ("105", "28")]
    assert list(map(bool, notices)) == [False, True]
    file = save_answers(course_on(page), "Ada", "20417")
    send(by_code := visit("c" * 32), "code", code=personal_code(page))
    upload(course_on(by_file := visit("f" * 32)), file)
    assert who(by_code) == who(by_file) == who(page)
