import contextlib
import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from splitsix_widgets.course.grading.gradebook import Learner
from splitsix_widgets.course.grading.matching import match_roster
from splitsix_widgets.course.grading.roster import read_roster
from splitsix_widgets.course.work.journal import Journal
from splitsix_widgets.engine.errors import PokerError

ROSTERS = Path(__file__).with_name("rosters")
EXPORTS = sorted(path.name for path in ROSTERS.glob("*.csv"))
NAMES = ["Zoë Müller", "Mary Jane O'Brien", "Bo Li"]


def sample(name):
    return (ROSTERS / name).read_bytes()


def learner(name, student_id="", answers=(), **fields):
    journal = Journal()
    said = [("identity", f"of-{id(journal)}"), ("name", name), ("student id", student_id)]
    for kind, value in said:
        journal.add([journal.new_event(kind, "", value)])
    for exercise, answer in answers:
        journal.add([journal.new_event("try", exercise, answer)])
    return Learner(journal, **fields)


@pytest.mark.parametrize("export", EXPORTS)
@pytest.mark.parametrize(
    ("encoding", "delimiter", "above"),
    [
        ("utf-8", ",", []),
        ("utf-8-sig", ";", [["Class 7B"], []]),
        ("utf-16", "\t", []),
        ("cp1252", ";", [["sep=", ""]]),
        ("utf-8", ":", []),
    ],
)
def test_an_export_reads_the_same_however_it_was_saved(export, encoding, delimiter, above):
    rows = list(csv.reader(sample(export).decode().splitlines()))
    text = io.StringIO()
    padded = [[*row, "", ""] for row in [*rows[:2], [], *rows[2:], [""] * 5]]
    csv.writer(text, delimiter=delimiter).writerows(above + padded)
    roster = read_roster(text.getvalue().encode(encoding))
    assert roster.names == NAMES
    assert roster.people == read_roster(sample(export)).people
    assert roster.is_canvas == (export == "canvas.csv")


@pytest.mark.parametrize(
    "text",
    [
        sample("names.txt").decode(),
        "\r\n Zoë  Müller \r\n\r\nMary\u00a0Jane O'Brien\rBo Li",
        'Name\nMüller, Zoë\n"O\'Brien, Mary Jane"\nLi, Bo\n',
        "Müller, Zoë\nO'Brien, Mary Jane\nLi, Bo\nStudent, Test\n",
        "Müller, Zoë;;\nO'Brien, Mary Jane;;\nLi, Bo;;\n;;\n",
        "1. Zoë Müller\n2) Mary Jane O'Brien\n• Bo Li",
        "Zoë\tMüller\t007\nMary Jane\tO'Brien\t20417\nBo\tLi\t\n",
        "Zoë,Müller\nMary Jane,O'Brien\nBo,Li\n",
        "Zoë Müller, Mary Jane O'Brien, Bo Li",
        "Müller, Zoë <z@x.example>; Mary Jane O'Brien <m@x.example>; Bo Li <b@x.example>",
        "Vorname;Nachname;ID-Nummer\nZoë;Müller;1\nMary Jane;O'Brien;2\nBo;Li;3",
        "Nom;Prénom\nMüller;Zoë\nO'Brien;Mary Jane\nLi;Bo",
        "Name,First name\nZoë Müller,Zoë\nMary Jane O'Brien,Mary Jane\nBo Li,Bo",
        "LastName,FirstName,ID,Section\n    Points Possible,,,\nMüller,Zoë,1,A\n"
        "O'Brien,Mary Jane,2,A\nLi,Bo,3,A\nLi,Bo,3,B\nStudent,Test,4,A",
    ],
)
def test_lists_as_people_type_and_paste_them(text):
    assert read_roster(text.encode()).names == NAMES


def test_namesakes_and_odd_names_stay_on_the_roster():
    assert read_roster(b"Sam Lee\nSam Lee\n").names == ["Sam Lee", "Sam Lee"]
    assert read_roster(b"Last name,First name,ID\nDate,,7\nDate,Ken,").names == ["Date", "Ken Date"]
    assert read_roster(b"Li, Bo\nLast, James").names == ["Bo Li", "James Last"]
    assert read_roster(b"bo@x.example\nal@x.example").names == ["bo@x.example", "al@x.example"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04\x14\x00", "Save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1", "Save it as CSV"),
        (b"%PDF-1.7", "not a CSV"),
        (b" \n,,\n", "no names"),
        (b"First name,Last name\n", "no names"),
        (b"Name,Email\nLi, Bo,bo@x.example", "Row 2 has more cells"),
        (b'Name,Email\n"Bo Li,bo@x.example\nAl,al@x.example', "quotation mark missing"),
        (b"Etunimi,Sukunimi,Posti\nBo,Li,b@x.example\nAl,Wu,a@x.example", "no known heading"),
        (b"x" * 200_000, "too long"),
        (b"Bo Li\n" * 5_001, "over 5,000 people"),
        (b"\n" * 100_001, "over 100,000 lines"),
        (b"Name,ID" + b"," * 10_000 + b"\nBo" * 1_000, "over 10,000,000 cells"),
        (b"Bo\0Li\n", "zero byte"),
        (b" " * 10_000_001, "limit is 10 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_roster_is_refused_with_the_cause(content, cause):
    with pytest.raises(PokerError, match=f"The roster can't be read.*{cause}"):
        read_roster(content)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*',;\t"\n\r <>@1é-', "Name", "ID", "First name", "Bo", "Date"])))
def test_any_text_gives_named_rows_or_a_message(pieces):
    with contextlib.suppress(PokerError):
        roster = read_roster("".join(pieces).encode())
        assert all(p.name and len(p.cells) == len(roster.headings) for p in roster.people)


@pytest.mark.parametrize(
    ("name", "student_id", "row"),
    [
        ("MULLER zoe", "", 0),
        ("Z", "7", 0),
        ("M", "20417.0", 1),
        ("Z", " zoe.muller@SCHOOL.example", 0),
        ("mj@school.example", "", 1),
        ("O’Brien, Mary-Jane", "", 1),
        ("Maryjane OBrien", "not on it", 1),
        ("Bo", "", None),
        ("Bo Li", "20417", None),
    ],
)
def test_a_learner_is_found_by_id_or_name(name, student_id, row):
    matching = match_roster([learner(name, student_id)], read_roster(sample("canvas.csv")))
    assert matching.rows == [row]
    assert matching.missing == [other for other in range(3) if other != row]


def test_stronger_evidence_takes_a_row_and_equal_evidence_takes_none():
    roster = read_roster(b"Name,ID\nSam Lee,1\nSam Lee,2\nBo Li,3\nAl Wu,4\nCy Ho,5")
    learners = [
        *(learner("Sam Lee", "2"), learner("Sam Lee")),
        *(learner("Bo Li", "3"), learner("Cy Ho", "5", row=2)),
        *(learner("Al Wu"), learner("al wu")),
        learner("xX_cy_Xx", row=99)._replace(name="Cy Ho"),
    ]
    matching = match_roster(learners, roster)
    assert matching.rows == [1, None, None, 2, None, None, 4]
    assert matching.missing == [0, 3]
    assert [(one.learner, one.reason) for one in matching.unplaced] == [
        (1, "The name or ID fits more than one row: Sam Lee and Sam Lee."),
        (2, "Another learner also fits the row of Bo Li."),
        (4, "Another learner also fits the row of Al Wu."),
        (5, "Another learner also fits the row of Al Wu."),
    ]
