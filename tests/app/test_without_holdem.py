"""`--without holdem`."""

import json
import re

import pytest

import splitsix_widgets as sx
from splitsix_widgets.app.rules_page import rules_html
from splitsix_widgets.course import without
from splitsix_widgets.hosts.lab.lessons import copy_lessons
from splitsix_widgets.hosts.site.lessons import write_lessons
from splitsix_widgets.hosts.site.packages import kit_files
from tests.classroom.school import TeachersPage
from tests.course.grading.test_grading import VERSION_1, grade, rows
from tests.widgets.page import course_on, section, send, visit

BETTING = re.compile(r"(?i)hold.?em|\bchips\b|\bbetting\b|11-calling|lesson 11|should I call")


@pytest.fixture(autouse=True)
def _left_out(monkeypatch):
    monkeypatch.setenv(without.WITHOUT, "holdem")


def test_the_dashboard_neither_lists_nor_opens_it():
    page = visit()
    screens = [page, course_on(page), section(page, "design")]
    assert not BETTING.search(str([widget._screen for widget in screens]) + rules_html())
    for address in ("holdem", "replay", "lessons/11"):
        assert send(page, "open", address=address)["notice"]
    assert not {"holdem", "replay"} & page._built.keys()


@pytest.mark.parametrize("widget", ["HoldemTable", "HandReplay"])
def test_a_notebook_cannot_open_it(widget):
    with pytest.raises(ValueError, match="left out"):
        getattr(sx, widget)()


def test_the_teachers_page_passes_over_it():
    teacher = TeachersPage()
    assert teacher("lesson", number=11)["lesson"] == 12
    assert not BETTING.search(str(teacher.widget._screen))
    assert 11 not in teacher.tab("marks")["chosen"]


@pytest.mark.parametrize("write", [copy_lessons, lambda folder: write_lessons(folder, True)])
def test_no_notebook_mentions_it(write, tmp_path):
    write(folder := tmp_path / "lessons")
    texts = {
        file.name: "".join(
            "".join(cell["source"]) for cell in json.loads(file.read_bytes())["cells"]
        )
        for file in folder.iterdir()
    }
    assert [name for name, text in texts.items() if BETTING.search(name + text)] == []
    assert texts["10-luck.ipynb"].endswith("(12-projects.ipynb)")


def test_a_site_knows_by_its_own_files(tmp_path, monkeypatch):
    (tmp_path / "lessons").mkdir()
    for name, content in kit_files():
        if name.suffix == ".ipynb":
            (tmp_path / "lessons" / name.name).write_bytes(content)
    monkeypatch.delenv(without.WITHOUT)
    assert without.has_holdem()
    monkeypatch.setattr(without, "bundled", tmp_path.joinpath)
    assert not without.has_holdem()


def test_the_gradebook_leaves_it_out_without_complaint(tmp_path, monkeypatch):
    monkeypatch.delenv(without.WITHOUT)
    (tmp_path / "all.json").write_bytes(VERSION_1.read_bytes())
    assert "unknown" not in grade(tmp_path, "--without", "holdem")
    (row,) = rows(tmp_path / "gradebook.csv")
    assert {"Ex 10.1", "Ex 11.1", "Ex 12.1"} - row.keys() == {"Ex 11.1"}
