import csv
import io
from html.parser import HTMLParser

import pytest
from typer.testing import CliRunner

from splitsix_widgets.cli.main import app
from splitsix_widgets.course.grading.marks import class_marks
from splitsix_widgets.course.grading.roster import read_roster
from splitsix_widgets.course.lesson_choice import chosen_lessons
from splitsix_widgets.course.syllabus import TASKS
from splitsix_widgets.course.work.feedback import Feedback, feedback_event
from tests.course.grading.test_grading import grade, hand_in, rows
from tests.course.grading.test_roster import learner, sample

ANSWERS = [("eight-cards", "28"), ("eight-cards", "105"), ("tipping-point", "9")]
PRAISE = Feedback({"deck-goal": 3, "deck-ranking": 0}, "=Good, Zoë")


def table(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_only_the_chosen_lessons_count():
    learners = [learner("Zoë", answers=[*ANSWERS, ("false-alarms", "39.7%")], feedback=PRAISE)]
    first, last = (class_marks(learners, chosen_lessons(text)) for text in ("1", "12"))
    (row,) = table(first.gradebook_csv)
    assert (row["Right"], row["Out of"], row["Tried"], row["File"]) == ("1", "9", "1", "")
    assert not [heading for heading in row if "12" in heading or "project" in heading]
    assert [tally.exercise for tally in first.mistakes] == ["Ex 1.4"]
    (row,) = table(last.gradebook_csv)
    assert list(row.items())[-6:] == [
        ("Deck project (of 12)", "3"),
        ("Deck project: Goal (of 3)", "3"),
        ("Deck project: Counting (of 3)", ""),
        ("Deck project: Ranking (of 3)", "0"),
        ("Deck project: Objection (of 3)", ""),
        ("Comment", "'=Good, Zoë"),
    ]


def test_feedback_in_a_learners_own_journal_earns_nothing():
    eve = learner("Eve", answers=[("deck-project", "Mine.")])
    before = class_marks([eve], roster=read_roster(b"Eve"))
    eve.journal.add([feedback_event(eve.journal, PRAISE)])
    assert eve.journal.feedback == PRAISE
    assert class_marks([eve], roster=read_roster(b"Eve")) == before


@pytest.mark.parametrize(
    ("export", "expected"),
    [
        (
            "canvas.csv",
            "Student,ID,SIS User ID,SIS Login ID,Section,"
            '"SplitSix lessons 1, 12",SplitSix Deck project\r\n'
            "    Points Possible,,,,,16,12\r\n"
            '"Müller, Zoë",101,007,Zoe.Muller@school.example,7B and Chess,1,3\r\n'
            '"O\'Brien, Mary Jane",102,20417,mj@school.example,7B,,\r\n'
            '"Li, Bo",103,,bo@school.example,7B,0,\r\n',
        ),
        (
            "moodle_grades.csv",
            "\ufeffFirst name,Last name,ID number,Institution,Department,Email address,"
            '"SplitSix lessons 1, 12 (of 16)",SplitSix Deck project (of 12),SplitSix comment\r\n'
            'Zoë,Müller,007,North School,Maths,Zoe.Muller@school.example,1,3,"\'=Good, Zoë"\r\n'
            "Mary Jane,O'Brien,20417,North School,,mj@school.example,,,\r\n"
            "Bo,Li,,North School,Maths,bo@school.example,0,,\r\n",
        ),
    ],
    ids=["canvas", "moodle"],
)
def test_marks_go_out_on_the_rosters_own_columns(export, expected):
    learners = [learner("li bo"), learner("=Eve"), learner("Z", "7", ANSWERS, feedback=PRAISE)]
    marks = class_marks(learners, chosen_lessons("1,12"), read_roster(sample(export)), ";")
    assert marks.lms_csv.decode() == expected
    assert marks.missing == ["Mary Jane O'Brien"]
    assert marks.unplaced == [(1, "=Eve", "No row has that name or ID.")]
    assert b'"\'=Eve";"";"On no row.' in marks.missing_csv


def test_a_name_on_the_roster_is_never_a_formula():
    roster = read_roster(b"First name,Last name,ID\n=1+1,-,+44\n")
    (row,) = table(class_marks([], roster=roster).lms_csv)
    assert list(row.values()) == ["'=1+1", "-", "+44", ""]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, attrs))

    def handle_data(self, data):
        self.text += data


def report_with(text):
    right = {"source": f"right {text}", "results": TASKS["count-splits"].right}
    answers = [
        *(("count-splits", tried) for tried in (right, {"source": "a later slip", "results": []})),
        ("keep-pairs", {"source": f"wrong {text}", "error": f"error {text}"}),
        ("rarity-order", {"source": [text]}),
        ("deck-project", f"deck {text}"),
    ]
    feedback = Feedback({"deck-goal": 2, "deck-ranking": 3}, f"comment {text}")
    one = learner(f"name {text}", f"id {text}", answers, feedback=feedback)
    return Page(class_marks([one]).report_html)


def test_the_report_shows_the_work_and_all_of_it_stays_text():
    markup = '</pre><script>alert(1)</script><img src="x">&amp;'
    page = report_with(markup)
    assert page.tags == report_with("plain").tags
    for part in ("name", "id", "right", "wrong", "error", "deck", "comment"):
        assert f"{part} {markup}" in page.text
    assert "Count splits Right, 2 tries" in page.text
    assert "Deck project 5 of 12" in page.text
    assert "a later slip" not in page.text


def test_the_command_marks_onto_a_roster_that_lies_among_the_files(tmp_path):
    hand_in(tmp_path, "z.json", "Zoe Muller", {"eight-cards": ["105"]})
    hand_in(tmp_path, "e.json", "Eve", {})
    (roster := tmp_path / "7b.csv").write_bytes(sample("classroom.csv"))
    options = ("--roster", str(roster), "--only", "1")
    said = grade(tmp_path, *options)
    assert "Missing: Mary Jane O'Brien and Bo Li.\nEve is on no row" in said
    assert "not marked" not in said
    assert grade(tmp_path, *options) == said
    assert [row["SplitSix lesson 1 (of 9)"] for row in rows(tmp_path / "for-lms.csv")] == [
        "1",
        "",
        "",
    ]
    assert len(rows(tmp_path / "missing.csv")) == 3
    assert "1 of 9 right" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *((["--only", text], "written like 1-3,7") for text in ("", "0", "3-1", "1-99", "x", "1-")),
        (["--roster", "nowhere.csv"], "Can't read nowhere.csv"),
        (["--feedback", __file__], "no column “Identity"),
    ],
)
def test_a_bad_option_is_named_and_nothing_is_written(tmp_path, options, cause):
    file = hand_in(tmp_path, "a.json", "Ada", {})
    result = CliRunner().invoke(app, ["grade", str(tmp_path), *options])
    assert (result.exit_code, cause in result.output) == (1, True)
    assert list(tmp_path.iterdir()) == [file]
