import csv
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from splitsix_widgets.cli.main import app
from splitsix_widgets.course.syllabus import QUESTIONS

VERSION_1 = Path(__file__).with_name("answers_version_1.json")


def hand_in(folder, file, name, answers, saved_at="2026-03-02T10:00:00+00:00", **fields):
    work = {key: {"tries": tries, "hints": 0, "peeked": False} for key, tries in answers.items()}
    content = {"format": "splitsix-answers", "version": 1, "name": name, "saved_at": saved_at}
    path = folder / file
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(content | {"answers": work} | fields, indent=1))
    return path


def grade(folder, *options):
    result = CliRunner().invoke(app, ["grade", str(folder), *options])
    assert result.exit_code == 0, (result.output, result.exception)
    return result.output


def rows(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def test_a_file_of_version_1_still_earns_full_marks(tmp_path):
    (tmp_path / "all.json").write_bytes(VERSION_1.read_bytes())
    grade(tmp_path)
    (row,) = rows(tmp_path / "gradebook.csv")
    assert row["Right"] == row["Tried"] == row["Right first time"] == "68"
    assert row["Out of"] == str(len(QUESTIONS))


def test_marks_and_mistakes(tmp_path):
    hand_in(tmp_path, "b.json", "Bo", {"eight-cards": ["28", "2520", "105"], "1.9": ["x"]})
    hand_in(tmp_path, "sub/a.json", "Åsa", {"eight-cards": ["28"], "two-of-three": ["44,1 %"]})
    report = grade(tmp_path)
    assert "b.json: marked, but for the unknown '1.9'" in report
    assert "2 of 2   Ex 1.4   Counting single hands (1 still wrong)" in report
    assert (tmp_path / "gradebook.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    columns = ["Name", "Right", "Tried", "Right first time", "Lesson 1 (of 6)", "Ex 1.4", "Ex 1.6"]
    assert [[row[name] for name in columns] for row in rows(tmp_path / "gradebook.csv")] == [
        ["Åsa", "1", "2", "1", "1", "0", "1"],
        ["Bo", "1", "1", "0", "1", "1", ""],
    ]
    assert [row["Learners"] for row in rows(tmp_path / "mistakes.csv")] == ["2", "1"]


def test_code_is_marked_by_its_results_and_never_run(tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')"
    claim = {"source": trap, "results": [1, 3, 15, 0, 0, 0], "status": "right"}
    hand_in(tmp_path, "a.json", "Ada", {"count-splits": [claim], "eight-cards": [trap]}, marks=69)
    grade(tmp_path)
    (row,) = rows(tmp_path / "gradebook.csv")
    assert (row["Right"], row["Ex 1.5"], row["Ex 1.4"]) == ("0", "0", "0")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("text", ["=1+1", "+1", "-A1", "@SUM(A1)", "007", "3/4", "＝1"])
def test_a_learners_text_stays_text(tmp_path, text):
    hand_in(tmp_path, "=a.json", text, {"deck-project": [f'\t{text};"x",\nmore']})
    grade(tmp_path, "--semicolons")
    (row,) = rows(tmp_path / "gradebook.csv", ";")
    assert (row["Name"], row["File"]) == (f"'{text}", "'=a.json")
    assert row["Deck project"] == f'\'\t{text};"x",\nmore'


def test_bad_files_are_named_and_the_rest_are_marked(tmp_path):
    good = hand_in(tmp_path, "good.json", "Ada", {"eight-cards": ["105"]}).read_bytes()
    hand_in(tmp_path, "newer.json", "Bo", {}, version=2)
    hand_in(tmp_path, "edited.json", "Cy", {"eight-cards": "105"})
    hand_in(tmp_path, "undated.json", "Di", {}, saved_at="Monday")
    files = {
        "cut.json": good[:-20],
        "empty.json": b"",
        "01.ipynb": b'{"cells": []}',
        "essay.docx": b"PK\3\4\xff\xfe",
        "deep.json": b"[" * 100_000,
        "huge.json": b" " * 5_000_001,
        ".DS_Store": b"\0",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    lines = dict(line.split(": not marked. ") for line in grade(tmp_path).splitlines()[:-2])
    causes = {
        "01.ipynb": "a notebook",
        "cut.json": "cut short",
        "deep.json": "not a file of",
        "edited.json": "'eight-cards' can't be read",
        "empty.json": "empty",
        "essay.docx": "not a file of",
        "huge.json": "too big",
        "newer.json": "newer",
        "undated.json": "name or time",
    }
    assert {name: cause for name, cause in causes.items() if cause in lines[name]} == causes
    assert lines.keys() == causes.keys()
    assert [row["Name"] for row in rows(tmp_path / "gradebook.csv")] == ["Ada"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_an_editor_saved_again_marks_the_same(tmp_path, encoding):
    path = hand_in(tmp_path, "a.txt", "Zoë", {"eight-cards": ["105"]})
    text = json.dumps(json.loads(path.read_text()), ensure_ascii=False, indent=1)
    path.write_text(text, encoding=encoding, newline="\r\n")
    grade(tmp_path)
    assert [(r["Name"], r["Right"]) for r in rows(tmp_path / "gradebook.csv")] == [("Zoë", "1")]


def test_duplicates_count_once_and_namesakes_twice(tmp_path):
    hand_in(tmp_path, "ada old.json", "ada  LOVELACE", {"eight-cards": ["28"]}, "2026-03-01T10:00Z")
    for file in ("ada.json", "ada (1).json"):
        hand_in(tmp_path, file, "Ada Lovelace", {"eight-cards": ["28", "105"]})
    hand_in(tmp_path, "copy.json", "Eve", {"eight-cards": ["28", "105"]})
    hand_in(tmp_path, "sam1.json", "Sam", {"eight-cards": ["1"]})
    hand_in(tmp_path, "sam2.json", "Sam", {"eight-cards": ["2"]})
    report = grade(tmp_path)
    assert "ada (1).json: not marked. It is a duplicate: ada.json" in report
    assert "ada old.json: not marked. It is a duplicate: ada.json" in report
    assert "has the same name and other answers" in report
    assert "copy.json: marked, but it is ada.json under another name" in report
    names = [row["Name"] for row in rows(tmp_path / "gradebook.csv")]
    assert names == ["Ada Lovelace", "Eve", "Sam", "Sam"]


def test_grading_again_never_overwrites_a_teachers_notes(tmp_path):
    hand_in(tmp_path, "a.json", "Ada", {"eight-cards": ["28"]})
    assert grade(tmp_path) == grade(tmp_path)
    (tmp_path / "gradebook.csv").write_text("my marks")
    assert "gradebook-2.csv" in grade(tmp_path)
    assert (tmp_path / "gradebook.csv").read_text() == "my marks"


def test_a_wrong_or_empty_folder_is_an_error(tmp_path):
    for folder, cause in [(tmp_path / "nowhere", "not a folder"), (tmp_path, "no answers")]:
        result = CliRunner().invoke(app, ["grade", str(folder)])
        assert (result.exit_code, cause in result.output) == (1, True)
